#include "app.h"
#include "hash.h"
#include "system.h"

#include <stdlib.h>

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

// The index on the desk of the tuning that a level is to be played under, or -1.
static int open_tuning(App *app, const LevelFile *file, Problems *problems)
{
    char *path = tuning_source_path(&app->desk.request, file->tuning_path, app->folders, problems);
    int index = path ? desk_open(&app->desk, path, problems) : -1;
    free(path);
    return index;
}

static void stop_recording(Play *play, Problems *problems)
{
    bool finished = play->attempt.world.player.state == PLAYER_FINISHED;
    recorder_keep(&play->recorder, &play->attempt.replay, finished, problems);
    recorder_close(&play->recorder, problems);
}

// A preset picked in the tuner stays for the next level, unless that names a tuning of its own.
static void use_tuning(Desk *desk, int own, bool level_names_it, bool is_reload)
{
    if (is_reload && own == desk->own) {
        return;
    }
    desk->own = own;
    desk->campaign = level_names_it || desk->picked ? desk->campaign : own;
    desk->active = level_names_it ? own : desk->campaign;
    desk->other = desk->active == own ? -1 : own;
    desk->showing_saved = false;
}

// Everything new is loaded before anything old is let go.
static bool replace_level(App *app, const char *name, bool is_reload, Problems *problems)
{
    Play *play = &app->play;
    LevelFile file;
    Scene scene = {0};
    int own = level_file_load(&file, name, app->folders, problems)
                  ? open_tuning(app, &file, problems)
                  : -1;
    bool loaded = own >= 0 &&
                  level_file_playable(&file,
                                      play->shown ? &play->shown->retunes[0].tuning
                                                  : &app->desk.files[own].current,
                                      problems) &&
                  app_open_window(app, problems) &&
                  scene_load(&scene, &file, &app->canvas, app->folders, problems);
    scene_free(loaded ? &play->scene : &scene);
    level_file_free(loaded ? &play->file : &file);
    if (loaded) {
        play->file = file;
        play->scene = scene;
        play->watch = watch_from(stamp_of_files(&file.map));
        use_tuning(&app->desk, own, file.tuning_path != NULL, is_reload);
        audio_play_music(&app->audio, app->folders, file.backdrop);
        tuner_level_changed(&app->tuner);
    }
    return loaded;
}

bool play_open(App *app, const char *level, Problems *problems)
{
    if (!replace_level(app, level, false, problems)) {
        return false;
    }
    stop_recording(&app->play, problems);
    problems_free(&app->play.problems);
    app->play.seconds_open = 0;
    play_restart(app);
    return true;
}

bool play_record(App *app, const char *trace_path, const char *replay_path, Problems *problems)
{
    Play *play = &app->play;
    bool opened = recorder_open(&play->recorder, trace_path, replay_path, problems);
    recorder_tick(&play->recorder, &play->attempt.world, (Events){0});
    return opened;
}

void play_free(Play *play, Problems *problems)
{
    stop_recording(play, problems);
    attempt_free(&play->attempt);
    ghost_free(&play->ghost);
    scene_free(&play->scene);
    level_file_free(&play->file);
    problems_free(&play->problems);
}

// Someone editing a level wants to stay at the part that they are working on. A replay must start
// from the spawn, though, so not while one is being recorded.
static void return_player(App *app, Player player)
{
    Play *play = &app->play;
    World *world = &play->attempt.world;
    Terrain terrain = terrain_of(&play->file.level, world->movers.platforms);
    if (player.state == PLAYER_ALIVE && !play->recorder.replay_path &&
        !terrain_overlaps(&terrain, body_box(&player.body))) {
        world->player.body = player.body;
        world->player.facing = player.facing;
        play->attempt.previous = *world;
        play->attempt.assisted = true;
        Frame frame = play_frame(app);
        scene_reset(&play->scene, &frame);
    }
}

static void reload_level(App *app, bool is_retry)
{
    Play *play = &app->play;
    Player player = play->attempt.world.player;
    Vec old_spawn = play->file.level.spawn;
    problems_free(&play->problems);
    if (!replace_level(app, play->file.name, true, &play->problems)) {
        if (!is_retry) {
            problems_print(&play->problems);
        }
        play->retry_seconds = RETRY_SECONDS;
        return;
    }
    play_restart(app);
    play->seconds_alive = 1; // no iris
    if (old_spawn.x == play->file.level.spawn.x && old_spawn.y == play->file.level.spawn.y) {
        return_player(app, player);
    }
    toast_show(&app->toast, MINT, "Reloaded %s", path_file_name(play->file.path));
    toast_problems(&app->toast, "Reloaded, with a warning:", &play->problems);
}

void play_watch_files(App *app, double elapsed_seconds)
{
    Play *play = &app->play;
    if (play->shown) {
        return;
    }
    if (desk_poll(&app->desk, elapsed_seconds)) {
        const OpenTuning *tuning = desk_active(&app->desk);
        problems_print(&tuning->problems);
        if (tuning->problems.errors == 0) {
            toast_show(&app->toast, MINT, "Reloaded %s%s", path_file_name(tuning->path),
                       app->desk.request.assignments.count > 0 ? ", with --set on top" : "");
        }
    }
    if (watch_due(&play->watch, elapsed_seconds) &&
        watch_changed(&play->watch, stamp_of_files(&play->file.map))) {
        reload_level(app, false);
    } else if (play->problems.errors > 0 && (play->retry_seconds -= elapsed_seconds) <= 0) {
        reload_level(app, true);
    }
}
