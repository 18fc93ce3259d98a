// A game's running program. This sends it lines while it waits for each answer, within limits of
// time and size, and works out what went wrong if none comes.
#pragma once

#include "game_limits.h"
#include "game_output.h"
#include "piped_game.h"

typedef struct {
    const PipedGamePlan *plan;
    ChildProcess *child;
    LineBuffer unsent;
    GameOutput output;
} GameProcess;

typedef enum {
    WAIT_ANSWERED,
    WAIT_CANCELLED,
    WAIT_ENDED,
    WAIT_TIMED_OUT,
    WAIT_FLOODED,
    WAIT_LINE_TOO_LONG
} WaitOutcome;

// False with an error. Call game_process_stop either way.
bool game_process_start(GameProcess *process, const PipedGamePlan *plan, Problems *problems);

// The answer lasts until the next call.
WaitOutcome game_process_wait(GameProcess *process, double seconds, BufferedLine *answer);

// Adds the error for a wait that failed. `awaited` is such as "its first line". Returns false.
bool game_process_explain(GameProcess *process, WaitOutcome outcome, double seconds,
                          const char *awaited, Problems *problems);

// Adds an error, and then the last lines of the game's other output; or nothing, if the user has
// interrupted. Returns false.
bool game_process_fail(GameProcess *process, Problems *problems, const char *format, ...)
    PRINTF_LIKE(3, 4);

// With `gently`, the game first has a moment to see its input close, and to end by itself.
void game_process_stop(GameProcess *process, bool gently);
