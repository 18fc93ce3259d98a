// Reads the JSON of a game's answers: its first line, and its reports. It does no I/O. A field that
// it does not know is ignored, and an optional one may be null.
#pragma once

#include "game_limits.h"
#include "hash_set.h"
#include "line_buffer.h"

typedef enum {
    ANSWER_READ,
    ANSWER_NONSENSE, // the fault says why
    ANSWER_GAVE_UP   // it is {"error": ...}, and the fault is the game's own sentence
} AnswerOutcome;

// Call game_info_free whatever comes of it.
AnswerOutcome answer_read_first(BufferedLine json, GameInfo *info, Fault *fault);

// The number of each coin, by its name's hash. Free it with coin_index_free.
HashSet coin_index_new(const GameInfo *info);
void coin_index_free(HashSet *coins);

AnswerOutcome answer_read_report(BufferedLine json, const HashSet *coins, TickReport *report,
                                 Fault *fault);

// For a line that need be nothing else.
bool answer_gives_up(BufferedLine json, Fault *fault);
