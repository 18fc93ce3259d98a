// The player's options, kept in options.ini in the user's folder.
#pragma once

#include "bindings.h"
#include "save_file.h"

enum { SLOWEST_GAME_PERCENT = 50 };

typedef struct {
    int music_percent, effects_percent, speed_percent;
    int full_screen, shake, ghost; // 0 or 1
    int bend_toggles;              // 1: a press starts a bend, and the next ends it

    // USB usage codes, as SDL's scancodes are. They name a key by its place and not by its letter,
    // so that WASD is the same four keys on a French keyboard.
    BindingTable keys;
    BindingTable pad; // one PadCode each
} Options;

Options options_defaults(void);

// Gives the defaults if there is no usable file.
void options_load(Options *options, SaveFile *file, Problems *problems);

// Writes what has changed since `before` over what the file holds at that moment, so that two
// copies of the game lose nothing of each other's.
bool options_save(const Options *options, const Options *before, SaveFile *file,
                  Problems *problems);
