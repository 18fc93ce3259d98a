// Carries what is in one checker's mailbox to the other's. No pointer survives the way, so what
// it points to follows the struct.
#include "messages.h"
#include "heap.h"
#include "live_checker/mailbox.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Message head;
    CheckRequest request;
    char names[]; // the level's, and then the legend's if there is one
} RequestMessage;

typedef struct {
    Message head;
    CheckRequest asked; // for its numbers
    CheckResults results;
    uint32_t visits[]; // of the field, if it is new; they are all of it that is drawn
} AnswerMessage;

static void *message_new(size_t size)
{
    Message *message = heap_alloc(1, size);
    message->size = size;
    return message;
}

static size_t size_of_text(const char *text)
{
    return text ? strlen(text) + 1 : 0;
}

Message *live_checker_send_question(LiveChecker *checker)
{
    CheckRequest request = {0};
    if (!mailbox_take_request(live_checker_mailbox(checker), &request)) {
        return NULL;
    }
    size_t level_size = size_of_text(request.level);
    size_t legend_size = size_of_text(request.legend);
    RequestMessage *message = message_new(sizeof *message + level_size + legend_size);
    message->request = request;
    memcpy(message->names, request.level, level_size);
    if (request.legend) {
        memcpy(message->names + level_size, request.legend, legend_size);
    }
    check_request_free(&request);
    return &message->head;
}

void live_checker_receive_question(LiveChecker *checker, const Message *message)
{
    const RequestMessage *sent = (const RequestMessage *)message;
    Mailbox *box = live_checker_mailbox(checker);
    CheckRequest request = sent->request;
    request.pack = box->request.pack;
    request.level = heap_string(sent->names);
    request.legend = request.legend ? heap_string(sent->names + size_of_text(sent->names)) : NULL;
    mailbox_put_request(box, &request);
    check_request_free(&request);
}

Message *live_checker_send_answer(LiveChecker *checker)
{
    Mailbox *box = live_checker_mailbox(checker);
    if (!box->has_answer) {
        return NULL;
    }
    DistanceField *field = &box->answer.reached;
    AnswerMessage *message = message_new(sizeof *message + reached_size(field));
    message->asked = box->request;
    message->results = box->answer;
    if (field->visits) {
        memcpy(message->visits, field->visits, reached_size(field));
    }
    field_free(field);
    box->has_answer = false;
    return &message->head;
}

void live_checker_receive_answer(LiveChecker *checker, const Message *message)
{
    const AnswerMessage *sent = (const AnswerMessage *)message;
    Mailbox *box = live_checker_mailbox(checker);
    CheckResults *results = heap_copy(&sent->results, sizeof *results);
    results->pack = box->request.pack;
    DistanceField *field = &results->reached;
    *field = reached_copy(field, field->visits ? sent->visits : NULL);
    mailbox_put_answer(box, &sent->asked, results);
    field_free(field);
    free(results);
}
