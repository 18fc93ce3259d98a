// What the lesson screen keeps from frame to frame. Its files are layers, from the top down:
//
//   lesson_screen   on the stack
//   actions         what each control does        panels   draws the whole picture, with
//                                                 stage (and trails), card and graphs
//   layout          where everything is
#pragma once

#include "lessons/course.h"
#include "lessons/lesson_state.h"
#include "screens/screen.h"

typedef struct LessonUi {
    LessonState state;
    int lesson;         // its place in the course
    int levels_loaded;  // by the game, when the lesson was opened
    Tuning game_tuning; // as it was last seen
    bool covered;       // by another screen
    Input pointed;      // the actors' buttons that the pointer holds, or has left on
    CatMotion cats[MOST_ACTORS];
} LessonUi;

static inline SDL_Color actor_colour(int index)
{
    const SDL_Color colours[MOST_ACTORS] = {GOLD, SKY, LILAC, CREAM};
    return colours[index];
}

#define PLAY_LESSON(index) ((Request){REQUEST_PLAY, SCREEN_LESSON, COURSE[index]->level})
