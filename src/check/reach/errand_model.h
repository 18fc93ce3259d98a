// The Model that an errand's search is given: the game's own, with ErrandNotes before each state.
#pragma once

#include "errand.h"

void errand_model_set_up(Errand *errand);
