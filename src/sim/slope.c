#include "slope.h"

enum {
    LIP_PX = 2,    // shapes drawn by hand never quite meet, so a step this low is walked over
    STRIDE_PX = 4, // the ground is felt for at least this often
    MOST_TURNS = 16
};

double contact_steepness(Contact contact, Direction down)
{
    Axis axis = HEADINGS[down].axis;
    double upward = -HEADINGS[down].sign * contact.normal.on[axis];
    return upward > 0 ? fabs(contact.normal.on[axis_across(axis)]) / upward : INFINITY;
}

bool contact_is_walkable(Contact contact, Direction down, const Tuning *tuning)
{
    return contact_steepness(contact, down) <= tuning->run.max_slope + 1e-9;
}

// A surface overhead is a ceiling up to 45°. Any steeper, it is a wall that leans.
static bool is_ceiling(Contact contact, Direction down)
{
    return contact_steepness(contact, direction_opposite(down)) <= 1 + 1e-9;
}

static Contact floor_under(Box box, Direction down, double reach, const Terrain *terrain)
{
    return terrain_contact(terrain, &box, HEADINGS[down].axis, HEADINGS[down].sign, reach);
}

// Up, along, and unless it is sure to be on the slope still, down again. A negative `rise` ducks
// in the same way. Returns how far along it got.
static double step_up(Body *body, Direction down, double rise, double distance, bool on_one_edge,
                      const Terrain *terrain)
{
    const Heading *heading = &HEADINGS[down];
    Axis along = axis_across(heading->axis);
    Vec start = body->position;
    body_slide(body, heading->axis, -heading->sign * rise, terrain);
    if (body_slide(body, along, distance, terrain) || !on_one_edge) {
        double back = start.on[heading->axis] - body->position.on[heading->axis];
        body_slide(body, heading->axis, back, terrain);
    }
    return fabs(body->position.on[along] - start.on[along]);
}

// Whether the corner of a body that has met a slope would still be on it after `distance`.
static bool slope_goes_on(const Edge *edge, const Body *body, Axis along, double distance)
{
    int sign = sign_of(distance);
    double corner = sign * (body->position.on[along] + distance) + body->half.on[along];
    return corner <= max_of(sign * edge->from.on[along], sign * edge->to.on[along]);
}

typedef enum { WALK_STOPPED, WALK_CLEAR, WALK_UPHILL } WalkResult;

// Goes as far as it can over whatever rises in its way, and under a ceiling that comes down.
static WalkResult walk_up(Body *body, Direction down, double distance, bool on_ground,
                          const StepContext *context)
{
    const Terrain *terrain = &context->terrain;
    Axis along = axis_across(HEADINGS[down].axis);
    int sign = sign_of(distance);
    double left = fabs(distance);
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        Box box = body_box(body);
        Contact ahead = terrain_contact(terrain, &box, along, sign, left);
        bool clear = ahead.room > left + SKIN;
        body->position.on[along] += sign * (clear ? left : ahead.room);
        left -= ahead.room;
        if (clear) {
            return WALK_CLEAR;
        }
        double rise = LIP_PX;
        bool on_one_edge = false;
        if (contact_is_walkable(ahead, down, context->tuning)) {
            rise = left * contact_steepness(ahead, down);
            on_one_edge = slope_goes_on(ahead.edge, body, along, sign * left);
        } else if (is_ceiling(ahead, down) && !has_quirk(context, QUIRK_OVERHANGS_ARE_FLAT)) {
            rise = -left * contact_steepness(ahead, direction_opposite(down));
        } else if (!on_ground || contact_is_slope(ahead) ||
                   !(ahead.edge || floor_under(body_box(body), down, 0, terrain).edge)) {
            return WALK_STOPPED;
        }
        double gone =
            left > SKIN ? step_up(body, down, rise, sign * left, on_one_edge, terrain) : 0;
        left -= gone;
        if (left <= SKIN || gone <= SKIN) {
            return left > SKIN ? WALK_STOPPED : on_one_edge ? WALK_UPHILL : WALK_CLEAR;
        }
    }
    return WALK_STOPPED;
}

// Running down a slope would otherwise be a row of little falls. The ground may drop by as much as
// the slope that it has come to, or the one that it was on. Returns whether it is still on it.
static bool keep_to_ground(Body *body, const Body *before, Direction down, double stride,
                           const StepContext *context)
{
    double reach = stride * context->tuning->run.max_slope + LIP_PX;
    Contact floor = floor_under(body_box(body), down, reach, &context->terrain);
    if (floor.room <= SKIN || floor.room > reach ||
        !contact_is_walkable(floor, down, context->tuning)) {
        return floor.room <= SKIN;
    }
    if (!floor.edge || floor.room > stride * contact_steepness(floor, down) + LIP_PX) {
        Contact left = floor_under(body_box(before), down, 0, &context->terrain);
        if (!left.edge || floor.room > stride * contact_steepness(left, down) + LIP_PX) {
            return false;
        }
    }
    body->position.on[HEADINGS[down].axis] += HEADINGS[down].sign * floor.room;
    return true;
}

