#include "platform.h"

static bool stands_on(const Body *body, Direction down, const Box *deck, bool one_way)
{
    Box box = body_box(body);
    Axis axis = HEADINGS[down].axis;
    return (!one_way || down == DIRECTION_DOWN) &&
           fabs(box_gap(&box, deck, axis, HEADINGS[down].sign)) <= SKIN &&
           box_overlaps_on(&box, deck, axis_across(axis));
}

// A push that the body could not give way to. It had to reach `target`; `sign` is 0 for no pin.
typedef struct {
    Axis axis;
    int sign;
    double target;
} Pin;

static bool pin_holds(Pin pin, const Body *body)
{
    return pin.sign * (pin.target - body->position.on[pin.axis]) > SKIN;
}

// What pinned the body may have been a platform that has since moved on, like the roof of a lift.
static bool escapes(Pin pin, Body *body, const Terrain *terrain)
{
    if (pin_holds(pin, body)) {
        body_slide(body, pin.axis, pin.target - body->position.on[pin.axis], terrain);
    }
    return !pin_holds(pin, body) && !terrain_overlaps(terrain, body_box(body));
}

// Like a body, a platform moves one axis at a time. `deck` is where it is before this part of its
// move.
static Pin move_along(Axis axis, const Platform *platform, const Box *deck, Body *body,
                      Direction down, const Terrain *terrain)
{
    double distance = platform->moved.on[axis];
    int sign = sign_of(distance);
    if (sign == 0) {
        return (Pin){0};
    }
    Box box = body_box(body);
    double gap = box_gap(deck, &box, axis, sign);
    bool in_the_way =
        gap >= -SKIN && gap < fabs(distance) && box_overlaps_on(&box, deck, axis_across(axis));
    bool can_push = !platform->one_way || (axis == AXIS_Y && sign < 0);

    if (in_the_way && can_push) {
        double push = distance - sign * gap;
        Pin pin = {axis, sign, body->position.on[axis] + push};
        body_slide(body, axis, push, terrain);
        return pin_holds(pin, body) && !platform->one_way ? pin : (Pin){0};
    }
    if (stands_on(body, down, deck, platform->one_way)) {
        body_slide(body, axis, distance, terrain);
    }
    return (Pin){0};
}

RARELY_CALLED Ride platforms_move_body(Body *body, Direction down, const StepContext *context)
{
    Ride ride = {0};
    Terrain terrain = context->terrain;
    bool riding = false;
    Pin pinned = {0};
    for (terrain.turn = 0; terrain.turn < terrain.platform_count; terrain.turn++) {
        const Platform *platform = &terrain.platforms[terrain.turn];
        Box box = body_box(body);
        if (!platform_is_near(platform, &box, 0)) {
            continue;
        }
        Box deck = box_moved(platform->box, vec_scale(platform->moved, -1));
        // A body astride two platforms goes with the first, or it would be carried twice.
        bool underfoot = stands_on(body, down, &deck, platform->one_way);
        Axis along_floor = axis_across(HEADINGS[down].axis);
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            if (!(riding && underfoot && axis == along_floor)) {
                Pin pin = move_along(axis, platform, &deck, body, down, &terrain);
                ride.crushed |= pin.sign != 0 && pinned.sign != 0;
                pinned = pin.sign != 0 ? pin : pinned;
            }
            deck.min.on[axis] = platform->box.min.on[axis];
            deck.max.on[axis] = platform->box.max.on[axis];
        }
        if (underfoot && !riding) {
            ride.carried = vec_scale(platform->moved, context->tuning->world.tick_rate);
            riding = true;
        }
    }
    ride.crushed |= pinned.sign != 0 && !escapes(pinned, body, &context->terrain);
    return ride;
}
