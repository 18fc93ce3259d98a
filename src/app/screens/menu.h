// A screen that is a list of items, each a widget with a Request or a handler.
#pragma once

#include "screen.h"

// `step` is 0 when the item is chosen, and -1 or 1 when it is adjusted.
typedef Request MenuHandler(Ui *ui, int argument, int step);

typedef struct {
    Widget *widget;
    Request request;
    MenuHandler *handler; // if not NULL, it gives the request
    int argument;
    Word value; // shown at the right
    bool locked;
} MenuItem;

struct Menu {
    const Ui *ui;
    WidgetList widgets;
    MenuItem items[MOST_WIDGETS]; // one for each widget
    const char *heading, *footer; // the footer may name keys, as in prompts.h
    SDL_Rect panel, body;         // the body is under the heading, for the screen to draw in
    bool restarts, leave_quits;   // whether ACTION_RESTART and ACTION_LEAVE are shortcuts here
};

void menu_build(Menu *menu, const Ui *ui, const Screen *screen);
Request menu_handle(Ui *ui, const Screen *screen, Action action);
void menu_draw(const Ui *ui, const Screen *screen);

// The index of the top menu's item that has the focus.
int menu_selected(const Ui *ui);
void menu_select(Ui *ui, int index);

// For building screens. Each item starts a row, unless menu_continue_row has just been called.
MenuItem *menu_add(Menu *menu, const char *label, Request request);
MenuItem *menu_add_handled(Menu *menu, const char *label, MenuHandler *handler, int argument);
void menu_continue_row(Menu *menu);

// Both lay the rows out in a panel, where they scroll if they must. The first centres it, and the
// second puts it as near to `corner` as the picture allows.
void menu_lay_out(Menu *menu, int width, int body_height);
void menu_lay_out_at(Menu *menu, int width, SDL_Point corner);

void menu_draw_items(const Ui *ui, const Menu *menu);

// Dims the game, and draws the panel with its heading, items and footer.
void menu_draw_panel(const Ui *ui, const Menu *menu);
