#include "drop.h"

#include "hash.h"
#include "heap.h"
#include "map_formats.h"
#include "replay_file.h"
#include "system.h"
#include "tuning/tuning_edit.h"

#include <stdlib.h>

static const char *only_one(const Names *names)
{
    return names->count == 1 ? names->items[0] : NULL;
}

static bool use_tuning(Game *game, const char *path)
{
    Problems problems = {0};
    int index = tuning_files_open(&game->tunings, path, &problems);
    if (index >= 0) {
        edit_use(game, index);
        game_restart(game);
        toast_show(&game->toast, TONE_SUCCESS, "Playing by %s. Your own tuning is untouched.",
                   path_file_name(path));
    }
    toast_problems(&game->toast, index >= 0 ? "" : "This tuning cannot be used.", &problems);
    return index >= 0;
}

bool drop_play_map(Game *game, int map)
{
    const DroppedFiles *dropped = &game->dropped;
    Problems problems = {0};
    bool opened = game_start_with(game, dropped->maps.items[map], only_one(&dropped->legends), NULL,
                                  &problems);
    if (opened && only_one(&dropped->tunings) && !game->file.tuning_path) {
        use_tuning(game, only_one(&dropped->tunings));
    }
    toast_problems(&game->toast,
                   opened ? ""
                          : "This map cannot be played. If it needs other files, drop the folder "
                            "that holds them all.",
                   &problems);
    return opened;
}

// A replay names its files by where they were, so it is given those of the same names: from its
// own drop, or else from the one before.
static char *find_again(const char *named, const DroppedFiles *dropped, const DroppedFiles *before)
{
    char *file = level_path_file(named);
    const char *found = dropped_files_namesake(dropped, file);
    found = found ? found : dropped_files_namesake(before, file);
    bool is_there = path_is_file(file);
    free(file);
    return is_there || !found ? heap_string(named)
                              : text_format("%s%s", found, level_path_part(named));
}

static void tell_verdict(Game *game, const char *path)
{
    World world;
    int64_t last_good = 0;
    const char *name = path_file_name(path);
    if (level_hash(&game->file.level) != game->dropped_replay->level_hash) {
        toast_show(&game->toast, TONE_ERROR, "%s: its level has changed since it was recorded.",
                   name);
    } else if (replay_verify(game->dropped_replay, &game->file.level, &world, &last_good)) {
        toast_show(&game->toast, TONE_SUCCESS, "%s: verified, %.0f ticks; it %s.", name,
                   (double)world.tick,
                   world.player.state == PLAYER_FINISHED ? "reaches the goal"
                                                         : "ends short of a goal");
    } else {
        toast_show(&game->toast, TONE_ERROR, "%s: the run differs from the recording at tick %.0f.",
                   name, (double)world.tick);
    }
    names_add(&game->toast.log, game->toast.text);
}

static bool show_replay(Game *game, const DroppedFiles *dropped)
{
    const char *path = dropped->replays.items[0];
    Problems problems = {0};
    Replay *replay = heap_alloc(1, sizeof *replay);
    bool shown = replay_load(replay, path, &problems);
    if (shown) {
        char *level = replay->level_is_path ? find_again(replay->level, dropped, &game->dropped)
                                            : heap_string(replay->level);
        char *legend = replay->legend ? find_again(replay->legend, dropped, &game->dropped) : NULL;
        shown = game_start_with(game, level, legend, replay, &problems);
        free(level);
        free(legend);
    }
    toast_problems(&game->toast,
                   shown                   ? ""
                   : replay->level_is_path ? "This replay cannot be shown. Drop it with its map."
                                           : "This replay cannot be shown.",
                   &problems);
    Replay *unused = shown ? game->dropped_replay : replay;
    if (unused) {
        replay_free(unused);
        free(unused);
    }
    if (shown) {
        game->dropped_replay = replay;
        tell_verdict(game, path);
    }
    return shown;
}

static void note_visitors(Game *game, const Names *tunings)
{
    for (int i = 0; i < tunings->count; i++) {
        char *real = system_real_path(tunings->items[i]);
        if (real) {
            names_take(&game->dropped_tunings, real);
        }
    }
}

static DropOutcome open_without_map(Game *game, const DroppedFiles *dropped)
{
    if (only_one(&dropped->tunings)) {
        bool playing = !game->shown_replay || game_start_level(game, game->file.name);
        return playing && use_tuning(game, dropped->tunings.items[0]) ? DROP_PLAYS : DROP_REFUSED;
    }
    char *formats = map_formats_listed();
    char *nothing = text_format(
        "Nothing here can be played. Drop a tuning (.ini), a replay or a map: %s.", formats);
    toast_show(&game->toast, TONE_ERROR, "%s",
               dropped->tunings.count > 1   ? "Drop one tuning at a time."
               : dropped->replays.count > 1 ? "Drop one replay at a time."
               : dropped->has_any_legend    ? "A legend needs its map. Drop them together."
                                            : nothing);
    free(nothing);
    free(formats);
    return DROP_REFUSED;
}

DropOutcome drop_open(Game *game, const Names *paths)
{
    if (paths->count > DROP_MOST_FILES) {
        toast_show(&game->toast, TONE_ERROR, "That is more than the limit of %d files.",
                   DROP_MOST_FILES);
        return DROP_REFUSED;
    }
    DroppedFiles dropped = dropped_files_sort(paths, game->folders);
    note_visitors(game, &dropped.tunings);
    bool is_replay = dropped.replays.count == 1 && dropped.maps.count <= 1;
    if (is_replay || dropped.maps.count == 0) {
        DropOutcome outcome = !is_replay                    ? open_without_map(game, &dropped)
                              : show_replay(game, &dropped) ? DROP_REPLAY
                                                            : DROP_REFUSED;
        dropped_files_free(&dropped);
        return outcome;
    }
    dropped_files_free(&game->dropped);
    game->dropped = dropped;
    return dropped.maps.count > 1   ? DROP_CHOICE
           : drop_play_map(game, 0) ? DROP_PLAYS
                                    : DROP_REFUSED;
}
