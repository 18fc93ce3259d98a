// Another program, run with no shell. It and all that it starts end when it is stopped, and also
// when this program ends in any way. posix/ and windows/ each answer these.
#pragma once

#include "text.h"

typedef struct {
    Names arguments;    // the program first; one with no folder is looked for on the PATH
    Names environment;  // each NAME=VALUE, on top of our own
    const char *folder; // to run it in, once it has been found from ours; or NULL
} Program;

typedef struct ChildProcess ChildProcess;

// Its three standard streams are pipes, and a Ctrl+C at our terminal does not reach it. NULL if it
// cannot be started, with the cause in errno.
ChildProcess *child_start(const Program *program);

// Writes to its standard input, and never waits. Returns how many bytes were taken.
size_t child_write(ChildProcess *child, const char *bytes, size_t size);
void child_close_input(ChildProcess *child);

typedef enum { CHILD_STDOUT, CHILD_STDERR, CHILD_STREAMS } ChildStream;

// What has come from each stream. The bytes last until the next read.
typedef struct {
    const char *bytes[CHILD_STREAMS];
    size_t size[CHILD_STREAMS];
} ChildOutput;

// Waits for output; or with `until_writable`, also until child_write would take more. It may come
// back early with nothing. False once the child has ended, and all that it wrote has been read.
bool child_read(ChildProcess *child, int most_ms, bool until_writable, ChildOutput *output);

// Between these two calls, the child's threads share one core that no other child has, where the
// system allows it. Threads that only hand work to each other are then much faster.
void child_claim_core(ChildProcess *child);
void child_release_core(ChildProcess *child); // takes NULL

typedef struct {
    int status;
    Word crash; // such as "Segmentation fault"; empty if it exited with `status`
} ChildEnd;

// Call it once child_read has returned false.
ChildEnd child_end(const ChildProcess *child);

// Ends it at once if it still runs, waits for it, and frees it. Takes NULL.
void child_stop(ChildProcess *child);
