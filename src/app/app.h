// The window's loop, a frame at a time: app_update and then app_draw. Tests call those two just as
// the main loop does.
//
//   SDL event -> Action (input/action.c) -> the top screen (screens/stack.c) -> Input -> game_tick
#pragma once

#include "lessons/lesson_ui.h"
#include "screens/stack.h"
#include "tuner/tuner.h"

typedef struct {
    Ui ui;
    ScreenStack screens;
    Tuner tuner;
    LessonUi lesson_ui;
} App;

// `app` is zeroed. Call ui_close whether or not this succeeds.
bool app_open(App *app, const Launch *launch, Problems *problems);

// Sound and gamepads.
void app_open_devices(App *app);

void app_handle(App *app, Action action);

// Handles the waiting events, and moves everything on by the time since the last frame.
void app_update(App *app, double elapsed_seconds);
void app_draw(App *app);
