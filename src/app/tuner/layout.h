// Where the tuner's parts are. Its panel is beside the game, or under it in a narrow picture.
#pragma once

#include "tuner.h"

enum { PANEL_PAD = 6, KEY_ROW_HEIGHT = 12 };

typedef struct {
    SDL_Rect panel, footer;    // the footer has the buttons under the game
    SDL_Rect file, help, hint; // the words on the panel
    SDL_Rect stage;            // as much of the game as has nothing of the tuner's along its foot
    SDL_Rect repair_card;      // over the game, while this level is broken; else empty
    WidgetList widgets;
} TunerLayout;

void tuner_lay_out(TunerLayout *layout, const Ui *ui);

// What the tuner leaves to the game.
SDL_Rect tuner_game_area(SDL_Rect picture);

bool key_starts_section(const TuningKey *key);
