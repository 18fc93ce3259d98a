// Where a saved route now goes wrong.
#pragma once

#include "../game_check.h"
#include "../play/playthrough.h"

// `play` is of the route's inputs, in the game as it is now. It is not `known` if that gets to the
// route's end.
RouteFailure route_failure_of(const GameRoute *route, const Playthrough *play,
                              const GameInfo *info);
