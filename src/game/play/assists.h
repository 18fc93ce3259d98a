// Notices when an assist has just helped, and by how much. The step is not asked to explain itself:
// where its events do not say, a copy of the world is stepped with the assist switched off.
#pragma once

#include "attempt.h"

typedef enum {
    ASSIST_COYOTE,
    ASSIST_BUFFER,
    ASSIST_CORNER,
    ASSIST_WALL_REACH,
    ASSIST_APEX_FLOAT,
    ASSIST_COUNT
} Assist;

typedef struct {
    char text[64];
    Vec at;              // the player's centre when it happened
    double seconds_left; // it is shown while this is above 0
} Callout;

typedef struct {
    Callout callouts[ASSIST_COUNT]; // the latest of each

    // The jump in progress, flown with no float at its top until it lands.
    World unfloated;
    bool follows_jump;
} Assists;

// After a tick of `attempt`, which had this tuning, input and events.
void assists_notice(Assists *assists, const Attempt *attempt, const Level *level,
                    const Tuning *tuning, Input input, Events events);

void assists_fade(Assists *assists, double seconds);
void assists_forget(Assists *assists);
