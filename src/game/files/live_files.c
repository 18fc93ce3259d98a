// Opening a level with its tuning, and reloading either when its file is saved.
#include "game.h"
#include "hash.h"
#include "heap.h"
#include "start_preset.h"
#include "system.h"
#include "tuning/left_drafts.h"

#include <stdlib.h>
#include <string.h>

// A level that failed to reload may be mended by a file that is not being watched, such as a
// tileset that was missing. So it is tried again every so often.
#define RETRY_SECONDS 1

static uint64_t stamp_of_files(const Map *map)
{
    uint64_t stamp = 0;
    for (int i = 0; i < map->files.count; i++) {
        stamp = hash_mix(stamp, system_file_stamp(map->files.items[i]));
    }
    for (int i = 0; i < map->image_count; i++) {
        stamp = hash_mix(stamp, system_file_stamp(map->images[i].path));
    }
    return stamp;
}

// A preset that was saved last is in force as if it had been picked in the tuner.
static void pick_start_preset(Game *game)
{
    Problems problems = {0};
    char *name = start_preset_load(game->folders, &problems);
    char *path = name ? folders_preset_path(game->folders, name, &problems) : NULL;
    game->tunings.campaign = path ? tuning_files_open(&game->tunings, path, &problems) : -1;
    if (game->tunings.campaign >= 0) {
        names_take(&game->toast.log,
                   text_format("Playing by the preset %s, which was saved last.", name));
    }
    toast_problems(&game->toast, "The preset that was saved last cannot be used.", &problems);
    free(path);
    free(name);
}

static void stop_recording(Game *game, Problems *problems)
{
    recorder_keep(&game->recorder, &game->attempt.replay, problems);
    recorder_close(&game->recorder, problems);
}

// A preset picked in the tuner stays for the next level, unless that names a tuning of its own.
static void use_tuning(TuningFiles *tunings, int own, bool level_names_it, bool is_reload)
{
    if (is_reload && own == tunings->own) {
        return;
    }
    tunings->own = own;
    tunings->campaign = level_names_it || tunings->campaign >= 0 ? tunings->campaign : own;
    tuning_files_activate(tunings, level_names_it ? own : tunings->campaign);
    tunings->other = tunings->active == own ? -1 : own;
}

// Everything new is loaded before anything old is let go.
static bool replace_level(Game *game, const char *name, bool is_reload, Problems *problems)
{
    LevelFile file;
    Quirks quirks = game->shown_replay ? replay_quirks(game->shown_replay) : 0;
    bool has_legend = game->legend && strcmp(name, game->legend_level) == 0;
    int own = level_file_load_with(&file, name, has_legend ? game->legend : NULL, quirks,
                                   game->folders, problems)
                  ? tuning_files_open_for_level(&game->tunings, file.tuning_path, problems)
                  : -1;
    bool loaded = own >= 0 &&
                  level_file_playable(&file,
                                      game->shown_replay ? &game->shown_replay->retunes[0].tuning
                                                         : &game->tunings.files[own].current,
                                      problems) &&
                  (!game->load_art || game->load_art(game->window, &file, problems));
    level_file_free(loaded ? &game->file : &file);
    if (loaded) {
        game->file = file;
        game->levels_loaded++;
        game->watch = watch_from(stamp_of_files(&file.map));
        use_tuning(&game->tunings, own, file.tuning_path != NULL, is_reload);
        live_checker_forget(game->checker, &tuning_files_active(&game->tunings)->in_file);
    }
    return loaded;
}

static bool open_level(Game *game, const char *level, Problems *problems)
{
    if (!replace_level(game, level, false, problems)) {
        return false;
    }
    stop_recording(game, problems);
    problems_free(&game->problems);
    game->seconds_open = 0;
    game_restart(game);
    return true;
}

static void give_legend(Game *game, const char *level, const char *legend)
{
    if (level && legend) {
        free(game->legend_level);
        free(game->legend);
        game->legend_level = heap_string(level);
        game->legend = heap_string(legend);
    }
}

bool game_start_with(Game *game, const char *level, const char *legend, const Replay *replay,
                     Problems *problems)
{
    const Replay *before = game->shown_replay;
    give_legend(game, level, legend);
    game->shown_replay = replay;
    bool opened = open_level(game, level, problems);
    game->shown_replay = opened ? replay : before;
    return opened;
}

bool game_start_level(Game *game, const char *level)
{
    Problems problems = {0};
    bool opened = game_start_with(game, level, NULL, NULL, &problems);
    toast_problems(&game->toast, "", &problems);
    return opened;
}

