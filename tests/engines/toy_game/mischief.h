// The ways in which the toy game can be told to go wrong.
#pragma once

#include <stdbool.h>

// `name` is crash, exit, hang, flood, long-line, nonsense, extra-answer or give-up. False if it is
// none of those; some never return.
bool mischief_do(const char *name);
