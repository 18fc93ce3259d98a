#include "host.h"

#include "files/drop.h"
#include "files/links.h"
#include "tuning/tuning_save.h"

#include <stdlib.h>

Request ui_open_link(Ui *ui, const char *fragment)
{
    return game_open_link(&ui->game, fragment) ? (Request){REQUEST_SHOW} : STAY;
}

// The tuner opens too, since that is where the check is shown.
Request ui_open_dropped(Ui *ui, const Names *paths)
{
    switch (drop_open(&ui->game, paths)) {
    case DROP_PLAYS:
        return (Request){REQUEST_SHOW, SCREEN_TUNER};
    case DROP_REPLAY:
        return (Request){REQUEST_SHOW};
    case DROP_CHOICE:
        return OPEN(SCREEN_DROPPED);
    default:
        return STAY;
    }
}

void ui_share(Ui *ui)
{
    const LevelFile *file = &ui->game.file;
    char *fragment = game_link(&ui->game);
    if (file->path && !file->shipped) {
        toast_show(&ui->game.toast, TONE_WARNING,
                   "The link holds only the tuning, and opens on the practice course. Your map "
                   "stays here.");
    }
    ui->host.share(fragment);
    free(fragment);
}

void ui_download_tuning(Ui *ui)
{
    const OpenTuning *file = tuning_files_active(&ui->game.tunings);
    Problems problems = {0};
    char *text = save_text_with(file->path, game_tuning(&ui->game), &problems);
    if (text) {
        ui->host.download(path_file_name(file->path), text);
    }
    toast_problems(&ui->game.toast, text ? "" : "The tuning cannot be downloaded.", &problems);
    free(text);
}
