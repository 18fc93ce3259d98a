// Windows hands a new process its arguments as one string, and its environment as another. Each is
// the caller's to free.
#pragma once

#include "text.h"

// Quoted so that the C library's start-up code splits it into the same arguments.
wchar_t *command_line_of(const Names *arguments);

// Our own environment, with each NAME=VALUE of `added` on top.
wchar_t *environment_block_with(const Names *added);
