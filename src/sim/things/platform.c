#include "platform.h"

#include "flight.h"
#include "slope.h"

// One body, as the platforms take their turns at it.
typedef struct {
    Body *body;
    Direction down;
    double bounce;
    Terrain terrain;
    const StepContext *context;
    Ride ride;
} Rider;

static bool stands_on(const Rider *rider, const Box *deck, bool one_way)
{
    Box box = body_box(rider->body);
    Axis axis = HEADINGS[rider->down].axis;
    bool in_mid_bounce = rider->bounce > 0 && rider->body->velocity.on[axis] != 0;
    return (!one_way || rider->down == DIRECTION_DOWN) && !in_mid_bounce &&
           fabs(box_gap(&box, deck, axis, HEADINGS[rider->down].sign)) <= SKIN &&
           box_overlaps_on(&box, deck, axis_across(axis));
}

// A body whose middle is not over this deck stays with the ledge that it is also on, or with the
// platform that its middle is over.
static bool belongs_elsewhere(const Rider *rider, const Box *deck)
{
    const Heading *down = &HEADINGS[rider->down];
    Axis along = axis_across(down->axis);
    Box box = body_box(rider->body);
    Box middle = box;
    middle.min.on[along] = rider->body->position.on[along] - 2 * SKIN;
    middle.max.on[along] = rider->body->position.on[along] + 2 * SKIN;
    if (box_overlaps_on(&middle, deck, along) ||
        has_quirk(rider->context, QUIRK_ANY_DECK_CARRIES)) {
        return false;
    }
    Terrain fixed = terrain_of(rider->terrain.level, NULL);
    fixed.open_top = rider->terrain.open_top;
    return terrain_within(&fixed, box, down->axis, down->sign, 0) ||
           terrain_within(&rider->terrain, middle, down->axis, down->sign, 0);
}

// A body that flies into a platform bounces in its own flight. This is for one that is run into.
static void knock(Rider *rider, Axis axis, double distance)
{
    const Tuning *tuning = rider->context->tuning;
    double *velocity = &rider->body->velocity.on[axis];
    double speed = distance * tuning->world.tick_rate;
    if (*velocity * distance < 0 || fabs(*velocity) >= fabs(speed)) {
        return;
    }
    double rebound = rider->bounce * fabs(speed - *velocity);
    bool settles = false;
    if (direction_toward(axis, -sign_of(distance)) == rider->down && rider->bounce < 1) {
        // The push has lifted it for nothing. Unless that is paid back, it hops on a lift for ever.
        rebound = motion_speed_after((Motion){rebound, -tuning->world.gravity}, fabs(distance));
        settles = rebound <= tuning->world.gravity * rider->context->dt;
    }
    *velocity = settles ? 0 : speed + sign_of(speed) * rebound;
    rider->ride.bounced |= !settles;
}

// That may be up a slope, or along a wall that leans.
static void shove(Rider *rider, Axis axis, double distance)
{
    bool straight =
        axis == HEADINGS[rider->down].axis && has_quirk(rider->context, QUIRK_OVERHANGS_ARE_FLAT);
    if (straight || !level_has_edges(rider->terrain.level)) {
        body_slide(rider->body, axis, distance, &rider->terrain);
        return;
    }
    StepContext context = *rider->context;
    context.terrain = rider->terrain;
    slope_move(rider->body, axis, distance, (Stance){rider->down}, &context);
}

// A body that stands on the deck cannot duck under a sloping ceiling, so that stops it as a wall
// does.
static void carry(Rider *rider, Axis axis, double distance)
{
    const Heading *down = &HEADINGS[rider->down];
    Body before = *rider->body;
    shove(rider, axis, distance);
    if (axis != down->axis &&
        vec_dot(vec_sub(rider->body->position, before.position), down->unit) > SKIN) {
        *rider->body = before;
        body_slide(rider->body, axis, distance, &rider->terrain);
    }
}

// A push that the body could not give way to. It had to reach `target`; `sign` is 0 for none.
typedef struct {
    Axis axis;
    int sign;
    double target;
} BlockedPush;

