// Where the parts of the lesson screen are. A narrow picture has them all in one column.
//
//   bar         the list, the three pages, previous and next
//   stage       card: the words, the choices and the controls
//   tags
//   transport   graphs
//   code
#pragma once

#include "lesson_ui.h"

enum { CARD_PAD = 8 };

typedef enum {
    LESSON_LIST = 1,
    LESSON_PAGE,         // `index` is a LessonPageId
    LESSON_OTHER_LESSON, // -1 or 1
    LESSON_RESET_TUNING,
    LESSON_CHOICE,
    LESSON_CONTROL,
    LESSON_CONTINUE, // the page that it leaves
    LESSON_ACTOR,
    LESSON_PAUSE,
    LESSON_STEP,
    LESSON_SLOW,
    LESSON_AGAIN,
    LESSON_BY_HAND,
    LESSON_TUNER,
    LESSON_BUTTON, // one of the actors' buttons
} LessonWidgetKind;

typedef struct {
    SDL_Rect bar, stage, tags, transport, card, graphs;
    SDL_Rect notice; // over the stage, if the tuning has been changed
    SDL_Rect code;   // empty if there is no room for it
    WidgetList widgets;
} LessonLayout;

void lesson_lay_out(LessonLayout *layout, const Ui *ui);

// What a beginner would want to press next.
WidgetId lesson_first_focus(const LessonState *state);

// How many values it can have.
int control_positions(const LessonControl *control);
