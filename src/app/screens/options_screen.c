// The options, and the rebinding of keys.
#include "menu.h"

#include <stdio.h>

enum { PERCENT_STEP = 10 };

// An option is named by its offset in Options.
#define OPTION(member) ((int)offsetof(Options, member))

static int *option_at(const Ui *ui, int offset)
{
    return (int *)((char *)&ui->game.saves.options + offset);
}

// Choosing a percentage steps it up and then round to the start, so that a mouse can set it too.
static Request change_percent(Ui *ui, int offset, int step)
{
    int *percent = option_at(ui, offset);
    int least = offset == OPTION(speed_percent) ? SLOWEST_GAME_PERCENT : 0;
    int next = *percent + PERCENT_STEP * (step == 0 ? 1 : step);
    *percent = step == 0 && next > 100 ? least : SDL_clamp(next, least, 100);
    ui_options_changed(ui);
    return STAY;
}

static Request toggle(Ui *ui, int offset, int step)
{
    (void)step;
    *option_at(ui, offset) = !*option_at(ui, offset);
    ui_options_changed(ui);
    return STAY;
}

static void add_option(const Ui *ui, Menu *menu, const char *label, MenuHandler *handler,
                       int offset)
{
    MenuItem *item = menu_add_handled(menu, label, handler, offset);
    int value = *option_at(ui, offset);
    item->adjustable = true;
    if (handler == toggle) {
        item->value = text_excerpt(value ? "on" : "off");
    } else {
        snprintf(item->value.text, sizeof item->value.text, "%d %%", value);
    }
}

static void build_options(const Ui *ui, Menu *menu)
{
    menu->heading = "Options";
    add_option(ui, menu, "Music", change_percent, OPTION(music_percent));
    add_option(ui, menu, "Effects", change_percent, OPTION(effects_percent));
    add_option(ui, menu, "Full screen", toggle, OPTION(full_screen));
    add_option(ui, menu, "Screen shake", toggle, OPTION(shake));
    add_option(ui, menu, "Ghost of best run", toggle, OPTION(ghost));
    add_option(ui, menu, "Game speed", change_percent, OPTION(speed_percent));
    menu_add(menu, "Keys", OPEN(SCREEN_KEYS))->value = text_excerpt("change…");
    menu_add(menu, "Back", BACK);
    menu_lay_out(menu, 240, 0);
}

const Screen OPTIONS_SCREEN = {build_options, menu_draw_panel};

static Request begin_rebinding(Ui *ui, int binding, int step)
{
    (void)binding, (void)step;
    ui->rebinding = true;
    return STAY;
}

static void stop_rebinding(Ui *ui)
{
    ui->rebinding = false;
}

static InputMode keys_input_mode(const Ui *ui)
{
    return ui->rebinding ? INPUT_BINDING : INPUT_MENU;
}

static Request handle_keys(Ui *ui, Action action)
{
    if (!ui->rebinding) {
        return PASS;
    }
    if (action.kind == ACTION_BIND) {
        options_bind(&ui->game.saves.options, (Binding)ui->selected, action.value);
        ui_options_changed(ui);
        stop_rebinding(ui);
    } else if (action.kind == ACTION_PAUSE || action.kind == ACTION_BACK ||
               action.kind == ACTION_LEAVE) {
        stop_rebinding(ui);
    }
    return STAY;
}

static Request reset_keys(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    Options defaults = options_defaults();
    SDL_memcpy(ui->game.saves.options.keys, defaults.keys, sizeof defaults.keys);
    ui_options_changed(ui);
    return STAY;
}

// By the letter that is printed on the key, in the layout in use.
static Word key_name(int key)
{
    return text_excerpt(SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key)));
}

static void build_keys(const Ui *ui, Menu *menu)
{
    static const char *const LABELS[BINDING_COUNT] = {"Left", "Right", "Up (jumps too)",
                                                      "Down", "Jump",  "Restart"};
    menu->heading = "Keys";
    menu->footer = ui->rebinding ? "Esc keeps the old key" : "Choose an action, then press its key";
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        const int *keys = ui->game.saves.options.keys[binding];
        Word *value = &menu_add_handled(menu, LABELS[binding], begin_rebinding, binding)->value;
        snprintf(value->text, sizeof value->text, "%.20s%s%.20s",
                 keys[0] ? key_name(keys[0]).text : "none", keys[1] ? " or " : "",
                 keys[1] ? key_name(keys[1]).text : "");
        *value = ui->rebinding && binding == menu->selected ? text_excerpt("press a key…") : *value;
    }
    menu_add_handled(menu, "Reset all", reset_keys, 0);
    menu_add(menu, "Back", BACK);
    menu_lay_out(menu, 240, 0);
}

const Screen KEYS_SCREEN = {build_keys, menu_draw_panel, handle_keys, .input_mode = keys_input_mode,
                            .covered = stop_rebinding};
