// Bending a law. It lasts while the button is held and the player is inside the law's box. The
// velocity is left alone, so the moment of the change decides the arc. There is one press for each
// landing.
#pragma once

#include "player.h"

// Starts or ends a bend. Returns the tuning for the rest of the player's tick, which may be put in
// `room`.
const Tuning *bend_step(Player *player, Tuning *room, const StepContext *context);

// The law where the player is that the button would bend, or that is `always` on; or NULL.
const Law *bend_law_here(const Player *player, const Level *level, bool always);

// The tuning that the player is under now. The second makes no copy, unless it needs the `room`.
Tuning bend_tuning(const Player *player, const Level *level, const Tuning *tuning);
const Tuning *bend_tuning_in(Tuning *room, const Player *player, const Level *level,
                             const Tuning *tuning);

// Whether pressing the button, or letting it go, would change anything now.
bool bend_can_change(const Player *player, const Level *level);
