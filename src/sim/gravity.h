// Which way things fall, and how fast.
#pragma once

#include "body.h"

// The direction of gravity at a point: that of the zone there, else down. Things that stand on
// floors ignore a diagonal zone.
Direction gravity_at(const Level *level, Vec point, bool diagonals);

// The change in falling speed over one tick under `gravity`, up to the speed `cap`. A body that is
// already falling too fast is slowed at once.
double gravity_pull(Body *body, Direction down, double gravity, double cap,
                    const StepContext *context);

// Splits a change of velocity in a body's own terms (along its floor, toward its floor) into x, y.
static inline Vec gravity_frame(Direction down, double along, double downward)
{
    const Heading *heading = &HEADINGS[down];
    return heading->axis == AXIS_Y ? vec(along, heading->sign * downward)
                                   : vec(heading->sign * downward, along);
}
