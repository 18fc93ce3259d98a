#include "knob.h"

#include "jump_shape.h"

#include <math.h>

// clang-format off
static const struct {
    const char *name, *help;
    const char *keys[MOST_KEYS_TO_A_KNOB]; // of a jump's, those of the form in use
} PLAIN[PLAIN_KNOB_COUNT] = {
    [KNOB_JUMP_HEIGHT] = {"Jump height",
        "How high a held jump goes from standing. Or drag the top of the arc.",
        {"world.gravity", "jump.speed", "jump.height", "jump.time_to_apex"}},
    [KNOB_AIR_TIME] = {"Time in the air",
        "Longer is floatier, and goes further. Or drag where the arc lands.",
        {"world.gravity", "jump.speed", "jump.height", "jump.time_to_apex"}},
    [KNOB_RUN_SPEED] = {"Run speed",
        "The top speed. A faster run makes a longer jump.", {"run.speed"}},
    [KNOB_RUN_UP] = {"Time to full speed",
        "Starting, stopping and turning. Short is crisp, and long is like ice.",
        {"run.acceleration", "run.braking", "run.turning",
         "run.air_acceleration", "run.air_braking", "run.air_turning"}},
    [KNOB_SHORT_HOP] = {"Short hop",
        "How much of the full height a quick tap gives. It is the blue arc.",
        {"jump.release_gravity"}},
    [KNOB_FALL_WEIGHT] = {"Weight of the fall",
        "Gravity on the way down, against the way up. More lands harder.",
        {"fall.gravity_multiplier"}},
};
// clang-format on

Knob knob_of_key(const TuningKey *key)
{
    return PLAIN_KNOB_COUNT + (int)(key - TUNING_KEYS);
}

const TuningKey *knob_key(Knob knob)
{
    return knob >= PLAIN_KNOB_COUNT ? &TUNING_KEYS[knob - PLAIN_KNOB_COUNT] : NULL;
}

const char *knob_name(Knob knob)
{
    return knob_key(knob) ? knob_key(knob)->name : PLAIN[knob].name;
}

const char *knob_help(Knob knob)
{
    return knob_key(knob) ? knob_key(knob)->help : PLAIN[knob].help;
}

int knob_keys(Knob knob, const Tuning *tuning, const TuningKey *keys[MOST_KEYS_TO_A_KNOB])
{
    keys[0] = knob_key(knob);
    if (keys[0]) {
        return 1;
    }
    int count = 0;
    for (int i = 0; i < MOST_KEYS_TO_A_KNOB && PLAIN[knob].keys[i]; i++) {
        keys[count] = tuning_find(PLAIN[knob].keys[i]);
        count += tuning_states(tuning, keys[count]);
    }
    return count;
}

static double run_up_of(const Tuning *tuning)
{
    return tuning->run.speed > 0 ? tuning->run.speed / tuning->run.acceleration : 0;
}

// The other five rates keep their share of the acceleration.
static void set_run_up(Tuning *tuning, double seconds)
{
    double before = tuning->run.acceleration;
    double after = seconds > 0 ? tuning->run.speed / seconds : INFINITY;
    bool has_shares = isfinite(before) && before > 0;
    for (int i = 0; i < MOST_KEYS_TO_A_KNOB; i++) {
        const TuningKey *key = tuning_find(PLAIN[KNOB_RUN_UP].keys[i]);
        double rate = tuning_get(tuning, key);
        if (rate > 0 || i == 0) {
            rate = has_shares ? rate / before * after : after;
            tuning_set(tuning, key, rate > key->max ? INFINITY : four_digits(rate, round));
        }
    }
}

double knob_get(Knob knob, const Tuning *tuning)
{
    switch (knob) {
    case KNOB_JUMP_HEIGHT:
        return jump_shape(tuning).height;
    case KNOB_AIR_TIME:
        return jump_shape(tuning).air_time;
    case KNOB_RUN_SPEED:
        return tuning->run.speed;
    case KNOB_RUN_UP:
        return run_up_of(tuning);
    case KNOB_SHORT_HOP:
        return jump_tap_share(tuning);
    case KNOB_FALL_WEIGHT:
        return tuning->fall.gravity_multiplier;
    default:
        return tuning_get(tuning, knob_key(knob));
    }
}

void knob_set(Knob knob, Tuning *tuning, double value)
{
    switch (knob) {
    case KNOB_JUMP_HEIGHT:
        jump_reshape(tuning, (JumpShape){value, jump_shape(tuning).air_time});
        break;
    case KNOB_AIR_TIME:
        jump_reshape(tuning, (JumpShape){jump_shape(tuning).height, value});
        break;
    case KNOB_RUN_SPEED:
        tuning_set(tuning, tuning_find("run.speed"), value);
        break;
    case KNOB_RUN_UP:
        set_run_up(tuning, value);
        break;
    case KNOB_SHORT_HOP:
        jump_set_tap_share(tuning, value);
        break;
    case KNOB_FALL_WEIGHT:
        tuning_set(tuning, tuning_find("fall.gravity_multiplier"), value);
        break;
    default:
        tuning_set(tuning, knob_key(knob), value);
    }
}
