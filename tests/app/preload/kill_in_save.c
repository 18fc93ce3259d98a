// Loaded into the real game with LD_PRELOAD, to kill it at a moment that no timer could hit: when
// half has been written of a file whose path holds $KILL_WHILE_SAVING.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

__attribute__((visibility("default"))) int fflush(FILE *stream)
{
    int result = fflush_unlocked(stream);
    const char *wanted = getenv("KILL_WHILE_SAVING");
    char link[64];
    char path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", stream ? fileno(stream) : -1);
    if (stream && wanted && readlink(link, path, sizeof path - 1) > 0 && strstr(path, wanted) &&
        ftruncate(fileno(stream), ftell(stream) / 2) == 0) {
        raise(SIGKILL);
    }
    return result;
}
