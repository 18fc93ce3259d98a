// Holds a walkthrough's route to its width, with exact states. Each window is opened a tick at a
// time from where the route makes its change. From each tick the game is played to the next floor,
// and from both ends to the goal. So the width that is left at the end has been shown.
#pragma once

#include "walkthrough.h"

// A press or release on the route.
typedef struct {
    int32_t tick;
    int width;
    Input before, after;
    Vec first_at, last_at; // where the player is at the ends of its window
} ShownWindow;

typedef struct {
    const Walkthrough *walkthrough; // whole
    int width;                      // of the narrowest window so far, or the walkthrough's if less
    int done;                       // of its decisions
    Turn turn;                      // that those lead to
    char *states;

    ShownWindow narrowest; // as far as it is open, up to twice the width; 0 wide if there is none
} Showing;

Showing showing_begin(const Walkthrough *walkthrough);
bool showing_go_on(Showing *showing); // false once it is over
void showing_free(Showing *showing);
