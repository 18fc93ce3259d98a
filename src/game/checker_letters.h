// Lets one checker do the work of another with which it shares no memory, as a browser's worker
// does for its page. Letters are structs as they lie in memory, so both must be of the same build.
// They must also have the same pack and see the same files, and neither may have a thread.
#pragma once

#include "checker.h"

// The start of a block of `size` bytes, which is freed with free.
typedef struct {
    size_t size;
} Letter;

// On the side that asks. NULL if there is nothing new.
Letter *checker_send_question(Checker *checker);
void checker_receive_answer(Checker *checker, const Letter *letter);

// On the side that works.
void checker_receive_question(Checker *checker, const Letter *letter);
Letter *checker_send_answer(Checker *checker);
