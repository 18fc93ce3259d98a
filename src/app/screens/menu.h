// A screen that is a list of items, worked alike by keyboard, pad and mouse. The items are built
// afresh whenever they are needed, so they cannot go stale.
#pragma once

#include "screen.h"

// `step` is 0 when the item is chosen, and -1 or 1 when it is adjusted with left or right.
typedef Request MenuHandler(Ui *ui, int argument, int step);

typedef struct {
    const char *label;
    Request request;
    MenuHandler *handler; // if not NULL, it gives the request
    int argument;
    Word value; // shown at the right
    bool adjustable, locked;
    SDL_Rect rect; // empty if it is on another page
} MenuItem;

enum { MENU_MOST_ITEMS = 64, MENU_ROW_HEIGHT = 18 };

struct Menu {
    MenuItem items[MENU_MOST_ITEMS];
    int count, columns, selected;
    const char *heading, *footer; // the footer may name keys, as in prompts.h
    SDL_Rect panel;
    bool restarts, leave_quits; // whether ACTION_RESTART and ACTION_LEAVE are shortcuts here
};

Request menu_handle(Ui *ui, const Screen *screen, Action action);
void menu_draw(const Ui *ui, const Screen *screen);

// For building screens.
MenuItem *menu_add(Menu *menu, const char *label, Request request);
MenuItem *menu_add_handled(Menu *menu, const char *label, MenuHandler *handler, int argument);

// Lays the items out as a list in a centred panel, leaving `extra` pixels under the heading.
void menu_lay_out(Menu *menu, int width, int extra);
void menu_move(Menu *menu, SDL_Point corner);
void menu_draw_items(const Ui *ui, const Menu *menu);

// Dims the game, and draws the panel with its heading, items and footer.
void menu_draw_panel(const Ui *ui, const Menu *menu);
