// A level on screen: its art, the camera, and the effects that the step's events set off.
#pragma once

#include "backdrop.h"
#include "camera.h"
#include "cat.h"
#include "map_art.h"
#include "particles.h"
#include "things.h"

typedef struct {
    MapArt map_art;
    Backdrop backdrop;
    int terrain_layer;     // the last tile layer behind the player, which zones do not tint
    int first_front_layer; // layers above the spawn's are drawn over the player
    bool plain;            // images are missing, so the terrain is drawn as shapes
    Camera camera;
    Particles particles;
    CatMotion cat;
    SpringWobble wobble;
    Vec looks_at;
    bool looks_away; // the camera shows `looks_at`, and not the player, until a reset
    double bent;     // eases to 1 while a law is bent, and back to 0
} Scene;

// Call scene_free whether or not this succeeds.
bool scene_load(Scene *scene, const LevelFile *file, const Canvas *canvas, const Folders *folders,
                Problems *problems);
void scene_free(Scene *scene);

// Clears the effects and points the camera at the player.
void scene_reset(Scene *scene, const Frame *frame);

// After each tick.
void scene_react(Scene *scene, const Frame *frame, Events events, bool may_shake);

// Once a frame. `width` is how much of the picture the game has. The camera keeps real time, so
// that it still follows when the game is slowed, stepped or rewound.
void scene_update(Scene *scene, const Frame *frame, int width, double real_seconds,
                  double game_seconds);

// `ghost` may be NULL.
void scene_draw(const Scene *scene, const Canvas *canvas, const Frame *frame, const Frame *ghost);

// Draws the level at its start, with no window: from `corner` at full size, or as the camera would
// if that is NULL. With no `tuning`, it is the map's art alone.
bool scene_paint(SDL_Surface *surface, const Vec *corner, const LevelFile *file,
                 const Tuning *tuning, const Folders *folders, Problems *problems);
