// What lies outside a map. Beside it are walls that cannot be gripped, under it is a pit, and over
// it is sky, into which its own walls go on. A map may be several areas, as an LDtk world is; the
// same then holds round each, except where two touch.
#pragma once

#include "box_set.h"

typedef struct Level Level;

// Worked out by level_finish, and no part of the level's hash. The boxes end a little above the
// map, and there they stand for all that is higher.
typedef struct {
    BoxSet skies;        // from the top of an area up to the next
    BoxSet pits;         // just under an area, where it is not on top of another
    BoxSet barriers;     // they stop a move to the left or right, and have no top to stand on
    double barriers_end; // the y below which there is none
} Outside;

// How far `box` can move left or right before a barrier stops it.
double outside_room_across(const Level *level, const Box *box, int sign, double reach);

// How far it can rise. The sky of one area ends at the pit of another.
double outside_room_above(const Level *level, const Box *box, double reach);

// Whether a point lies between a map's areas, and in the sky of none.
bool outside_is_void(const Level *level, Vec point);

// Whether nobody can be at `box`: it is in a barrier, or its middle is in the void.
bool outside_is_barred(const Level *level, Box box);

// Whether a body with its head at this point has dropped into the pit under an area.
bool outside_is_pit(const Level *level, Vec head, double height);

// The top of the area in whose sky `point` lies; otherwise that of the map.
double outside_area_top_under(const Level *level, Vec point);

// Parts of level_finish, level_set_tile and level_free.
void outside_find(Level *level);
void outside_mend_near(Level *level, Box changed);
void outside_free(Outside *outside);
