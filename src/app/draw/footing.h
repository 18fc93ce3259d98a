// Where a creature's feet are drawn. Its box rests on a slope by one corner, so a sprite that
// stood on the bottom of the box would float.
#pragma once

#include "body.h"
#include "canvas.h"
#include "view.h"

typedef struct {
    double drop;    // px from the middle of the box's bottom to the ground
    double degrees; // the ground's tilt, clockwise
} Footing;

Footing footing_of(const Body *body, Direction down, const Level *level);

// The point `depth` px toward the floor from `centre`.
SDL_Point feet_on_screen(const View *view, Vec centre, Direction down, double depth);

// Where a sprite of `size` goes to stand on `feet`, which become the pivot of its pose.
SDL_Rect standing_rect(SDL_Point feet, Vec size, Pose *pose);

// Sprites are drawn upright and facing right. These turn them to stand under any gravity.
double degrees_for_gravity(Direction down);
Pose standing_pose(Direction down, int facing);
