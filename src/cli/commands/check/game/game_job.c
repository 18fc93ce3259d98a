// The job of checking another game by its own code: the program of --game, or a Godot scene.
#include "../baseline/game_survey.h"
#include "../job.h"
#include "game_keys.h"
#include "game_report.h"
#include "game_shapes.h"
#include "godot/godot.h"
#include "heap.h"
#include "protocol/piped_game.h"
#include "saved_routes.h"

#include <stdlib.h>

typedef struct {
    LevelJob *job;
    LevelId id;
    BlackBox *box;
    GodotNotes notes; // of a scene
    double *values, *before;
    bool is_rounded; // the sweep's value, for a key that is a whole number

    GameReplay saved; // from an earlier run, to try first; or empty
    GameRoutes saved_routes;
    GameQuestion question;
    GameReport report;
} GameJob;

static bool start_game(GameJob *game)
{
    const LevelJob *job = game->job;
    const Invocation *invocation = job->options->invocation;
    const GameOptions *games = &job->options->games;
    const atomic_bool *cancel = job->options->limits.cancel;
    if (game->id.kind == RECORD_OF_GAME) {
        PipedGamePlan plan = {.name = job->name,
                              .program = {games->command},
                              .start_seconds = games->answer_seconds,
                              .answer_seconds = games->answer_seconds,
                              .cancel = cancel};
        game->box = piped_game_open(&plan, job->problems);
    } else {
        GodotScene scene = {.scene = job->name,
                            .godot = invocation_option(invocation, "godot"),
                            .legend = invocation_option(invocation, "legend"),
                            .folders = &invocation->folders,
                            .answer_seconds = games->answer_seconds,
                            .cancel = cancel};
        game->box = godot_open(&scene, &game->notes, job->problems);
    }
    return game->box != NULL;
}

static bool has_something_to_reach(const GameJob *game)
{
    const GameInfo *info = &game->box->info;
    const json_t *exits = game->notes.unchecked_exits;
    if (info->goal != GOAL_NONE || info->coin_count > 0 || game->job->options->question.places) {
        return true;
    }
    for (size_t i = 0; i < json_array_size(exits) && i < MOST_LISTED; i++) {
        char *warning = godot_exit_warning(json_array_get(exits, i));
        problems_warn(game->job->problems, whole_file(game->job->name), "%s", warning);
        free(warning);
    }
    return problems_add(game->job->problems, whole_file(game->job->name),
                        "the game has no goal and no coins to reach; %s, or guard its ledges with "
                        "--write-baseline",
                        game->id.kind == RECORD_OF_GAME
                            ? "give it some in its first line"
                            : "name them in a legend, as `hangtime inspect` shows");
}

static bool read_keys(GameJob *game)
{
    const LevelJob *job = game->job;
    const CheckOptions *options = job->options;
    const GameInfo *info = &game->box->info;
    const char *margin = invocation_option(options->invocation, "margin");
    game->values = game_info_values(info);
    if (!game_keys_assign(info, job->name, &options->games.assignments, game->values,
                          job->problems)) {
        return false;
    }
    if (options->swept) {
        int key =
            game_key_named(info, job->name, options->swept, whole_file("--sweep"), job->problems);
        if (key < 0) {
            return false;
        }
        double value = options->values[job->value];
        game->is_rounded = info->keys[key].whole && value != round(value);
        game->values[key] = game->is_rounded ? round(value) : value;
    }
    if (margin) {
        int key = game_key_named(info, job->name, margin, whole_file("--margin"), job->problems);
        game->question.margin = key >= 0 ? &info->keys[key] : NULL;
    }
    return !margin || game->question.margin;
}

// A change is what --set or a sweep has made, or else what is new since the routes were saved.
static void load_saved(GameJob *game)
{
    LevelJob *job = game->job;
    const GameInfo *info = &game->box->info;
    Problems faults = {0};
    if (job->replay_path && path_exists(job->replay_path) &&
        !game_replay_load(&game->saved, job->replay_path, &faults)) {
        job_warn_of_replay(job, &faults);
        game_replay_free(&game->saved);
    }
    problems_free(&faults);
    game->saved_routes = saved_routes_of(&game->saved, info, job->replay_path, job->problems);
    game->before = game_info_values(info);
    for (int i = 0; i < info->key_count; i++) {
        if (game->values[i] == info->keys[i].value) {
            game->before[i] = saved_value_of(&game->saved, info->keys[i].name);
        }
    }
}

static void pose_question(GameJob *game, Share share)
{
    LevelJob *job = game->job;
    JobOutcome *outcome = job->outcome;
    const Question *asked = &job->options->question;
    const GameInfo *info = &game->box->info;
    if (asked->places) {
        outcome->changes = game_survey(info);
        baseline_run_begin_level(&job->options->baselines, game->id, &outcome->changes);
    }
    bool draws_floors = job->options->pictures && !game_has_terrain(info);
    outcome->by_coins = info->goal == GOAL_NONE && !asked->places;
    game->question =
        (GameQuestion){.values = game->values,
                       .limits = job_limits(job, share),
                       .saved = game->saved_routes.count > 0 ? &game->saved_routes : NULL,
                       .before = game->before,
                       .progress = &job->options->games.watch->progress,
                       .explain = job_wants_explanation(job),
                       .coins = info->coin_count > 0 && (asked->coins || outcome->by_coins),
                       .slack = asked->slack,
                       .places = asked->places || draws_floors,
                       .least_slack_ms = asked->least_slack_ms,
                       .margin = game->question.margin,
                       .expected = outcome->changes.expected,
                       .expected_count = outcome->changes.expected_count};
}

