#include "letter_box.h"

// A field is large, so it is handed over, and only when it is new.
static void pass_results(CheckResults *to, CheckResults *from)
{
    Field kept = to->reached;
    *to = *from;
    if (from->reached.visits) {
        field_free(&kept);
    } else {
        to->reached = kept;
    }
    from->reached = (Field){0};
}

void letter_box_put_question(LetterBox *box, const Question *question)
{
    if (!question_is_same(question, &box->question)) {
        field_free(&box->answer.reached);
    }
    box->has_answer = false;
    question_copy(&box->question, question);
    atomic_store(&box->has_question, true);
    mutex_wake(box->lock);
}

void letter_box_visit(LetterBox *box, const Question *question, CheckResults *results)
{
    if (!mutex_try_lock(box->lock)) {
        return;
    }
    if (box->has_answer && question_is_same(question, &box->question)) {
        pass_results(results, &box->answer);
        box->has_answer = false;
    }
    if (question->edition != box->question.edition) {
        results->settled = false;
        letter_box_put_question(box, question);
    }
    mutex_unlock(box->lock);
}

bool letter_box_take_question(LetterBox *box, Question *question)
{
    if (!atomic_load(&box->has_question)) {
        return false;
    }
    mutex_lock(box->lock);
    question_copy(question, &box->question);
    atomic_store(&box->has_question, false);
    mutex_unlock(box->lock);
    return true;
}

void letter_box_put_answer(LetterBox *box, const Question *asked, CheckResults *results)
{
    mutex_lock(box->lock);
    if (question_is_same(asked, &box->question)) {
        pass_results(&box->answer, results);
        box->answer.settled &= asked->edition == box->question.edition;
        box->has_answer = true;
    }
    mutex_unlock(box->lock);
}

void letter_box_free(LetterBox *box)
{
    question_free(&box->question);
    field_free(&box->answer.reached);
    mutex_free(box->lock);
}
