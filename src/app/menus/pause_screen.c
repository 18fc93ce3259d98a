// The pause menu, and the question that is asked on quitting with unsaved tuning.
#include "app.h"
#include "draw/font.h"
#include "tuner/save.h"

static void open_tuner(App *app, int argument, int step)
{
    action_back(app, argument, step);
    tuner_show(app, true);
}

static void build_pause(const App *app, Menu *menu)
{
    menu->heading = "Paused";
    menu->footer = app->controls.pads.handles[0] ? "Start resumes, Back quits" : "Esc resumes";
    menu_add(menu, "Resume", action_back, 0);
    menu_add(menu, "Restart", action_restart, 0);
    if (!app->play.shown) {
        menu_add(menu, "Tuner", open_tuner, 0);
    }
    menu_add(menu, "Levels", action_open_levels, 0);
    menu_add(menu, "Options", action_open_options, 0);
    menu_add(menu, "Title screen", action_title, 0);
    menu_add(menu, "Quit", action_quit, 0);
    menu_lay_out(menu, 170, 0);
}

const Screen PAUSE_SCREEN = {build_pause, menu_draw_panel};

static void save_and_quit(App *app, int argument, int step)
{
    (void)argument, (void)step;
    bool saved = true;
    for (int i = 0; saved && i < app->desk.count; i++) {
        const OpenTuning *file = &app->desk.files[i];
        saved = !desk_is_unsaved(file) || save_tuning(app, i, save_suggested_name(app, i).text);
    }
    app->quitting = saved;
}

static void discard_and_quit(App *app, int argument, int step)
{
    (void)argument, (void)step;
    app->quitting = true;
}

enum { MOST_LISTED = 12 };

static int unsaved_height(const App *app)
{
    int count = 0;
    for (int i = 0; i < app->desk.count; i++) {
        count += desk_is_unsaved(&app->desk.files[i]);
    }
    return SDL_min(count, MOST_LISTED) * LINE_HEIGHT + 8;
}

static void build_unsaved(const App *app, Menu *menu)
{
    menu->heading = "Unsaved tuning";
    menu_add(menu, "Save and quit", save_and_quit, 0);
    menu_add(menu, "Quit without saving", discard_and_quit, 0);
    menu_add(menu, "Cancel", action_back, 0);
    menu_lay_out(menu, 320, unsaved_height(app));
}

static void draw_unsaved(const App *app, const Menu *menu)
{
    menu_draw_panel(app, menu);
    Pen pen = {CREAM, ALIGN_CENTRE, .wrap = menu->panel.w - 20, .most_lines = 1};
    int y = menu->items[0].rect.y - unsaved_height(app);
    for (int i = 0, listed = 0; i < app->desk.count && listed < MOST_LISTED; i++) {
        const OpenTuning *file = &app->desk.files[i];
        if (desk_is_unsaved(file)) {
            font_print(&app->canvas, PICTURE_WIDTH / 2, y + listed++ * LINE_HEIGHT, pen,
                       "You have changed %s%s", path_file_name(file->path),
                       save_needs_name(app, i) ? " (saved as a new preset)" : "");
        }
    }
}

const Screen UNSAVED_SCREEN = {build_unsaved, draw_unsaved};
