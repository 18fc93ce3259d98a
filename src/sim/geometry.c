#include "geometry.h"

#define DIAGONAL 0.70710678118654752440 // sqrt(1/2)
#define FLOOR(axis, sign)                                                                          \
    axis, sign, 1U << (2 * (axis) + ((sign) > 0)), 1U << (2 * (axis) + ((sign) < 0))

const Heading HEADINGS[DIRECTION_COUNT] = {
    [DIRECTION_DOWN] = {"down", {.x = 0, .y = 1}, FLOOR(AXIS_Y, 1)},
    [DIRECTION_UP] = {"up", {.x = 0, .y = -1}, FLOOR(AXIS_Y, -1)},
    [DIRECTION_LEFT] = {"left", {.x = -1, .y = 0}, FLOOR(AXIS_X, -1)},
    [DIRECTION_RIGHT] = {"right", {.x = 1, .y = 0}, FLOOR(AXIS_X, 1)},
    [DIRECTION_DOWN_LEFT] = {"down_left", {.x = -DIAGONAL, .y = DIAGONAL}, FLOOR(AXIS_Y, 1)},
    [DIRECTION_DOWN_RIGHT] = {"down_right", {.x = DIAGONAL, .y = DIAGONAL}, FLOOR(AXIS_Y, 1)},
    [DIRECTION_UP_LEFT] = {"up_left", {.x = -DIAGONAL, .y = -DIAGONAL}, FLOOR(AXIS_Y, -1)},
    [DIRECTION_UP_RIGHT] = {"up_right", {.x = DIAGONAL, .y = -DIAGONAL}, FLOOR(AXIS_Y, -1)},
};

Direction direction_from_signs(int x, int y, Direction otherwise)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Vec unit = HEADINGS[direction].unit;
        if (sign_of(unit.x) == x && sign_of(unit.y) == y) {
            return direction;
        }
    }
    return otherwise;
}
