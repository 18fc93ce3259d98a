// What the visitor brings to the page, and takes away from it.
#include "file_in.h"
#include "files/dropped_files.h"
#include "heap.h"
#include "host.h"
#include "replay_file.h"
#include "web.h"

#include <stdio.h>
#include <stdlib.h>

enum { REPLAY_MOST_MIB = 64 };

typedef struct {
    char *name, *text;
} Download;

static Names dropped;
static Download finished_run;

int web_link_most_bytes(void)
{
    return LINK_MOST_BYTES;
}

void web_open_link(const char *fragment)
{
    if (*fragment) {
        screens_obey(&web_app.screens, ui_open_link(&web_app.ui, fragment));
    }
}

int web_drop_most_files(void)
{
    return DROP_MOST_FILES;
}

int web_drop_most_mib(void)
{
    return DROP_MOST_MIB;
}

void web_add_dropped(const char *path)
{
    names_add(&dropped, path);
}

void web_open_dropped(void)
{
    screens_obey(&web_app.screens, ui_open_dropped(&web_app.ui, &dropped));
    names_free(&dropped);
}

static void download_free(Download *download)
{
    free(download->name);
    free(download->text);
    *download = (Download){0};
}

// A replay names its map by the way there, so that of a dropped map is written beside it.
static Download run_as_file(Game *game)
{
    const Replay *replay = game->shown_replay ? game->shown_replay : &game->attempt.replay;
    char *path = replay->level_is_path ? path_beside(replay->level, ".download")
                                       : heap_string("/tmp/download");
    char *stem = path_stem(*replay->level ? replay->level : "run");
    Problems problems = {0};
    Download download = {text_format("%s.replay", stem)};
    if (replay_save(replay, path, &problems)) {
        download.text = file_read_text(path, REPLAY_MOST_MIB, &problems);
        remove(path);
    }
    toast_problems(&game->toast, "The replay could not be made.", &problems);
    free(stem);
    free(path);
    return download;
}

void web_keep_finished_run(void)
{
    static bool was_over;
    Game *game = &web_app.ui.game;
    if (game_is_over(game) && !was_over && !game->shown_replay && !game->attempt.moved) {
        download_free(&finished_run);
        finished_run = run_as_file(game);
    }
    was_over = game_is_over(game);
}

bool web_has_finished_run(void)
{
    return finished_run.text != NULL;
}

void web_download_run(bool finished)
{
    if (!finished && web_app.ui.game.attempt.moved) {
        toast_show(&web_app.ui.game.toast, TONE_WARNING,
                   "The tuner moved the cat, so this run has no replay. Restart the level first.");
        return;
    }
    Download so_far = finished ? (Download){0} : run_as_file(&web_app.ui.game);
    const Download *download = finished ? &finished_run : &so_far;
    if (download->text) {
        page_download(download->name, download->text);
    }
    download_free(&so_far);
}
