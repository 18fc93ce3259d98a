// A child on Linux, macOS and the like: three pipes, and a supervisor that ends it.
#include "child_process.h"

#include "cores.h"
#include "heap.h"
#include "supervisor.h"
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { READ_SIZE = 1 << 16 };

// The channels to a child. The first two are its ChildStreams.
enum { INPUT = CHILD_STREAMS, LIFELINE, CHANNELS };

struct ChildProcess {
    pid_t supervisor;
    int ours[CHANNELS]; // -1 once closed

    // Of the child's ends only that of its input stays open here, so that a write to a child that
    // has ended raises no SIGPIPE.
    int theirs[CHANNELS];
    int wait_status;
    int core; // that it keeps to, or NO_CORE
    bool has_claim;
    char buffers[CHILD_STREAMS][READ_SIZE];
};

static void close_end(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static bool open_channels(ChildProcess *child)
{
    for (int i = 0; i < CHANNELS; i++) {
        child->ours[i] = child->theirs[i] = -1;
    }
    for (int i = 0; i < CHANNELS; i++) {
        int ends[2];
        if ((i == LIFELINE ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0) {
            return false;
        }
        child->ours[i] = ends[i == INPUT];
        child->theirs[i] = ends[i != INPUT];
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    }
    return fcntl(child->ours[INPUT], F_SETFL, O_NONBLOCK) == 0;
}

static Names arguments_of(const Program *program)
{
    const char *name = program->arguments.items[0];
    bool is_relative = name[0] != '/' && strchr(name, '/');
    char *here = program->folder && is_relative ? system_real_path(".") : NULL;
    Names arguments = {0};
    names_take(&arguments, here ? text_format("%s/%s", here, name) : heap_string(name));
    for (int i = 1; i < program->arguments.count; i++) {
        names_add(&arguments, program->arguments.items[i]);
    }
    names_take(&arguments, NULL);
    free(here);
    return arguments;
}

static Names environment_of(const Program *program)
{
    const Names *added = &program->environment;
    Names environment = {0};
    for (char **ours = environ; *ours; ours++) {
        bool replaced = false;
        for (int i = 0; i < added->count; i++) {
            replaced |= strncmp(*ours, added->items[i], strcspn(*ours, "=") + 1) == 0;
        }
        if (!replaced) {
            names_add(&environment, *ours);
        }
    }
    for (int i = 0; i < added->count; i++) {
        names_add(&environment, added->items[i]);
    }
    names_take(&environment, NULL);
    return environment;
}

// The supervisor's next number; or `otherwise`, if somebody has killed it.
static int hear(const ChildProcess *child, int otherwise)
{
    int number = 0;
    ssize_t size = 0;
    do {
        size = read(child->ours[LIFELINE], &number, sizeof number);
    } while (size < 0 && errno == EINTR);
    return size == sizeof number ? number : otherwise;
}

// Returns an errno, or 0.
static int start_supervisor(ChildProcess *child, const Program *program)
{
    Names arguments = arguments_of(program);
    Names environment = environment_of(program);
    int *theirs = child->theirs;
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    child->supervisor = fork();
    if (child->supervisor == 0) {
        supervise(&(SupervisorPlan){arguments.items,
                                    environment.items,
                                    program->folder,
                                    {theirs[INPUT], theirs[CHILD_STDOUT], theirs[CHILD_STDERR]},
                                    theirs[LIFELINE]});
    }
    int failure = child->supervisor < 0 ? errno : 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    names_free(&arguments);
    names_free(&environment);
    close_end(&theirs[CHILD_STDOUT]);
    close_end(&theirs[CHILD_STDERR]);
    close_end(&theirs[LIFELINE]);
    return failure ? failure : hear(child, ECHILD);
}

ChildProcess *child_start(const Program *program)
{
    ChildProcess *child = heap_alloc(1, sizeof *child);
    child->core = NO_CORE;
    int failure = open_channels(child) ? start_supervisor(child, program) : errno;
    if (failure) {
        child_stop(child);
        errno = failure;
        return NULL;
    }
    return child;
}

size_t child_write(ChildProcess *child, const char *bytes, size_t size)
{
    ssize_t written = write(child->ours[INPUT], bytes, size);
    return written > 0 ? (size_t)written : 0;
}

void child_close_input(ChildProcess *child)
{
    close_end(&child->ours[INPUT]);
}

bool child_read(ChildProcess *child, int most_ms, bool until_writable, ChildOutput *output)
{
    *output = (ChildOutput){{child->buffers[CHILD_STDOUT], child->buffers[CHILD_STDERR]}};
    int *ours = child->ours;
    if (ours[LIFELINE] < 0 && ours[CHILD_STDOUT] < 0 && ours[CHILD_STDERR] < 0) {
        return false;
    }
    struct pollfd waits[CHANNELS] = {[CHILD_STDOUT] = {ours[CHILD_STDOUT], POLLIN},
                                     [CHILD_STDERR] = {ours[CHILD_STDERR], POLLIN},
                                     [INPUT] = {until_writable ? ours[INPUT] : -1, POLLOUT},
                                     [LIFELINE] = {ours[LIFELINE], POLLIN}};
    if (poll(waits, CHANNELS, most_ms) <= 0) {
        return ours[LIFELINE] >= 0; // whatever still holds a pipe open is not the child
    }
    for (int i = 0; i < CHILD_STREAMS; i++) {
        ssize_t size = waits[i].revents ? read(ours[i], child->buffers[i], READ_SIZE) : -1;
        output->size[i] = size > 0 ? (size_t)size : 0;
        if (size == 0) {
            close_end(&ours[i]);
        }
    }
    if (waits[LIFELINE].revents) {
        child->wait_status = hear(child, SIGKILL);
        close_end(&ours[LIFELINE]);
    }
    return true;
}

void child_claim_core(ChildProcess *child)
{
    int core = cores_claim(child->core);
    child->has_claim = true;
    if (core != child->core) {
        cores_move_children(child->supervisor, core);
        child->core = core;
    }
}

void child_release_core(ChildProcess *child)
{
    if (child && child->has_claim) {
        cores_release(child->core);
        child->has_claim = false;
    }
}

ChildEnd child_end(const ChildProcess *child)
{
    int status = child->wait_status;
    return WIFEXITED(status) ? (ChildEnd){WEXITSTATUS(status)}
                             : (ChildEnd){.crash = word_format("%s", strsignal(WTERMSIG(status)))};
}

void child_stop(ChildProcess *child)
{
    child_release_core(child);
    if (!child) {
        return;
    }
    shutdown(child->ours[LIFELINE], SHUT_WR); // a close would wait on any fork that has a copy
    while (child->supervisor > 0 && waitpid(child->supervisor, NULL, 0) < 0 && errno == EINTR) {
    }
    for (int i = 0; i < CHANNELS; i++) {
        close_end(&child->ours[i]);
        close_end(&child->theirs[i]);
    }
    free(child);
}
