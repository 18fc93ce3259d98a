// The words and characters that other games use for each role.
#pragma once

#include "role.h"

typedef enum {
    SURE_NOT,   // it is only offered in a comment
    SURE_FAINT, // "grass" or "rock", which is as often art as ground; or "water"
    SURE_WEAK,  // "door", or "ground" for a layer: to be believed only if nothing better is found
    SURE_STRONG
} Sureness;

typedef struct {
    Role role;
    Sureness sureness;
} Guess;

// For a name of any style, such as "isSpike", "Don't Touch" or "one_way_platforms".
Guess guess_from_name(const char *name);

// Whether a name, such as "moveSpeed" or "patrol_path", says that its owner moves.
bool name_suggests_motion(const char *name);

// For a character that a text map has `count` of, among its commonest character for `air`.
Role guess_from_character(const char *character, int count, const char *air);
