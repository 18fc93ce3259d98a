// Every constant of the physics, and the table that declares each one once. The file reader,
// --set, `hangtime config`, the tuner and the reference page are all driven by that table.
#pragma once

#include "geometry.h"
#include "rules.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum { INTEGRATOR_EXACT, INTEGRATOR_EULER, INTEGRATOR_SEMI_IMPLICIT } Integrator;
typedef enum { CONTROL_RUN, CONTROL_THRUST, CONTROL_GRAVITY } Control;

// A jump can be stated in two forms. Whichever was set last rules, and the other follows from it.
typedef enum { FORM_NEITHER, FORM_SPEED, FORM_HEIGHT } JumpForm;

// Members are named as their keys are; TUNING_KEYS gives each one's unit and meaning.
typedef struct {
    struct {
        double gravity, tick_rate;
        int integrator;
    } world;
    struct {
        double speed, height, time_to_apex, run_bonus, run_gravity;
        double release_gravity, release_speed, hold_time, apex_speed, apex_gravity;
        double coyote_time, buffer_time, corner_correction, air_jumps, platform_carry, windup_time;
        int automatic;
    } jump;
    struct {
        double speed, acceleration, braking, turning, air_acceleration, air_braking, air_turning;
        double max_slope;
    } run;
    struct {
        double gravity_multiplier, max_speed, fast_gravity, fast_extra_speed, constant_speed;
    } fall;
    struct {
        double slide_speed, jump_speed, jump_push, jump_lock_time, reach;
    } wall;
    struct {
        double speed;
    } climb;
    struct {
        double size, width, height, stomp_speed, stomp_held_speed, thrust, bounce, start_vx,
            start_vy;
        int control;
    } player;
    JumpForm form;
    Quirks quirks; // no key: only an old replay has any
} Tuning;

typedef struct {
    const char *name; // "section.key"
    size_t offset;    // of the member in Tuning
    const char *unit;
    double initial, min, max;
    double slider_max; // the end of the range that is useful in play
    const char *help;
    const char *unlimited;      // if set, this word is allowed too, and means infinity
    const char *const *choices; // if set, the value is an index into this NULL-ended list
    bool whole;
    JumpForm form;
} TuningKey;

extern const TuningKey TUNING_KEYS[];
extern const int TUNING_KEY_COUNT;

enum { TUNING_MAX_KEYS = 64 }; // so that a set of keys fits a uint64_t

// The neutral tuning: a textbook parabola, instant run speed, no fall cap and no assists.
Tuning tuning_defaults(void);

const TuningKey *tuning_find(const char *name);
double tuning_get(const Tuning *tuning, const TuningKey *key);

// Sets one value, and works out the other form of the jump again.
void tuning_set(Tuning *tuning, const TuningKey *key, double value);

// False for the two keys of the jump form that is not in use.
bool tuning_states(const Tuning *tuning, const TuningKey *key);

// Whether `other` states this key, and `tuning` does not state it with the same value.
bool tuning_differs(const Tuning *tuning, const Tuning *other, const TuningKey *key);
bool tuning_equal(const Tuning *a, const Tuning *b);

// A stated height and time can ask for a gravity or speed out of range. Returns that key, or NULL.
const TuningKey *tuning_key_out_of_range(const Tuning *tuning);

static inline Vec tuning_player_size(const Tuning *tuning)
{
    return vec(tuning->player.width >= 1 ? tuning->player.width : tuning->player.size,
               tuning->player.height >= 1 ? tuning->player.height : tuning->player.size);
}

// Timers count whole ticks, so that they replay exactly.
static inline int tuning_ticks(const Tuning *tuning, double seconds)
{
    return (int)(seconds * tuning->world.tick_rate + 0.5);
}
