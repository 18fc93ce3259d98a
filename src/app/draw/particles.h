// Dust and sparks. They have a random stream of their own, and never touch the simulation.
#pragma once

#include "canvas.h"
#include "view.h"
#include "world.h"

enum { MOST_PARTICLES = 192 };

typedef struct {
    Vec position, velocity;
    double seconds_left, seconds;
    int size;
    SDL_Color colour;
} Particle;

typedef struct {
    Particle pool[MOST_PARTICLES];
    int next; // the oldest gives way
    uint64_t dice;
    double sprite_px; // as the view's: bursts are as large as the sprites
} Particles;

void particles_react(Particles *particles, const World *world, Events events, double dt);
void particles_update(Particles *particles, double seconds);
void particles_draw(const Particles *particles, const Canvas *canvas, const View *view);
