// Which keys and pad buttons do what. To add an action, give it a Binding here and a row of
// BINDINGS: options.ini, the Controls screen and the prompts in signs all follow.
#pragma once

#include "input.h"

#include <stdbool.h>

typedef enum {
    BINDING_LEFT,
    BINDING_RIGHT,
    BINDING_UP,
    BINDING_DOWN,
    BINDING_JUMP,
    BINDING_RESTART,
    BINDING_BEND,
    BINDING_COUNT
} Binding;

// A pad's buttons: SDL's numbers plus one, so that 0 is none, and then the triggers.
typedef enum {
    PAD_NONE,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_MISC,
    PAD_PADDLE_1,
    PAD_PADDLE_2,
    PAD_PADDLE_3,
    PAD_PADDLE_4,
    PAD_TOUCHPAD,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_CODE_COUNT
} PadCode;

enum { KEYS_PER_ACTION = 2, MOST_KEY_CODE = 511 };

// One device's codes for each action. 0 is none.
typedef int BindingTable[BINDING_COUNT][KEYS_PER_ACTION];

typedef struct {
    const char *name;  // in options.ini, and in a sign's {key:NAME}
    const char *label; // on the Controls screen
    Input button;      // what it holds down for the step, if anything
    int keys[KEYS_PER_ACTION];
    PadCode pad;
} BindingInfo;

extern const BindingInfo BINDINGS[BINDING_COUNT];
extern const char *const PAD_CODE_NAMES[PAD_CODE_COUNT]; // as in SDL's controller mappings

// Takes from `action` the codes that other actions have. If that leaves it none, it gets the first
// of `spares` that is free; they end with a 0.
void bindings_give_way(BindingTable table, Binding action, const int *spares);

// Makes `code` the first of `action`. An action that had it loses it; if that leaves it none, it
// gets the one that this action gives up.
void bindings_bind(BindingTable table, Binding action, int code);

// The same for the second. Changes nothing, and returns false, if an action would have no first.
bool bindings_bind_second(BindingTable table, Binding action, int code);
