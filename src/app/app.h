// The running game. A frame is app_update and then app_draw; tests call those two just as the main
// loop does.
#pragma once

#include "input/controls.h"
#include "launch.h"
#include "notices.h"
#include "play/play.h"

typedef struct App {
    const Places *places;
    Video video;
    Canvas canvas;
    Controls controls;
    Options options;
    Desk desk;
    Play play;
    Toast toast;
    bool paused;
    bool quitting;
} App;

// `app` is zeroed. Call app_close whether or not this succeeds.
bool app_open(App *app, const Launch *launch, Problems *problems);

// Does nothing the second time. It waits for the first level to load, so that a bad file is
// reported without a window flashing up, and on a machine with no display.
bool app_open_window(App *app, Problems *problems);
void app_open_devices(App *app);
void app_close(App *app, Problems *problems);

// Handles the waiting events, and moves everything on by the time since the last frame.
void app_update(App *app, double elapsed_seconds);
void app_draw(App *app);
