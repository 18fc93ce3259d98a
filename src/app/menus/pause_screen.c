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
        saved = tuning_equal(&file->saved, &file->current) ||
                save_tuning(app, i, save_suggested_name(app, i).text);
    }
    app->quitting = saved;
}

static void build_unsaved(const App *app, Menu *menu)
{
    (void)app;
    menu->heading = "Unsaved tuning";
    menu_add(menu, "Save and quit", save_and_quit, 0);
    menu_add(menu, "Quit without saving", action_quit, 0);
    menu_add(menu, "Cancel", action_back, 0);
    menu_lay_out(menu, 280, 2 * LINE_HEIGHT + 8);
}

static void draw_unsaved(const App *app, const Menu *menu)
{
    menu_draw_panel(app, menu);
    int index = SDL_max(desk_unsaved(&app->desk), 0);
    Pen pen = {CREAM, ALIGN_CENTRE, .wrap = menu->panel.w - 20, .most_lines = 1};
    int y = menu->items[0].rect.y - 2 * LINE_HEIGHT - 8;
    font_print(&app->canvas, PICTURE_WIDTH / 2, y, pen, "You have changed %s.",
               path_file_name(app->desk.files[index].path));
    if (save_needs_name(app, index)) {
        font_print(&app->canvas, PICTURE_WIDTH / 2, y + LINE_HEIGHT, pen,
                   "Saving makes a preset of your own.");
    }
}

const Screen UNSAVED_SCREEN = {build_unsaved, draw_unsaved};
