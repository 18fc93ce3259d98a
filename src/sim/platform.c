#include "platform.h"

#include <math.h>

static double leg_seconds(const Track *track, int leg)
{
    Vec along = vec_sub(track->points[leg + 1], track->points[leg]);
    return sqrt(vec_dot(along, along)) / track->speed;
}

static double wait_before_leg(const Track *track, int leg)
{
    return leg == 0 || leg == track->turn_point ? track->wait_seconds : 0;
}

double track_cycle_seconds(const Track *track)
{
    double seconds = 0;
    for (int leg = 0; track->speed > 0 && leg + 1 < track->point_count; leg++) {
        seconds += wait_before_leg(track, leg) + leg_seconds(track, leg);
    }
    return seconds;
}

double track_cycle_time(const Track *track, double time)
{
    if (track->cycle_seconds == 0) {
        return 0;
    }
    double cycles = time / track->cycle_seconds + track->phase;
    return (cycles - floor(cycles)) * track->cycle_seconds;
}

static Vec track_point(const Track *track, double time)
{
    double seconds = track_cycle_time(track, time);
    for (int leg = 0; leg + 1 < track->point_count; leg++) {
        seconds -= wait_before_leg(track, leg);
        if (seconds <= 0) {
            return track->points[leg];
        }
        double duration = leg_seconds(track, leg);
        if (seconds < duration) {
            return vec_lerp(track->points[leg], track->points[leg + 1], seconds / duration);
        }
        seconds -= duration;
    }
    return track->points[0];
}

static Box platform_box(const Track *track, Vec top_centre)
{
    // Both sides are rounded alike, so that a mirrored level plays exactly as the mirror image.
    double half_width = track->size.x / 2;
    return (Box){vec(top_centre.x - half_width, top_centre.y),
                 vec(top_centre.x + half_width, top_centre.y + track->size.y)};
}

Box track_extent(const Track *track)
{
    Box extent = platform_box(track, track->points[0]);
    for (int i = 1; i < track->point_count; i++) {
        extent = box_union(extent, platform_box(track, track->points[i]));
    }
    return extent;
}

Platform platform_start(const Track *track)
{
    return (Platform){.box = platform_box(track, track_point(track, 0)), .one_way = track->one_way};
}

void platform_step(Platform *platform, const Track *track, double time)
{
    Box box = platform_box(track, track_point(track, time));
    platform->moved = vec_sub(box_centre(box), box_centre(platform->box));
    platform->box = box;
}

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

Ride platforms_move_body(Body *body, Direction down, const StepContext *context)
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
