#include "life.h"

#include "flight.h"
#include "level/zones.h"

#define RESPAWN_SECONDS 0.4

static Player player_at(Body body, int checkpoint, const Terrain *terrain, const Tuning *tuning)
{
    Player player = {.body = body, .checkpoint = checkpoint, .facing = 1};
    player.body.velocity = vec(tuning->player.start_vx, tuning->player.start_vy);
    player.down = zones_down_at(terrain->level, player.body.position, false);
    Flight none = {.bounce = tuning->player.bounce};
    player.mode = flight_settle(&none, &player.body, player.down, terrain) ? MODE_GROUND : MODE_AIR;
    return player;
}

Player life_start(const Level *level, const Platform *platforms, const Tuning *tuning)
{
    Terrain terrain = terrain_of(level, platforms);
    return player_at(body_standing_at(level->spawn, tuning->player.size), -1, &terrain, tuning);
}

void life_end(Player *player, const StepContext *context)
{
    player->state = PLAYER_DEAD;
    player->body.velocity = vec(0, 0);
    player_leave_ground(player);
    player->respawn_ticks = (short)tuning_ticks(context->tuning, RESPAWN_SECONDS);
    events_add(context->events, EVENT_DEATH);
}

static bool fits(Body body, const Level *level)
{
    Terrain fixed = terrain_of(level, NULL);
    return !terrain_overlaps(&fixed, body_box(&body));
}

// At the last checkpoint, unless the player does not fit there. One that was tuned too big even
// for the spawn comes back smaller, and grows when there is room.
static Body respawn_body(const Player *player, const Level *level, double size)
{
    if (player->checkpoint >= 0) {
        Box checkpoint = level->sets[BOXES_CHECKPOINT].boxes[player->checkpoint];
        Body body = body_standing_at(box_bottom_centre(checkpoint), size);
        if (fits(body, level)) {
            return body;
        }
    }
    while (size > 1 && !fits(body_standing_at(level->spawn, size), level)) {
        size = max_of(size - 1, 1);
    }
    return body_standing_at(level->spawn, size);
}

RARELY_CALLED void life_await_respawn(Player *player, const StepContext *context)
{
    if (player->respawn_ticks > 0 && --player->respawn_ticks > 0) {
        return;
    }
    const Terrain *terrain = &context->terrain;
    Body body = respawn_body(player, terrain->level, context->tuning->player.size);
    if (!terrain_overlaps(terrain, body_box(&body))) { // else let a platform pass
        *player = player_at(body, player->checkpoint, terrain, context->tuning);
        events_add(context->events, EVENT_RESPAWN);
    }
}
