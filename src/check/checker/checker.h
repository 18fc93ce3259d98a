// The checker: a level in memory and a Question, to a Report. The command, the library and the
// tuner all ask it. It reads no file, and works in slices of a millisecond or two, so that its
// caller can pause it or ask something else.
#pragma once

#include "report.h"
#include "scan/key_scan.h"

typedef struct CheckerState CheckerState;

// The level must stay as it is until the checker is freed. One with no goal gets no verdict.
CheckerState *checker_new(CheckedLevel level);
void checker_free(CheckerState *checker);

// Empties the report. The routes of earlier questions are kept, to try before any search.
void checker_ask(CheckerState *checker, const Question *question);

// What is known so far.
const Report *checker_report(const CheckerState *checker);

// Does one slice of what the question asks, and is false once that is answered or time has run out.
// The first stops short, with the verdict and its explanation.
bool checker_work_on_verdict(CheckerState *checker);
bool checker_work(CheckerState *checker);

// The rest is for a caller that shares its time among several levels, and so chooses the order
// itself. Each checker_begin_ starts one task, which is about one search. It is false if that part
// of the report needs no more with at most that effort.

bool checker_go_on(CheckerState *checker); // one slice of the task; false once it is done
void checker_drop_task(CheckerState *checker);

// A quick or a long search may end with no verdict. A full one gives one, which the whole effort
// may still turn to `beatable`.
bool checker_begin_verdict(CheckerState *checker, Effort effort);

// These need the verdict, and are false unless they apply to it.
bool checker_begin_route_points(CheckerState *checker);
bool checker_begin_fixes(CheckerState *checker, Effort effort);
bool checker_begin_blocked(CheckerState *checker, Effort effort); // best once there are fixes
bool checker_begin_range(CheckerState *checker, Knob slider, Effort effort);

// As much of a slider's range as is known. If it is `wanted`, today's verdict is made part of it.
Range checker_range(CheckerState *checker, Knob slider, bool wanted);

// How many steps from today the range is known, at the end that its next task would move. It is
// infinite if there is no such task.
double checker_range_known_for(CheckerState *checker, Knob slider, Effort effort);

// Whether another level's fix would break this one, which only a whole search can say.
bool checker_begin_trying(CheckerState *checker, const Fix *fix);
bool checker_is_broken_by(CheckerState *checker, const Fix *fix);
