// The two questions about unsaved tuning: on quitting with some, and on starting after a game that
// ended with some.
#include "draw/font.h"
#include "menu.h"
#include "tuning/left_drafts.h"
#include "tuning/tuning_edit.h"
#include "tuning/tuning_save.h"
#include "tuning_value.h"

static Request save_and_quit(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    TuningFiles *tunings = &ui->game.tunings;
    tunings->showing_saved = false; // the question is about the changes
    bool saved = true;
    // The campaign's tuning is saved last, so that the next game starts with it.
    for (int i = 1, count = tunings->count; saved && i <= count; i++) {
        int file = (tunings->campaign + i) % count;
        saved = !tuning_is_unsaved(&tunings->files[file]) ||
                save_tuning(&ui->game, file, save_suggested_name(&ui->game, file).text);
    }
    return saved ? QUIT_NOW : STAY;
}

static Request discard_and_quit(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    edit_discard_all(&ui->game);
    return QUIT_NOW;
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
    menu_add_handled(menu, "Quit without saving", discard_and_quit, 0);
    menu_add(menu, "Cancel", BACK);
    menu_lay_out(menu, 320, unsaved_height(ui));
}

static void draw_unsaved(const Ui *ui, const Menu *menu)
{
    menu_draw_panel(ui, menu);
    Pen pen = {CREAM, ALIGN_CENTRE, .wrap = menu->panel.w - 20, .most_lines = 1};
    int y = menu->body.y;
    for (int i = 0, listed = 0; i < ui->game.tunings.count && listed < MOST_LISTED; i++) {
        const OpenTuning *file = &ui->game.tunings.files[i];
        if (tuning_is_unsaved(file)) {
            font_print(&ui->canvas, ui->picture.w / 2, y + listed++ * LINE_HEIGHT, pen,
                       "You have changed %s%s", path_file_name(file->path),
                       save_needs_name(&ui->game, i) ? " (saved as a new preset)" : "");
        }
    }
}

const Screen UNSAVED_SCREEN = {build_unsaved, draw_unsaved};

static Request restore(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    left_drafts_restore(&ui->game);
    return (Request){REQUEST_RESUME, SCREEN_TUNER};
}

static Request discard_drafts(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    left_drafts_discard(&ui->game);
    return BACK;
}

// A line for each file, and one for each change to it. Draws them in `area`, unless `canvas` is
// NULL. Returns their height.
static int list_drafts(const Game *game, const Canvas *canvas, SDL_Rect area)
{
    int lines = 0;
    Pen pen = {CREAM, ALIGN_CENTRE, .wrap = area.w, .most_lines = 1};
    for (int i = 0; i < game->offered_count; i++) {
        const DraftFile *draft = &game->offered[i];
        if (lines++ < MOST_LISTED && canvas) {
            font_print(canvas, area.x + area.w / 2, area.y + (lines - 1) * LINE_HEIGHT, pen,
                       "An earlier game left changes to %s", path_file_name(draft->tuning_path));
        }
        for (int key = 0; key < TUNING_KEY_COUNT; key++) {
            if (draft->changes.has[key] && lines++ < MOST_LISTED && canvas) {
                font_print(canvas, area.x + area.w / 2, area.y + (lines - 1) * LINE_HEIGHT,
                           (Pen){SKY, ALIGN_CENTRE}, "%s = %s", TUNING_KEYS[key].name,
                           tuning_value_text(&TUNING_KEYS[key], draft->changes.values[key]).text);
            }
        }
    }
    if (lines > MOST_LISTED && canvas) {
        font_draw(canvas, area.x + area.w / 2, area.y + MOST_LISTED * LINE_HEIGHT, pen, "…");
    }
    return SDL_min(lines, MOST_LISTED + 1) * LINE_HEIGHT + 8;
}

static void build_drafts(const Ui *ui, Menu *menu)
{
    menu->heading = "Unsaved tuning";
    menu->footer = "No tuning file changes until you save it";
    menu_add_handled(menu, "Restore in the tuner", restore, 0);
    menu_add_handled(menu, "Discard", discard_drafts, 0);
    menu_add(menu, "Ask next time", BACK);
    menu_lay_out(menu, 320, list_drafts(&ui->game, NULL, (SDL_Rect){0}));
}

static void draw_drafts(const Ui *ui, const Menu *menu)
{
    menu_draw_panel(ui, menu);
    list_drafts(&ui->game, &ui->canvas, menu->body);
}

const Screen DRAFTS_SCREEN = {build_drafts, draw_drafts};
