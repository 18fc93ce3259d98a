// The options.
#include "menu.h"

enum { PERCENT_STEP = 10 };

// An option is named by its offset in Options.
#define OPTION(member) ((int)offsetof(Options, member))

static int *option_at(const Ui *ui, int offset)
{
    return (int *)((char *)&ui->game.saves.options + offset);
}

// Choosing a percentage steps it up and then round to the start, so that one button can set it.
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
    item->widget->adjustable = true;
    if (offset == OPTION(bend_toggles)) {
        item->value = text_excerpt(value ? "toggle" : "hold");
    } else if (handler == toggle) {
        item->value = text_excerpt(value ? "on" : "off");
    } else {
        item->value = word_format("%d %%", value);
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
    menu_add(menu, "Controls", OPEN(SCREEN_KEYS))->value = text_excerpt("change…");
    add_option(ui, menu, "Bend button", toggle, OPTION(bend_toggles));
    menu_add(menu, "Back", BACK);
    menu_lay_out(menu, 240, 0);
    for (MenuItem *item = menu->items; item < menu->items + menu->widgets.count; item++) {
        item->widget->button = item->handler == toggle ? item->widget->rect : (SDL_Rect){0};
    }
}

const Screen OPTIONS_SCREEN = {build_options, menu_draw_panel};
