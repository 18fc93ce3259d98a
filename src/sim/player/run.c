#include "run.h"

// Speeding up, coasting to a stop and turning round each have a rate of their own.
static double run_rate(double velocity, int direction, bool grounded, const Tuning *tuning)
{
    if (direction * velocity < 0) {
        return grounded ? tuning->run.turning : tuning->run.air_turning;
    }
    if (direction == 0 || fabs(velocity) > tuning->run.speed) {
        return grounded ? tuning->run.braking : tuning->run.air_braking;
    }
    return grounded ? tuning->run.acceleration : tuning->run.air_acceleration;
}

double run_change(Player *player, Intent intent, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    double *velocity = &player->body.velocity.on[player_run_axis(player)];

    // Just after a wall jump the player still holds toward the wall, which would undo the jump.
    int direction = intent.run;
    bool locked = player->lock_ticks > 0;
    if (locked) {
        player->lock_ticks--;
        direction = (int)player->facing;
    }
    if (direction != 0) {
        player->facing = (signed char)direction;
    }

    // In a jump from a platform, running is measured against that platform, and not the world.
    double own_speed = *velocity - player->drift;
    double rate = run_rate(own_speed, direction, player_grounded(player), tuning);
    if (isinf(rate) && direction * own_speed < 0) {
        own_speed = 0; // an instant turn only stops; speeding up again has its own rate
        *velocity = player->drift;
        rate = run_rate(0, direction, player_grounded(player), tuning);
    }
    double target = direction * tuning->run.speed;
    if (isinf(rate)) {
        bool thrown = locked && fabs(own_speed) > tuning->run.speed; // not to be undone at once
        *velocity = thrown ? *velocity : target + player->drift;
        return 0;
    }
    return clamp(target - own_speed, -rate * context->dt, rate * context->dt);
}
