#include "walker.h"

#include "level/zones.h"
#include "platform.h"
#include "slope.h"
#include "step.h"

Walker walker_start(const WalkerStart *start)
{
    return (Walker){.body = body_standing_at(start->feet, vec(WALKER_SIZE, WALKER_SIZE)),
                    .facing = (signed char)start->facing};
}

// Feels for the floor just past where its front edge will be.
static bool ledge_ahead(const Walker *walker, Axis along, double slice, const StepContext *context)
{
    Box toe = body_box(&walker->body);
    double front = box_edge(&toe, along, walker->facing) + walker->facing * slice;
    toe.min.on[along] = front - 0.25;
    toe.max.on[along] = front + 0.25;
    const Heading *down = &HEADINGS[walker->down];
    return !terrain_within(&context->terrain, toe, down->axis, down->sign, 0) &&
           !(level_has_edges(context->terrain.level) &&
             slope_lies_ahead(&walker->body, toe, WALKER_SIZE / 2.0 + slice, walker->down,
                              context));
}

// A quarter turn of gravity turns the walker with it: one that walked toward its new floor goes on
// up that wall. Merely keeping the sign of `facing` would treat left and right differently.
static void turn_with_gravity(Walker *walker, Direction down)
{
    const Heading *from = &HEADINGS[walker->down];
    const Heading *to = &HEADINGS[down];
    if (from->axis != to->axis && from->sign == to->sign) {
        walker->facing = (signed char)-walker->facing;
    }
    walker->grounded &= down == walker->down; // or it would take the open air for a ledge
    walker->down = down;
}

void walker_step(Walker *walker, const WalkerStart *start, const StepContext *context)
{
    if (walker->gone) {
        walker->area = box_nowhere(); // not before now: it was still deadly on its way out
        return;
    }
    Body *body = &walker->body;
    const Terrain *terrain = &context->terrain;
    const Tuning *tuning = context->tuning;
    walker->from = body->position;
    walker->area = body_box(body);
    bool crushed = platforms_move_body(body, walker->down, 0, context).crushed;

    turn_with_gravity(walker, zones_down_at(terrain->level, body->position, false));
    Axis along = axis_across(HEADINGS[walker->down].axis);
    bool walking = walker->grounded;
    if (walking && ledge_ahead(walker, along, start->speed * context->dt, context)) {
        walker->facing = (signed char)-walker->facing;
        walking = false;
    }
    body->velocity.on[along] = walking ? walker->facing * start->speed : 0;

    Fall fall = {tuning->world.gravity, tuning->fall.max_speed};
    fall = body_limit_fall(body, walker->down, fall, context);
    double pull = gravity_change(fall, body_falling_speed(body, walker->down), context->dt);
    Stance stance = {.down = walker->down, .on_ground = walker->grounded};
    Flight flight;
    flight_fly(&flight, body, floor_frame(walker->down, 0, pull), stance, NULL, context);
    walker->grounded = flight_settle(&flight, body, context);
    if (flight.blocked & side_toward(along, walker->facing)) {
        walker->facing = (signed char)-walker->facing;
    }
    walker->area = box_union(walker->area, body_box(body));
    walker->gone = crushed || body_fell_out(body, walker->down, terrain->level);
}
