// Which of a task's candidates are kept in the tree, and how soon each is tried in its turn.
#pragma once

#include "search_state.h"

void merge_task(Search *search, const Task *task);

// Queue a node to be waited at, if that can help; and to be tried finely.
void merge_queue_wait(Search *search, uint32_t index);
void merge_queue_spare(Search *search, uint32_t index);
