// A route that is being gone along, a stretch at a time.
#pragma once

#include "../game_checker.h"
#include "stretch.h"

typedef struct {
    GameChecker *checker;
    Playthrough route;
    Stretch stretch;
    uint64_t dice;
} SlackWalk;

// Takes over the route, and starts before the stretch that begins at `tick`. It must not be moved.
void slack_walk_begin(SlackWalk *walk, GameChecker *checker, Playthrough route, int tick);

// The changes of the route up to the end of the stretch.
ButtonChanges slack_walk_changes(const SlackWalk *walk);

// Plays `start`, and on to the goal as the route does after the stretch, or else by a search. The
// playthrough is zeroed if there is no way.
Playthrough slack_walk_finish(const SlackWalk *walk, InputList start);

// The same by a search alone.
Playthrough slack_walk_search(const SlackWalk *walk, InputList start);
