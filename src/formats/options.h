// The player's options, kept in options.ini in the user's folder.
#pragma once

#include "save_file.h"

// The first five are in the order of the BUTTON_ bits.
typedef enum {
    BINDING_LEFT,
    BINDING_RIGHT,
    BINDING_UP,
    BINDING_DOWN,
    BINDING_JUMP,
    BINDING_RESTART,
    BINDING_COUNT
} Binding;

enum { KEYS_PER_ACTION = 2, MOST_KEY_CODE = 511, SLOWEST_GAME_PERCENT = 50 };

typedef struct {
    int music_percent, effects_percent, speed_percent;
    int full_screen, shake, ghost; // 0 or 1

    // USB usage codes, as SDL's scancodes are. They name a key by its place and not by its letter,
    // so that WASD is the same four keys on a French keyboard. 0 is no key.
    int keys[BINDING_COUNT][KEYS_PER_ACTION];
} Options;

extern const char *const BINDING_NAMES[BINDING_COUNT];

Options options_defaults(void);

// Gives the defaults if there is no usable file.
void options_load(Options *options, SaveFile *file, Problems *problems);
bool options_save(const Options *options, SaveFile *file, Problems *problems);

// Makes `key` the first key of `action`. An action that had it loses it; if that leaves it none, it
// gets the key that this one gives up.
void options_bind(Options *options, Binding action, int key);
