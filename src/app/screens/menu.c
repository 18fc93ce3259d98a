#include "menu.h"

#include "draw/font.h"
#include "input/prompts.h"

enum { HEADING_HEIGHT = 38, PAD = 10 };

static void select_item(Ui *ui, int index)
{
    if (index != ui->selected) {
        ui->selected = index;
        audio_play(&ui->audio, SOUND_MENU_MOVE);
    }
}

static Request choose(Ui *ui, const MenuItem *item, int step)
{
    if (item->locked) {
        return STAY;
    }
    audio_play(&ui->audio, step == 0 ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
    return item->handler ? item->handler(ui, item->argument, step) : item->request;
}

static Request handle_pointer(Ui *ui, const Menu *menu, Action action)
{
    for (int i = 0; i < menu->count; i++) {
        if (SDL_PointInRect(&action.at, &menu->items[i].rect)) {
            select_item(ui, i);
            return action.kind == ACTION_CLICK ? choose(ui, &menu->items[i], 0) : STAY;
        }
    }
    return STAY;
}

static Request handle_arrow(Ui *ui, const Menu *menu, ActionKind arrow)
{
    int step = arrow == ACTION_LEFT || arrow == ACTION_UP ? -1 : 1;
    bool sideways = arrow == ACTION_LEFT || arrow == ACTION_RIGHT;
    if (sideways && menu->items[menu->selected].adjustable) {
        return choose(ui, &menu->items[menu->selected], step);
    }
    if (!sideways || menu->columns > 1) {
        int by = step * (sideways ? 1 : menu->columns) % menu->count;
        select_item(ui, (menu->selected + by + menu->count) % menu->count);
    }
    return STAY;
}

Request menu_handle(Ui *ui, const Screen *screen, Action action)
{
    Menu menu = {.columns = 1, .selected = ui->selected};
    screen->build(ui, &menu);
    if (action.kind == ACTION_RESTART && menu.restarts) {
        return RESTART;
    }
    if (action.kind == ACTION_LEAVE && menu.leave_quits) {
        return QUIT;
    }
    if (action.kind == ACTION_BACK || action.kind == ACTION_PAUSE || action.kind == ACTION_LEAVE) {
        if (!screen->stays) {
            return BACK;
        }
        select_item(ui, menu.count - 1); // which is always the way out
    } else if (menu.selected >= menu.count) {
        select_item(ui, 0);
    } else if (action.kind == ACTION_CONFIRM) {
        return choose(ui, &menu.items[menu.selected], 0);
    } else if (action.kind >= ACTION_LEFT && action.kind <= ACTION_DOWN) {
        return handle_arrow(ui, &menu, action.kind);
    } else if (action.kind == ACTION_CLICK || (action.kind == ACTION_POINT && action.value)) {
        // A pointer that merely lies where the window opened has chosen nothing.
        return handle_pointer(ui, &menu, action);
    }
    return STAY;
}

void menu_draw(const Ui *ui, const Screen *screen)
{
    Menu menu = {.columns = 1, .selected = ui->selected};
    screen->build(ui, &menu);
    screen->draw_menu(ui, &menu);
}

MenuItem *menu_add(Menu *menu, const char *label, Request request)
{
    menu->count += menu->count < MENU_MOST_ITEMS;
    menu->items[menu->count - 1] = (MenuItem){label, request};
    return &menu->items[menu->count - 1];
}

MenuItem *menu_add_handled(Menu *menu, const char *label, MenuHandler *handler, int argument)
{
    MenuItem *item = menu_add(menu, label, STAY);
    item->handler = handler;
    item->argument = argument;
    return item;
}

void menu_lay_out(Menu *menu, int width, int extra)
{
    int top = (menu->heading ? HEADING_HEIGHT : PAD) + extra;
    int height = top + menu->count * MENU_ROW_HEIGHT + PAD + (menu->footer ? LINE_HEIGHT + 2 : 0);
    menu->panel =
        (SDL_Rect){(PICTURE_WIDTH - width) / 2, (PICTURE_HEIGHT - height) / 2, width, height};
    for (int i = 0; i < menu->count; i++) {
        menu->items[i].rect =
            (SDL_Rect){menu->panel.x + PAD, menu->panel.y + top + i * MENU_ROW_HEIGHT,
                       width - 2 * PAD, MENU_ROW_HEIGHT - 1};
    }
}

void menu_move(Menu *menu, SDL_Point corner)
{
    for (int i = 0; i < menu->count; i++) {
        menu->items[i].rect.x += corner.x - menu->panel.x;
        menu->items[i].rect.y += corner.y - menu->panel.y;
    }
    menu->panel.x = corner.x;
    menu->panel.y = corner.y;
}

void menu_draw_items(const Ui *ui, const Menu *menu)
{
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        SDL_Rect rect = item->rect;
        bool selected = i == menu->selected;
        Pen pen = {selected ? INK : CREAM};
        if (selected) {
            canvas_panel(&ui->canvas, rect, GOLD, GINGER);
        }
        if (!*item->value.text) {
            pen.align = ALIGN_CENTRE;
            font_draw(&ui->canvas, rect.x + rect.w / 2, rect.y + 2, pen, item->label);
            continue;
        }
        font_draw(&ui->canvas, rect.x + 8, rect.y + 2, pen, item->label);
        pen = (Pen){selected ? INK : SKY, ALIGN_RIGHT};
        font_print(&ui->canvas, rect.x + rect.w - 8, rect.y + 2, pen,
                   selected && item->adjustable ? "←  %s  →" : "%s", item->value.text);
    }
}

void menu_draw_panel(const Ui *ui, const Menu *menu)
{
    const Canvas *canvas = &ui->canvas;
    SDL_Rect panel = menu->panel;
    canvas_fill(canvas, WHOLE_PICTURE, with_alpha(INK, 0.45));
    canvas_panel(canvas, (SDL_Rect){panel.x - 1, panel.y - 1, panel.w + 2, panel.h + 4}, INK, INK);
    canvas_panel(canvas, panel, PANEL, SLATE);
    font_draw(canvas, PICTURE_WIDTH / 2, panel.y + 6,
              (Pen){GOLD, ALIGN_CENTRE, .scale = 2, .outlined = true}, menu->heading);
    menu_draw_items(ui, menu);
    if (menu->footer) {
        font_draw(canvas, PICTURE_WIDTH / 2, panel.y + panel.h - LINE_HEIGHT - 6,
                  (Pen){MIST, ALIGN_CENTRE}, prompt_fill(&ui->controls, menu->footer).text);
    }
}
