// The frame and the PackCheck each have a request and results of their own, and leave copies for
// the other here. The frame only ever tries the lock, and comes back later if it is taken, so it
// cannot be held up by a thread that has lost its core.
#pragma once

#include "check_results.h"
#include "thread.h"

#include <stdatomic.h>

typedef struct Mailbox {
    Mutex *lock; // guards the rest, and is woken by a request
    atomic_bool has_request;
    bool has_answer;
    CheckRequest request;
    CheckResults answer; // to that
} Mailbox;

// The frame's side: collects any answer to its request, and leaves the request if it is new.
void mailbox_visit(Mailbox *box, const CheckRequest *request, CheckResults *results);

// The second half of that, for a caller that has the lock, or no thread.
void mailbox_put_request(Mailbox *box, const CheckRequest *request);

// The PackCheck's side. The first is false if there is no new request. An answer that has come too
// late is dropped.
bool mailbox_take_request(Mailbox *box, CheckRequest *request);
void mailbox_put_answer(Mailbox *box, const CheckRequest *asked, CheckResults *results);

void mailbox_free(Mailbox *box);
