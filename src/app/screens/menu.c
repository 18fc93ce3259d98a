#include "menu.h"

#include "draw/font.h"
#include "input/prompts.h"
#include "widgets/interact.h"
#include "widgets/paint.h"

enum { MENU_ITEM = 1 }; // the kind of all its widgets
enum { HEADING_HEIGHT = 38, ROW_HEIGHT = 18, FOOTER_HEIGHT = LINE_HEIGHT + 2, PAD = 10 };

int menu_selected(const Ui *ui)
{
    return ui->widgets.focus.index;
}

void menu_select(Ui *ui, int index)
{
    widgets_focus(&ui->widgets, (WidgetId){MENU_ITEM, index});
}

void menu_build(Menu *menu, const Ui *ui, const Screen *screen)
{
    *menu = (Menu){ui, {.fallback = {MENU_ITEM}, .focus_follows_pointer = true}};
    screen->build(ui, menu);
}

static Request choose(Ui *ui, const MenuItem *item, int step)
{
    if (item->locked) {
        return STAY;
    }
    audio_play(&ui->audio, step == 0 ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
    return item->handler ? item->handler(ui, item->argument, step) : item->request;
}

Request menu_handle(Ui *ui, const Screen *screen, Action action)
{
    Menu menu;
    menu_build(&menu, ui, screen);
    if (action.kind == ACTION_RESTART && menu.restarts) {
        return RESTART;
    }
    if (action.kind == ACTION_LEAVE && menu.leave_quits) {
        return QUIT;
    }
    int before = menu_selected(ui);
    if (action_goes_back(action)) {
        if (!screen->stays) {
            return BACK;
        }
        menu_select(ui, menu.widgets.count - 1); // which is always the way out
    }
    WidgetEvent event = widgets_handle(&ui->widgets, &menu.widgets, arrows_for_widgets(action));
    if (event.kind == WIDGET_PRESSED || event.kind == WIDGET_STEPPED) {
        return choose(ui, &menu.items[event.id.index], event.steps);
    }
    if (menu_selected(ui) != before) {
        audio_play(&ui->audio, SOUND_MENU_MOVE);
    }
    return STAY;
}

void menu_draw(const Ui *ui, const Screen *screen)
{
    Menu menu;
    menu_build(&menu, ui, screen);
    screen->draw_menu(ui, &menu);
    paint_scroll_bar(&ui->canvas, &menu.widgets.scroll);
}

MenuItem *menu_add(Menu *menu, const char *label, Request request)
{
    int index = SDL_min(menu->widgets.count, MOST_WIDGETS - 1);
    Widget *widget = widgets_add_row(&menu->widgets, (Widget){{MENU_ITEM, index}, .label = label});
    menu->items[index] = (MenuItem){widget, request};
    return &menu->items[index];
}

MenuItem *menu_add_handled(Menu *menu, const char *label, MenuHandler *handler, int argument)
{
    MenuItem *item = menu_add(menu, label, STAY);
    item->handler = handler;
    item->argument = argument;
    return item;
}

void menu_continue_row(Menu *menu)
{
    menu->widgets.rows--;
}

static int panel_height(const Menu *menu)
{
    return (menu->heading ? HEADING_HEIGHT : PAD) + menu->widgets.rows * ROW_HEIGHT + PAD +
           (menu->footer ? FOOTER_HEIGHT : 0);
}

// The two arrows of a value lie side by side, and the value is written across them.
static void place_rows(Menu *menu, SDL_Rect panel, int body_height)
{
    enum { ARROW_WIDTH = 40 };
    SDL_Rect area = rect_inset(panel, PAD, 0);
    cut_top(&area, menu->heading ? HEADING_HEIGHT : PAD);
    cut_bottom(&area, PAD + (menu->footer ? FOOTER_HEIGHT : 0));
    menu->panel = panel;
    menu->body = cut_top(&area, body_height);
    for (int i = 0; i < menu->widgets.count; i++) {
        Widget *widget = &menu->widgets.items[i];
        SDL_Rect row = {area.x, area.y + widget->row * ROW_HEIGHT, area.w, ROW_HEIGHT - 1};
        widget->rect = row;
        widget->more = cut_right(&row, widget->adjustable ? ARROW_WIDTH : 0);
        widget->less = cut_right(&row, widget->adjustable ? ARROW_WIDTH : 0);
    }
    area.w += PAD - 2; // the scroll bar goes in the margin
    widgets_scroll(&menu->widgets, 0, area, ROW_HEIGHT, &menu->ui->widgets);
}

void menu_lay_out(Menu *menu, int width, int body_height)
{
    place_rows(menu, rect_centred(menu->ui->picture, width, panel_height(menu) + body_height),
               body_height);
}

void menu_lay_out_at(Menu *menu, int width, SDL_Point corner)
{
    SDL_Rect picture = menu->ui->picture;
    SDL_Rect panel = rect_centred(picture, width, panel_height(menu));
    panel.x = SDL_min(corner.x, picture.w - panel.w);
    panel.y = SDL_min(corner.y, picture.h - panel.h);
    place_rows(menu, panel, 0);
}

static void draw_item(const Canvas *canvas, const MenuItem *item, bool selected)
{
    const Widget *widget = item->widget;
    SDL_Rect text = rect_inset(widget->rect, 8, 2);
    SDL_Color colour = selected ? INK : item->locked ? HAZE : CREAM;
    Pen value = {selected ? INK : SKY, ALIGN_RIGHT};
    if (selected) {
        canvas_panel(canvas, widget->rect, GOLD, GINGER);
    }
    if (!*item->value.text) {
        paint_label(canvas, widget->rect, colour, widget->label);
        return;
    }
    int room = text.w - font_draw(canvas, text.x, text.y, (Pen){colour}, widget->label).x;
    if (widget->adjustable) {
        Pen arrow = {selected ? INK : HAZE};
        font_draw(canvas, widget->less.x + 8, text.y, arrow, "←");
        arrow.align = ALIGN_RIGHT;
        font_draw(canvas, text.x + text.w, text.y, arrow, "→");
        value.align = ALIGN_CENTRE;
    }
    value.wrap = room + 6;
    value.most_lines = 1;
    font_draw(canvas, widget->adjustable ? widget->more.x : text.x + text.w, text.y, value,
              item->value.text);
}

void menu_draw_items(const Ui *ui, const Menu *menu)
{
    for (int i = 0; i < menu->widgets.count; i++) {
        if (!menu->widgets.items[i].hidden) {
            draw_item(&ui->canvas, &menu->items[i], i == menu_selected(ui));
        }
    }
}

void menu_draw_panel(const Ui *ui, const Menu *menu)
{
    const Canvas *canvas = &ui->canvas;
    SDL_Rect panel = menu->panel;
    int middle = panel.x + panel.w / 2;
    canvas_fill(canvas, ui->picture, with_alpha(INK, 0.45));
    canvas_panel(canvas, (SDL_Rect){panel.x - 1, panel.y - 1, panel.w + 2, panel.h + 4}, INK, INK);
    canvas_panel(canvas, panel, PANEL, SLATE);
    font_draw(canvas, middle, panel.y + 6, (Pen){GOLD, ALIGN_CENTRE, .scale = 2, .outlined = true},
              menu->heading);
    menu_draw_items(ui, menu);
    if (menu->footer) {
        font_draw(canvas, middle, panel.y + panel.h - LINE_HEIGHT - 6, (Pen){MIST, ALIGN_CENTRE},
                  prompt_fill(&ui->controls, menu->footer).text);
    }
}
