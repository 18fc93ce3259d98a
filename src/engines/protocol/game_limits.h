// What a game may say of itself and of its player, whether it is a program or C functions.
#pragma once

#include "black_box/black_box.h"

enum {
    MOST_LINE_MIB = 16,  // of the first line, and of any that is not an answer
    MOST_REPORT_MIB = 1, // of each later answer
    MOST_OTHER_MIB = 64, // of other output between two answers
    MOST_NAME_BYTES = 1000,
    MOST_ASSUMED = 100,
    MOST_SHAPE_POINTS = 1000000, // of all shapes together
    MOST_STATE_MIB = 1024
};

#define FARTHEST_GAME_PX 1e9

// What is wrong with something that a game said, as the end of a sentence.
typedef struct {
    char text[1000];
} Fault;

// Returns false, so that a reader can fail with `return fault_set(...)`.
bool fault_set(Fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

bool game_info_within_limits(const GameInfo *info, Fault *fault);
bool game_count_within_limits(const char *what, size_t count, int most, Fault *fault);
bool game_point_within_limits(const char *what, Vec point, Fault *fault);

// A name's hash, by which coins are looked up and a report's key is made.
uint64_t game_name_hash(const char *name);
