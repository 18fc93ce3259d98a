// A process that stands between us and a child, so that the child ends even if we are killed. We
// hold one end of a socket, the lifeline, and the system closes it however we end.
//
// The supervisor sends two ints on the lifeline: 0 once the child has started, or else an errno;
// and the child's wait status, once it and all that it started have ended.
#pragma once

typedef struct {
    char **arguments, **environment; // each ends in NULL
    const char *folder;              // or NULL
    int streams[3];                  // to be the child's standard input, output and error
    int lifeline;
} SupervisorPlan;

// Call it straight after a fork that was made with every signal blocked. Other threads may have
// held locks at the fork, so it neither allocates nor prints.
_Noreturn void supervise(const SupervisorPlan *plan);
