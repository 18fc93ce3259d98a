// `hangtime replay` of a route through another game.
#pragma once

#include "command.h"

ExitStatus replay_game(Invocation *invocation);
