#include "rebound.h"

// How many times `world.gravity` a rebound rises under.
static double rise_multiple(const Player *player, const Tuning *tuning)
{
    double dive = player->dived ? tuning->fall.fast_gravity : 1;
    return max_of(tuning->fall.gravity_multiplier * dive, 1);
}

// A dive is paid for by the top of the next rise. The tick that crossed the top was flown to its
// end under the dive's gravity, so the speed that it gave on the way down is taken back.
static void note_dive(Player *player, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    double speed = player_falling_speed(player);
    double tick_of_gravity = tuning->world.gravity * rise_multiple(player, tuning) * context->dt;
    if (player->fast_falling) {
        player->dived = true;
    } else if (player->dived && speed >= 0 && speed <= tick_of_gravity) {
        player->dived = false;
        player_set_falling_speed(player, speed / sqrt(tuning->fall.fast_gravity));
    }
}

RARELY_CALLED Fall rebound_limit_fall(Player *player, Fall fall, const StepContext *context)
{
    note_dive(player, context);
    double speed = player_falling_speed(player);

    // It works up to fall.constant_speed, because to have that at once would be speed for nothing.
    fall = body_limit_fall(&player->body, player->down, fall, context);
    player_set_falling_speed(player, speed);
    return fall;
}

// The rest of the tick was flown under the fall's gravity, which is less at the top speed.
static void pay_for_rise(Player *player, double gravity, const Flight *flight,
                         const StepContext *context)
{
    Vec down = HEADINGS[player->down].unit;
    double unpaid = gravity - vec_dot(flight->change, down) / context->dt;
    double risen = vec_dot(vec_sub(flight->rebounded_at, player->body.position), down);
    double speed = -player_falling_speed(player);
    if (unpaid > 0 && risen > 0 && speed > 0) {
        player_set_falling_speed(player, -motion_speed_after((Motion){speed, -unpaid}, risen));
    }
}

RARELY_CALLED void rebound_begin(Player *player, const Flight *flight, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    if (!has_quirk(context, QUIRK_BOUNCE_IS_JUMP)) {
        player->jump = JUMP_NONE;
        player->hold_ticks = 0;
    }
    bool thrown =
        events_have(*context->events, EVENT_SPRING) || events_have(*context->events, EVENT_STOMP);
    if (thrown || tuning->player.control != CONTROL_RUN || has_quirk(context, QUIRK_BOUNCE_GAINS)) {
        return;
    }
    double multiple = rise_multiple(player, tuning);
    player->rise_gravity = multiple - 1;
    if (flight && tuning->world.integrator == INTEGRATOR_EXACT) {
        pay_for_rise(player, tuning->world.gravity * multiple, flight, context);
    }
}
