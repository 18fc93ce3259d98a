// Errors and warnings about a user's input, collected for src/cli to print or src/app to show.
#pragma once

#include "text.h"

typedef struct {
    char **messages; // each "file:line: cause"
    int count;
    int errors; // how many were errors and not warnings, those past the limit included
} Problems;

// Where something was written. Line 0 is the file as a whole.
typedef struct {
    const char *file;
    int line;
} Location;

// Returns false, so that a reader can fail with `return problems_add(...)`.
bool problems_add(Problems *problems, Location where, const char *format, ...) PRINTF_LIKE(3, 4);
void problems_warn(Problems *problems, Location where, const char *format, ...) PRINTF_LIKE(3, 4);

// Reports `errno` as the reason that `action`, such as "read", failed on a file.
bool problems_add_errno(Problems *problems, const char *path, const char *action);

// Adds errors that were collected apart.
void problems_repeat(Problems *problems, const Problems *held);

// The first message that is no warning. There must be one.
const char *problems_first_error(const Problems *problems);

// Past this point more messages would be dropped, so a reader may as well stop.
bool problems_full(const Problems *problems);
void problems_free(Problems *problems);

static inline Location whole_file(const char *path)
{
    return (Location){path, 0};
}
