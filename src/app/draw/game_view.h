// The game as it lies under every screen, and the messages that lie over them all.
#pragma once

#include "game.h"
#include "scene.h"

void draw_game(const Game *game, const Scene *scene, const Canvas *canvas, bool with_iris,
               bool with_hud);
void draw_messages(const Game *game, const Canvas *canvas, SDL_Rect area);
