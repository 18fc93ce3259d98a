// The game in progress, with no window: running it (game.c), and opening and reloading its level
// and tuning (live_files.c). A frame is game_watch_files, ticker_add, a game_tick for as long as
// game_take_tick says so, and game_end_frame.
#pragma once

#include "draft_file.h"
#include "files/dropped_files.h"
#include "files/saves.h"
#include "game_launch.h"
#include "play/assists.h"
#include "play/frame.h"
#include "play/ghost.h"
#include "play/recorder.h"
#include "play/saved_ghost.h"
#include "play/ticker.h"
#include "tuning/drafts.h"
#include "tuning/live_checker.h"
#include "tuning/tuning_files.h"

#define PRACTICE_LEVEL "practice"

// The tuner's hold on time.
typedef struct {
    bool paused, slow, rewinding;
    bool unfocused; // stopped until the window has the focus again
    Ticker rewind_ticker;
} TimeControl;

// A window's last word on a level that has loaded: a damaged image refuses it like any other error.
typedef bool LoadArt(void *window, const LevelFile *file, Problems *problems);

typedef struct {
    const Folders *folders;
    Names rooms, campaign; // the shipped rooms and long levels, in order
    Names judged;          // see game_judged_levels
    Saves saves;
    TuningFiles tunings;
    int save_count; // of the tuner's, so far
    Drafts drafts;
    DraftFile *offered; // see left_drafts.h
    int offered_count;
    LiveChecker *checker;
    Toast toast;

    LevelFile file;
    char *legend_level, *legend; // a legend that was given is for that level alone
    int levels_loaded;           // so far, reloads included
    LoadArt *load_art;           // NULL with no window
    void *window;
    Watch watch;
    double retry_seconds;
    Problems problems; // of the last reload; meanwhile the last good level stays

    DroppedFiles dropped;  // of the last maps that were dropped
    Names dropped_tunings; // all of them, which Save must not take for the player's own
    Replay *dropped_replay;

    Attempt attempt;
    bool tuner_open;
    bool awaits_input;     // the world, and so the clock, stands still until a button is pressed
    double seconds_waited; // for that
    Ghost ghost;
    SavedGhost saved_ghost; // this and the next work on the practice course, and under the tuner
    Assists assists;
    Ticker ticker;
    TimeControl time;
    Recorder recorder;
    const Replay *shown_replay; // drives the level instead of the player, if not NULL
    Result result;              // once the attempt is over
    double seconds_open, seconds_alive, seconds_over; // in real time, for titles and transitions
} Game;

// The shipped long levels and then the rooms, which a change of tuning is checked against.
Names game_judged_levels(const Folders *folders);

// `game` is zeroed, but for `load_art` and `window`. Call game_close whether or not this succeeds.
bool game_open(Game *game, const Launch *launch, Problems *problems);
void game_close(Game *game, Problems *problems);

// Ends any replay or recording. On failure, says why, and the level being played carries on.
bool game_start_level(Game *game, const char *level);

// The same with a legend, or a replay to show, either of which may be NULL.
bool game_start_with(Game *game, const char *level, const char *legend, const Replay *replay,
                     Problems *problems);

// Reloads the level and the tuning when they are saved. Returns whether the level was reloaded.
bool game_watch_files(Game *game, double elapsed_seconds);

void game_restart(Game *game);

// Rewinds, if that is held. Returns the speed at which the time control lets the game run.
double game_control_time(Game *game, double elapsed_seconds);

// Whether a tick is due from the time given to `ticker`; if so, it is taken.
bool game_take_tick(Game *game);

// False, with no step, if a replay has run out or the first input has not come.
bool game_tick(Game *game, Input input, Events *events);
void game_end_frame(Game *game, double elapsed_seconds);

// The goal was reached, or the replay has run out.
bool game_is_over(const Game *game);
const Tuning *game_tuning(const Game *game);
Frame game_frame(const Game *game);

// Under the tuning that the campaign is played by. Infinite if there is none.
double game_best_time(const Game *game, const char *level);

// The rooms if one of them is being played, and else the long levels.
const Names *game_pack(const Game *game);

// Whether a shipped room is being played, whose goal leads on with no menu.
bool game_leads_on(const Game *game);

// The first room that is not finished; else the first such long level; else the very first.
const char *game_level_to_continue(const Game *game);

// The index of the first campaign level that is not finished; their count if all are.
int game_first_unfinished(const Game *game);
