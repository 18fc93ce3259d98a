// The options, and the rebinding of keys.
#include "app.h"

#include <stdio.h>

enum { PERCENT_STEP = 10 };

// An option is named by its offset in Options.
#define OPTION(member) ((int)offsetof(Options, member))

static int *option_at(const App *app, int offset)
{
    return (int *)((char *)&app->saves.options + offset);
}

// Choosing a percentage steps it up and then round to the start, so that a mouse can set it too.
static void change_percent(App *app, int offset, int step)
{
    int *percent = option_at(app, offset);
    int least = offset == OPTION(speed_percent) ? SLOWEST_GAME_PERCENT : 0;
    int next = *percent + PERCENT_STEP * (step == 0 ? 1 : step);
    *percent = step == 0 && next > 100 ? least : SDL_clamp(next, least, 100);
    app_options_changed(app);
}

static void toggle(App *app, int offset, int step)
{
    (void)step;
    *option_at(app, offset) = !*option_at(app, offset);
    app_options_changed(app);
}

static void add_option(const App *app, Menu *menu, const char *label, MenuAction *action,
                       int offset)
{
    MenuItem *item = menu_add(menu, label, action, offset);
    int value = *option_at(app, offset);
    item->adjustable = true;
    if (action == toggle) {
        item->value = text_excerpt(value ? "on" : "off");
    } else {
        snprintf(item->value.text, sizeof item->value.text, "%d %%", value);
    }
}

static void open_keys(App *app, int argument, int step)
{
    (void)argument, (void)step;
    menus_push(app, &KEYS_SCREEN);
}

static void build_options(const App *app, Menu *menu)
{
    menu->heading = "Options";
    add_option(app, menu, "Music", change_percent, OPTION(music_percent));
    add_option(app, menu, "Effects", change_percent, OPTION(effects_percent));
    add_option(app, menu, "Full screen", toggle, OPTION(full_screen));
    add_option(app, menu, "Screen shake", toggle, OPTION(shake));
    add_option(app, menu, "Ghost of best run", toggle, OPTION(ghost));
    add_option(app, menu, "Game speed", change_percent, OPTION(speed_percent));
    menu_add(menu, "Keys", open_keys, 0)->value = text_excerpt("change…");
    menu_add(menu, "Back", action_back, 0);
    menu_lay_out(menu, 240, 0);
}

const Screen OPTIONS_SCREEN = {build_options, menu_draw_panel};

static void begin_rebinding(App *app, int action, int step)
{
    (void)action, (void)step;
    app->menus.rebinding = true;
}

void keys_screen_capture(App *app, const SDL_Event *event, Nav nav)
{
    if (nav == NAV_PAUSE || nav == NAV_BACK || nav == NAV_LEAVE) {
        app->menus.rebinding = false;
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        SDL_Scancode key = event->key.keysym.scancode;
        bool reserved = key == SDL_SCANCODE_UNKNOWN || key == SDL_SCANCODE_TAB ||
                        key == SDL_SCANCODE_F11 || (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI));
        if (!reserved) {
            options_bind(&app->saves.options, (Action)app->menus.selected[app->menus.depth - 1],
                         (int)key);
            app->menus.rebinding = false;
            app_options_changed(app);
        }
    }
}

static void reset_keys(App *app, int argument, int step)
{
    (void)argument, (void)step;
    Options defaults = options_defaults();
    SDL_memcpy(app->saves.options.keys, defaults.keys, sizeof defaults.keys);
    app_options_changed(app);
}

// By the letter that is printed on the key, in the layout in use.
static Word key_name(int key)
{
    return text_excerpt(SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key)));
}

static void build_keys(const App *app, Menu *menu)
{
    static const char *const LABELS[ACTION_COUNT] = {"Left", "Right", "Up (jumps too)",
                                                     "Down", "Jump",  "Restart"};
    menu->heading = "Keys";
    menu->footer =
        app->menus.rebinding ? "Esc keeps the old key" : "Choose an action, then press its key";
    for (int action = 0; action < ACTION_COUNT; action++) {
        const int *keys = app->saves.options.keys[action];
        Word *value = &menu_add(menu, LABELS[action], begin_rebinding, action)->value;
        snprintf(value->text, sizeof value->text, "%.20s%s%.20s",
                 keys[0] ? key_name(keys[0]).text : "none", keys[1] ? " or " : "",
                 keys[1] ? key_name(keys[1]).text : "");
        *value = app->menus.rebinding && action == menu->selected ? text_excerpt("press a key…")
                                                                  : *value;
    }
    menu_add(menu, "Reset all", reset_keys, 0);
    menu_add(menu, "Back", action_back, 0);
    menu_lay_out(menu, 240, 0);
}

const Screen KEYS_SCREEN = {build_keys, menu_draw_panel};
