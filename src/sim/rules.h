// Every way in which the step of an earlier release differs from today's. A replay plays by the
// rules that it was recorded under, faults and all, or it would no longer verify. All else plays
// with no quirks. To read how the game works, take every `has_quirk` as false.
#pragma once

typedef enum {
    // Of version 1 alone.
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
    QUIRK_MAP_AS_WRITTEN = 1 << 11,     // no legend, project, newer role, or spawn moved clear

    // Of versions 1 and 2: the step...
    QUIRK_OVERHANGS_ARE_FLAT = 1 << 12, // a wall that leans over a body stops its rise
    QUIRK_SKIMS_SLOPES = 1 << 13,       // a jump that meets a slope is carried up it, in the air
    QUIRK_LADDERS_BY_PIECE = 1 << 14,   // a ladder is only the piece at the player's middle
    QUIRK_GROWS_THROUGH = 1 << 15,      // growth by a slope can end on the far side of a roof
    QUIRK_BOUNCE_IS_JUMP = 1 << 16,     // a jump goes on after a bounce, and can cut it short
    QUIRK_BOUNCE_GAINS = 1 << 17,       // a bounce returns the speed that heavier falling added
    QUIRK_SPIKE_FOOTHOLD = 1 << 18,     // the floor under a spike's edge can be stood on
    QUIRK_OPEN_TOP = 1 << 19,           // a wall ends at the top of the map
    QUIRK_WEDGE_IS_AIR = 1 << 20,       // under Euler, a body between steep slopes never lands

    // ...and what a map means.
    QUIRK_LDTK_AIR_BETWEEN = 1 << 21,    // the space between LDtk's levels is open air
    QUIRK_LDTK_TAGS_ON_GRID = 1 << 22,   // a tile off the grid, or in a part column, has no tags
    QUIRK_CAPSULE_IS_ELLIPSE = 1 << 23,  // Tiled's capsule has the shape of an ellipse
    QUIRK_FLAT_PROPERTIES = 1 << 24,     // class, list and collision shape properties are empty
    QUIRK_POSITIONS_ADD_GOALS = 1 << 25, // a legend's `edge:` adds to a map's own goal
    QUIRK_LDTK_NO_PATHS = 1 << 26,       // a platform does not follow its field of points
} Quirk;

typedef unsigned Quirks;

enum {
    RULES_VERSION = 3,
    QUIRKS_OF_VERSION_1 = (1 << 27) - 1,
    QUIRKS_OF_VERSION_2 = QUIRKS_OF_VERSION_1 & ~(QUIRK_OVERHANGS_ARE_FLAT - 1)
};

static inline Quirks quirks_of_version(int version)
{
    return version == 1 ? QUIRKS_OF_VERSION_1 : version == 2 ? QUIRKS_OF_VERSION_2 : 0;
}

static inline int version_of_quirks(Quirks quirks)
{
    return quirks & QUIRK_MAP_AS_WRITTEN ? 1 : quirks ? 2 : RULES_VERSION;
}
