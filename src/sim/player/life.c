#include "life.h"

#include "flight.h"
#include "level/zones.h"
#include "things/hazard.h"

#define RESPAWN_SECONDS 0.4
#define GRACE_SECONDS 0.6 // after a respawn, in which walkers and balls do no harm

enum { FARTHEST_FROM_CHECKPOINT_PX = 64 };

static Player player_at(Body body, int checkpoint, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    Player player = {.body = body, .checkpoint = checkpoint, .facing = 1};
    player.body.velocity = vec(tuning->player.start_vx, tuning->player.start_vy);
    player.down = zones_down_at(context->terrain.level, player.body.position, false);
    Flight none = {.stance = {.down = player.down, .bounce = tuning->player.bounce}};
    player.mode = flight_settle(&none, &player.body, context) ? MODE_GROUND : MODE_AIR;
    return player;
}

Player life_start(const Level *level, const Platform *platforms, const Tuning *tuning)
{
    StepContext context = step_context_of(level, platforms, tuning);
    return player_at(body_standing_at(level->spawn, tuning_player_size(tuning)), -1, &context);
}

void life_end(Player *player, const StepContext *context)
{
    player->state = PLAYER_DEAD;
    player->body.velocity = vec(0, 0);
    player_leave_ground(player);
    if (player->bending) {
        player->bending = false;
        events_add(context->events, EVENT_UNBEND);
    }
    player->respawn_ticks = (short)tuning_ticks(context->tuning, RESPAWN_SECONDS);
    events_add(context->events, EVENT_DEATH);
}

static bool fits(Body body, const Level *level)
{
    Terrain fixed = terrain_of(level, NULL);
    return !terrain_overlaps(&fixed, body_box(&body));
}

typedef struct {
    const StepContext *context;
    Box box;
} Checkpoint;

static bool is_safe_at(const Body *body, const void *argument)
{
    const Checkpoint *checkpoint = argument;
    const Level *level = checkpoint->context->terrain.level;
    Box box = body_box(body);
    return box_overlaps(box, box_grown(checkpoint->box, 1)) &&
           !hazards_hurt(level, (Sweep){box}, body_size(body)) &&
           !hazards_cover_foothold(box, zones_down_at(level, body->position, false),
                                   checkpoint->context);
}

// As near to the last checkpoint as the player fits, and else at the spawn. One that was tuned too
// big even for that comes back smaller, and grows when there is room.
static Body respawn_body(int index, const StepContext *context)
{
    const Level *level = context->terrain.level;
    Vec size = tuning_player_size(context->tuning);
    if (index >= 0) {
        Checkpoint checkpoint = {context, level->sets[BOXES_CHECKPOINT].boxes[index]};
        Body body = body_standing_at(box_bottom_centre(checkpoint.box), size);
        Terrain fixed = terrain_of(level, NULL);
        fixed.open_top = context->terrain.open_top;
        int came_from = level->spawn.x < body.position.x ? -1 : 1;
        if (has_quirk(context, QUIRK_STRICT_CHECKPOINT)
                ? fits(body, level)
                : body_move_clear(&body, FARTHEST_FROM_CHECKPOINT_PX, came_from, is_safe_at,
                                  &checkpoint, &fixed)) {
            return body;
        }
    }
    while (max_of(size.x, size.y) > 1 && !fits(body_standing_at(level->spawn, size), level)) {
        size = vec(max_of(size.x - 1, 1), max_of(size.y - 1, 1));
    }
    return body_standing_at(level->spawn, size);
}

Player life_at_checkpoint(int checkpoint, const Level *level, const Tuning *tuning)
{
    StepContext context = step_context_of(level, NULL, tuning);
    return player_at(respawn_body(checkpoint, &context), checkpoint, &context);
}

RARELY_CALLED void life_await_respawn(Player *player, const StepContext *context)
{
    if (player->respawn_ticks > 0 && --player->respawn_ticks > 0) {
        return;
    }
    const Terrain *terrain = &context->terrain;
    Body body = respawn_body(player->checkpoint, context);
    if (!terrain_overlaps(terrain, body_box(&body))) { // else let a platform pass
        *player = player_at(body, player->checkpoint, context);
        if (!has_quirk(context, QUIRK_NO_GRACE)) {
            player->grace_ticks = (short)(1 + tuning_ticks(context->tuning, GRACE_SECONDS));
        }
        events_add(context->events, EVENT_RESPAWN);
    }
}
