#include "spring.h"

#include "player/jump.h"

// A throw along the floor would be braked away at once, so it steers the player for a moment.
#define SIDEWAYS_LOCK_SECONDS 0.25

bool springs_touch(Player *player, Box swept, const StepContext *context)
{
    const Level *level = context->terrain.level;
    int index = box_set_find(&level->sets[BOXES_SPRING], swept);
    bool was_on_spring = player->on_spring;
    player->on_spring = index >= 0;
    if (index < 0) {
        return false;
    }
    const Spring *spring = level_thing(level, BOXES_SPRING, index);
    const Heading *heading = &HEADINGS[spring->direction];
    double *velocity = &player->body.velocity.on[heading->axis];
    if (was_on_spring && heading->sign * *velocity > 0) {
        return false; // still on its way out from the last throw
    }
    *velocity = heading->sign * spring->speed;
    player->air_jumps_used = 0;
    if (heading->axis == player_run_axis(player)) {
        player->drift = 0;
        player->mode = player->mode == MODE_LADDER ? MODE_AIR : player->mode;
        player->facing = (signed char)heading->sign;
        player->lock_ticks = (short)tuning_ticks(context->tuning, SIDEWAYS_LOCK_SECONDS);
    } else {
        jump_cancel(player);
    }
    events_add(context->events, EVENT_SPRING);
    return true;
}
