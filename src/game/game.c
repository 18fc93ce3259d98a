#include "game.h"

#include "hash.h"
#include "play/rooms.h"

#define SLOW_SPEED 0.25

const Tuning *game_tuning(const Game *game)
{
    return game->shown_replay ? replay_tuning(game->shown_replay, game->attempt.world.tick)
                              : tuning_files_in_force(&game->tunings);
}

Frame game_frame(const Game *game)
{
    const Tuning *tuning = game_tuning(game);
    return (Frame){&game->file,
                   tuning,
                   &game->attempt.previous,
                   &game->attempt.world,
                   game->time.paused ? 1
                                     : ticker_between(&game->ticker, 1 / tuning->world.tick_rate),
                   game->seconds_waited};
}

bool game_is_over(const Game *game)
{
    const World *world = &game->attempt.world;
    return world->player.state == PLAYER_FINISHED ||
           (game->shown_replay && world->tick >= script_ticks(&game->shown_replay->script));
}

static void forget_practice(Game *game)
{
    game->saved_ghost.running = false;
    assists_forget(&game->assists);
}

static void practise(Game *game, const Tuning *tuning, Input input, Events events)
{
    bool on_course = game->file.shipped && text_same(game->file.name, PRACTICE_LEVEL);
    if (game->shown_replay || !(on_course || game->tuner_open)) {
        forget_practice(game);
        return;
    }
    const Level *level = &game->file.level;
    const Tuning *saved = &tuning_files_active(&game->tunings)->saved;
    assists_notice(&game->assists, &game->attempt, level, tuning, input, events);
    if (tuning_equal(tuning, saved)) {
        game->saved_ghost.running = false;
    } else {
        saved_ghost_step(&game->saved_ghost, &game->attempt, level, saved,
                         1 / tuning->world.tick_rate, input, events);
    }
}

void game_restart(Game *game)
{
    const Tuning *tuning =
        game->shown_replay ? &game->shown_replay->retunes[0].tuning : game_tuning(game);
    level_file_place_spawn(&game->file, tuning);
    attempt_start(&game->attempt, &game->file, tuning);
    ghost_start(&game->ghost, &game->file, tuning, game->folders);
    forget_practice(game);
    recorder_tick(&game->recorder, &game->attempt.world, (Events){0});
    game->ticker = (Ticker){0};
    game->seconds_alive = game->seconds_waited = 0;
    game->awaits_input = is_campaign_level(&game->file) && !game->shown_replay &&
                         player_grounded(&game->attempt.world.player);
}

// The whole world waits, and not the clock alone. So a time is still the world's own, as every
// stored record and ghost is, and waiting for a lift is never free.
static bool still_awaits_input(Game *game, Input input, const Tuning *tuning)
{
    game->awaits_input = game->awaits_input && !input && !game->attempt.assisted &&
                         !game->recorder.trace &&
                         tuning_equal(tuning, replay_tuning(&game->attempt.replay, 0));
    game->seconds_waited += game->awaits_input / tuning->world.tick_rate;
    return game->awaits_input;
}

// This is saved in the very tick of the goal, so that killing the game loses no finished level.
static void finish(Game *game)
{
    if (game->shown_replay) {
        game->result = (Result){.seconds = game->attempt.world.movers.time};
        return;
    }
    game->result =
        saves_finish_level(&game->saves, &game->file, &game->attempt, game->folders, &game->toast);
    Problems problems = {0};
    recorder_keep(&game->recorder, &game->attempt.replay, &problems);
    toast_problems(&game->toast, "The replay could not be saved.", &problems);
}

bool game_tick(Game *game, Input input, Events *events)
{
    const Tuning *tuning = game_tuning(game);
    bool was_over = game_is_over(game);
    if (was_over && game->attempt.world.player.state != PLAYER_FINISHED) {
        game->attempt.previous = game->attempt.world; // a replay that has run out stands still
        return false;
    }
    if (still_awaits_input(game, input, tuning)) {
        return false;
    }
    if (game->shown_replay) {
        input = script_input(&game->shown_replay->script, game->attempt.world.tick);
    }
    *events = attempt_step(&game->attempt, &game->file.level, tuning, input);
    ghost_step(&game->ghost, &game->file.level);
    practise(game, tuning, input, *events);
    if (!was_over) {
        recorder_tick(&game->recorder, &game->attempt.world, *events);
    }
    if (!was_over && game_is_over(game)) {
        finish(game);
    }
    game->seconds_alive = events_have(*events, EVENT_RESPAWN) ? 0 : game->seconds_alive;
    return true;
}

bool game_take_tick(Game *game)
{
    return ticker_take(&game->ticker, 1 / game_tuning(game)->world.tick_rate);
}

double game_control_time(Game *game, double elapsed_seconds)
{
    TimeControl *time = &game->time;
    double speed = time->slow ? SLOW_SPEED : 1;
    game->attempt.assisted |= time->paused || time->slow;
    if (!time->rewinding) {
        return time->paused || time->unfocused ? 0 : speed;
    }
    ticker_add(&time->rewind_ticker, elapsed_seconds * speed);
    while (ticker_take(&time->rewind_ticker, 1.0 / REWIND_STEPS_A_SECOND)) {
        attempt_rewind(&game->attempt, &game->file.level);
        forget_practice(game);
    }
    return 0;
}

void game_end_frame(Game *game, double elapsed_seconds)
{
    recorder_flush(&game->recorder);
    drafts_update(&game->drafts, &game->tunings, elapsed_seconds, &game->toast);
    game->seconds_open += elapsed_seconds;
    game->seconds_alive += elapsed_seconds;
    game->seconds_over = game_is_over(game) ? game->seconds_over + elapsed_seconds : 0;
    game->toast.seconds_left -= elapsed_seconds;
    assists_fade(&game->assists, game->time.paused ? 0 : elapsed_seconds);
}

const Names *game_pack(const Game *game)
{
    bool in_room = game->file.shipped && names_find(&game->rooms, game->file.name) >= 0;
    return in_room ? &game->rooms : &game->campaign;
}

bool game_leads_on(const Game *game)
{
    return game_pack(game) == &game->rooms && !game->shown_replay;
}

const char *game_level_to_continue(const Game *game)
{
    int room = rooms_first_unfinished(&game->rooms, &game->saves.progress);
    int level = game_first_unfinished(game);
    if (room < game->rooms.count || level < game->campaign.count) {
        return room < game->rooms.count ? game->rooms.items[room] : game->campaign.items[level];
    }
    const Names *pack = game->rooms.count > 0 ? &game->rooms : &game->campaign;
    return pack->count > 0 ? pack->items[0] : "";
}

int game_first_unfinished(const Game *game)
{
    int index = 0;
    while (index < game->campaign.count &&
           progress_find(&game->saves.progress, game->campaign.items[index])) {
        index++;
    }
    return index;
}

double game_best_time(const Game *game, const char *level)
{
    return progress_best(&game->saves.progress, level,
                         tuning_hash(tuning_files_for_campaign(&game->tunings)));
}
