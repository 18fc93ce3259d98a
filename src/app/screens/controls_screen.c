// Rebinding keys and pad buttons.
#include "draw/font.h"
#include "input/prompts.h"
#include "menu.h"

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
        Options *options = &ui->game.saves.options;
        bindings_bind(action.from_pad ? options->pad : options->keys, (Binding)ui->selected,
                      action.value);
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
    SDL_memcpy(ui->game.saves.options.pad, defaults.pad, sizeof defaults.pad);
    ui_options_changed(ui);
    return STAY;
}

static void build_keys(const Ui *ui, Menu *menu)
{
    menu->heading = "Controls";
    menu->footer = ui->rebinding ? "{key:pause} keeps the old one"
                                 : "Choose an action, then press its key or pad button";
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        MenuItem *item =
            menu_add_handled(menu, BINDINGS[binding].label, begin_rebinding, (int)binding);
        PadCode code = (PadCode)ui->game.saves.options.pad[binding][0];
        item->value = text_excerpt(ui->rebinding && (int)binding == menu->selected
                                       ? "press a key or a button…"
                                       : prompt_pad_button(&ui->controls, code));
    }
    menu_add_handled(menu, "Reset all", reset_keys, 0);
    menu_add(menu, "Back", BACK);
    menu_lay_out(menu, 340, LINE_HEIGHT + 2);
}

// An item's value is its pad button. The keys are a column of their own.
static void draw_keys(const Ui *ui, const Menu *menu)
{
    enum { PAD_COLUMN_WIDTH = 64 };
    menu_draw_panel(ui, menu);
    SDL_Rect first = menu->items[0].rect;
    int right = first.x + first.w - 8;
    Pen heading = {MIST, ALIGN_RIGHT};
    font_draw(&ui->canvas, right - PAD_COLUMN_WIDTH, first.y - LINE_HEIGHT - 2, heading,
              "Keyboard");
    font_draw(&ui->canvas, right, first.y - LINE_HEIGHT - 2, heading, "Pad");
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        bool selected = (int)binding == menu->selected;
        if (!selected || !ui->rebinding) {
            font_draw(&ui->canvas, right - PAD_COLUMN_WIDTH, menu->items[binding].rect.y + 2,
                      (Pen){selected ? INK : SKY, ALIGN_RIGHT},
                      prompt_keys(&ui->game.saves.options, binding).text);
        }
    }
}

const Screen KEYS_SCREEN = {build_keys, draw_keys, handle_keys, .input_mode = keys_input_mode,
                            .covered = stop_rebinding};
