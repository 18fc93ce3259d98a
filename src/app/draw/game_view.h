// The game as it lies under every screen.
#pragma once

#include "game.h"
#include "scene.h"

void draw_game(const Game *game, const Scene *scene, const Canvas *canvas, bool with_iris);
