// What the player meant. Every SDL event becomes an Action here, and no screen sees anything else.
#pragma once

#include "controls.h"
#include "video.h"

// What the top screen is listening for, which decides what a key means. The order matters: the
// tuner can be toggled from INPUT_PLAY on, is open from INPUT_TUNER on, and takes typing in the
// last two.
typedef enum {
    INPUT_MENU,
    INPUT_BINDING,
    INPUT_PLAY,
    INPUT_TUNER,
    INPUT_NUMBER,
    INPUT_NAME
} InputMode;

// The tuner's buttons, in their three rows: from Save, from Practice and from Arc.
typedef enum {
    TOOL_SAVE,
    TOOL_UNDO,
    TOOL_RESET,
    TOOL_FLIP,
    TOOL_PRACTICE,
    TOOL_GODOT,
    TOOL_SHARE,
    TOOL_DOWNLOAD,
    TOOL_ARC,
    TOOL_ROUTE,
    TOOL_BOXES,
    TOOL_PAUSE,
    TOOL_STEP,
    TOOL_SLOW,
    TOOL_REWIND,
    TOOL_COUNT
} Tool;

typedef enum {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_PAUSE,
    ACTION_LEAVE, // a pad's Back button, which pauses and then quits
    ACTION_RESTART,
    ACTION_BIND, // `value` is the key, or the PadCode
    ACTION_TEXT,
    ACTION_TOGGLE_TUNER,

    // On every screen.
    ACTION_QUIT,
    ACTION_CLOSE_WINDOW,
    ACTION_FULL_SCREEN,
    ACTION_FOCUS_LOST,
    ACTION_FOCUS_GAINED,
    ACTION_TEXTURES_LOST, // the graphics device was reset

    // The pointer's.
    ACTION_POINT, // `value` is whether it really moved
    ACTION_CLICK, // `value` is 2 for the second click of a double one
    ACTION_OTHER_CLICK,
    ACTION_END_CLICK,
    ACTION_SCROLL,

    // The widgets' and the tuner's. `value` is a signed number of steps, or a Tool.
    ACTION_NEXT_WIDGET,
    ACTION_NEXT_SECTION,
    ACTION_NEXT_PAGE,
    ACTION_NEXT_PRESET,
    ACTION_NUDGE,
    ACTION_ACTIVATE,
    ACTION_CANCEL,
    ACTION_ERASE,
    ACTION_TOOL,
    ACTION_END_REWIND,
    ACTION_RELEASE, // of any other key or button
} ActionKind;

typedef struct {
    ActionKind kind;
    int value;
    SDL_Point at;            // in the picture
    const char *text;        // lasts as long as the event
    bool from_key, from_pad; // it was a press
    bool repeat, with_ctrl;
} Action;

// Whether it leaves a menu.
static inline bool action_goes_back(Action action)
{
    return action.kind == ACTION_BACK || action.kind == ACTION_PAUSE || action.kind == ACTION_LEAVE;
}

// Also notes in `controls` what is held, unless the screen takes that key for itself.
Action action_of_event(const SDL_Event *event, InputMode mode, Controls *controls,
                       const Video *video);

// Has SDL's text input on only while something is typed: an input method, as for Chinese, would
// swallow the keys that play. Call it after all of a frame's events, which arrived under the old
// setting.
void action_listen_for_text(InputMode mode);

// The button that does a job in the tuner. One that has been bound to play with gives its job up:
// to A, if it took the jump from A.
PadCode action_tuner_button(const Options *options, PadCode usual);

// A pad has no key repeat, so this makes one for the tuner. Call it once a frame.
Action action_of_held_dpad(Controls *controls, double elapsed_seconds);
