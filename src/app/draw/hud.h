// What is drawn over a level in play: coins, time and the dial, its title and hint, a room's
// result, and the iris.
#pragma once

#include "game.h"
#include "input/prompts.h"
#include "scene.h"

// As 1:02.35, or dashes for no time at all.
Word time_text(double seconds);

// The coins, the dial and the clock, along the top of `area`.
void draw_hud(const Game *game, const Scene *scene, const Canvas *canvas, const Controls *controls,
              SDL_Rect area);

// The level's name, for the first moments of it.
void draw_level_title(const Canvas *canvas, const View *view, const LevelFile *file,
                      double seconds_open);

// The level's hint, or in a replay the keys that work it.
void draw_hint(const Game *game, const Canvas *canvas, const View *view, const Controls *controls);

// A room's time, against the best and the par, in the moment before the next room.
void draw_room_result(const Game *game, const Canvas *canvas, const View *view);

// What to tell the player about a finished run that sets no record.
const char *no_record_text(const Attempt *attempt);

// Dark but for a circle round `centre`. `openness` is from 0 to 1.
void draw_iris(const Canvas *canvas, const View *view, SDL_Point centre, double openness);
