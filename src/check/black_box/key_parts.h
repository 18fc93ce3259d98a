// The key in a game's report is meant to tell apart only states that have different futures. One
// with a clock or a speed in it makes every state look new. So a key is kept in parts, each number
// and each word by itself, and the parts that never rest can be left out.
#pragma once

#include "black_box.h"

// Sets `key` and `key_parts`.
void key_parts_set(TickReport *report, const char *text);

typedef struct {
    unsigned parts; // a bit for each that is left out
    bool is_whole;  // all of the key is
} KeyFilter;

void key_filter_apply(KeyFilter filter, TickReport *report);

// From the reports of some ticks of play.
KeyFilter key_filter_of(const TickReport *reports, int count);
