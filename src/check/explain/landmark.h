// Something on the way to the goal that the player must get to, and how far a step is from it.
#pragma once

#include "cause.h"
#include "player/player.h"

enum { LANDMARK_SPOTS = 3 };

typedef struct {
    Destination what;
    Direction down; // of gravity, on the way to it
    Vec half;       // of the player for which the spots are given
    Vec middle;     // of the player, where it met a ledge
    int track;      // of a platform, whose spots are where it is at the time

    // Where the player's centre would have to be. The first is the whole of it, or a ledge's level
    // part. The others are its ends, which the player may have to come round.
    Box spots[LANDMARK_SPOTS];
} Landmark;

// Whether a player stands on fixed ground at `centre`, or would within a pixel, and lives.
bool landmark_has_footing(Vec centre, Vec half, Direction down, const Level *level,
                          const Tuning *tuning);

// All the ground that can be walked from such a footing.
Landmark landmark_of_ledge(Vec centre, Vec half, Direction down, const Level *level,
                           const Tuning *tuning);

// `box` is the thing's own.
Landmark landmark_of_thing(Destination what, Box box, Vec half, Direction down);

// The point of a thing, just inside it, that is nearest to a player's centre.
Vec landmark_point_near(const Landmark *thing, Vec centre);

// How far a landmark would have to move for a step to get to it, with no wall or hazard between.
typedef struct {
    double below, beside;
    double above; // of a thing that must be touched; a ledge can be dropped onto
    bool is_clear;
    Vec at, to; // the player, and the nearest point of the landmark
} Miss;

// Which way the landmark is to move. A miss along the other axis then counts for much more.
typedef enum { MOVE_DOWN, MOVE_NEARER, MOVE_BOTH } LandmarkMove;

// The least miss of the step that ended `seconds` into the level.
Miss landmark_miss(const Landmark *landmark, LandmarkMove move, const Player *before,
                   const Player *after, double seconds, const Level *level);

// What a hill climb is to make small. It is 0 only for a step that gets there.
double miss_cost(Miss miss, LandmarkMove move);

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

// Whether that move alone would do.
bool miss_is_closed_by(Miss miss, LandmarkMove move);
