#include "tuning.h"

#include <math.h>
#include <string.h>

// A full jump rises in three parts: at the take-off speed for hold_time, under gravity down to
// apex_speed, and under apex gravity from there. With neutral assists only the middle part is
// left, and these two functions are the textbook h = v²/2g and t = v/g, solved each way.

static void height_from_speed(Tuning *tuning)
{
    double speed = tuning->jump.speed;
    double floaty = min_of(tuning->jump.apex_speed, speed);
    double extra = 1 / tuning->jump.apex_gravity - 1;
    double gravity = tuning->world.gravity;
    if (gravity == 0) {
        tuning->jump.height = tuning->jump.time_to_apex = INFINITY;
        return;
    }
    tuning->jump.time_to_apex = tuning->jump.hold_time + (speed + extra * floaty) / gravity;
    tuning->jump.height =
        speed * tuning->jump.hold_time + (speed * speed + extra * floaty * floaty) / (2 * gravity);
}

static void speed_from_height(Tuning *tuning)
{
    double height = tuning->jump.height;
    double held = tuning->jump.hold_time;
    double slowing = tuning->jump.time_to_apex - held;
    double floaty = tuning->jump.apex_speed;
    double extra = 1 / tuning->jump.apex_gravity - 1;

    double speed = height / (held + slowing / 2);
    if (speed > floaty && extra * floaty > 0) {
        // The rise has all three parts, which makes the speed the root of a quadratic.
        double a = slowing + 2 * held;
        double b = height - held * extra * floaty;
        double c = extra * floaty * (slowing * floaty - 2 * height);
        speed = (b + sqrt(b * b - a * c)) / a;
    }
    tuning->jump.speed = speed;
    tuning->world.gravity = (speed + extra * min_of(floaty, speed)) / slowing;
}

static void store(Tuning *tuning, const TuningKey *key, double value)
{
    void *member = (char *)tuning + key->offset;
    if (key->choices) {
        *(int *)member = (int)value;
    } else {
        *(double *)member = value;
    }
}

Tuning tuning_defaults(void)
{
    Tuning tuning = {.form = FORM_SPEED};
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        store(&tuning, &TUNING_KEYS[i], TUNING_KEYS[i].initial);
    }
    return tuning;
}

const TuningKey *tuning_find(const char *name)
{
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        if (strcmp(TUNING_KEYS[i].name, name) == 0) {
            return &TUNING_KEYS[i];
        }
    }
    return NULL;
}

double tuning_get(const Tuning *tuning, const TuningKey *key)
{
    const void *member = (const char *)tuning + key->offset;
    return key->choices ? *(const int *)member : *(const double *)member;
}

void tuning_set(Tuning *tuning, const TuningKey *key, double value)
{
    store(tuning, key, value);
    if (key->form != FORM_NEITHER) {
        tuning->form = key->form;
    }
    if (tuning->form == FORM_HEIGHT) {
        speed_from_height(tuning);
    } else {
        height_from_speed(tuning);
    }
}

bool tuning_states(const Tuning *tuning, const TuningKey *key)
{
    return key->form == FORM_NEITHER || key->form == tuning->form;
}

bool tuning_differs(const Tuning *tuning, const Tuning *other, const TuningKey *key)
{
    return tuning_states(other, key) &&
           (!tuning_states(tuning, key) || tuning_get(tuning, key) != tuning_get(other, key));
}

bool tuning_equal(const Tuning *a, const Tuning *b)
{
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        if (tuning_differs(a, b, &TUNING_KEYS[i])) {
            return false;
        }
    }
    return true;
}

const TuningKey *tuning_key_out_of_range(const Tuning *tuning)
{
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        const TuningKey *key = &TUNING_KEYS[i];
        double value = tuning_get(tuning, key);
        bool matters = key->form == FORM_SPEED || key->form == tuning->form;
        if (matters && !(value >= key->min && value <= key->max)) {
            return key;
        }
    }
    return NULL;
}
