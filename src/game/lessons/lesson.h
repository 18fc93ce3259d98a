// What a lesson is made of. Each has three pages: a question, a goal, and a usual fault beside its
// cure. A page is only data: some tunings and some presses, for the real step to play (lab.h).
#pragma once

#include "code.h"
#include "fault.h"

enum { MOST_SUBJECTS = 4, MOST_CHANGES = 7, MOST_PRESSES = 3, MOST_PINS = 2, MOST_TARGETS = 2 };
enum { CHOICE_COUNT = 3 };

typedef struct {
    const char *key; // NULL ends a list
    double value;
} Change;

typedef struct {
    Input buttons;
    double from, until; // seconds
} TimedPress;

// One cat, drone or ball.
typedef struct {
    const char *label; // NULL ends a list
    Change changes[MOST_CHANGES];
    TimedPress presses[MOST_PRESSES]; // as well as the page's
    Fault fault;                      // that `changes` and the page's own stand for
} Entrant;

// A control over the first subject's tuning: a slider, or a switch if its positions have names.
typedef struct {
    const char *label, *key;
    double least, most, step;
    const char *names[3];
} Pin;

typedef struct {
    Reading reading; // READING_NONE ends a list
    double value, tolerance;
} GoalFigure;

typedef struct {
    const char *text;
    Change changes[MOST_CHANGES]; // to the lesson's tuning, for every subject
    Entrant entrants[MOST_SUBJECTS];
    TimedPress presses[MOST_PRESSES];
    Pin pins[MOST_PINS];
    double seconds;  // for which the presses are played
    Vec start;       // the first subject's feet
    double floor_y;  // heights are measured from here
    Vec spacing;     // from each subject to the next
    Vec corner;      // the top left of what is worth looking at
    Axis axis;       // that the graphs and the code follow
    Reading reading; // shown beside each subject's label
} LessonPage;

typedef enum { PAGE_QUESTION, PAGE_GOAL, PAGE_FAULT, PAGES_IN_A_LESSON } PageId;

typedef struct {
    const char *text;
    double reading; // what the last subject would show if this were so
} Choice;

typedef struct {
    const char *level, *title, *summary;
    double zoom;
    double pace;        // at which the presses are played, so that they can be followed
    Input buttons;      // that the player is given
    bool marks_presses; // on the trail, since their timing is the point
    bool marks_releases;
    bool shows_table;                 // of the first ticks, on a page that has one subject
    CodeLine code[MOST_LINES_LISTED]; // LINE_NONE ends it
    LessonPage pages[PAGES_IN_A_LESSON];

    // The question is about its page's last subject, which waits until it has been answered.
    Choice choices[CHOICE_COUNT];
    int answer;
    const char *explanation;

    GoalFigure targets[MOST_TARGETS];
    Vec fish;
    const char *moral; // for when the goal is met
} Lesson;

#define ARROWS (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN)
#define RUN_AND_JUMP (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP)
