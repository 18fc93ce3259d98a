// Asks the checker to explain a rig's level.
#pragma once

#include "../ask.h"

static const SearchLimits LIMITS = {SEARCH_DEFAULT_NODES, (size_t)256 << 20};

static inline const Report *explained_with(const Rig *rig, Question question)
{
    question.explain = true;
    return ask(rig, question);
}

// As the tuner does first, with only one fix to go by. That takes a third of the time.
static inline const Report *explained_quickly(const Rig *rig)
{
    begin_asking(rig, (Question){.explain = true});
    const Report *report = checker_report(checker);
    while (checker_begin_verdict(checker, EFFORT_WHOLE) ||
           (report->fix_count == 0 && checker_begin_fixes(checker, EFFORT_QUICK)) ||
           checker_begin_blocked(checker, EFFORT_QUICK)) {
        while (checker_go_on(checker)) {
        }
    }
    return report;
}

// Whether a search finds a route, and world_step plays it to the goal.
static inline bool is_beaten(const Level *level, const Tuning *tuning, SearchLimits limits)
{
    SearchResult result = search_level(level, tuning, limits);
    World world;
    world_start(&world, level, tuning);
    while (world.tick < script_ticks(&result.route)) {
        world_step(&world, level, tuning, script_input(&result.route, world.tick), &(Events){0});
    }
    search_result_free(&result);
    return world.player.state == PLAYER_FINISHED;
}

// The level must be broken, and each fix must work.
static inline const Report *explained(const Rig *rig)
{
    const Report *report = explained_with(rig, (Question){0});
    assert_int_equal(report->search.verdict, VERDICT_NOT_FOUND);
    for (const Fix *fix = report->fixes; fix < report->fixes + report->fix_count; fix++) {
        assert_true(is_beaten(&rig->level, &fix->tuning, LIMITS));
    }
    return report;
}

// NaN if there is none.
static inline double fix_by(const Report *report, const char *key)
{
    for (int i = 0; i < report->fix_count; i++) {
        if (knob_key(report->fixes[i].knob) == tuning_find(key)) {
            return report->fixes[i].value;
        }
    }
    return NAN;
}

#define assert_tile(tile, column, row)                                                             \
    (assert_near((tile).x, column, 0), assert_near((tile).y, row, 0))
