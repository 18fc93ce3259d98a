// What every screen works with: the game, and the means to show it. The stack of screens is not
// here, so no screen can reach another.
#pragma once

#include "audio.h"
#include "draw/scene.h"
#include "game.h"
#include "input/controls.h"
#include "screens/catalogue.h"
#include "widgets/widgets.h"

// What only a page can do. Each is NULL elsewhere, and its button is then left out.
typedef struct {
    void (*share)(const char *fragment); // copies the page's address, with this after the #
    void (*download)(const char *name, const char *text);
} Host;

typedef struct {
    Game game;
    Host host;
    Video video;
    Canvas canvas;
    Audio audio;
    Controls controls;
    Scene scene;
    Catalogue levels;           // the rooms and then the long levels, once ui_list_levels has run
    double ending_seconds;      // for which the ending has been shown
    SDL_Rect picture;           // which every screen is laid out in
    WidgetState widgets;        // the top screen's
    int first_dropped;          // the first map on the page of dropped maps
    bool rebinding;             // waiting for a key, on the Controls screen
    bool in_browser;            // there is no quitting, and a worker does the checking
    struct Tuner *tuner;        // known only to tuner/
    struct LessonUi *lesson_ui; // and this to lessons/
} Ui;

// `ui` is zeroed. Call ui_close whether or not this succeeds.
bool ui_open(Ui *ui, const Launch *launch, Problems *problems);
void ui_close(Ui *ui, Problems *problems);

// Prints what the game has logged since the last call.
void ui_print_log(Ui *ui);

// Puts the options into effect, and saves them.
void ui_options_changed(Ui *ui);

// After the graphics device has lost them all.
void ui_remake_textures(Ui *ui);

// Does nothing the second time.
void ui_list_levels(Ui *ui);

// Opens a text field for a widget of the top screen. `mode` is INPUT_NUMBER or INPUT_NAME.
void ui_begin_typing(Ui *ui, WidgetId id, InputMode mode, Word suggestion);

// After the player has been put somewhere else.
void ui_reset_scene(Ui *ui);

// One tick, with its dust and shake.
Events ui_tick(Ui *ui, Input input);

// One tick by the player's own keys and pads, with its sounds too.
Events ui_play_tick(Ui *ui);
