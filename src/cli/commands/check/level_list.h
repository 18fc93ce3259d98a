// The levels that the operands of `hangtime check` stand for.
#pragma once

#include "command.h"

// Free `levels` whether or not this succeeds.
bool level_list_make(Names *levels, Invocation *invocation);

// The same however a level is spelt, for the caller to free. "" if there is no such level.
char *level_real_name(const char *level, const Folders *folders);
