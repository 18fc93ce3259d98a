// Keeps the tuner's answers up to date: which levels can be beaten, how far each slider can go
// before one cannot, and what would mend the level being played. It asks the checker about each
// level in the background, and the answers fill in as they are found: by a thread, by
// live_checker_work, or by a browser's worker (messages.h). Call all of this from one thread.
#pragma once

#include "level_file.h"
#include "live_checker/check_results.h"

typedef struct LiveChecker LiveChecker;

// `pack` is the other levels to check. It and `folders` must outlive the checker. The thread starts
// with the first question.
LiveChecker *live_checker_new(const Folders *folders, const Names *pack);
void live_checker_free(LiveChecker *checker);

// Makes it do without a thread, as it must in a browser. Call it before the first question.
void live_checker_use_no_thread(LiveChecker *checker);

// Call it every frame. Whatever a change of level or tuning outdates is gone when it returns.
// `sight` may be NULL.
void live_checker_ask(LiveChecker *checker, const LevelFile *file, const Tuning *tuning,
                      const KnobsInSight *sight);

// A level has been loaded, so the next question is a new one whatever its tuning. Changes are
// counted from `in_file`, the tuning before --set; or if that is NULL, from the next question's.
void live_checker_forget(LiveChecker *checker, const Tuning *in_file);

// With no thread, works for about this long, or for one slice if that is longer, and says whether
// there may be more to do. With a thread it does nothing.
bool live_checker_work(LiveChecker *checker, double seconds);

// What is known so far. It stays as it is until live_checker_release.
const CheckResults *live_checker_hold(LiveChecker *checker);
void live_checker_release(LiveChecker *checker);

// For messages.c.
struct Mailbox *live_checker_mailbox(LiveChecker *checker);
