// A lesson in progress: its actors on the real step, the player's answer, and the control_values
// controls.
//
// Every actor has a copy of the tuning, so nothing that is done here is an edit to be saved.
#pragma once

#include "lesson.h"

typedef struct {
    double least, most;
} PlotRange;

enum { NO_ANSWER = -1 };

typedef struct {
    const Lesson *lesson;
    const Level *level;
    Tuning shipped;  // the lesson's file, of which its question and its fault tell
    Tuning in_force; // that with --set and the tuner's changes, under which its goal is played
    LessonPageId page;
    double control_values[PAGES_IN_A_LESSON][MOST_CONTROLS];

    LessonActor actors[MOST_ACTORS];
    CodeListing listings[MOST_ACTORS]; // the code of each
    int actor_count;
    int watched;               // the one whose code is shown
    Input tapped[MOST_ACTORS]; // since its last tick, which may be many frames ago
    Input held;
    double seconds; // on the page's clock; an actor's last tick may reach a little past it
    bool by_hand;   // the player's buttons drive every actor, in place of the page's presses
    bool paused, slow;
    PlotRange positions, speeds; // that the graphs must have room for

    int answer;
    bool explained; // the question has been answered, and then seen to run
    bool goal_met;  // by the run that has just ended
} LessonState;

// `level` must outlast the lesson's state.
void lesson_open(LessonState *state, const Lesson *lesson, const Level *level,
                 const Tuning *shipped, const Tuning *in_force);

// Each of these starts the page's run again.
void lesson_restart(LessonState *state);
void lesson_turn_to(LessonState *state, LessonPageId page);
void lesson_retune(LessonState *state, const Tuning *in_force);
void lesson_answer(LessonState *state, int choice);
void lesson_play_by_hand(LessonState *state, bool by_hand);

// Goes to the nearest step. A run by hand carries on, so that a switch can be felt at once.
void lesson_set_control(LessonState *state, int control, double value);

// Both return what happened to the watched actor. A step is one tick of that actor, and pauses.
Events lesson_advance(LessonState *state, double elapsed_seconds, Input input);
Events lesson_step(LessonState *state);

static inline const LessonPage *lesson_page(const LessonState *state)
{
    return &state->lesson->pages[state->page];
}

static inline bool lesson_awaits_answer(const LessonState *state)
{
    return state->page == PAGE_QUESTION && state->answer == NO_ANSWER;
}

// The seconds of its clock for each real one.
double lesson_pace(const LessonState *state);

static inline double lesson_fish_height(const LessonState *state)
{
    return state->actors[0].zero_y - state->lesson->fish.y;
}

bool lesson_is_over(const LessonState *state);
bool lesson_target_met(const LessonState *state, const GoalTarget *target);

// How far the clock is through an actor's last tick, from 0 to 1.
double lesson_between(const LessonState *state, const LessonActor *actor);

// The page's text; or the explanation or the conclusion, once it has been earned.
const char *lesson_text(const LessonState *state);
