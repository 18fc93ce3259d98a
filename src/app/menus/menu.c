#include "menu.h"

#include "app.h"
#include "draw/font.h"

enum { HEADING_HEIGHT = 38, PAD = 10 };

const Screen *menus_top(const Menus *menus)
{
    return menus->depth > 0 ? menus->screens[menus->depth - 1] : NULL;
}

void menus_push(App *app, const Screen *screen)
{
    Menus *menus = &app->menus;
    if (menus->depth < MENU_MOST_DEPTH && menus_top(menus) != screen) {
        menus->screens[menus->depth] = screen;
        menus->selected[menus->depth++] = 0;
    }
    menus->rebinding = false;
    tuner_let_go(&app->tuner);
}

void menus_free(Menus *menus)
{
    catalogue_free(&menus->campaign);
    catalogue_free(&menus->lessons);
}

static void build(const App *app, Menu *menu)
{
    *menu = (Menu){.columns = 1, .selected = app->menus.selected[app->menus.depth - 1]};
    menus_top(&app->menus)->build(app, menu);
}

static void select_item(App *app, int index)
{
    int *selected = &app->menus.selected[app->menus.depth - 1];
    if (index != *selected) {
        *selected = index;
        audio_play(&app->audio, SOUND_MENU_MOVE);
    }
}

static void act(App *app, const MenuItem *item, int step)
{
    if (!item->locked) {
        audio_play(&app->audio, step == 0 ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
        item->action(app, item->argument, step);
    }
}

static void handle_mouse(App *app, const Menu *menu, const SDL_Event *event)
{
    bool click = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    SDL_Point at = click ? video_picture_point(&app->video, event->button.x, event->button.y)
                         : video_picture_point(&app->video, event->motion.x, event->motion.y);
    // A pointer that merely lies where the window opened has chosen nothing.
    bool moved = event->type == SDL_MOUSEMOTION && (event->motion.xrel || event->motion.yrel);
    for (int i = 0; (click || moved) && i < menu->count; i++) {
        if (SDL_PointInRect(&at, &menu->items[i].rect)) {
            select_item(app, i);
            if (click) {
                act(app, &menu->items[i], 0);
            }
            return;
        }
    }
}

static void handle_arrow(App *app, const Menu *menu, Nav nav)
{
    int step = nav == NAV_LEFT || nav == NAV_UP ? -1 : 1;
    bool sideways = nav == NAV_LEFT || nav == NAV_RIGHT;
    if (sideways && menu->items[menu->selected].adjustable) {
        act(app, &menu->items[menu->selected], step);
    } else if (!sideways || menu->columns > 1) {
        int by = step * (sideways ? 1 : menu->columns) % menu->count;
        select_item(app, (menu->selected + by + menu->count) % menu->count);
    }
}

void menus_handle(App *app, const SDL_Event *event, Nav nav)
{
    if (app->menus.rebinding) {
        keys_screen_capture(app, event, nav);
        return;
    }
    const Screen *screen = menus_top(&app->menus);
    Menu menu;
    build(app, &menu);
    if (nav == NAV_LEAVE && screen == &PAUSE_SCREEN) {
        action_quit(app, 0, 0);
    } else if (nav == NAV_BACK || nav == NAV_PAUSE || nav == NAV_LEAVE) {
        if (screen->stays) {
            select_item(app, menu.count - 1); // which is always the way out
        } else {
            action_back(app, 0, 0);
        }
    } else if (nav == NAV_RESTART && (screen == &PAUSE_SCREEN || screen == &RESULTS_SCREEN)) {
        action_restart(app, 0, 0);
    } else if (menu.selected >= menu.count) {
        select_item(app, 0);
    } else if (nav == NAV_CONFIRM) {
        act(app, &menu.items[menu.selected], 0);
    } else if (nav >= NAV_LEFT && nav <= NAV_DOWN) {
        handle_arrow(app, &menu, nav);
    } else {
        handle_mouse(app, &menu, event);
    }
}

void menus_draw(const App *app)
{
    if (app->menus.depth > 0) {
        Menu menu;
        build(app, &menu);
        menus_top(&app->menus)->draw(app, &menu);
    }
}

MenuItem *menu_add(Menu *menu, const char *label, MenuAction *action, int argument)
{
    menu->count += menu->count < MENU_MOST_ITEMS;
    menu->items[menu->count - 1] = (MenuItem){label, action, argument};
    return &menu->items[menu->count - 1];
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

void menu_draw_items(const App *app, const Menu *menu)
{
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        SDL_Rect rect = item->rect;
        bool selected = i == menu->selected;
        Pen pen = {.colour = selected ? INK : CREAM};
        if (selected) {
            canvas_panel(&app->canvas, rect, GOLD, GINGER);
        }
        if (!*item->value.text) {
            pen.align = ALIGN_CENTRE;
            font_draw(&app->canvas, rect.x + rect.w / 2, rect.y + 2, pen, item->label);
            continue;
        }
        font_draw(&app->canvas, rect.x + 8, rect.y + 2, pen, item->label);
        pen = (Pen){selected ? INK : SKY, ALIGN_RIGHT};
        font_print(&app->canvas, rect.x + rect.w - 8, rect.y + 2, pen,
                   selected && item->adjustable ? "←  %s  →" : "%s", item->value.text);
    }
}

void menu_draw_panel(const App *app, const Menu *menu)
{
    const Canvas *canvas = &app->canvas;
    SDL_Rect panel = menu->panel;
    canvas_fill(canvas, WHOLE_PICTURE, with_alpha(INK, 0.45));
    canvas_panel(canvas, (SDL_Rect){panel.x - 1, panel.y - 1, panel.w + 2, panel.h + 4}, INK, INK);
    canvas_panel(canvas, panel, PANEL, SLATE);
    font_draw(canvas, PICTURE_WIDTH / 2, panel.y + 6,
              (Pen){GOLD, ALIGN_CENTRE, .scale = 2, .outlined = true}, menu->heading);
    menu_draw_items(app, menu);
    if (menu->footer) {
        font_draw(canvas, PICTURE_WIDTH / 2, panel.y + panel.h - LINE_HEIGHT - 6,
                  (Pen){MIST, ALIGN_CENTRE}, menu->footer);
    }
}
