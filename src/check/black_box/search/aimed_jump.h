// A jump that is steered to a mark as it flies, as a person's is.
#pragma once

#include "ledges.h"

typedef struct {
    ShapeLedge span;
    bool is_ledge;
    double half_width; // of the player
    double lead_ticks; // how far ahead it steers
    double run_px;     // it jumps once it is this near, or at the end of its floor
    int late_ticks;    // and then so many later
    int hold_ticks;    // of jump; 0 is to drop, with no jump
    Input extra;       // a button to use on the way; or 0
    int extra_ticks;   // after the top of the jump; or if negative, it is held from the start
    Input extra_with;  // such as up, to aim a dash

    // While it is played.
    int tick, press_tick, extra_tick;
    Input held;
} AimedJump;

// Whether its extra button is yet to take effect.
static inline bool aimed_jump_has_more(const AimedJump *jump)
{
    return jump->extra && jump->extra_ticks >= 0 &&
           (jump->extra_tick < 0 || jump->tick < jump->extra_tick + 3);
}

// The next input, for a player at `feet`. `is_at_end` is of its floor.
Input aimed_jump_input(AimedJump *jump, const GameInfo *info, Vec feet, Vec velocity,
                       bool is_in_air, bool is_at_end);
