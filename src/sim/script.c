#include "script.h"

#include "heap.h"

#include <stdlib.h>

int64_t script_ticks(const Script *script)
{
    return script->count != 0 ? script->spans[script->count - 1].end : 0;
}

void script_add(Script *script, Input input, int64_t ticks)
{
    if (ticks == 0) {
        return;
    }
    int64_t end = script_ticks(script) + ticks;
    if (script->count != 0 && script->spans[script->count - 1].input == input) {
        script->spans[script->count - 1].end = end;
    } else {
        *APPEND(script->spans, script->count) = (Span){end, input};
    }
}

// The first span that ends after `tick`, or `count`.
static int span_at(const Script *script, int64_t tick)
{
    int low = 0;
    int high = script->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (script->spans[middle].end > tick) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

Input script_input(const Script *script, int64_t tick)
{
    int span = span_at(script, tick);
    return span < script->count ? script->spans[span].input : 0;
}

void script_cut(Script *script, int64_t ticks)
{
    if (ticks == 0) {
        script->count = 0;
    } else if (ticks < script_ticks(script)) {
        script->count = span_at(script, ticks - 1) + 1;
        script->spans[script->count - 1].end = ticks;
    }
}

Script script_copy(const Script *script)
{
    Script copy = {0};
    for (int i = 0; i < script->count; i++) {
        script_add(&copy, script->spans[i].input, script->spans[i].end - script_ticks(&copy));
    }
    return copy;
}

void script_free(Script *script)
{
    free(script->spans);
    *script = (Script){0};
}
