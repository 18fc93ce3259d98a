// Shares out the cores among children that are each to keep to one. Only Linux lets us.
#pragma once

#include <sys/types.h>

enum { NO_CORE = -1 };

// A core that nobody else has claimed: `wanted`, if that is free. NO_CORE if there is none.
int cores_claim(int wanted);
void cores_release(int core);

// Moves every thread of a process's children to a core, or with NO_CORE lets them run on any.
void cores_move_children(pid_t parent, int core);
