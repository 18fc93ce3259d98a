// Puts a question to the rig's level as a black box.
#pragma once

#include "black_box/game_check.h"
#include "level_black_box.h"
#include "rig.h"

// A jump is 45 px high, and with a run 90 px long.
#define PLAIN_JUMP "world.gravity=1000 jump.speed=300 run.speed=150 "

enum { JUMP_KEY, GRAVITY_KEY, RUN_KEY };

static const BlackBoxTraits SAVING = {.can_save = true, .has_goal_point = true};
static const BlackBoxTraits REPLAYING = {.has_shapes = true, .has_goal_point = true};

typedef struct {
    BlackBox *box;
    double *values;
    GameQuestion question;
    GameReport report;
} Asking;

// Change the question or the values, and then ask.
static inline void asking_begin(Asking *asking, BlackBox *box)
{
    double *values = game_info_values(&box->info);
    *asking = (Asking){box, values, {values, {SEARCH_DEFAULT_NODES, 256 << 20}}};
}

static inline void asking_begin_rig(Asking *asking, const Rig *rig, BlackBoxTraits traits)
{
    asking_begin(asking, level_black_box_new(&rig->level, &rig->tuning, traits));
}

static inline const GameReport *ask(Asking *asking)
{
    Problems problems = {0};
    game_report_free(&asking->report);
    assert_true(game_check(asking->box, &asking->question, &asking->report, &problems));
    return &asking->report;
}

static inline void asking_end(Asking *asking)
{
    game_report_free(&asking->report);
    free(asking->values);
    asking->box->destroy(asking->box);
}

// By the real step, and not through the black box.
static inline bool route_wins(Rig *rig, const GameRoute *route)
{
    world_start(&rig->world, &rig->level, &rig->tuning);
    for (int64_t tick = 0; tick < script_ticks(&route->inputs); tick++) {
        rig_run(rig, script_input(&route->inputs, tick), 1);
    }
    return rig->world.player.state == PLAYER_FINISHED;
}
