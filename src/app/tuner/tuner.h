// The tuner: a panel of every tuning key beside the running game. Its edits, their saving and the
// search are in src/game.
//
//   tuner_screen.c  on the stack            panel.c     drawing the panel
//   input.c         what each action does   overlay.c   arcs, graph and boxes over the game
//   typing.c        typed values and names  verdicts.c  what the search has found
//   layout.c        where each widget is
#pragma once

#include "overlay.h"
#include "screens/screen.h"

enum { TUNER_WIDTH = 244, TUNER_LEGEND_HEIGHT = 28 };

typedef enum { TYPING_NOTHING, TYPING_VALUE, TYPING_PRESET_NAME } Typing;

typedef struct Tuner {
    bool was_opened;
    int focus, hover; // widgets; see layout.h
    int scroll;       // the first row of the list that shows
    bool dragging;
    Typing typing;
    Word typed;
    bool typed_is_suggestion; // the first key typed replaces it
    double repeat_seconds;    // until a held pad button repeats
    Overlay overlay;
    int levels_loaded; // the game's, when the overlay was last reset
} Tuner;

Request tuner_handle(Ui *ui, Action action);
Events tuner_tick(Ui *ui);
void tuner_repeat_pad(Ui *ui, double elapsed_seconds);

// The first key typed replaces the suggestion.
void typing_begin(Ui *ui, Typing what, Word suggestion);

// Returns whether the action is used up.
bool typing_handle(Ui *ui, Action action);

void tuner_draw_panel(const Ui *ui);
void checker_draw_verdicts(Checker *checker, const Canvas *canvas, SDL_Point corner);
void checker_draw_finding(Checker *checker, const Canvas *canvas, const View *view);

// Rounded to fit the panel.
Word tuner_value_text(const TuningKey *key, double value);
