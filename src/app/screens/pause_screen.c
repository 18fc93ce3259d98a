// The pause menu, and the question that is asked on quitting with unsaved tuning.
#include "draw/font.h"
#include "menu.h"
#include "tuning_save.h"

static void build_pause(const Ui *ui, Menu *menu)
{
    menu->heading = "Paused";
    menu->restarts = menu->leave_quits = true;
    menu->footer = ui->controls.pads.handles[0] ? "Start resumes, Back quits" : "Esc resumes";
    menu_add(menu, "Resume", BACK);
    menu_add(menu, "Restart", RESTART);
    if (!ui->game.shown_replay) {
        menu_add(menu, "Tuner", (Request){REQUEST_RESUME, SCREEN_TUNER});
    }
    menu_add(menu, "Levels", OPEN(SCREEN_LEVELS));
    menu_add(menu, "Options", OPEN(SCREEN_OPTIONS));
    menu_add(menu, "Title screen", TO_TITLE);
    menu_add(menu, "Quit", QUIT);
    menu_lay_out(menu, 170, 0);
}

const Screen PAUSE_SCREEN = {build_pause, menu_draw_panel};

static Request save_and_quit(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    bool saved = true;
    for (int i = 0; saved && i < ui->game.tunings.count; i++) {
        const OpenTuning *file = &ui->game.tunings.files[i];
        saved = !tuning_is_unsaved(file) ||
                save_tuning(&ui->game, i, save_suggested_name(&ui->game, i).text);
    }
    return saved ? QUIT_NOW : STAY;
}

enum { MOST_LISTED = 12 };

static int unsaved_height(const Ui *ui)
{
    int count = 0;
    for (int i = 0; i < ui->game.tunings.count; i++) {
        count += tuning_is_unsaved(&ui->game.tunings.files[i]);
    }
    return SDL_min(count, MOST_LISTED) * LINE_HEIGHT + 8;
}

static void build_unsaved(const Ui *ui, Menu *menu)
{
    menu->heading = "Unsaved tuning";
    menu_add_handled(menu, "Save and quit", save_and_quit, 0);
    menu_add(menu, "Quit without saving", QUIT_NOW);
    menu_add(menu, "Cancel", BACK);
    menu_lay_out(menu, 320, unsaved_height(ui));
}

static void draw_unsaved(const Ui *ui, const Menu *menu)
{
    menu_draw_panel(ui, menu);
    Pen pen = {CREAM, ALIGN_CENTRE, .wrap = menu->panel.w - 20, .most_lines = 1};
    int y = menu->items[0].rect.y - unsaved_height(ui);
    for (int i = 0, listed = 0; i < ui->game.tunings.count && listed < MOST_LISTED; i++) {
        const OpenTuning *file = &ui->game.tunings.files[i];
        if (tuning_is_unsaved(file)) {
            font_print(&ui->canvas, PICTURE_WIDTH / 2, y + listed++ * LINE_HEIGHT, pen,
                       "You have changed %s%s", path_file_name(file->path),
                       save_needs_name(&ui->game, i) ? " (saved as a new preset)" : "");
        }
    }
}

const Screen UNSAVED_SCREEN = {build_unsaved, draw_unsaved};
