// The tuner: a panel of every tuning key beside the running game.
//
//   layout.c   where each widget is        input.c    mouse, keyboard and pad
//   edit.c     changing values, and undo   panel.c    drawing the panel
//   save.c     writing the file            overlay.c  arcs, graph and boxes over the game
//   typing.c   typed values and names      checker.c  searching in the background
#pragma once

#include "checker.h"
#include "overlay.h"
#include "play/ticker.h"

typedef struct App App;

enum { TUNER_WIDTH = 244, TUNER_LEGEND_HEIGHT = 28, UNDO_DEPTH = 128 };

typedef struct {
    int file; // on the desk
    Tuning before, after;
} Undo;

typedef enum { TYPING_NOTHING, TYPING_VALUE, TYPING_PRESET_NAME } Typing;

typedef struct {
    bool open;
    int focus, hover; // widgets; see layout.h
    int scroll;       // the first row of the list that shows
    bool dragging;
    Typing typing;
    Word typed;
    bool typed_is_suggestion; // the first key typed replaces it
    double repeat_seconds;    // until a held pad button repeats

    Undo undos[UNDO_DEPTH]; // a ring
    int undo_next, undo_count;

    bool paused, slow, rewinding;
    bool away; // paused until the window has the focus again
    Ticker rewind_ticker;

    Overlay overlay;
    Checker *checker; // NULL until the tuner is first opened
} Tuner;

void tuner_show(App *app, bool open);
void tuner_free(Tuner *tuner);

// Ends any drag, typing or rewind, as when a menu takes over.
void tuner_let_go(Tuner *tuner);
void tuner_level_changed(Tuner *tuner);

// Returns whether the event was the tuner's.
bool tuner_handle(App *app, const SDL_Event *event);

// After each tick.
void tuner_react(Tuner *tuner, const World *world, Events events);

// Rewinds, if that is held. Returns the speed at which the game is to run.
double tuner_control_time(App *app, double elapsed_seconds);
void tuner_update(App *app, double elapsed_seconds);

// How much of the picture is left to the game.
int tuner_game_width(const App *app);
void tuner_draw(const App *app);

// input.c and panel.c
void tuner_repeat_pad(App *app, double elapsed_seconds);
void tuner_draw_panel(const App *app);

// Rounded to fit the panel.
Word tuner_value_text(const TuningKey *key, double value);
