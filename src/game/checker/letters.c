// Carries what is in one checker's letter box to the other's. No pointer survives the way, so what
// it points to follows the struct.
#include "heap.h"
#include "letter_box.h"
#include "tuning/messages.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Message head;
    Question question;
    char names[]; // the level's, and then the legend's if there is one
} QuestionLetter;

typedef struct {
    Message head;
    Question asked; // for its numbers
    CheckResults results;
    uint32_t visits[]; // of the field, if it is new; they are all of it that is drawn
} AnswerLetter;

static void *letter_new(size_t size)
{
    Message *letter = heap_alloc(1, size);
    letter->size = size;
    return letter;
}

static size_t size_of_text(const char *text)
{
    return text ? strlen(text) + 1 : 0;
}

static size_t size_of_visits(const Field *field)
{
    return (size_t)field->columns * (size_t)field->rows * sizeof *field->visits;
}

Message *live_checker_send_question(LiveChecker *checker)
{
    Question question = {0};
    if (!letter_box_take_question(checker_letter_box(checker), &question)) {
        return NULL;
    }
    size_t level_size = size_of_text(question.level);
    size_t legend_size = size_of_text(question.legend);
    QuestionLetter *letter = letter_new(sizeof *letter + level_size + legend_size);
    letter->question = question;
    memcpy(letter->names, question.level, level_size);
    if (question.legend) {
        memcpy(letter->names + level_size, question.legend, legend_size);
    }
    question_free(&question);
    return &letter->head;
}

void live_checker_receive_question(LiveChecker *checker, const Message *letter)
{
    const QuestionLetter *sent = (const QuestionLetter *)letter;
    LetterBox *box = checker_letter_box(checker);
    Question question = sent->question;
    question.pack = box->question.pack;
    question.level = heap_string(sent->names);
    question.legend = question.legend ? heap_string(sent->names + size_of_text(sent->names)) : NULL;
    letter_box_put_question(box, &question);
    question_free(&question);
}

Message *live_checker_send_answer(LiveChecker *checker)
{
    LetterBox *box = checker_letter_box(checker);
    if (!box->has_answer) {
        return NULL;
    }
    Field *field = &box->answer.reached;
    AnswerLetter *letter = letter_new(sizeof *letter + size_of_visits(field));
    letter->asked = box->question;
    letter->results = box->answer;
    if (field->visits) {
        memcpy(letter->visits, field->visits, size_of_visits(field));
    }
    field_free(field);
    box->has_answer = false;
    return &letter->head;
}

void live_checker_receive_answer(LiveChecker *checker, const Message *letter)
{
    const AnswerLetter *sent = (const AnswerLetter *)letter;
    LetterBox *box = checker_letter_box(checker);
    CheckResults *results = heap_copy(&sent->results, sizeof *results);
    results->pack = box->question.pack;
    Field *field = &results->reached;
    *field =
        (Field){field->origin, field->cell_px, field->columns, field->rows,
                .visits = field->visits ? heap_copy(sent->visits, size_of_visits(field)) : NULL};
    letter_box_put_answer(box, &sent->asked, results);
    field_free(field);
    free(results);
}
