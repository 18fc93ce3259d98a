// Follows the player smoothly, looks ahead of it, and stays inside the map.
#pragma once

#include "level/level.h"
#include "view.h"

typedef struct {
    View view;
    Vec centre;
    Vec lead;     // how far it is looking ahead
    double shake; // px, fading
} Camera;

// Jumps straight to `target`.
void camera_snap(Camera *camera, const Level *level, Vec target);
void camera_follow(Camera *camera, const Level *level, Vec target, Vec velocity, double seconds);

// How far the view is above the lowest that it can go.
double camera_climbed(const Camera *camera, const Level *level);
