// A screen is given Actions, and answers with a Request to the stack. It knows other screens only
// by their ids. To add one, give it an id here and a row in stack.c.
#pragma once

#include "input/action.h"
#include "ui.h"

typedef enum {
    SCREEN_NONE,
    SCREEN_PLAY,
    SCREEN_TUNER,
    SCREEN_TITLE,
    SCREEN_LEVELS,
    SCREEN_LESSONS,
    SCREEN_LESSON,
    SCREEN_OPTIONS,
    SCREEN_KEYS,
    SCREEN_PAUSE,
    SCREEN_UNSAVED,
    SCREEN_DRAFTS,
    SCREEN_DROPPED,
    SCREEN_RESULTS,
    SCREEN_ENDING
} ScreenId;

typedef enum {
    REQUEST_STAY,
    REQUEST_PASS, // the action is for this screen's menu, or else for the screen below
    REQUEST_BACK,
    REQUEST_RESUME, // closes every menu, as do the next two
    REQUEST_RESTART,
    REQUEST_PLAY, // if the level cannot be opened, the screen stays
    REQUEST_SHOW, // the game has begun something new, so every screen over it closes
    REQUEST_QUIT, // asks first, if a tuning is unsaved
    REQUEST_QUIT_NOW,
} RequestKind;

typedef struct {
    RequestKind kind;
    ScreenId then_open;
    const char *level;
} Request;

#define STAY ((Request){REQUEST_STAY})
#define PASS ((Request){REQUEST_PASS})
#define BACK ((Request){REQUEST_BACK})
#define RESTART ((Request){REQUEST_RESTART})
#define QUIT ((Request){REQUEST_QUIT})
#define QUIT_NOW ((Request){REQUEST_QUIT_NOW})
#define OPEN(screen) ((Request){REQUEST_STAY, screen})
#define PLAY(name) ((Request){REQUEST_PLAY, .level = (name)})
#define TO_TITLE ((Request){REQUEST_PLAY, SCREEN_TITLE, ""})

typedef struct Menu Menu;

// A menu has `build` and `draw_menu`; any other screen has `handle` and `draw`. The rest may be
// NULL.
typedef struct {
    void (*build)(const Ui *ui, Menu *menu);
    void (*draw_menu)(const Ui *ui, const Menu *menu);
    Request (*handle)(Ui *ui, Action action);
    void (*draw)(const Ui *ui);
    InputMode (*input_mode)(const Ui *ui);
    Events (*tick)(Ui *ui); // chooses a tick's Input; if NULL, the screen below does
    void (*update)(Ui *ui, double elapsed_seconds); // once a frame, while on top
    void (*opened)(Ui *ui), (*covered)(Ui *ui), (*closed)(Ui *ui);
    SDL_Rect (*game_area)(SDL_Rect picture); // what it leaves to the game, if not all
    bool lets_game_run;                      // behind it, if it is the lowest menu
    bool hides_game;                         // it paints the whole picture
    bool stays;                              // Back does not leave it
} Screen;