static bool is_still_blocked(BlockedPush failed, const Body *body)
{
    return failed.sign * (failed.target - body->position.on[failed.axis]) > SKIN;
}

// What pinned the body may have been a platform that has since moved on, like the roof of a lift.
static bool escapes(BlockedPush failed, Body *body, const Terrain *terrain)
{
    if (is_still_blocked(failed, body)) {
        body_slide(body, failed.axis, failed.target - body->position.on[failed.axis], terrain);
    }
    return !is_still_blocked(failed, body) && !terrain_overlaps(terrain, body_box(body));
}

// Like a body, a platform moves one axis at a time. `deck` is where it is before this part of its
// move.
static BlockedPush move_along(Axis axis, const Platform *platform, const Box *deck, Rider *rider)
{
    Body *body = rider->body;
    double distance = platform->moved.on[axis];
    int sign = sign_of(distance);
    if (sign == 0) {
        return (BlockedPush){0};
    }
    Box box = body_box(body);
    double gap = box_gap(deck, &box, axis, sign);
    bool in_the_way =
        gap >= -SKIN && gap < fabs(distance) && box_overlaps_on(&box, deck, axis_across(axis));
    bool can_push = !platform->one_way || (axis == AXIS_Y && sign < 0);
    bool standing = stands_on(rider, deck, platform->one_way);

    if (in_the_way && can_push) {
        double push = distance - sign * gap;
        BlockedPush failed = {axis, sign, body->position.on[axis] + push};
        shove(rider, axis, push);
        if (rider->bounce > 0 && !standing) {
            knock(rider, axis, distance);
        }
        return is_still_blocked(failed, body) && !platform->one_way ? failed : (BlockedPush){0};
    }
    if (standing) {
        carry(rider, axis, distance);
    }
    return (BlockedPush){0};
}

static void take_turn(const Platform *platform, Rider *rider, BlockedPush *blocked)
{
    Box deck = box_moved(platform->box, vec_scale(platform->moved, -1));
    Axis along_floor = axis_across(HEADINGS[rider->down].axis);
    bool underfoot = stands_on(rider, &deck, platform->one_way);

    // Only one platform may carry a body along, or it would be carried twice.
    bool carries = underfoot && !rider->ride.riding && !belongs_elsewhere(rider, &deck);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        if (carries || !underfoot || axis != along_floor) {
            BlockedPush failed = move_along(axis, platform, &deck, rider);
            rider->ride.crushed |= failed.sign != 0 && blocked->sign != 0;
            *blocked = failed.sign != 0 ? failed : *blocked;
        }
        deck.min.on[axis] = platform->box.min.on[axis];
        deck.max.on[axis] = platform->box.max.on[axis];
    }
    if (carries) {
        rider->ride.carried = vec_scale(platform->moved, rider->context->tuning->world.tick_rate);
        rider->ride.riding = true;
    }
}

RARELY_CALLED static Ride take_turns(Rider rider, int first)
{
    BlockedPush blocked = {0};
    for (int i = first; i < rider.terrain.platform_count; i++) {
        Box box = body_box(rider.body);
        if (platform_is_near(&rider.terrain.platforms[i], &box, 0)) {
            rider.terrain.turn = i;
            take_turn(&rider.terrain.platforms[i], &rider, &blocked);
        }
    }
    rider.ride.crushed |=
        blocked.sign != 0 && !escapes(blocked, rider.body, &rider.context->terrain);
    return rider.ride;
}

Ride platforms_move_body(Body *body, Direction down, double bounce, const StepContext *context)
{
    Box box = body_box(body);
    for (int i = 0; i < context->terrain.platform_count; i++) {
        if (platform_is_near(&context->terrain.platforms[i], &box, 0)) {
            bounce = has_quirk(context, QUIRK_BOUNCE_IGNORES_DECK) ? 0 : bounce;
            return take_turns((Rider){body, down, bounce, context->terrain, context}, i);
        }
    }
    return (Ride){0};
}
