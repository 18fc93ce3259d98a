// Moving over slopes. A body still moves one axis at a time, and keeps its speed along the floor;
// the slope lifts or lowers it on the way, so that it stays on the ground.
#pragma once

#include "flight.h"

// A contact that is not head-on is with a slope.
static inline bool contact_is_slope(Contact contact)
{
    return contact.normal.x != 0 && contact.normal.y != 0;
}

// Rise over run; infinite for a wall or a ceiling.
double contact_steepness(Contact contact, Direction down);
bool contact_is_walkable(Contact contact, Direction down, const Tuning *tuning);

// As body_slide, but it walks up a gentle slope, follows one down if it is on the ground, and
// slides down a steep one. Overhead, it ducks under a gentle slope and slides up along a steep one.
// A body that is bouncing does none of that.
Sides slope_move(Body *body, Axis axis, double distance, Stance stance, const StepContext *context);

// Whether `toe`, a sliver `ahead` px in front of the middle of a body on the ground, is over a
// slope that the body could walk on to.
bool slope_lies_ahead(const Body *body, Box toe, double ahead, Direction down,
                      const StepContext *context);
