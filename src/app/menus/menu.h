// Menus: a stack of screens over the game, worked alike by keyboard, pad and mouse.
//
// A screen has no state of its own. Its items are built afresh from the app whenever they are
// needed, so they cannot go stale.
#pragma once

#include "catalogue.h"
#include "input/controls.h"

typedef struct App App;

// `step` is 0 when the item is chosen, and -1 or 1 when it is adjusted with left or right.
typedef void MenuAction(App *app, int argument, int step);

typedef struct {
    const char *label;
    MenuAction *action;
    int argument;
    Word value; // shown at the right
    bool adjustable, locked;
    SDL_Rect rect; // empty if it is on another page
} MenuItem;

enum { MENU_MOST_ITEMS = 48, MENU_MOST_DEPTH = 6, MENU_ROW_HEIGHT = 18 };

typedef struct {
    MenuItem items[MENU_MOST_ITEMS];
    int count, columns, selected;
    const char *heading, *footer;
    SDL_Rect panel;
} Menu;

typedef struct {
    void (*build)(const App *app, Menu *menu);
    void (*draw)(const App *app, const Menu *menu);
    bool lets_game_run; // behind it, if it is the lowest screen
    bool stays;         // Back does not leave it
} Screen;

extern const Screen TITLE_SCREEN, LEVELS_SCREEN, LESSONS_SCREEN, OPTIONS_SCREEN, KEYS_SCREEN,
    PAUSE_SCREEN, RESULTS_SCREEN, ENDING_SCREEN, UNSAVED_SCREEN;

typedef struct {
    const Screen *screens[MENU_MOST_DEPTH];
    int selected[MENU_MOST_DEPTH];
    int depth; // 0 in play
    Catalogue campaign, lessons;
    bool rebinding; // waiting for a key, for the selected action
} Menus;

// NULL in play.
const Screen *menus_top(const Menus *menus);
void menus_push(App *app, const Screen *screen);
void menus_handle(App *app, const SDL_Event *event, Nav nav);
void menus_draw(const App *app);
void menus_free(Menus *menus);

// For building screens.
MenuItem *menu_add(Menu *menu, const char *label, MenuAction *action, int argument);

// Lays the items out as a list in a centred panel, leaving `extra` pixels under the heading.
void menu_lay_out(Menu *menu, int width, int extra);
void menu_draw_items(const App *app, const Menu *menu);

// Dims the game, and draws the panel with its heading, items and footer.
void menu_draw_panel(const App *app, const Menu *menu);

// Actions that several screens share (actions.c).
MenuAction action_back, action_restart, action_open_levels, action_open_options, action_title,
    action_quit;

// Leaves all menus for a level. If it cannot be opened, says why and stays.
void menus_start_level(App *app, const char *level);

// The index of the first campaign level that is not finished; their count if all are.
int campaign_frontier(const App *app, const Names *campaign);

// Takes the next key press for the action being rebound (options_screen.c).
void keys_screen_capture(App *app, const SDL_Event *event, Nav nav);
