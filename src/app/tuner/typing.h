// Typing a value for the chosen key, or a name for a new preset.
#pragma once

#include "app.h"

// The first key typed replaces the suggestion.
void typing_begin(App *app, Typing what, Word suggestion);

// Returns whether the event is used up. No key reaches the cat meanwhile.
bool typing_handle(App *app, const SDL_Event *event);
