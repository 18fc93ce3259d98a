// What the game has to tell the player: a message that fades, and lines for the terminal.
#pragma once

#include "problems.h"
#include "text.h"

typedef enum { TONE_PLAIN, TONE_SUCCESS, TONE_WARNING, TONE_ERROR } Tone;

typedef struct {
    char text[512];
    Tone tone;
    double seconds_left;
    Names log; // for the app to print and empty
} Toast;

void toast_show(Toast *toast, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
void toast_log(Toast *toast, const Problems *problems);

// Shows the first of some problems, logs them all, and frees them.
void toast_problems(Toast *toast, const char *consequence, Problems *problems);
