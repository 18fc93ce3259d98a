#include "map_report.h"

#include "../baseline/survey.h"
#include "heap.h"
#include "script_file.h"
#include "tuning_value.h"

LevelId map_id(const LevelFile *file)
{
    return (LevelId){file->shipped ? RECORD_OF_SHIPPED : RECORD_OF_FILE, file->name};
}

// After a search, a hint is the route of a nearby tuning.
bool map_is_beaten_by_saved_route(const Report *report)
{
    return report->search.by_hint && report->search.nodes == 0;
}

static void add_things(LevelReport *level, const Report *report)
{
    const BoxSet *coins = &report->level->sets[BOXES_COIN];
    const BoxSet *goals = &report->level->sets[BOXES_GOAL];
    for (int i = 0; i < goals->count; i++) {
        *APPEND(level->goals, level->goal_count) = goals->boxes[i];
    }
    for (int i = 0; i < coins->count; i++) {
        *APPEND(level->coins, level->coin_count) = (ReportedCoin){
            .box = coins->boxes[i],
            .tile = report_tile_at(report, box_centre(coins->boxes[i])),
            .reach = i < report->reach.coin_count ? report->reach.coins[i] : COIN_UNREACHED,
            .fate = report->search.pickups ? (PickupFate)report->search.pickups[i] : PICKUP_TAKEN};
    }
    Body spawn = body_standing_at(report->level->spawn, level->player_size);
    level->spawn = body_box(&spawn);
}

static void add_explanation(LevelReport *level, const Report *report)
{
    const Blocked *blocked = &report->cause.blocked;
    level->cause = report->cause;
    if (blocked->known || blocked_has_try(blocked)) {
        level->blocked_from =
            (Site){blocked->from, report_tile_of_player(report, blocked->from, blocked->from_down)};
        level->blocked_to = (Site){blocked->to, report_tile_of_destination(report)};
    }
    for (const Fix *fix = report->fixes; fix < report->fixes + report->fix_count; fix++) {
        level->fixes[level->fix_count++] = (ReportedFix){
            knob_name(fix->knob), fix->value, tuning_value_text(knob_key(fix->knob), fix->value)};
    }
}

static ReportedMargin margin_of(const Report *report)
{
    const TuningKey *key = report->question->margin;
    Margin range = report->margin;
    return (ReportedMargin){
        key->name, range, isfinite(range.least) ? tuning_value_text(key, range.least) : (Word){""},
        isfinite(range.most) ? tuning_value_text(key, range.most) : (Word){""},
        tuning_value_text(key, tuning_get(&report->question->tuning, key))};
}

static Site site_of_jump(const Report *report, Vec centre)
{
    return (Site){centre, report_tile_of_jump(report, centre)};
}

static ReportedSlack slack_of(const Report *report)
{
    const HardestInput *hardest = &report->slack.hardest;
    ReportedSlack slack = {report->slack.found, slack_ms(&report->slack),
                           report->question->least_slack_ms};
    if (hardest->button) {
        slack.button = script_button_name(hardest->button);
        slack.kind = hardest->button == BUTTON_BEND ? "bend"
                     : hardest->is_in_jump          ? "jump"
                                                    : "move";
        slack.is_press = hardest->is_press;
        slack.at = site_of_jump(report, hardest->at);
        slack.from = site_of_jump(report, hardest->from);
        slack.to = site_of_jump(report, hardest->to);
    }
    return slack;
}

// The hardest jump is one of the forgiving route's, so that is the route to show with it.
static void add_route(LevelReport *level, const Report *report)
{
    const Script *route =
        report->slack.route.count > 0 ? &report->slack.route : &report->search.route;
    level->route = heap_alloc(ROUTE_POINTS, sizeof *level->route);
    level->route_count =
        route_points(report->level, &report->question->tuning, route, level->route, ROUTE_POINTS);
}

static ReachedArea search_area(const Report *report, int variant)
{
    const Question *question = report->question;
    return reached_area_of(report->level, &question->tuning, question->limits, variant);
}

static bool needs_opinion(const Changes *changes, bool is_recorded)
{
    return changes && changes->is_whole &&
           (is_recorded || changes_count(changes, SPOT_LEDGE, SPOT_LOST) > 0);
}

// The map's search is also a baseline's second opinion. A third is asked unless that met a limit.
static void search_further(LevelReport *level, bool is_drawn, bool is_recorded)
{
    Changes *changes = level->changes;
    if (changes) {
        survey_mark_reached(&changes->now, level->report);
        changes_finish(changes, !level->has.verdict || level->verdict != VERDICT_OUT_OF_BUDGET,
                       level->has.places == ANSWER_WHOLE);
    }
    if (is_drawn || needs_opinion(changes, is_recorded)) {
        level->area = search_area(level->report, 0);
    }
    if (needs_opinion(changes, is_recorded)) {
        changes_take_opinion(changes, &level->area, level->report);
    }
    if (needs_opinion(changes, is_recorded) && level->area.finished) {
        ReachedArea third = search_area(level->report, 1);
        changes_take_opinion(changes, &third, level->report);
        reached_area_free(&third);
    }
}

LevelReport map_report(const Report *report, const LevelFile *file, Changes *changes, bool is_drawn,
                       bool is_recorded)
{
    const SearchResult *result = &report->search;
    const Tuning *tuning = &report->question->tuning;
    LevelReport level = {.report = report,
                         .file = file,
                         .id = map_id(file),
                         .title = file->title,
                         .tile_size = file->level.grid.cell_size,
                         .player_size = tuning_player_size(tuning),
                         .bounds = file->level.bounds,
                         .has = {report->has.verdict, report->has.explain, report->has.margin,
                                 report->has.slack, report->has.coins, report->has.traps,
                                 report->has.places, result->pickups ? ANSWER_WHOLE : ANSWER_NONE},
                         .verdict = result->verdict,
                         .out_of_memory = result->out_of_memory,
                         .out_of_time = result->out_of_time,
                         .by_saved_route = map_is_beaten_by_saved_route(report),
                         .nodes = result->nodes,
                         .route_seconds =
                             (double)script_ticks(&result->route) / tuning->world.tick_rate,
                         .closest = {result->closest, report_tile_at(report, result->closest)},
                         .margin = report->has.margin ? margin_of(report) : (ReportedMargin){0},
                         .slack = slack_of(report),
                         .hardest = report->slack.hardest,
                         .changes = changes};
    add_things(&level, report);
    add_explanation(&level, report);
    search_further(&level, is_drawn, is_recorded);
    if (is_drawn) {
        add_route(&level, report);
    }
    return level;
}
