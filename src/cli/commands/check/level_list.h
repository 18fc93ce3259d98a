// The levels that the operands of `hangtime check` stand for.
#pragma once

#include "command.h"

// Free `levels` whether or not this succeeds.
bool level_list_make(Names *levels, Invocation *invocation);
