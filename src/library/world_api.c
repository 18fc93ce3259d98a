#include "handles.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)HANGTIME_LEFT == BUTTON_LEFT && (int)HANGTIME_RIGHT == BUTTON_RIGHT &&
                   (int)HANGTIME_UP == BUTTON_UP && (int)HANGTIME_DOWN == BUTTON_DOWN &&
                   (int)HANGTIME_JUMP == BUTTON_JUMP,
               "the buttons are passed straight through");

HangtimeWorld *hangtime_world_new(HangtimeLevel *level, const HangtimeTuning *tuning,
                                  HangtimeError *error)
{
    Problems problems = {0};
    if (!level->finished) {
        level_finish(&level->level);
        level->finished = true;
    }
    HangtimeWorld world = {.level = &level->level, .tuning = &tuning->tuning};
    world_start(&world.world, world.level, world.tuning);
    Terrain terrain = terrain_of(world.level, NULL);
    if (terrain_overlaps(&terrain, body_box(&world.world.player.body))) {
        problems_add(&problems, whole_file("hangtime_world_new"),
                     "the spawn puts the player inside a wall");
    }
    return hand_over(&problems, error) ? hangtime_world_copy(&world) : NULL;
}

HangtimeWorld *hangtime_world_copy(const HangtimeWorld *world)
{
    return memcpy(heap_alloc(1, sizeof *world), world, sizeof *world);
}

void hangtime_world_free(HangtimeWorld *world)
{
    free(world);
}

void hangtime_world_step(HangtimeWorld *world, unsigned buttons)
{
    unsigned known = HANGTIME_LEFT | HANGTIME_RIGHT | HANGTIME_UP | HANGTIME_DOWN | HANGTIME_JUMP;
    world_step(&world->world, world->level, world->tuning, (Input)(buttons & known),
               &world->events);
}

HangtimePlayer hangtime_world_player(const HangtimeWorld *world)
{
    const Player *player = &world->world.player;
    Vec feet = body_bottom_centre(&player->body);
    return (HangtimePlayer){
        .x = feet.x,
        .y = feet.y,
        .vx = player->body.velocity.x,
        .vy = player->body.velocity.y,
        .size = 2 * player->body.half.x,
        .facing = sign_of(player->facing),
        .coins = world->world.coins.count,
        .grounded = player_grounded(player),
        .wall_sliding = player->mode == MODE_WALL,
        .dead = player->state == PLAYER_DEAD,
        .finished = player->state == PLAYER_FINISHED,
    };
}

bool hangtime_world_had(const HangtimeWorld *world, const char *event)
{
    for (Event each = 0; each < EVENT_COUNT; each++) {
        if (events_have(world->events, each) && strcmp(EVENT_NAMES[each], event) == 0) {
            return true;
        }
    }
    return false;
}
