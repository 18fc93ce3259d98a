#include "measure.h"

#include <math.h>

enum { MOST_RUN_SECONDS = 60 };

const FigureName FIGURE_NAMES[FIGURE_COUNT] = {
    [FIGURE_JUMP_HEIGHT] = {"jump_height", "px"},
    [FIGURE_TAP_HEIGHT] = {"tap_height", "px"},
    [FIGURE_TIME_TO_APEX] = {"time_to_apex", "s"},
    [FIGURE_AIR_TIME] = {"air_time", "s"},
    [FIGURE_JUMP_DISTANCE] = {"jump_distance", "px"},
    [FIGURE_TAP_AIR_TIME] = {"tap_air_time", "s"},
    [FIGURE_TAP_DISTANCE] = {"tap_distance", "px"},
    [FIGURE_RUNNING_HEIGHT] = {"running_jump_height", "px"},
    [FIGURE_TIME_TO_TOP_SPEED] = {"time_to_top_speed", "s"},
    [FIGURE_STOPPING_DISTANCE] = {"stopping_distance", "px"},
};

// Holds `input` until the player runs at `speed`. False if it never does.
static bool run_until(World *world, const Level *level, const Tuning *tuning, Input input,
                      double speed)
{
    while (fabs(world->player.body.velocity.x - speed) > SKIN) {
        if (world->movers.time > MOST_RUN_SECONDS) {
            return false;
        }
        Events events;
        world_step(world, level, tuning, input, &events);
    }
    return true;
}

static void measure_run(double *figures, const World *start, const Level *level, Tuning tuning)
{
    tuning.jump.automatic = false;
    World world = *start;
    bool got_there = run_until(&world, level, &tuning, BUTTON_RIGHT, tuning.run.speed);
    figures[FIGURE_TIME_TO_TOP_SPEED] = got_there ? world.movers.time : INFINITY;

    world = *start;
    world.player.body.velocity.x = tuning.run.speed;
    bool stopped = run_until(&world, level, &tuning, 0, 0);
    figures[FIGURE_STOPPING_DISTANCE] = stopped ? world.player.body.position.x : INFINITY;
}

static bool measure_jumps(Measures *measures, const World *start, const Level *level,
                          const Tuning *tuning)
{
    Arc standing;
    Arc standing_tap;
    Arc *arcs[] = {&standing, &standing_tap, &measures->full, &measures->tap};
    for (int i = 0; i < 4; i++) {
        ArcRequest request = {
            .tap = i % 2, .direction = i / 2, .most_seconds = MEASURE_MOST_SECONDS};
        arc_trace(arcs[i], start, level, tuning, request);
        if (!arcs[i]->ended) {
            return false;
        }
    }
    double *figures = measures->figures;
    figures[FIGURE_JUMP_HEIGHT] = standing.height;
    figures[FIGURE_TIME_TO_APEX] = standing.time_to_apex;
    figures[FIGURE_AIR_TIME] = standing.air_time;
    figures[FIGURE_TAP_HEIGHT] = standing_tap.height;
    figures[FIGURE_TAP_AIR_TIME] = standing_tap.air_time;
    figures[FIGURE_JUMP_DISTANCE] = measures->full.distance;
    figures[FIGURE_RUNNING_HEIGHT] = measures->full.height;
    figures[FIGURE_TAP_DISTANCE] = measures->tap.distance;
    return true;
}

bool measure_tuning(Measures *measures, const Tuning *tuning)
{
    Tuning at_rest = *tuning;
    at_rest.player.start_vx = at_rest.player.start_vy = 0;
    Level level = level_flat();
    World start;
    world_start(&start, &level, &at_rest);

    measure_run(measures->figures, &start, &level, at_rest);
    bool landed = measure_jumps(measures, &start, &level, &at_rest);
    level_free(&level);
    return landed;
}