// The old routes stay while they can show where the way to a goal or a coin was lost.
static bool is_worth_saving(const GameJob *game)
{
    const GameReport *report = &game->report;
    bool has_route_to_goal = report->path_count > 0; // even if the questions were interrupted
    if (report->routes.count == 0 || (report->has.verdict && !has_route_to_goal)) {
        return false;
    }
    bool has_new_way_to_goal = report->has.verdict && !report->by_saved_route;
    return has_new_way_to_goal || !saved_routes_take_more(&game->saved, report);
}

static void save_routes(const GameJob *game)
{
    LevelJob *job = game->job;
    if (!is_worth_saving(game)) {
        job->has_replay = game->report.has.verdict && game->report.by_saved_route;
        return;
    }
    GameReplay replay = saved_routes_from(&game->report, &game->saved);
    const char *legend = invocation_option(job->options->invocation, "legend");
    if (game->id.kind == RECORD_OF_GAME) {
        for (int i = 0; i < game->id.command->count; i++) {
            names_add(&replay.command, game->id.command->items[i]);
        }
    } else {
        replay.scene = heap_string(job->name);
        replay.legend = legend ? heap_string(legend) : NULL;
    }
    job->has_replay = game_replay_same(&replay, &game->saved) ||
                      game_replay_save(&replay, job->replay_path, job->problems);
    game_replay_free(&replay);
}

static void report_on(GameJob *game)
{
    LevelJob *job = game->job;
    JobOutcome *outcome = job->outcome;
    const Question *asked = &job->options->question;
    const GameReport *report = &game->report;
    bool has_changes = asked->places && outcome_is_settled(outcome);
    if (has_changes) {
        game_survey_finish(&outcome->changes, report);
    }
    LevelReport *found = &job->found;
    *found = game_report(report, game->id, has_changes ? &outcome->changes : NULL,
                         job->options->pictures != NULL);
    found->unanswered.coins = asked->coins && found->coin_count == 0;
    found->unanswered.traps = asked->traps;
    found->unanswered.slack = !report->has.verdict && asked->slack && !report->has.slack;
    found->unchecked_exits = game->notes.unchecked_exits;
    outcome->has_unchecked_exit = outcome->by_coins && json_array_size(found->unchecked_exits) > 0;
    outcome->has_every_coin = level_report_count_coins(found, COIN_REACHED) == found->coin_count;
    job_describe(job, NULL);
}

static bool check_game(GameJob *game, Share share)
{
    LevelJob *job = game->job;
    const CheckOptions *options = job->options;
    load_saved(game);
    pose_question(game, share);
    atomic_store(&options->games.watch->coin_count, game->box->info.coin_count);
    atomic_store(&options->games.watch->has_started, true);
    if (!game_check(game->box, &game->question, &game->report, job->problems)) {
        return false;
    }
    job->outcome->checked = true;
    job->outcome->has_goal = game->report.has.verdict;
    job->outcome->verdict = game->report.has.verdict ? game->report.verdict : VERDICT_NOT_FOUND;
    if (options->replays && !options->swept) {
        save_routes(game);
    }
    if (!atomic_load(options->limits.cancel)) {
        report_on(game);
    }
    return true;
}

// For annotations. A program's level is most likely the last file that it is given.
static char *file_of(const GameJob *game)
{
    const Names *command = &game->job->options->games.command;
    for (int i = command->count - 1; i > 0; i--) {
        if (path_is_file(command->items[i])) {
            return heap_string(command->items[i]);
        }
    }
    return command->count > 0 ? NULL : heap_string(game->job->name);
}

static void watch_afresh(const CheckOptions *options)
{
    GameWatch *watch = options->games.watch;
    atomic_store(&watch->has_started, false);
    atomic_store(&watch->progress.stage, STAGE_REPLAYING);
    atomic_store(&watch->progress.coins_reached, 0);
    atomic_store(&watch->progress.places_reached, 0);
    atomic_store(options->limits.tally, 0);
}

void game_job_run(LevelJob *job, Share share)
{
    const CheckOptions *options = job->options;
    JobOutcome *outcome = job->outcome;
    bool is_program = options->games.command.count > 0;
    GameJob game = {
        job, {is_program ? RECORD_OF_GAME : RECORD_OF_FILE, job->name, &options->games.known_as}};
    watch_afresh(options);
    outcome->checked = game_options_apply(&options->games, options->invocation, job->problems) &&
                       start_game(&game) && has_something_to_reach(&game) && read_keys(&game) &&
                       check_game(&game, share);
    if (atomic_load(options->limits.cancel)) {
        outcome->verdict = VERDICT_CANCELLED;
    }
    if (!outcome->changes.spots) { // it was begun, and the game then failed
        changes_free(&outcome->changes);
    }
    outcome->path = file_of(&game);
    outcome->assumptions =
        assumptions_of_game(options, game.box ? &game.box->info : NULL, game.notes.legend);
    if (game.is_rounded) {
        names_add(&outcome->assumptions.of_level,
                  "The key of --sweep is a whole number, so its values are rounded.");
    }
    job_add_entry(job);

    godot_notes_free(&game.notes);
    game_report_free(&game.report);
    game_routes_free(&game.saved_routes);
    game_replay_free(&game.saved);
    free(game.values);
    free(game.before);
    if (game.box) {
        game.box->destroy(game.box);
    }
}
