#include "second_chances.h"

#include "effort.h"
#include "hangtime/moves.h"
#include "heap.h"

#include <stdlib.h>

static const double EASIER = 1.03; // times the speeds of the jump and the run

enum { EASIER_IDLE_NODES = 45000, REPAIR_IDLE_NODES = 300000 };

// In the order that they are tried.
typedef enum {
    CHANCE_EASIER,
    CHANCE_REPAIR,
    CHANCE_NEVER,
    CHANCE_ALWAYS,
    CHANCE_GROUND,
    CHANCE_COUNT
} Chance;

struct SecondChances {
    CheckedLevel checked;
    Tuning tuning;
    SearchLimits limits;
    SearchResult failed; // with no route and no field

    Chance chance;
    bool under_way;
    RouteFinder finder;
    SearchResult easier;
    SearchResult last; // of the latest search under the tuning itself, or of one that was stopped
    int64_t nodes;
};

static bool was_stopped(const SearchResult *result)
{
    return result->verdict == VERDICT_CANCELLED || result->out_of_time || result->out_of_memory;
}

SecondChances *second_chances_begin(CheckedLevel level, const Tuning *tuning, SearchLimits limits,
                                    const SearchResult *failed)
{
    if (failed->verdict == VERDICT_BEATABLE || was_stopped(failed) || limits.law != LAW_FREE) {
        return NULL;
    }
    SecondChances *chances = heap_alloc(1, sizeof *chances);
    *chances = (SecondChances){level,
                               *tuning,
                               limits,
                               {failed->verdict, .progress_nodes = failed->progress_nodes},
                               .last.verdict = VERDICT_NOT_FOUND};
    return chances;
}

// False if it does not apply.
static bool begin_chance(SecondChances *chances)
{
    static const LawUse LAWS[] = {
        [CHANCE_NEVER] = LAW_NEVER, [CHANCE_ALWAYS] = LAW_ALWAYS, [CHANCE_GROUND] = LAW_GROUND};
    const Level *level = chances->checked.level;
    RouteFinder *finder = &chances->finder;
    *finder = (RouteFinder){chances->checked, chances->tuning, chances->limits};
    switch (chances->chance) {
    case CHANCE_EASIER:
        tuning_set(&finder->tuning, tuning_find("jump.speed"), chances->tuning.jump.speed * EASIER);
        tuning_set(&finder->tuning, tuning_find("run.speed"), chances->tuning.run.speed * EASIER);
        finder->limits.most_idle_nodes = EASIER_IDLE_NODES;
        finder->limits.keeps_trace = true;
        return chances->failed.verdict == VERDICT_NOT_FOUND && !level->needs_all_coins;
    case CHANCE_REPAIR:
        finder->trace = chances->easier.trace;
        finder->limits.most_idle_nodes = REPAIR_IDLE_NODES;
        route_finder_add_hint(finder, &chances->easier.route);
        return finder->trace.count > 0;
    default:
        finder->limits.law = LAWS[chances->chance];
        return move_is_in_level(MOVE_BEND, level);
    }
}

static void end_chance(SecondChances *chances)
{
    SearchResult result = route_finder_end(&chances->finder);
    chances->nodes += result.nodes;
    field_free(&result.field);
    bool is_easier = chances->chance++ == CHANCE_EASIER && !was_stopped(&result);
    SearchResult *kept = is_easier ? &chances->easier : &chances->last;
    search_result_free(kept);
    *kept = result;
    chances->under_way = false;
}

bool second_chances_go_on(SecondChances *chances)
{
    if (!chances->under_way) {
        chances->under_way = begin_chance(chances);
        chances->chance += !chances->under_way;
    } else if (!route_finder_go_on(&chances->finder)) {
        end_chance(chances);
    }
    return chances->chance < CHANCE_COUNT && chances->last.verdict != VERDICT_BEATABLE &&
           !was_stopped(&chances->last);
}

void second_chances_end(SecondChances *chances, SearchResult *result)
{
    if (!chances) {
        return;
    }
    SearchResult dropped = route_finder_end(&chances->finder);
    SearchResult *last = &chances->last;
    if (result && last->verdict == VERDICT_BEATABLE) {
        last->nodes = last->progress_nodes = result->nodes + chances->nodes;
        last->by_hint = false; // the hint was our own
        search_result_free(result);
        *result = *last;
        *last = (SearchResult){0};
    } else if (result && was_stopped(last)) {
        result->verdict = last->verdict;
        result->out_of_time = last->out_of_time;
        result->out_of_memory = last->out_of_memory;
    }
    search_result_free(&dropped);
    search_result_free(last);
    search_result_free(&chances->easier);
    free(chances);
}