// A body that is still rising has landed too, if the slope that it has met rises faster.
static void land_on_slope(Body *body, Direction down, const StepContext *context)
{
    Contact floor = floor_under(body_box(body), down, 0, &context->terrain);
    if (floor.room <= SKIN && vec_dot(body->velocity, floor.normal) < 0 &&
        contact_is_walkable(floor, down, context->tuning)) {
        body_set_falling_speed(body, down, 0);
    }
}

static bool walk(Body *body, Direction down, double distance, Stance stance,
                 const StepContext *context)
{
    bool on_ground = stance.on_ground;
    double height = body->position.on[HEADINGS[down].axis];
    int strides = (int)(fabs(distance) / STRIDE_PX) + 1;
    WalkResult walked = WALK_CLEAR;
    for (int i = 0; i < strides && walked != WALK_STOPPED; i++) {
        Body before = *body;
        walked = walk_up(body, down, distance / strides, on_ground, context);
        on_ground =
            on_ground && (walked == WALK_UPHILL ||
                          keep_to_ground(body, &before, down, fabs(distance) / strides, context));
    }
    if (body_falling_speed(body, down) < 0 && body->position.on[HEADINGS[down].axis] != height &&
        !stance.climbing && !has_quirk(context, QUIRK_SKIMS_SLOPES)) {
        land_on_slope(body, down, context);
    }
    return walked != WALK_STOPPED;
}

// A slope too steep to stand on only moves a falling body aside, and so does a wall that leans over
// a rising one. False once it is stopped.
static bool slide_past(Body *body, Direction down, bool rising, double distance,
                       const StepContext *context)
{
    Direction way = rising ? direction_opposite(down) : down;
    const Heading *heading = &HEADINGS[way];
    Axis along = axis_across(heading->axis);
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        Contact met = floor_under(body_box(body), way, distance, &context->terrain);
        bool clear = met.room > distance + SKIN;
        body->position.on[heading->axis] += heading->sign * (clear ? distance : met.room);
        distance -= met.room;
        if (clear ||
            (rising ? is_ceiling(met, down) : contact_is_walkable(met, down, context->tuning))) {
            return clear;
        }
        if (distance <= SKIN) {
            return true;
        }
        double start = body->position.on[along];
        double aside = distance / contact_steepness(met, way);
        body_slide(body, along, sign_of(met.normal.on[along]) * aside, &context->terrain);
        if (fabs(body->position.on[along] - start) < aside / 1024) {
            return false; // wedged
        }
    }
    return false;
}

static bool move_under(Direction down, Body *body, Axis axis, double distance, Stance stance,
                       const StepContext *context)
{
    bool rising = HEADINGS[down].sign * distance < 0;
    return axis == HEADINGS[down].axis ? slide_past(body, down, rising, fabs(distance), context)
                                       : walk(body, down, distance, stance, context);
}

RARELY_CALLED INLINE_ALL_CALLS Sides slope_move(Body *body, Axis axis, double distance,
                                                Stance stance, const StepContext *context)
{
    Direction down = stance.down;
    bool bouncing = stance.bounce > 0 && !stance.on_ground;
    bool rising = axis == HEADINGS[down].axis && HEADINGS[down].sign * distance < 0;
    if (distance == 0 || bouncing || (rising && has_quirk(context, QUIRK_OVERHANGS_ARE_FLAT))) {
        return body_slide(body, axis, distance, &context->terrain);
    }
    bool clear = USUALLY(down == DIRECTION_DOWN)
                     ? move_under(DIRECTION_DOWN, body, axis, distance, stance, context)
                     : move_under(down, body, axis, distance, stance, context);
    return clear ? 0 : side_toward(axis, sign_of(distance));
}

RARELY_CALLED bool slope_lies_ahead(const Body *body, Box toe, double ahead, Direction down,
                                    const StepContext *context)
{
    // A box stands on a slope by one corner, so its other end is well clear of it.
    double half = body->half.on[axis_across(HEADINGS[down].axis)];
    double steepest = min_of(context->tuning->run.max_slope, 4);
    double rise = (ahead - half + 1) * steepest + LIP_PX;
    double reach = rise + (ahead + half + 1) * steepest + LIP_PX;
    toe = box_moved(toe, floor_frame(down, 0, -rise));
    Contact floor = floor_under(toe, down, reach, &context->terrain);
    return floor.room <= reach && contact_is_walkable(floor, down, context->tuning) &&
           (floor.edge || floor_under(body_box(body), down, 0, &context->terrain).edge);
}
