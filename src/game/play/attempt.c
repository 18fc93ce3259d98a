#include "attempt.h"

#include "player/life.h"

void attempt_start(Attempt *attempt, const LevelFile *file, const Tuning *tuning)
{
    replay_free(&attempt->replay);
    history_start(&attempt->history, &file->level);
    attempt->trail.count = attempt->deaths = 0;
    attempt->assisted = attempt->reloaded = attempt->moved = false;
    world_start(&attempt->world, &file->level, tuning);
    attempt->previous = attempt->world;
    replay_begin(&attempt->replay, level_file_named(file), tuning, &attempt->world);
    trail_add(&attempt->trail, &attempt->world);
}

Events attempt_step(Attempt *attempt, const Level *level, const Tuning *tuning, Input input)
{
    history_note(&attempt->history, &attempt->world, level);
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
    if (!history_take(&attempt->history, &attempt->world, level)) {
        return;
    }
    attempt->assisted = true;
    replay_rewind(&attempt->replay, &attempt->world, level);
    attempt->trail.count = 0;
    trail_add(&attempt->trail, &attempt->world);
}

bool attempt_move_player(Attempt *attempt, const Level *level, const Tuning *tuning, Vec centre,
                         Vec facing)
{
    World moved = attempt->world;
    moved.player = life_start(level, moved.movers.platforms, tuning);
    moved.player.body.position = centre;
    moved.player.body.velocity = vec(0, 0);
    World later = moved;
    for (int tick = 0; tick <= tuning_ticks(tuning, 1) && later.player.state == PLAYER_ALIVE;
         tick++) {
        Events events;
        world_step(&later, level, tuning, 0, &events);
        moved = tick == 0 ? later : moved;
    }
    Vec drift = vec_sub(later.player.body.position, centre);
    if (later.player.state != PLAYER_ALIVE || vec_dot(drift, drift) > 4) {
        return false;
    }
    double ahead = vec_sub(facing, centre).on[player_run_axis(&moved.player)];
    moved.player.facing = ahead < 0 ? -1 : 1;
    attempt->world = attempt->previous = moved;
    attempt->assisted = attempt->moved = true;
    attempt->trail.count = 0;
    trail_add(&attempt->trail, &attempt->world);
    return true;
}

void attempt_free(Attempt *attempt)
{
    replay_free(&attempt->replay);
    history_free(&attempt->history);
}
