#include "handles.h"

#include "bits.h"
#include "hash.h"
#include "heap.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)HANGTIME_LEFT == BUTTON_LEFT && (int)HANGTIME_RIGHT == BUTTON_RIGHT &&
                   (int)HANGTIME_UP == BUTTON_UP && (int)HANGTIME_DOWN == BUTTON_DOWN &&
                   (int)HANGTIME_JUMP == BUTTON_JUMP && (int)HANGTIME_BEND == BUTTON_BEND,
               "the buttons are passed straight through");

HangtimeWorld *hangtime_world_new(HangtimeLevel *level, const HangtimeTuning *tuning,
                                  HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!call_has(call, "level", level) || !call_has(call, "tuning", tuning)) {
        return NULL;
    }
    // Of the tuning, a world changes only the count of holders.
    HangtimeWorld world = {.level = level, .tuning = (HangtimeTuning *)tuning};
    mutex_lock(level->lock);
    bool started = start_world(call, &world.world, level, tuning);
    if (started && !level->in_use) {
        level->in_use = true;
        level->hash = level_hash(&level->file.level);
    }
    mutex_unlock(level->lock);
    return started ? hangtime_world_copy(&world) : NULL;
}

HangtimeWorld *hangtime_world_copy(const HangtimeWorld *world)
{
    if (!world) {
        return NULL;
    }
    atomic_fetch_add(&world->level->holders, 1);
    atomic_fetch_add(&world->tuning->holders, 1);
    return heap_copy(world, sizeof *world);
}

void hangtime_world_free(HangtimeWorld *world)
{
    if (world) {
        hangtime_level_free(world->level);
        hangtime_tuning_free(world->tuning);
    }
    free(world);
}

void hangtime_world_step(HangtimeWorld *world, unsigned buttons)
{
    if (!world) {
        return;
    }
    Events before = {0};
    if (world->edits_met != world->level->edits) {
        world->edits_met = world->level->edits;
        before = unbury_player(world);
    }
    unsigned known = HANGTIME_LEFT | HANGTIME_RIGHT | HANGTIME_UP | HANGTIME_DOWN | HANGTIME_JUMP |
                     HANGTIME_BEND;
    world_step(&world->world, &world->level->file.level, &world->tuning->tuning,
               (Input)(buttons & known), &world->events);
    world->events.bits |= before.bits;
}

HangtimePlayer hangtime_world_player(const HangtimeWorld *world)
{
    if (!world) {
        return (HangtimePlayer){0};
    }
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
    for (Event each = 0; world && event && each < EVENT_COUNT; each++) {
        if (events_have(world->events, each) && strcmp(EVENT_NAMES[each], event) == 0) {
            return true;
        }
    }
    return false;
}

int64_t hangtime_world_tick(const HangtimeWorld *world)
{
    return world ? world->world.tick : 0;
}

bool hangtime_world_coin_taken(const HangtimeWorld *world, int index)
{
    return world && index >= 0 && index < MAX_COINS && bits_have(world->world.coins.taken, index);
}

static HangtimeMover mover_of_body(const Body *body, bool gone)
{
    return (HangtimeMover){public_box(body_box(body)), body->velocity.x, body->velocity.y, gone};
}

bool hangtime_world_mover(const HangtimeWorld *world, HangtimeMoverKind kind, int index,
                          HangtimeMover *mover)
{
    if (!world || !mover || index < 0) {
        return false;
    }
    const Level *level = &world->level->file.level;
    const Movers *movers = &world->world.movers;
    if (kind == HANGTIME_MOVER_PLATFORM && index < level->track_count) {
        const Platform *platform = &movers->platforms[index];
        Vec velocity = vec_scale(platform->moved, world->tuning->tuning.world.tick_rate);
        *mover = (HangtimeMover){public_box(platform->box), velocity.x, velocity.y, false};
    } else if (kind == HANGTIME_MOVER_WALKER && index < level->walker_count) {
        const Walker *walker = &movers->walkers[index];
        bool stomped = bits_have(world->world.player.stomped, index);
        *mover = mover_of_body(&walker->body, walker->gone || stomped);
    } else if (kind == HANGTIME_MOVER_BALL && index < level->ball_count) {
        *mover = mover_of_body(&movers->balls[index].body, movers->balls[index].gone);
    } else {
        return false;
    }
    return true;
}
