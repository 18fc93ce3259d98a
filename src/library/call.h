// One call from a user's program: checking its arguments, and telling it what was wrong.
#pragma once

#include "problems.h"

#include <hangtime/base.h>

typedef struct {
    const char *function;
    HangtimeError *error; // may be NULL
} Call;

// Clears the error, so that one that succeeds leaves an empty message.
Call call_begin(const char *function, HangtimeError *error);

// Each returns whether the call can go on. None allocates.
bool call_refuse(Call call, const char *format, ...) PRINTF_LIKE(2, 3);
bool call_has(Call call, const char *name, const void *argument);
bool call_in_range(Call call, const char *name, double value, double least, double most);

// Hands the first error, if there is one, to the caller, and frees all the problems.
bool call_hand_over(Call call, Problems *problems);
