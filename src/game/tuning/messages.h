// Lets one LiveChecker do the work of another with which it shares no memory, as a browser's worker
// does for its page. Messages are structs as they lie in memory, so both must be of the same build.
// They must also have the same pack and see the same files, and neither may have a thread.
#pragma once

#include "live_checker.h"

// The start of a block of `size` bytes, which is freed with free.
typedef struct {
    size_t size;
} Message;

// On the side that asks. NULL if there is nothing new.
Message *live_checker_send_question(LiveChecker *checker);
void live_checker_receive_answer(LiveChecker *checker, const Message *message);

// On the side that works.
void live_checker_receive_question(LiveChecker *checker, const Message *message);
Message *live_checker_send_answer(LiveChecker *checker);
