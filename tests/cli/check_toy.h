// Runs `hangtime check --game` on the toy game, whose rules are in engines/toy_game/physics.h.
#pragma once

#include "check_entry.h"

#define TOY "'" HANGTIME_TOY_GAME "'"

// For a search that is meant to fail, where the verdict need not be `not_found`.
#define BRIEFLY "--max-nodes 3000 "

// A game that cannot save gets its requests in long batches, which keeps the tests short.
static inline Ran check_toy(const char *options, const char *arguments)
{
    return hangtime("check %s --game -- " TOY " %s --no-save", options, arguments);
}

// A step of two tiles, which needs a jump_speed of about 248; with a coin before it, and one on it.
static inline void write_step(void)
{
    scratch_write("step.txt", "............\n"
                              "............\n"
                              "........o..G\n"
                              "......######\n"
                              "S.o...######\n"
                              "############\n");
}

// The same with no goal.
static inline void write_hoard(void)
{
    write_step();
    scratch_write("hoard.txt", scratch_replaced(scratch_read("step.txt"), "G", "."));
}

static inline void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part)) {
        fail_msg("'%s' should not be in:\n%s", part, text);
    }
}
