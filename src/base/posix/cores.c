#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "cores.h"

#include "system.h"

#include <sched.h>
#include <stdlib.h>

#ifdef __linux__

static atomic_bool claimed[CPU_SETSIZE];

int cores_claim(int wanted)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) {
        return NO_CORE;
    }
    // The system put this thread where there was room, which keeps two checks apart.
    int first = wanted == NO_CORE ? sched_getcpu() : wanted;
    for (int i = 0; first >= 0 && i < CPU_SETSIZE; i++) {
        size_t core = (size_t)(first + i) % CPU_SETSIZE;
        if (CPU_ISSET(core, &allowed) && !atomic_exchange(&claimed[core], true)) {
            return (int)core;
        }
    }
    return NO_CORE;
}

void cores_release(int core)
{
    if (core != NO_CORE) {
        atomic_store(&claimed[core], false);
    }
}

static void move_threads(const char *process, const cpu_set_t *cores)
{
    char *folder = text_format("/proc/%s/task", process);
    Names threads = system_list(folder);
    for (int i = 0; i < threads.count; i++) {
        int64_t thread = 0;
        if (text_to_count(threads.items[i], INT32_MAX, &thread)) {
            sched_setaffinity((pid_t)thread, sizeof *cores, cores);
        }
    }
    names_free(&threads);
    free(folder);
}

void cores_move_children(pid_t parent, int core)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    if (core == NO_CORE) {
        sched_getaffinity(0, sizeof cores, &cores);
    } else {
        CPU_SET((size_t)core, &cores);
    }
    char *path = text_format("/proc/%d/task/%d/children", parent, parent);
    FILE *list = system_open(path, "rb");
    char line[256];
    char *cursor = list ? fgets(line, sizeof line, list) : NULL;
    for (const char *child; cursor && (child = text_next_word(&cursor));) {
        move_threads(child, &cores);
    }
    if (list) {
        fclose(list);
    }
    free(path);
}

#else

int cores_claim(int wanted)
{
    (void)wanted;
    return NO_CORE;
}

void cores_release(int core)
{
    (void)core;
}

void cores_move_children(pid_t parent, int core)
{
    (void)parent;
    (void)core;
}

#endif
