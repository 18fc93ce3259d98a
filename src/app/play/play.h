// The level being played: opening and reloading it (open.c), and running it (play.c).
#pragma once

#include "attempt.h"
#include "desk.h"
#include "draw/scene.h"
#include "recorder.h"
#include "ticker.h"

typedef struct App App;

typedef struct {
    LevelFile file;
    Scene scene;
    Attempt attempt;
    Ticker ticker;
    Recorder recorder;
    const Replay *shown; // drives the level in place of the player, if not NULL

    Watch watch;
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

// Runs the ticks that are due. `width` is how much of the picture the game has.
void play_update(App *app, double elapsed_seconds, int width);
void play_draw(const App *app);
void play_draw_banners(const App *app, int width);

const Tuning *play_tuning(const App *app);
Frame play_frame(const App *app);
