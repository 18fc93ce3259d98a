#include "replay.h"

#include "hash.h"
#include "heap.h"

#include <stdlib.h>

enum { CHECKSUM_EVERY_TICKS = 60 };

// The last checksum follows the world along, and is left behind at each interval.
static void note_checksum(Replay *replay, const World *world, const Level *level)
{
    while (replay->checksum_count > 0) {
        int64_t last = replay->checksums[replay->checksum_count - 1].tick;
        if (last < world->tick && last % CHECKSUM_EVERY_TICKS == 0) {
            (void)APPEND(replay->checksums, replay->checksum_count);
            break;
        }
        if (last <= world->tick) {
            break;
        }
        replay->checksum_count--;
    }
    replay->checksums[replay->checksum_count - 1] =
        (Checksum){world->tick, world_hash(world, level)};
    replay->finished = world->player.state == PLAYER_FINISHED;
}

void replay_begin(Replay *replay, NamedLevel named, const Tuning *tuning, const World *world)
{
    *replay = (Replay){.level = heap_string(named.name),
                       .level_is_path = named.is_path,
                       .legend = named.legend ? heap_string(named.legend) : NULL,
                       .level_hash = level_hash(named.level)};
    *APPEND(replay->retunes, replay->retune_count) = (Retune){0, *tuning};
    *APPEND(replay->checksums, replay->checksum_count) =
        (Checksum){0, world_hash(world, named.level)};
}

void replay_record(Replay *replay, const World *world, const Level *level, const Tuning *tuning,
                   Input input)
{
    if (!tuning_equal(&replay->retunes[replay->retune_count - 1].tuning, tuning)) {
        *APPEND(replay->retunes, replay->retune_count) = (Retune){world->tick - 1, *tuning};
    }
    script_add(&replay->script, input, 1);
    note_checksum(replay, world, level);
}

void replay_rewind(Replay *replay, const World *world, const Level *level)
{
    script_cut(&replay->script, world->tick);
    while (replay->retune_count > 1 &&
           replay->retunes[replay->retune_count - 1].tick >= world->tick) {
        replay->retune_count--;
    }
    note_checksum(replay, world, level);
}

void replay_from_script(Replay *replay, NamedLevel named, const Tuning *tuning,
                        const Script *script)
{
    World world;
    world_start(&world, named.level, tuning);
    replay_begin(replay, named, tuning, &world);
    while (world.tick < script_ticks(script) && world.player.state != PLAYER_FINISHED) {
        Input input = script_input(script, world.tick);
        Events events;
        world_step(&world, named.level, tuning, input, &events);
        replay_record(replay, &world, named.level, tuning, input);
    }
}

const Tuning *replay_tuning(const Replay *replay, int64_t tick)
{
    int low = 0; // always one that is in force by `tick`
    for (int high = replay->retune_count; high - low > 1;) {
        int middle = (low + high) / 2;
        *(replay->retunes[middle].tick <= tick ? &low : &high) = middle;
    }
    return &replay->retunes[low].tuning;
}

bool replay_verify(const Replay *replay, const Level *level, World *world, int64_t *last_good)
{
    *last_good = -1;
    world_start(world, level, &replay->retunes[0].tuning);
    for (int i = 0; i < replay->checksum_count; i++) {
        while (world->tick < replay->checksums[i].tick) {
            Events events;
            world_step(world, level, replay_tuning(replay, world->tick),
                       script_input(&replay->script, world->tick), &events);
        }
        if (world_hash(world, level) != replay->checksums[i].hash) {
            return false;
        }
        *last_good = world->tick;
    }
    return true;
}

void replay_free(Replay *replay)
{
    free(replay->level);
    free(replay->legend);
    script_free(&replay->script);
    free(replay->retunes);
    free(replay->checksums);
    *replay = (Replay){0};
}
