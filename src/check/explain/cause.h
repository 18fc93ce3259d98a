// Why a level cannot be beaten. Positions are of the player's centre.
#pragma once

#include "geometry.h"

enum { BLOCKED_POINTS = 128 };

// No opening that the player fits joins the start to the goal, as the geometry proves.
typedef struct {
    bool proved;
    Vec goal;         // the middle of one that is shut off
    bool by_top_wall; // there would be a way over a wall, if that ended at the top of the map
    Vec top_wall;     // a point of it, in the map's top row
} Shut;

typedef enum { TOO_LOW, TOO_NARROW, TOO_SMALL } Misfit; // the last is both of the others

// An opening on the way to the goal that the player does not fit.
typedef struct {
    bool known;
    Misfit too;
    double short_by;
    Vec at;         // at its mouth, for a box that just fits
    Vec inside;     // a point of it, just in from there
    Vec size, fits; // of the player there, and of that box
} Opening;

typedef enum { TO_PLACE, TO_GOAL, TO_PLATFORM, TO_SPRING, TO_LADDER, TO_ZONE, TO_COIN } Destination;

// The jump that falls short. If it is `known`, then a replay of the best try would have got there,
// had its destination been `short_by` lower or nearer.
typedef struct {
    bool known;
    Vec from, to;
    Direction from_down, to_down; // of gravity there
    Destination what;
    Vec thing; // the nearest point of a destination that is not a floor
    double short_by;
    bool too_high;           // and not too far
    bool up_chimney;         // the way there is by kicks from wall to wall
    bool still_gains;        // the last of those was higher than the one before, so more might do
    Vec arc[BLOCKED_POINTS]; // of the best try
    int arc_count;

    // A jump that is not `known` may still have a best try, for which no one change would do. That
    // ends `short_by` below its destination, and this far to one side.
    double beside;
} Blocked;

// The jump is known only if neither of the others is. A shut way may have an opening or none, and a
// way through an opening may have a harder one round it, and so not be shut.
typedef struct {
    Shut shut;
    Opening opening;
    Blocked blocked;
} Cause;

static inline const char *misfit_name(Misfit misfit)
{
    return misfit == TOO_LOW ? "low" : misfit == TOO_NARROW ? "narrow" : "small";
}

// The player at the mouth of the opening, on the same floor as the box that fits.
static inline Box opening_player_box(const Opening *opening)
{
    Vec centre = vec(opening->at.x, opening->at.y - (opening->size.y - opening->fits.y) / 2);
    return box_grown_by(box_of_point(centre), vec_scale(opening->size, 0.5));
}

static inline bool blocked_has_try(const Blocked *blocked)
{
    return blocked->arc_count > 0;
}

static inline bool cause_has_place(const Cause *cause)
{
    return cause->shut.proved || cause->opening.known || blocked_has_try(&cause->blocked);
}
