// The level being played: opening and reloading it (open.c), running it (play.c) and drawing it
// (show.c).
#pragma once

#include "attempt.h"
#include "desk.h"
#include "draw/scene.h"
#include "ghost.h"
#include "recorder.h"
#include "saves.h"
#include "ticker.h"

typedef struct App App;

typedef struct {
    LevelFile file;
    Scene scene;
    Attempt attempt;
    Ghost ghost;
    Ticker ticker;
    Recorder recorder;
    const Replay *shown; // drives the level in place of the player, if not NULL
    Result result;       // once the attempt is over

    // In real time, for titles and transitions.
    double seconds_open, seconds_alive, seconds_over;

    Watch watch;
    double retry_seconds;
    Problems problems; // of the last reload; meanwhile the last good level stays
} Play;

// On failure the level that was being played carries on.
bool play_open(App *app, const char *level, Problems *problems);

// Starts writing a trace, a replay or both. They end when another level is opened.
bool play_record(App *app, const char *trace_path, const char *replay_path, Problems *problems);
void play_free(Play *play, Problems *problems);

// Reloads the level and the tuning when they are saved.
void play_watch_files(App *app, double elapsed_seconds);

void play_restart(App *app);
void play_tick(App *app);

// Runs the ticks that are due at `speed` times real time. `width` is how much of the picture the
// game has.
void play_update(App *app, double elapsed_seconds, double speed, int width);

// The goal was reached, or the replay has run out.
bool play_is_over(const Play *play);
const Tuning *play_tuning(const App *app);
Frame play_frame(const App *app);

void play_draw(const App *app);
void play_draw_banners(const App *app, int width);
