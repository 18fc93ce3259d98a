// The running game. A frame is app_update and then app_draw; tests call those two just as the main
// loop does.
#pragma once

#include "audio.h"
#include "input/controls.h"
#include "launch.h"
#include "menus/menu.h"
#include "notices.h"
#include "play/play.h"
#include "saves.h"
#include "tuner/tuner.h"

struct App {
    const Folders *folders;
    Names campaign; // its levels, in order
    Video video;
    Canvas canvas;
    Audio audio;
    Controls controls;
    Saves saves;
    Desk desk;
    Play play;
    Menus menus;
    Tuner tuner;
    Toast toast;
    bool quitting;
};

// `app` is zeroed. Call app_close whether or not this succeeds.
bool app_open(App *app, const Launch *launch, Problems *problems);

// Does nothing the second time. It waits for the first level to load, so that a bad file is
// reported without a window flashing up, and on a machine with no display.
bool app_open_window(App *app, Problems *problems);

// Sound and gamepads.
void app_open_devices(App *app);
void app_close(App *app, Problems *problems);

// Handles the waiting events, and moves everything on by the time since the last frame.
void app_update(App *app, double elapsed_seconds);
void app_draw(App *app);

// Puts the options into effect, and saves them.
void app_options_changed(App *app);

// Whether the title is what lies under any other menu.
static inline bool app_at_title(const App *app)
{
    return app->menus.depth > 0 && app->menus.screens[0] == &TITLE_SCREEN;
}
