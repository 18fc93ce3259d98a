// A list of inputs, stored as spans of ticks in which the buttons do not change.
#pragma once

#include "input.h"

typedef struct {
    int64_t end; // the ticks so far, this span's included
    Input input;
} Span;

typedef struct {
    Span *spans;
    int count;
} Script;

void script_add(Script *script, Input input, int64_t ticks);
int64_t script_ticks(const Script *script);

// The input that takes a world on from `tick`. No buttons are held past the end.
Input script_input(const Script *script, int64_t tick);

// Forgets everything after the first `ticks`.
void script_cut(Script *script, int64_t ticks);
Script script_copy(const Script *script);
void script_free(Script *script);
