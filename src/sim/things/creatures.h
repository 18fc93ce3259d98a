// The player against walkers and balls. Both sides move in the same tick, so they are compared
// moment by moment.
#pragma once

#include "touch.h"

// Where a walker or ball hurts, as its centre goes along `path`.
Box creature_hurting_box(Box path, const Body *body);

// A quick test: false if none came into `area` in this tick.
bool creatures_near(const Level *level, const MoversView *movers, Box area);

bool creatures_balls_hurt(const Player *player, const SliceMove *slice, const Ball *balls,
                          const StepContext *context);

// A stomp throws the player.
TouchOutcome creatures_meet_walkers(Player *player, const SliceMove *slice, const Walker *walkers,
                                    const StepContext *context);
