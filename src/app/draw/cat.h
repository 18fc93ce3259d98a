// The player: a cat fitted to its box.
#pragma once

#include "canvas.h"
#include "play/frame.h"
#include "view.h"

// The cat's own sense of time, for what the simulation does not need to know.
typedef struct {
    double squash; // above 0 it is flattened, and below 0 stretched; it springs back
    double stride; // how far it has run or climbed, in pixels of its sprite
    double dead_seconds, finished_seconds;
} CatMotion;

void cat_motion_react(CatMotion *motion, Events events, double falling_speed_before);
void cat_motion_update(CatMotion *motion, const Player *player, const View *view, double seconds);

// `faded` is for ghosts: 0 is solid.
void draw_player(const Canvas *canvas, const View *view, const Frame *frame,
                 const CatMotion *motion, double faded);
