// The open screens: play at the bottom, then perhaps the tuner, then any menus. Only the top one is
// drawn, and it gets the actions.
#pragma once

#include "screen.h"

enum { MOST_SCREENS = 8 };

typedef struct {
    Ui *ui;
    ScreenId ids[MOST_SCREENS];
    WidgetState widgets[MOST_SCREENS]; // of each screen that is covered
    int depth;
    bool quitting;
} ScreenStack;

void screens_start(ScreenStack *stack, Ui *ui, ScreenId over_play);
void screens_obey(ScreenStack *stack, Request request);
void screens_handle(ScreenStack *stack, Action action);
void screens_tick(const ScreenStack *stack);
void screens_draw(const ScreenStack *stack);

ScreenId screens_top_id(const ScreenStack *stack);
const Screen *screens_top(const ScreenStack *stack);
InputMode screens_input_mode(const ScreenStack *stack);
bool screens_have(const ScreenStack *stack, ScreenId id);
bool screens_let_game_run(const ScreenStack *stack);
