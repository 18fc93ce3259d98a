// Another program, run with no shell. It and all that it starts end when it is stopped, and also
// when this program ends in any way. posix/ and windows/ each answer these.
#pragma once

#include "text.h"

typedef struct {
    Names arguments;    // the program first; one with no folder is looked for on the PATH
    Names environment;  // each NAME=VALUE, on top of our own
    const char *folder; // to run it in; or NULL
} Program;

typedef struct ChildProcess ChildProcess;

// Its standard input is a pipe, and its standard output and error are another. NULL if it cannot be
// started, with the cause in errno.
ChildProcess *child_start(const Program *program);

// Ends it at once if it still runs, waits for it, and frees it. Takes NULL.
void child_stop(ChildProcess *child);
