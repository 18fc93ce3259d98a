// The built program in a real window under Xvfb, driven by xdotool. Tests wait for what they
// expect to happen, and never for a length of time.
#pragma once

#include "program.h"

#define window_test(name) cmocka_unit_test_setup_teardown(name, window_enter, window_leave)

// Polls until a condition holds, and fails the test if it has not after a minute.
#define wait_until(condition)                                                                      \
    for (int tries = 0; !(condition); tries++) {                                                   \
        assert_true(tries < 3000);                                                                 \
        window_nap();                                                                              \
    }

int window_enter(void **state);
int window_leave(void **state);
void window_nap(void);

// Runs `hangtime play` with a trace. `environment` is NAME=VALUE words, for the game alone.
void window_open(const char *environment, const char *arguments);

// Runs `hangtime play` with these arguments and a trace, and waits until it is ticking.
void window_play(const char *arguments);

void xdotool(const char *commands);

const char *window_trace(void);
Row window_last_row(void);

// Waits for the game to end, and returns its exit status, or minus the signal that killed it.
int window_exit_status(void);

// As closing its window does. Returns whether the game has ended, and with no error.
bool window_ask_to_close(void);
