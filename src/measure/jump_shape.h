// From the jump that someone wants to the keys that give it. The assists bend a jump away from any
// formula, so each guess is played, and then corrected.
#pragma once

#include "tuning.h"

// Of a held jump from standing, as `measure` gives them. Infinite if it does not come down.
typedef struct {
    double height, air_time;
} JumpShape;

JumpShape jump_shape(const Tuning *tuning);

// Changes the two keys that state the jump. The height is met or barely passed, and the time is met
// to the nearest tick; if the fall cap allows only one of them, it is the height.
void jump_reshape(Tuning *tuning, JumpShape wanted);

// A tap's height over a held jump's. It is set through jump.release_gravity.
double jump_tap_share(const Tuning *tuning);
void jump_set_tap_share(Tuning *tuning, double share);

// As many as belong in a file that people read. `rounding` is round or ceil.
double four_digits(double value, double (*rounding)(double));
