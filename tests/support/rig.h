// A level drawn in a test, a tuning of the test's own, and a world to step.
#pragma once

#include "test.h"
#include "text.h"
#include "world.h"

enum {
    TILE = 16,
    LEFT = BUTTON_LEFT,
    RIGHT = BUTTON_RIGHT,
    UP = BUTTON_UP,
    DOWN = BUTTON_DOWN,
    JUMP = BUTTON_JUMP,
    BEND = BUTTON_BEND
};

typedef struct {
    Level level;
    Tuning tuning;
    World world;
    Events events;           // of the last tick
    int counts[EVENT_COUNT]; // since the start
} Rig;

// Rows of 16 px tiles, each ending in a newline:
//   #  solid    =  one-way    ^  hazard    @  spawn    G  goal    C  checkpoint    o  coin
//   S  spring (up, 600)       w  walker (left, 30)     b  ball    H  ladder
//   /  and its mirror image are slopes; anything else is empty
// More can be added to the level before it is finished.
Level level_drawn(const char *rows);

static inline void level_add_spring(Level *level, Box box, Spring spring)
{
    level_add_thing(level, BOXES_SPRING, box, &spring);
}

static inline void level_add_zone(Level *level, Box box, Direction direction)
{
    level_add_thing(level, BOXES_ZONE, box, &direction);
}

static inline void level_add_law(Level *level, Box box, const Law *law)
{
    level_add_thing(level, BOXES_LAW, box, law);
}

// The defaults, changed by settings such as "world.gravity=900 jump.speed=300".
Tuning tuning_with(const char *settings);

// Takes over the level and finishes it. There is one rig, which lasts until the next call.
Rig *rig_start(Level level, const char *settings);
Rig *rig_drawn(const char *rows, const char *settings);
Rig *rig_flat(const char *settings);

// The feel of the game as it was first released, for tests that are about that feel.
#define ASSISTED                                                                                   \
    "world.gravity=1100 jump.speed=340 jump.release_gravity=3 jump.apex_speed=50 "                 \
    "jump.apex_gravity=0.5 jump.coyote_time=0.1 jump.buffer_time=0.1 jump.corner_correction=5 "    \
    "jump.run_bonus=10 jump.platform_carry=1 run.speed=140 run.acceleration=1400 "                 \
    "run.braking=1800 run.turning=2600 run.air_acceleration=1100 run.air_braking=700 "             \
    "run.air_turning=1300 fall.gravity_multiplier=1.35 fall.max_speed=340 fall.fast_gravity=1.5 "  \
    "fall.fast_extra_speed=130 wall.slide_speed=60 wall.jump_speed=300 wall.jump_push=190 "        \
    "wall.jump_lock_time=0.2 wall.reach=4 player.stomp_speed=300 "

// ASSISTED, then more settings. It lasts until the next call.
const char *assisted_with(const char *format, ...) PRINTF_LIKE(1, 2);

void rig_run(Rig *rig, Input input, int ticks);

// Returns the ticks it took. Fails the test if the event has not come within a minute.
int rig_run_until(Rig *rig, Input input, Event event);

// Holds `first` for some ticks and then `rest` until landing. Returns the greatest height reached.
double rig_jump_height(Rig *rig, Input first, int first_ticks, Input rest);

// The player's bottom centre.
Vec rig_feet(const Rig *rig);
Vec rig_velocity(const Rig *rig);
