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

static Contact floor_under(Box box, Direction down, double reach, const Terrain *terrain)
{
    return terrain_contact(terrain, &box, HEADINGS[down].axis, HEADINGS[down].sign, reach);
}

// Up, along, and down again. Returns how far along it got.
static double step_up(Body *body, Direction down, double rise, double distance,
                      const Terrain *terrain)
{
    const Heading *heading = &HEADINGS[down];
    Axis along = axis_across(heading->axis);
    Vec start = body->position;
    body_slide(body, heading->axis, -heading->sign * rise, terrain);
    body_slide(body, along, distance, terrain);
    body_slide(body, heading->axis, start.on[heading->axis] - body->position.on[heading->axis],
               terrain);
    return fabs(body->position.on[along] - start.on[along]);
}

// Goes as far as it can over whatever rises in its way. False if it was stopped.
static bool walk_up(Body *body, Direction down, double distance, bool on_ground,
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
            return true;
        }
        double rise = LIP_PX;
        if (contact_is_walkable(ahead, down, context->tuning)) {
            rise = left * contact_steepness(ahead, down);
        } else if (!on_ground || contact_is_slope(ahead) ||
                   !(ahead.edge || floor_under(body_box(body), down, 0, terrain).edge)) {
            return false;
        }
        double gone = left > SKIN ? step_up(body, down, rise, sign * left, terrain) : 0;
        left -= gone;
        if (left <= SKIN || gone <= SKIN) {
            return left <= SKIN;
        }
    }
    return false;
}

// Running down a slope would otherwise be a row of little falls.
static void keep_to_ground(Body *body, Direction down, double stride, Contact before,
                           const StepContext *context)
{
    double reach = stride * context->tuning->run.max_slope + LIP_PX;
    Contact floor = floor_under(body_box(body), down, reach, &context->terrain);
    double steepness = max_of(contact_steepness(floor, down), contact_steepness(before, down));
    if ((floor.edge || before.edge) && contact_is_walkable(floor, down, context->tuning) &&
        floor.room <= min_of(stride * steepness + LIP_PX, reach)) {
        body->position.on[HEADINGS[down].axis] += HEADINGS[down].sign * floor.room;
    }
}

static bool walk(Body *body, Direction down, double distance, bool on_ground,
                 const StepContext *context)
{
    int strides = (int)(fabs(distance) / STRIDE_PX) + 1;
    bool clear = true;
    for (int i = 0; i < strides && clear; i++) {
        Contact before = {INFINITY};
        if (on_ground) {
            before = floor_under(body_box(body), down, 0, &context->terrain);
        }
        clear = walk_up(body, down, distance / strides, on_ground, context);
        if (before.room <= SKIN) {
            keep_to_ground(body, down, fabs(distance) / strides, before, context);
        }
    }
    return clear;
}

// A slope too steep to stand on only moves a falling body aside. False once it is held up.
static bool slide_down(Body *body, Direction down, double distance, const StepContext *context)
{
    const Heading *heading = &HEADINGS[down];
    Axis along = axis_across(heading->axis);
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        Contact floor = floor_under(body_box(body), down, distance, &context->terrain);
        bool clear = floor.room > distance + SKIN;
        body->position.on[heading->axis] += heading->sign * (clear ? distance : floor.room);
        distance -= floor.room;
        if (clear || contact_is_walkable(floor, down, context->tuning)) {
            return clear;
        }
        if (distance <= SKIN) {
            return true;
        }
        double start = body->position.on[along];
        double aside = distance / contact_steepness(floor, down);
        body_slide(body, along, sign_of(floor.normal.on[along]) * aside, &context->terrain);
        if (fabs(body->position.on[along] - start) < aside / 1024) {
            return false; // wedged
        }
    }
    return false;
}

RARELY_CALLED Sides slope_move(Body *body, Axis axis, double distance, Stance stance,
                               const StepContext *context)
{
    const Level *level = context->terrain.level;
    Direction down = stance.down;
    bool bouncing = stance.bounce > 0 && !stance.on_ground;
    double reach = fabs(distance) * (1 + context->tuning->run.max_slope) + LIP_PX;
    bool rising = axis == HEADINGS[down].axis && HEADINGS[down].sign * distance < 0;
    if (distance == 0 || rising || bouncing ||
        !level_has_edge_in(level, box_grown(body_box(body), reach))) {
        return body_slide(body, axis, distance, &context->terrain);
    }
    bool clear = axis == HEADINGS[down].axis
                     ? slide_down(body, down, fabs(distance), context)
                     : walk(body, down, distance, stance.on_ground, context);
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
