// Something on the way to the goal that the player must get to.
#pragma once

#include "cause.h"
#include "player/player.h"

enum { SPOT_WHOLE, SPOT_FIRST_END, SPOT_LAST_END, SPOT_FIRST_WALL, SPOT_LAST_WALL, SPOT_COUNT };

typedef struct {
    Destination what;
    Direction down; // of gravity, on the way to it
    Vec half;       // of the player for which the spots are given
    Vec middle;     // of the player, where it met a ledge
    int track;      // of a platform, whose spots are where it is at the time

    // Where the player's centre would have to be: the whole of it, or a ledge's level part; its two
    // ends, which the player may have to come round; and the walls under those, if it has them.
    Box spots[SPOT_COUNT];
    bool has_wall[2];
} Landmark;

// Whether a player stands on fixed ground at `centre`, or would within a pixel, and lives.
bool landmark_has_footing(Vec centre, Vec half, Direction down, const Level *level,
                          const Tuning *tuning);

// All the ground that can be walked from such a footing.
Landmark landmark_of_ledge(Vec centre, Vec half, Direction down, const Level *level,
                           const Tuning *tuning);

// If the tuning lets a single wall be climbed, it is enough to get to one under a ledge's end.
void landmark_add_walls(Landmark *ledge, const Level *level, const Tuning *tuning);

// `box` is the thing's own.
Landmark landmark_of_thing(Destination what, Box box, Vec half, Direction down);

// The point of a thing, just inside it, that is nearest to a player's centre.
Vec landmark_point_near(const Landmark *thing, Vec centre);

Box landmark_bounds(const Landmark *landmark); // round all its spots

// For a player of this size, which a law may have changed.
Box landmark_spot(const Landmark *landmark, int spot, Vec half);

// The way along the floor that leads away from the landmark: -1 or 1, or 0 for the whole of it.
static inline int spot_outward(int spot)
{
    return spot == SPOT_WHOLE ? 0 : spot == SPOT_FIRST_END || spot == SPOT_FIRST_WALL ? -1 : 1;
}

static inline bool landmark_is_floor(const Landmark *landmark)
{
    return landmark->what == TO_PLACE || landmark->what == TO_PLATFORM;
}

// The side of the wall that a step has jumped from, or 0.
static inline Sides wall_kicked_off(const Player *player, Events events)
{
    return events_have(events, EVENT_WALL_JUMP)
               ? side_toward(player_run_axis(player), -player->facing)
               : 0;
}

static inline bool walls_are_a_chimney(Sides kicked_off)
{
    return (kicked_off & (kicked_off - 1)) != 0; // there are two
}
