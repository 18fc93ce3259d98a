// What a law does, in words and real values: "gravity 1100 → 275".
#pragma once

#include "frame.h"

typedef struct {
    const Law *law;     // NULL if the player is in none
    char headline[128]; // the change that the law is about
    char others[1024];  // mostly its costs
    double lean;        // of the headline, from -1 for far less to 1 for far more
} LawWords;

// Of the law that the button would bend where the player is, or else of one that is always on.
LawWords law_words_here(const Frame *frame);
