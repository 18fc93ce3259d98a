// A lesson in progress: its subjects on the real step, the player's answer, and the pinned
// controls.
//
// Every subject has a copy of the tuning, so nothing that is done here is an edit to be saved.
#pragma once

#include "lesson.h"

typedef struct {
    double least, most;
} Extent;

enum { NO_ANSWER = -1 };

typedef struct {
    const Lesson *lesson;
    const Level *level;
    Tuning shipped;  // the lesson's file, of which its question and its fault tell
    Tuning in_force; // that with --set and the tuner's changes, under which its goal is played
    PageId page;
    double pinned[PAGES_IN_A_LESSON][MOST_PINS];

    Subject subjects[MOST_SUBJECTS];
    Listing listings[MOST_SUBJECTS]; // the code of each
    int subject_count;
    int watched;                 // the one whose code is shown
    Input tapped[MOST_SUBJECTS]; // since its last tick, which may be many frames ago
    Input held;
    double seconds; // on the page's clock; a subject's last tick may reach a little past it
    bool by_hand;   // the player's buttons drive every subject, in place of the page's presses
    bool paused, slow;
    Extent positions, speeds; // that the graphs must have room for

    int answer;
    bool explained; // the question has been answered, and then seen to run
    bool goal_met;  // by the run that has just ended
} Lab;

// `level` must outlast the lab.
void lab_open(Lab *lab, const Lesson *lesson, const Level *level, const Tuning *shipped,
              const Tuning *in_force);

// Each of these starts the page's run again.
void lab_restart(Lab *lab);
void lab_turn_to(Lab *lab, PageId page);
void lab_retune(Lab *lab, const Tuning *in_force);
void lab_answer(Lab *lab, int choice);
void lab_play_by_hand(Lab *lab, bool by_hand);

// Goes to the nearest step. A run by hand carries on, so that a switch can be felt at once.
void lab_set_pin(Lab *lab, int pin, double value);

// Both return what happened to the watched subject. A step is one tick of that subject, and pauses.
Events lab_advance(Lab *lab, double elapsed_seconds, Input input);
Events lab_step(Lab *lab);

static inline const LessonPage *lab_page(const Lab *lab)
{
    return &lab->lesson->pages[lab->page];
}

static inline bool lab_awaits_answer(const Lab *lab)
{
    return lab->page == PAGE_QUESTION && lab->answer == NO_ANSWER;
}

// The seconds of its clock for each real one.
double lab_pace(const Lab *lab);

static inline double lab_fish_height(const Lab *lab)
{
    return lab->subjects[0].zero_y - lab->lesson->fish.y;
}

bool lab_is_over(const Lab *lab);
bool lab_target_met(const Lab *lab, const GoalFigure *target);

// How far the clock is through a subject's last tick, from 0 to 1.
double lab_between(const Lab *lab, const Subject *subject);

// The page's text; or the explanation or the moral, once it has been earned.
const char *lab_text(const Lab *lab);
