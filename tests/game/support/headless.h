// The game in progress with no window. The test supplies the buttons and the length of each frame.
#pragma once

#include "game.h"
#include "small_assets.h"

#define headless_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, headless_leave)
#define TICK (1.0 / 120)

// Plays `level` under a file "tuning.ini" with this text.
Game *headless_start(const char *level, const char *tuning);

// The same with full control. The folders are filled in.
Game *headless_launch(Launch launch);
void headless_stop(void);
int headless_leave(void **state);

// A further game on the same files, which the rest of these functions leave alone.
Game *headless_open(Launch launch);
void headless_close(Game *opened);

// These buttons are down until the next call, or the next launch.
void headless_hold(Input input);
void headless_frame(double seconds);

// Frames of 1/120 s.
void headless_wait(double seconds);

const Player *headless_player(void);
