// A level drawn as rows of 16 px tiles, with the neutral tuning, through the installed interface.
#pragma once

#include "test.h"

#include <hangtime/sim.h>

static HangtimeLevel *level;
static HangtimeTuning *tuning;
static HangtimeWorld *world;
static HangtimeError error;

static inline int stage_clear(void **state __attribute__((unused)))
{
    hangtime_world_free(world);
    hangtime_level_free(level);
    hangtime_tuning_free(tuning);
    world = NULL;
    level = NULL;
    tuning = NULL;
    return 0;
}

#define stage_test(name) cmocka_unit_test_teardown(name, stage_clear)

// Each row ends in a newline: # solid, ^ hazard, H ladder, o coin, G goal, @ spawn.
static inline void draw(const char *rows)
{
    stage_clear(NULL);
    int columns = (int)strcspn(rows, "\n");
    tuning = hangtime_tuning_new();
    level = hangtime_level_new(columns, (int)strlen(rows) / (columns + 1), 16);
    for (int i = 0; rows[i]; i++) {
        int column = i % (columns + 1);
        int row = i / (columns + 1);
        unsigned tile = rows[i] == '#'   ? HANGTIME_TILE_SOLID
                        : rows[i] == '^' ? HANGTIME_TILE_HAZARD
                        : rows[i] == 'H' ? HANGTIME_TILE_LADDER
                                         : 0;
        hangtime_level_set_tile(level, column, row, tile, NULL);
        if (rows[i] == 'o' || rows[i] == 'G') {
            hangtime_level_add_tile(level, rows[i] == 'o' ? HANGTIME_COIN : HANGTIME_GOAL, column,
                                    row);
        } else if (rows[i] == '@') {
            hangtime_level_set_spawn(level, 16 * column + 8, 16 * row + 16);
        }
    }
}

static inline void tune(const char *assignment)
{
    assert_true(hangtime_tuning_set(tuning, assignment, NULL));
}

static inline void start(void)
{
    hangtime_world_free(world);
    world = hangtime_world_new(level, tuning, &error);
    assert_string_equal(error.message, "");
}

static inline HangtimePlayer player(void)
{
    return hangtime_world_player(world);
}

static inline void hold(unsigned buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        hangtime_world_step(world, buttons);
    }
}

// Whether the event comes within five seconds.
static inline bool hold_until(unsigned buttons, const char *event)
{
    for (int i = 0; i < 600; i++) {
        hangtime_world_step(world, buttons);
        if (hangtime_world_had(world, event)) {
            return true;
        }
    }
    return false;
}

#define assert_refused(result, cause)                                                              \
    do {                                                                                           \
        assert_false(result);                                                                      \
        assert_contains(error.message, cause);                                                     \
    } while (0)
