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

// The zoom that suits a level's tiles and its player. It is a power of two, which keeps art crisp.
double camera_fitting_zoom(const Level *level, Vec player_size);
void camera_set_zoom(Camera *camera, const Level *level, double zoom);

// Jumps straight to `target`.
void camera_snap(Camera *camera, const Level *level, Vec target);
void camera_follow(Camera *camera, const Level *level, Vec target, Vec velocity, double seconds);

// Glides until `point` is in the very middle. It looks past the top of the map, if need be, to keep
// the point clear of what is written there.
void camera_show(Camera *camera, const Level *level, Vec point, double seconds);

// How far the view is above the lowest that it can go.
double camera_climbed(const Camera *camera, const Level *level);
