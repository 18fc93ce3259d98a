// The tuner: a panel of sliders beside the running game. Its edits, their saving and the checker
// are in src/game. This is what it keeps from frame to frame. Its files are layers, and each calls
// only those in the rows below its own:
//
//   tuner_screen                          on the stack
//   actions, panel                        what each widget does, and the panel's frame
//   help                                  what is said of the chosen widget
//   sliders, marks, repair, handles       a kind of widget each
//   layout                                where each widget is
//   tools, findings, values               the buttons' jobs, the checker's answers, the knobs
//   overlay, route                        drawn over the game
//   graph, hit_boxes
#pragma once

#include "overlay.h"
#include "screens/screen.h"

typedef enum { PAGE_BASICS, PAGE_KEYS, PAGE_COUNT } TunerPage;

typedef enum {
    TUNER_PAGE = 1, // `index` is a TunerPage
    TUNER_CLOSE,
    TUNER_PRESET,
    TUNER_SECTION, // the Knob of its first key
    TUNER_SLIDER,  // a Knob
    TUNER_HANDLE,  // the Knob that it turns
    TUNER_VERDICT, // this level's
    TUNER_HEADING, // of a row of marks
    TUNER_MARK,    // of Findings.verdicts
    TUNER_SUMMARY, // of the marks
    TUNER_BROKEN,  // the words that say how this level is broken
    TUNER_FIX,     // of Findings.fixes
    TUNER_TOOL,    // a Tool
} TunerWidgetKind;

// What the checker knew at the start of this frame.
typedef struct {
    LevelVerdict verdicts[MOST_VERDICTS]; // this level's, and then those of `others`
    const Names *others;
    int verdict_count;
    Cause cause;
    Fix fixes[MOST_FIXES];
    int fix_count;
    bool fixes_done;
} Findings;

// The plain controls' values are measured, so they are kept until the tuning changes.
typedef struct {
    Tuning of;
    double values[PLAIN_KNOB_COUNT];
    bool known;
} KnobCache;

typedef struct Tuner {
    TunerPage page;
    WidgetState widgets_when_left;
    double value_when_grabbed;
    bool holds_arc; // the keys that pick and nudge move the arc's handles instead
    Knob moved;     // by the latest change, or NO_KNOB
    KnobCache in_force, saved;
    Findings findings;
    Tuning fixed;    // by the last fix that was used
    bool seeks_jump; // the player is to be taken to the jump that falls short, once that is found
    Overlay overlay;
    int levels_loaded; // the game's, when the overlay was last reset
} Tuner;
