#include "links.h"

#include "file_out.h"
#include "heap.h"
#include "knob.h"
#include "link.h"
#include "mix.h"
#include "tuning/tuning_edit.h"
#include "tuning/tuning_save.h"
#include "tuning_file.h"

#include <inttypes.h>
#include <stdlib.h>

// The file that a level ships with, for the caller to free.
static char *shipped_tuning_path(const LevelFile *file, const Folders *folders)
{
    return file->shipped && file->tuning_path ? heap_string(file->tuning_path)
                                              : folders_asset(folders, "tuning.ini");
}

char *game_link(const Game *game)
{
    const LevelFile *file = &game->file;
    char *path = shipped_tuning_path(file, game->folders);
    Tuning shipped = tuning_defaults();
    Problems ignored = {0}; // the link's check then tells the visitor
    tuning_file_load(&shipped, path, &ignored);
    problems_free(&ignored);
    free(path);
    return link_write(file->shipped || !file->path ? file->name : NULL, &shipped,
                      game_tuning(game));
}

// A link's file is named for its text, because two tunings can have one tuning_hash: doubling two
// round values is often enough.
static char *path_for_text(const Folders *folders, const char *text)
{
    uint64_t hash = 0;
    for (; *text; text++) {
        hash = hash_mix(hash, (unsigned char)*text);
    }
    return text_format("%s/" LINKS_FOLDER "/%016" PRIx64 "/shared.ini", folders->user, hash);
}

// Writes the shipped file with the link's changes in it. Returns its index, or -1.
static int open_linked_tuning(Game *game, const Link *link, const char *source, Problems *problems)
{
    Tuning linked;
    if (!tuning_file_load(&linked, source, problems)) {
        return -1;
    }
    char *text =
        link_apply(link, &linked, problems) ? save_text_with(source, &linked, problems) : NULL;
    char *path = text ? path_for_text(game->folders, text) : NULL;
    bool written = text && file_out_text(path, text, problems);
    int index = written ? tuning_files_open(&game->tunings, path, problems) : -1;
    free(path);
    free(text);
    return index;
}

static void announce(Game *game)
{
    const Tuning *tuning = game_tuning(game);
    toast_show(&game->toast, TONE_SUCCESS,
               "A shared jump: %.2f tiles high, and %.2f s in the air.\n"
               "Your own tuning is untouched.",
               knob_get(KNOB_JUMP_HEIGHT, tuning) / game->file.level.grid.cell_size.y,
               knob_get(KNOB_AIR_TIME, tuning));
}

bool game_open_link(Game *game, const char *fragment)
{
    Problems problems = {0};
    Link link;
    LevelFile file = {0};
    int index = -1;
    if (link_read(&link, fragment, game->folders, &problems) &&
        level_file_load(&file, link.level ? link.level : PRACTICE_LEVEL, game->folders,
                        &problems)) {
        char *source = shipped_tuning_path(&file, game->folders);
        index = open_linked_tuning(game, &link, source, &problems);
        free(source);
    }
    bool opened = index >= 0 && game_start_level(game, file.name);
    if (opened) {
        edit_use(game, index);
        if (tuning_is_unsaved(tuning_files_active(&game->tunings))) { // it was opened before
            edit_reset(game, NULL);
        }
        game_restart(game);
        announce(game);
    }
    toast_problems(&game->toast, opened ? "" : "This link cannot be played.", &problems);
    level_file_free(&file);
    link_free(&link);
    return opened;
}
