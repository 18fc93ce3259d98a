// The frame and the study each have a question and results of their own, and leave copies for the
// other here. The frame only ever tries the lock, and comes back later if it is taken, so it cannot
// be held up by a thread that has lost its core.
#pragma once

#include "question.h"
#include "thread.h"

#include <stdatomic.h>

typedef struct {
    Mutex *lock; // guards the rest, and is woken by a question
    atomic_bool has_question;
    bool has_answer;
    Question question;
    CheckResults answer; // to that
} LetterBox;

// The frame's side: collects any answer to its question, and leaves the question if it is new.
void letter_box_visit(LetterBox *box, const Question *question, CheckResults *results);

// The second half of that, for a caller that has the lock, or no thread.
void letter_box_put_question(LetterBox *box, const Question *question);

// The study's side. The first is false if there is no new question. An answer that has come too
// late is dropped.
bool letter_box_take_question(LetterBox *box, Question *question);
void letter_box_put_answer(LetterBox *box, const Question *asked, CheckResults *results);

void letter_box_free(LetterBox *box);

LetterBox *checker_letter_box(LiveChecker *checker);
