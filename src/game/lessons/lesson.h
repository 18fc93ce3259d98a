// What a lesson is made of. Each has three pages: a question, a goal, and a usual fault beside its
// cure. A page is only data: some tunings and some presses, for the real step to play
// (lesson_state.h).
#pragma once

#include "code.h"
#include "fault.h"

enum { MOST_ACTORS = 4, MOST_CHANGES = 7, MOST_PRESSES = 3, MOST_CONTROLS = 2, MOST_TARGETS = 2 };
enum { CHOICE_COUNT = 3 };

typedef struct {
    const char *key; // NULL ends a list
    double value;
} KeyChange;

typedef struct {
    Input buttons;
    double from, until; // seconds
} TimedPress;

// One cat, drone or ball.
typedef struct {
    const char *label; // NULL ends a list
    KeyChange changes[MOST_CHANGES];
    TimedPress presses[MOST_PRESSES]; // as well as the page's
    Fault fault;                      // that `changes` and the page's own stand for
} ActorSetup;

// A control over the first actor's tuning: a slider, or a switch if its positions have names.
typedef struct {
    const char *label, *key;
    double least, most, step;
    const char *names[3];
} LessonControl;

typedef struct {
    Metric metric; // METRIC_NONE ends a list
    double value, tolerance;
} GoalTarget;

typedef struct {
    const char *text;
    KeyChange changes[MOST_CHANGES]; // to the lesson's tuning, for every actor
    ActorSetup actors[MOST_ACTORS];
    TimedPress presses[MOST_PRESSES];
    LessonControl controls[MOST_CONTROLS];
    double seconds; // for which the presses are played
    Vec start;      // the first actor's feet
    double floor_y; // heights are measured from here
    Vec spacing;    // from each actor to the next
    Vec corner;     // the top left of what is worth looking at
    Axis axis;      // that the graphs and the code follow
    Metric metric;  // shown beside each actor's label
} LessonPage;

typedef enum { PAGE_QUESTION, PAGE_GOAL, PAGE_FAULT, PAGES_IN_A_LESSON } LessonPageId;

typedef struct {
    const char *text;
    double metric; // what the last actor would show if this were so
} AnswerChoice;

typedef struct {
    const char *level, *title, *summary;
    double zoom;
    double pace;        // at which the presses are played, so that they can be followed
    Input buttons;      // that the player is given
    bool marks_presses; // on the trail, since their timing is the point
    bool marks_releases;
    bool shows_table;                 // of the first ticks, on a page that has one actor
    CodeLine code[MOST_LINES_LISTED]; // LINE_NONE ends it
    LessonPage pages[PAGES_IN_A_LESSON];

    // The question is about its page's last actor, which waits until it has been answered.
    AnswerChoice choices[CHOICE_COUNT];
    int answer;
    const char *explanation;

    GoalTarget targets[MOST_TARGETS];
    Vec fish;
    const char *conclusion; // for when the goal is met
} Lesson;

#define ARROWS (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN)
#define RUN_AND_JUMP (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP)
