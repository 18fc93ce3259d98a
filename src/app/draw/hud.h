// What is drawn over a level in play: coins, time, its title and hint, and the iris.
#pragma once

#include "canvas.h"
#include "frame.h"
#include "input/prompts.h"
#include "saves.h"
#include "view.h"

// As 1:02.35, or dashes for no time at all.
Word time_text(double seconds);

// `seconds` is the time to show, which stops at the goal.
void draw_hud(const Canvas *canvas, const View *view, const Frame *frame, double seconds);

// The part of the top of the picture that the coins and the clock leave free.
SDL_Rect hud_between_pills(const Canvas *canvas, const View *view, const Level *level);

// The level's name, for the first moments of it.
void draw_level_title(const Canvas *canvas, const View *view, const LevelFile *file,
                      double seconds_open);
void draw_hint(const Canvas *canvas, const View *view, const LevelFile *file,
               const Controls *controls, double alpha);

// A room's time, against the best and the par, in the moment before the next room.
void draw_room_result(const Canvas *canvas, const View *view, const LevelFile *file, Result result);

void draw_replay_label(const Canvas *canvas, const View *view, const Controls *controls);

// Dark but for a circle round `centre`. `openness` is from 0 to 1.
void draw_iris(const Canvas *canvas, const View *view, SDL_Point centre, double openness);
