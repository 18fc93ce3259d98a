// Rebinding keys and pad buttons: a table with a row for each action.
#include "draw/font.h"
#include "input/prompts.h"
#include "menu.h"

typedef enum { CELL_KEY, CELL_SECOND_KEY, CELL_CLEAR, CELL_PAD, CELLS_IN_A_ROW } BindingCell;

// The first cell holds the action's name too, and takes what the others leave.
static const int WIDTHS[CELLS_IN_A_ROW] = {
    [CELL_SECOND_KEY] = 76, [CELL_CLEAR] = 20, [CELL_PAD] = 62};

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

static InputMode input_mode(const Ui *ui)
{
    return ui->rebinding ? INPUT_BINDING : INPUT_MENU;
}

// A pad's button is taken in any cell of the row, and a key in the pad's cell becomes the first.
static void bind_press(Ui *ui, Action press)
{
    Options *options = &ui->game.saves.options;
    Binding binding = (Binding)(menu_selected(ui) / CELLS_IN_A_ROW);
    if (press.from_pad || menu_selected(ui) % CELLS_IN_A_ROW != CELL_SECOND_KEY) {
        bindings_bind(press.from_pad ? options->pad : options->keys, binding, press.value);
    } else if (!bindings_bind_second(options->keys, binding, press.value)) {
        toast_show(&ui->game.toast, TONE_WARNING, "%s is the only key for %s, so it stays there.",
                   prompt_key(press.value).text,
                   BINDINGS[binding_of(ui->controls.options->keys, press.value)].label);
    }
    ui_options_changed(ui);
}

static Request handle(Ui *ui, Action action)
{
    if (!ui->rebinding) {
        return PASS;
    }
    bool clicks_anew = action.kind == ACTION_CLICK && action.value != 2;
    if (action.kind == ACTION_BIND) {
        bind_press(ui, action);
    }
    ui->rebinding = !(action.kind == ACTION_BIND || action_goes_back(action) || clicks_anew);
    return STAY;
}

static Request clear_second_key(Ui *ui, int binding, int step)
{
    (void)step;
    ui->game.saves.options.keys[binding][1] = 0;
    ui_options_changed(ui);
    return STAY;
}

static Request reset_all(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    Options defaults = options_defaults();
    SDL_memcpy(ui->game.saves.options.keys, defaults.keys, sizeof defaults.keys);
    SDL_memcpy(ui->game.saves.options.pad, defaults.pad, sizeof defaults.pad);
    ui_options_changed(ui);
    return STAY;
}

static void add_row(const Ui *ui, Menu *menu, int binding)
{
    const Options *options = &ui->game.saves.options;
    const int *keys = options->keys[binding];
    menu_add_handled(menu, BINDINGS[binding].label, begin_rebinding, 0)->value =
        prompt_key(keys[0]);
    menu_continue_row(menu);
    menu_add_handled(menu, "", begin_rebinding, 0)->value = prompt_key(keys[1]);
    menu_continue_row(menu);
    menu_add_handled(menu, "✗", clear_second_key, binding)->locked = !keys[1];
    menu_continue_row(menu);
    menu_add_handled(menu, "", begin_rebinding, 0)->value =
        text_excerpt(prompt_pad_button(&ui->controls, (PadCode)options->pad[binding][0]));
}

static void build(const Ui *ui, Menu *menu)
{
    menu->heading = "Controls";
    menu->footer = ui->rebinding ? "Press a key or a button. {key:pause} keeps the old one"
                                 : "Choose one, then press its new key or pad button";
    menu->widgets.is_grid = true;
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        add_row(ui, menu, binding);
    }
    if (ui->rebinding) {
        menu->items[menu_selected(ui)].value = text_excerpt("press…");
    }
    menu_add_handled(menu, "Reset all", reset_all, 0);
    menu_add(menu, "Back", BACK);
    menu_lay_out(menu, 380, LINE_HEIGHT + 2);
    for (int i = 0; i < BINDING_COUNT * CELLS_IN_A_ROW; i += CELLS_IN_A_ROW) {
        Widget *cells = &menu->widgets.items[i];
        for (int cell = CELL_PAD; cell > CELL_KEY; cell--) {
            cells[cell].rect = cut_right(&cells[CELL_KEY].rect, WIDTHS[cell]);
        }
    }
}

static void draw(const Ui *ui, const Menu *menu)
{
    static const char *const TITLES[CELLS_IN_A_ROW] = {"Key", "Second key", "", "Pad"};
    menu_draw_panel(ui, menu);
    for (int cell = 0; cell < CELLS_IN_A_ROW; cell++) {
        SDL_Rect rect = menu->widgets.items[cell].rect;
        font_draw(&ui->canvas, rect.x + rect.w - 8, menu->body.y, (Pen){MIST, ALIGN_RIGHT},
                  TITLES[cell]);
    }
}

const Screen KEYS_SCREEN = {build, draw, handle, .input_mode = input_mode,
                            .covered = stop_rebinding};
