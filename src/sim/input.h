// What the player does in one tick. This is all that the step learns from outside, so a list of
// inputs replays a run exactly.
#pragma once

#include "geometry.h"

#include <stdint.h>

enum {
    BUTTON_LEFT = 1,
    BUTTON_RIGHT = 2,
    BUTTON_UP = 4,
    BUTTON_DOWN = 8,
    BUTTON_JUMP = 16,
    BUTTON_BEND = 32
};
enum { BUTTON_COUNT = 6 };

typedef uint16_t Input; // the buttons held; another game that is checked may have sixteen

// -1, 0 or 1: which way the arrows point along an axis.
static inline int input_along(Input input, Axis axis)
{
    static const int NONE_FIRST_SECOND_BOTH[] = {0, -1, 1, 0};
    return NONE_FIRST_SECOND_BOTH[(input >> (2 * axis)) & 3];
}

// The arrow that points along `axis` toward `sign`; none for sign 0.
static inline Input input_toward(Axis axis, int sign)
{
    return (Input)(sign ? side_toward(axis, sign) : 0);
}
