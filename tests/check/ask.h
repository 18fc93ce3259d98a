// Putting a question about a rig's level to the checker.
#pragma once

#include "checker/checker.h"
#include "rig.h"

// This jump is 50 px high and 0.5 s long, which at 150 px/s is 75 px.
#define PARABOLA "world.gravity=1600 jump.speed=400 run.speed=150 "

static CheckerState *checker; // of the latest question

static inline int free_checker(void **state)
{
    (void)state;
    checker_free(checker);
    return 0;
}

// Limits that are left 0 are the usual ones.
static inline void begin_asking(const Rig *rig, Question question)
{
    checker_free(checker);
    checker = checker_new((CheckedLevel){&rig->level});
    SearchLimits *limits = &question.limits;
    limits->most_nodes = limits->most_nodes ? limits->most_nodes : SEARCH_DEFAULT_NODES;
    limits->most_bytes = limits->most_bytes ? limits->most_bytes : (size_t)256 << 20;
    question.tuning = rig->tuning;
    checker_ask(checker, &question);
}

// The report lasts until the next question.
static inline const Report *ask(const Rig *rig, Question question)
{
    begin_asking(rig, question);
    while (checker_work(checker)) {
    }
    return checker_report(checker);
}

static inline bool has_place(const Report *report, int column, int row)
{
    for (int i = 0; i < report->reach.place_count; i++) {
        const Place *place = &report->reach.places[i];
        Vec tile = report_tile_of_player(report, place->centre, place->down);
        if (tile.x == column && tile.y == row) {
            return true;
        }
    }
    return false;
}