Names game_judged_levels(const Folders *folders)
{
    Names levels = folders_levels(folders, "campaign");
    Names rooms = folders_levels(folders, "rooms");
    for (int i = 0; i < rooms.count; i++) {
        names_add(&levels, rooms.items[i]);
    }
    names_free(&rooms);
    return levels;
}

bool game_open(Game *game, const Launch *launch, Problems *problems)
{
    game->folders = launch->folders;
    game->campaign = folders_levels(game->folders, "campaign");
    game->rooms = folders_levels(game->folders, "rooms");
    game->judged = game_judged_levels(game->folders);
    game->checker = live_checker_new(game->folders, &game->judged);
    tuning_files_start(&game->tunings, launch->request, game->folders);
    game->shown_replay = launch->replay;
    give_legend(game, launch->level, launch->legend);
    saves_open(&game->saves, game->folders, &game->toast);
    if (!launch->request->config && !launch->request->preset && !launch->replay) {
        pick_start_preset(game);
    }
    if (!open_level(game, launch->level ? launch->level : "", problems) ||
        !recorder_open(&game->recorder, launch->trace_path, launch->record_path, game->folders,
                       problems)) {
        return false;
    }
    recorder_tick(&game->recorder, &game->attempt.world, (Events){0});
    left_drafts_find(game);
    toast_problems(&game->toast, "", problems); // only warnings are left
    return true;
}

void game_close(Game *game, Problems *problems)
{
    drafts_close(&game->drafts, &game->tunings, problems);
    left_drafts_forget(game);
    live_checker_free(game->checker);
    stop_recording(game, problems);
    attempt_free(&game->attempt);
    ghost_free(&game->ghost);
    level_file_free(&game->file);
    problems_free(&game->problems);
    tuning_files_free(&game->tunings);
    saves_close(&game->saves);
    if (game->dropped_replay) {
        replay_free(game->dropped_replay);
    }
    free(game->dropped_replay);
    dropped_files_free(&game->dropped);
    names_free(&game->dropped_tunings);
    free(game->legend_level);
    free(game->legend);
    names_free(&game->judged);
    names_free(&game->rooms);
    names_free(&game->campaign);
    names_free(&game->toast.log);
}

// Someone editing a level wants to stay at the part that they are working on. A replay must start
// from the spawn, though, so not while one is being recorded.
static void return_player(Game *game, Player player)
{
    World *world = &game->attempt.world;
    Terrain terrain = terrain_of(&game->file.level, world->movers.platforms);
    if (player.state == PLAYER_ALIVE && !game->recorder.replay_path &&
        !terrain_overlaps(&terrain, body_box(&player.body))) {
        world->player.body = player.body;
        world->player.facing = player.facing;
        game->attempt.previous = *world;
        game->attempt.assisted = game->attempt.reloaded = true;
    }
}

static bool reload_level(Game *game, bool is_retry)
{
    Player player = game->attempt.world.player;
    Vec old_spawn = game->file.level.spawn;
    problems_free(&game->problems);
    if (!replace_level(game, game->file.name, true, &game->problems)) {
        if (!is_retry) {
            toast_log(&game->toast, &game->problems);
        }
        game->retry_seconds = RETRY_SECONDS;
        return false;
    }
    game_restart(game);
    game->seconds_alive = 1; // no iris
    if (old_spawn.x == game->file.level.spawn.x && old_spawn.y == game->file.level.spawn.y) {
        return_player(game, player);
    }
    toast_show(&game->toast, TONE_SUCCESS, "Reloaded %s", path_file_name(game->file.path));
    toast_problems(&game->toast, "Reloaded, with a warning:", &game->problems);
    return true;
}

bool game_watch_files(Game *game, double elapsed_seconds)
{
    if (game->shown_replay) {
        return false;
    }
    if (tuning_files_poll(&game->tunings, elapsed_seconds)) {
        const OpenTuning *tuning = tuning_files_active(&game->tunings);
        toast_log(&game->toast, &tuning->problems);
        if (tuning->problems.errors == 0) {
            toast_show(&game->toast, TONE_SUCCESS, "Reloaded %s%s", path_file_name(tuning->path),
                       game->tunings.request.assignments.count > 0 ? ", with --set on top" : "");
        }
    }
    if (watch_due(&game->watch, elapsed_seconds) &&
        watch_changed(&game->watch, stamp_of_files(&game->file.map))) {
        return reload_level(game, false);
    }
    bool retry = game->problems.errors > 0 && (game->retry_seconds -= elapsed_seconds) <= 0;
    return retry && reload_level(game, true);
}
