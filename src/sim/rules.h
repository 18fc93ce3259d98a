// Every way in which the step of an earlier release differs from today's. A replay plays by the
// rules that it was recorded under, faults and all, or it would no longer verify. All else plays
// with no quirks. To read how the game works, take every `has_quirk` as false.
#pragma once

typedef enum {
    QUIRK_AIR_BRAKES_CARRY = 1 << 0,    // a platform's speed is lost in the jump from it
    QUIRK_ANY_DECK_CARRIES = 1 << 1,    // one pixel on a platform drags a body off a ledge
    QUIRK_BOUNCE_IGNORES_DECK = 1 << 2, // a moving platform bounces like a still one
    QUIRK_JUMP_CUTS_RISE = 1 << 3,      // a jump replaces a faster rise
    QUIRK_NO_WAIT_FOR_FLOOR = 1 << 4,   // a press just before landing is a wall or air jump
    QUIRK_EDGES_ARE_WALLS = 1 << 5,     // the map's sides can be slid down and jumped from
    QUIRK_SUDDEN_FALL_CAP = 1 << 6,     // a fall past its top speed is slowed at once
    QUIRK_STRICT_CHECKPOINT = 1 << 7,   // where the player does not fit, it goes to the spawn
    QUIRK_NO_GRACE = 1 << 8,            // creatures kill from the first tick after a respawn
    QUIRK_BOXED_MOVES = 1 << 9,         // what hurts is tested by the box round a whole move
    QUIRK_FLIPS_ARE_PAINT = 1 << 10,    // a flipped spring or one-way acts as if it were not
    QUIRK_MAP_AS_WRITTEN = 1 << 11,     // no legend, project, ladder, or spawn moved clear
} Quirk;

typedef unsigned Quirks;

enum { RULES_VERSION = 2, QUIRKS_OF_VERSION_1 = (1 << 12) - 1 };

static inline Quirks quirks_of_version(int version)
{
    return version == 1 ? QUIRKS_OF_VERSION_1 : 0;
}
