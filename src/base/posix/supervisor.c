#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { LIFELINE = 3, FIRST_UNUSED };

// The fork copied every descriptor, and one that belongs to another child would hold its pipe open.
static void keep_only_descriptors_of(const SupervisorPlan *plan)
{
    int kept[FIRST_UNUSED];
    for (int i = 0; i < FIRST_UNUSED; i++) { // first out of each other's way
        kept[i] = fcntl(i == LIFELINE ? plan->lifeline : plan->streams[i], F_DUPFD, FIRST_UNUSED);
    }
    for (int i = 0; i < FIRST_UNUSED; i++) {
        dup2(kept[i], i);
    }
    fcntl(LIFELINE, F_SETFD, FD_CLOEXEC);
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
    closefrom(FIRST_UNUSED);
#else
    for (int i = getdtablesize() - 1; i >= FIRST_UNUSED; i--) {
        close(i);
    }
#endif
}

// Starts the child as the leader of a process group. Returns an errno, or 0.
static int spawn(const SupervisorPlan *plan, pid_t *child)
{
    if (plan->folder && chdir(plan->folder) != 0) {
        return errno;
    }
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    return posix_spawnp(child, plan->arguments[0], NULL, &attributes, plan->arguments,
                        plan->environment);
}

static void wake(int signal_number)
{
    (void)signal_number;
}

// Until the child ends, or the lifeline closes. Returns whether it was the child.
static bool wait_for_end(pid_t child, int *status)
{
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    for (;;) {
        for (pid_t ended; (ended = waitpid(-1, status, WNOHANG)) > 0;) {
            if (ended == child) {
                return true;
            }
        }
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE, &lifeline);
        if (pselect(LIFELINE + 1, &lifeline, NULL, NULL, NULL, &all_but_children) > 0) {
            return false;
        }
    }
}

// Linux hands us each descendant whose parent has ended, even one that left the process group.
// Returns whether there was one to end.
static bool end_orphans(void)
{
    char list[4096];
    int file = open("/proc/thread-self/children", O_RDONLY);
    ssize_t size = read(file, list, sizeof list);
    close(file);
    bool any = false;
    pid_t orphan = 0;
    for (ssize_t i = 0; i < size; i++) {
        if (list[i] != ' ') {
            orphan = 10 * orphan + (list[i] - '0');
        } else if (orphan > 0) {
            any |= kill(orphan, SIGKILL) == 0 && waitpid(orphan, NULL, 0) == orphan;
            orphan = 0;
        }
    }
    return any;
}

static void tell(int number)
{
    ssize_t written = write(LIFELINE, &number, sizeof number);
    (void)written; // nobody may be left to hear it
}

void supervise(const SupervisorPlan *plan)
{
    setsid(); // away from the terminal, and from signals to our process group
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "supervisor"); // to outlive a `killall -9` of the program
#endif
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    keep_only_descriptors_of(plan);
    pid_t child = 0;
    int failure = spawn(plan, &child);
    tell(failure);
    if (failure) {
        _exit(1);
    }
    int status = 0;
    bool ended = wait_for_end(child, &status);
    kill(-child, SIGKILL);
    if (!ended) {
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
    }
    while (end_orphans()) {
    }
    tell(status);
    _exit(0);
}
