#include "fall.h"

#include "rebound.h"
#include "things/hazard.h"
#include "wall.h"

// Letting go makes a short hop, by cutting the speed or by pulling harder. Neither goes below what
// is left of a spring's throw.
static double gravity_after_release(Player *player, double thrown_speed, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    double rise =
        min_of(-player_falling_speed(player), max_of(tuning->jump.release_speed, thrown_speed));
    player_set_falling_speed(player, -rise);
    double gravity = tuning->world.gravity * tuning->jump.release_gravity;
    double spare = max_of(rise - thrown_speed, 0) / context->dt;
    return thrown_speed > 0 ? min_of(gravity, tuning->world.gravity + spare) : gravity;
}

static double gravity_while_rising(Player *player, const StepContext *context)
{
    double gravity = context->tuning->world.gravity;
    double thrown_speed = player->thrown_speed;
    player->thrown_speed = max_of(thrown_speed - gravity * context->dt, 0);

    // A third way to vary the height: keep the take-off speed for as long as jump is held.
    if (player->hold_ticks > 0 &&
        (player->jump == JUMP_HELD || events_have(*context->events, EVENT_JUMP))) {
        player->hold_ticks--;
        return 0;
    }
    return player->jump == JUMP_RELEASED ? gravity_after_release(player, thrown_speed, context)
                                         : gravity + gravity * player->rise_gravity;
}

// Hang time: lighter gravity round the top of a held jump gives longer to aim the landing.
static double gravity_near_apex(double gravity, double falling_speed, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    double light = gravity * tuning->jump.apex_gravity;
    double to_go = fabs(falling_speed) - tuning->jump.apex_speed;
    if (to_go < 0) {
        return light;
    }
    // Under `exact` it lightens part-way through a tick, so that a stated height is kept.
    bool gets_there =
        falling_speed < 0 && tuning->jump.apex_speed > 0 && to_go < gravity * context->dt;
    if (gets_there && tuning->world.integrator == INTEGRATOR_EXACT) {
        return light + (gravity - light) * to_go / (gravity * context->dt);
    }
    return gravity;
}

// Fast fall: holding Down on the way down ends a jump sooner.
static bool fall_fast(Player *player, bool wanted, Fall *fall, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    bool fast = wanted && (tuning->fall.fast_gravity > 1 || tuning->fall.fast_extra_speed > 0);
    if (fast) {
        fall->gravity *= tuning->fall.fast_gravity;
        fall->top_speed += tuning->fall.fast_extra_speed;
        if (!player->fast_falling) {
            events_add(context->events, EVENT_FAST_FALL);
        }
    }
    player->fast_falling = fast;
    return fast;
}

Fall fall_choose(Player *player, Intent intent, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    if (player->jump == JUMP_HELD && !intent.jump_held) {
        player->jump = JUMP_RELEASED;
    }
    double speed = player_falling_speed(player);
    Fall fall = {speed < 0 ? gravity_while_rising(player, context)
                           : tuning->world.gravity * tuning->fall.gravity_multiplier,
                 tuning->fall.max_speed};
    if (player->jump == JUMP_HELD) {
        fall.gravity = gravity_near_apex(fall.gravity, speed, context);
    }
    bool falling = speed >= 0 && !player_grounded(player);
    bool fast = fall_fast(player, falling && intent.down, &fall, context);
    wall_slide(player, falling && !fast ? intent.run : 0, &fall, context);
    if (tuning->player.bounce > 0 && !has_quirk(context, QUIRK_BOUNCE_GAINS)) {
        return rebound_limit_fall(player, fall, context);
    }
    return body_limit_fall(&player->body, player->down, fall, context);
}

bool fall_minds_release(const Player *player, const Tuning *tuning)
{
    double speed = player_falling_speed(player);
    bool variable = tuning->jump.release_gravity > 1 || -speed > tuning->jump.release_speed ||
                    player->hold_ticks > 0;
    bool floats = tuning->jump.apex_gravity < 1 && tuning->jump.apex_speed > 0 &&
                  speed < tuning->jump.apex_speed;
    return player->windup_ticks > 0 ||
           (player->jump == JUMP_HELD && ((variable && speed < 0) || floats));
}

RARELY_CALLED bool fall_lands_within(const Player *player, int ticks, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    double speed = player_falling_speed(player);
    if (speed < 0 || ticks == 0) {
        return false;
    }
    double top_speed =
        player->mode == MODE_WALL ? tuning->wall.slide_speed : tuning->fall.max_speed;
    double seconds = ticks * context->dt;
    double gain = tuning->world.gravity * tuning->fall.gravity_multiplier * seconds;
    double reach = min_of(speed + gain / 2, max_of(speed, top_speed)) * seconds;

    const Heading *down = &HEADINGS[player->down];
    Box box = body_box(&player->body);
    double room = terrain_room(&context->terrain, &box, down->axis, down->sign, reach);
    return room <= reach &&
           !hazards_hurt(context->terrain.level, (Sweep){box, vec_scale(down->unit, room)},
                         body_size(&player->body));
}
