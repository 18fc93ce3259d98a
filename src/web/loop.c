// The main loop, which the browser drives.
#include "web.h"

// page/storage.js keeps the user's folder. The tuner shows its name when it saves.
const Folders WEB_FOLDERS = {"/assets", "/this-browser", .installed = true};

App web_app;

bool web_open(const char *link)
{
    static const TuningRequest REQUEST = {0};
    Launch launch = {.folders = &WEB_FOLDERS, .request = &REQUEST, .link = link};
    Ui *ui = &web_app.ui;
    ui->in_browser = true;
    ui->host = (Host){page_share, page_download};
    Problems problems = {0};
    bool opened = app_open(&web_app, &launch, &problems);
    if (opened) {
        live_checker_use_no_thread(ui->game.checker);
        web_note_full_screen(false); // a page may not start in full screen
        app_open_devices(&web_app);
    }
    toast_problems(&ui->game.toast, "", &problems);
    ui_print_log(ui);
    return opened;
}

// After a Save, a reload must bring back what was saved, and not the link that is in the address.
static void update(double elapsed_seconds)
{
    static int save_count;
    app_update(&web_app, elapsed_seconds);
    if (web_app.ui.game.save_count != save_count) {
        save_count = web_app.ui.game.save_count;
        page_leave_link();
    }
}

void web_frame(double elapsed_seconds)
{
    update(elapsed_seconds);
    web_keep_finished_run();
    app_draw(&web_app);
}

void web_leave(void)
{
    Game *game = &web_app.ui.game;
    update(0); // what was pressed since the last frame may be a change to keep
    drafts_keep(&game->drafts, &game->tunings, &game->toast);

    // A hidden page gets no frames, so the tuner need not wait for the focus to come back.
    bool unfocused = game->time.unfocused;
    app_handle(&web_app, (Action){ACTION_FOCUS_LOST});
    game->time.unfocused = unfocused;
}
