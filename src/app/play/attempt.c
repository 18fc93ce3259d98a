#include "attempt.h"

#include "heap.h"

#include <stdlib.h>

void attempt_start(Attempt *attempt, const LevelFile *file, const Tuning *tuning)
{
    World *past = attempt->past ? attempt->past : heap_alloc(REWIND_STEPS, sizeof(World));
    replay_free(&attempt->replay);
    *attempt = (Attempt){.past = past};
    world_start(&attempt->world, &file->level, tuning);
    attempt->previous = attempt->world;
    replay_begin(&attempt->replay, file, tuning, &attempt->world);
    trail_add(&attempt->trail, &attempt->world);
}

static int newest_past(const Attempt *attempt)
{
    return (attempt->past_next + REWIND_STEPS - 1) % REWIND_STEPS;
}

static void remember(Attempt *attempt)
{
    double due = attempt->past[newest_past(attempt)].movers.time + 1.0 / REWIND_STEPS_A_SECOND;
    if (attempt->past_count == 0 || attempt->world.movers.time >= due - 1e-9) {
        attempt->past[attempt->past_next] = attempt->world;
        attempt->past_next = (attempt->past_next + 1) % REWIND_STEPS;
        attempt->past_count += attempt->past_count < REWIND_STEPS;
    }
}

Events attempt_step(Attempt *attempt, const Level *level, const Tuning *tuning, Input input)
{
    remember(attempt);
    attempt->previous = attempt->world;
    Events events;
    world_step(&attempt->world, level, tuning, input, &events);
    if (attempt->previous.player.state == PLAYER_FINISHED) {
        return events; // the scenery moves on, but the run is over
    }
    replay_record(&attempt->replay, &attempt->world, level, tuning, input);
    attempt->deaths += events_have(events, EVENT_DEATH);
    if (events_have(events, EVENT_RESPAWN)) {
        attempt->trail.count = 0;
    }
    if (attempt->world.player.state != PLAYER_DEAD) {
        trail_add(&attempt->trail, &attempt->world);
    }
    return events;
}

void attempt_rewind(Attempt *attempt, const Level *level)
{
    attempt->previous = attempt->world;
    if (attempt->past_count == 0) {
        return;
    }
    attempt->past_next = newest_past(attempt);
    attempt->past_count--;
    attempt->world = attempt->past[attempt->past_next];
    attempt->assisted = true;
    replay_rewind(&attempt->replay, &attempt->world, level);
    attempt->trail.count = 0;
    trail_add(&attempt->trail, &attempt->world);
}

void attempt_free(Attempt *attempt)
{
    replay_free(&attempt->replay);
    free(attempt->past);
    attempt->past = NULL;
}
