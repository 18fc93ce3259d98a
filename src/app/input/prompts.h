// Naming keys and buttons to the player: those in use, on the device that was last pressed.
#pragma once

#include "controls.h"

// Longer than any sign or hint has room to show.
typedef struct {
    char text[2048];
} Prompt;

// The text with each {key:jump} as "Space", and each {keys:jump} as "Space or Z". The names are
// those of BINDINGS, and pause, tuner, confirm, back and leave. {bend:Hold|Press} is its first
// wording where the bend button is held, and its second where it toggles. Anything else stays as it
// is written.
Prompt prompt_fill(const Controls *controls, const char *text);

// A scancode, by the letter that is printed on its key in the layout in use.
Word prompt_key(int key);

// As it is marked on the pad in use.
const char *prompt_pad_button(const Controls *controls, PadCode code);
