#include "jump_shape.h"

#include "arc.h"

#include <math.h>

enum { LONGEST_JUMP_SECONDS = 20, MOST_GUESSES = 24 };

static JumpShape shape_of(const Tuning *tuning, bool tap)
{
    Tuning at_rest = *tuning;
    at_rest.player.start_vx = at_rest.player.start_vy = 0;
    Level level = level_flat();
    World start;
    world_start(&start, &level, &at_rest);
    Arc arc;
    arc_trace(&arc, &start, &level, &at_rest, (ArcRequest){tap, 0, LONGEST_JUMP_SECONDS});
    level_free(&level);
    return arc.ended ? (JumpShape){arc.height, arc.air_time} : (JumpShape){INFINITY, INFINITY};
}

JumpShape jump_shape(const Tuning *tuning)
{
    return shape_of(tuning, false);
}

double jump_tap_share(const Tuning *tuning)
{
    double full = jump_shape(tuning).height;
    return full > 0 && isfinite(full) ? shape_of(tuning, true).height / full : 1;
}

double four_digits(double value, double (*rounding)(double))
{
    if (!(value > 0)) {
        return value;
    }
    double power = 1;
    while (value * power < 1000) {
        power *= 10;
    }
    return rounding(value * power) / power;
}

// One key, and a figure that follows it: at first as about the key's `power`.
typedef struct KeyEquation {
    const TuningKey *key;
    double power;
    double (*figure)(Tuning *tuning, const struct KeyEquation *equation);
    JumpShape shape;            // for `figure` to go by
    double wanted, under, over; // a figure this near is good enough
} KeyEquation;

// Leaves the key within `reach` times its first value, either way.
static void solve(Tuning *tuning, const KeyEquation *equation, double reach)
{
    const TuningKey *key = equation->key;
    double value = tuning_get(tuning, key);
    double least = max_of(value / reach, key->min);
    double most = min_of(value * reach, key->max);
    for (int guess = 0; guess < MOST_GUESSES; guess++) {
        tuning_set(tuning, key, value = clamp(four_digits(value, round), key->min, key->max));
        double figure = equation->figure(tuning, equation);
        if (figure >= equation->wanted - equation->under &&
            figure <= equation->wanted + equation->over) {
            return;
        }
        *((figure < equation->wanted) == (equation->power > 0) ? &least : &most) = value;
        double aim = equation->wanted + (equation->over - equation->under) / 2;
        double next = value * pow(aim / figure, 1 / equation->power);
        next = next > least && next < most && guess < MOST_GUESSES / 4 ? next : sqrt(least * most);
        if (four_digits(next, round) == value) {
            return;
        }
        value = next;
    }
}

static double height_figure(Tuning *tuning, const KeyEquation *equation)
{
    (void)equation;
    return jump_shape(tuning).height;
}

static double air_time_at_height(Tuning *tuning, const KeyEquation *equation)
{
    bool by_speed = tuning->form == FORM_SPEED;
    KeyEquation height = {tuning_find(by_speed ? "jump.speed" : "jump.height"), by_speed ? 2 : 1,
                          height_figure, .wanted = equation->shape.height,
                          .over = equation->shape.height / 1000};
    solve(tuning, &height, 16);
    if (jump_shape(tuning).height < height.wanted) { // the last digit must not cost a ledge
        double more = four_digits(tuning_get(tuning, height.key) * 1.00001, ceil);
        tuning_set(tuning, height.key, min_of(more, height.key->max));
    }
    return jump_shape(tuning).air_time;
}

static bool is_a_jump(JumpShape shape)
{
    return shape.height > 0 && isfinite(shape.height);
}

// Speed goes with height over time, and gravity with height over time squared.
static void guess_by_proportion(Tuning *tuning, JumpShape from, JumpShape to)
{
    double higher = to.height / from.height;
    double longer = to.air_time / from.air_time;
    if (tuning->form == FORM_SPEED) {
        tuning->jump.speed *= higher / longer;
        tuning->world.gravity *= higher / (longer * longer);
    } else {
        tuning->jump.height *= higher;
        tuning->jump.time_to_apex =
            tuning->jump.hold_time + (tuning->jump.time_to_apex - tuning->jump.hold_time) * longer;
    }
}

void jump_reshape(Tuning *tuning, JumpShape wanted)
{
    Tuning shaped = *tuning;
    if (!is_a_jump(jump_shape(&shaped))) { // nothing to scale, so start from the textbook's
        Tuning textbook = tuning_defaults();
        tuning_set(&shaped, tuning_find("world.gravity"), textbook.world.gravity);
        tuning_set(&shaped, tuning_find("jump.speed"), textbook.jump.speed);
    }
    JumpShape today = jump_shape(&shaped);
    if (!is_a_jump(today)) {
        return; // the arrows do something else here, or nothing falls
    }
    wanted.height = is_a_jump(wanted) ? wanted.height : today.height;
    wanted.air_time =
        wanted.air_time > 0 && isfinite(wanted.air_time) ? wanted.air_time : today.air_time;
    guess_by_proportion(&shaped, today, wanted);

    bool by_speed = shaped.form == FORM_SPEED;
    double half_tick = 0.501 / shaped.world.tick_rate;
    KeyEquation time = {tuning_find(by_speed ? "world.gravity" : "jump.time_to_apex"),
                        by_speed ? -0.5 : 1,
                        air_time_at_height,
                        wanted,
                        wanted.air_time,
                        half_tick,
                        half_tick};
    solve(&shaped, &time, 4);
    if (!tuning_key_out_of_range(&shaped)) {
        *tuning = shaped;
    }
}

static double tap_figure(Tuning *tuning, const KeyEquation *equation)
{
    (void)equation;
    return jump_tap_share(tuning);
}

void jump_set_tap_share(Tuning *tuning, double share)
{
    const TuningKey *key = tuning_find("jump.release_gravity");
    tuning_set(tuning, key, key->min);
    if (jump_tap_share(tuning) > share) {
        KeyEquation equation = {key,          -1, tap_figure, .wanted = share, .under = 0.002,
                                .over = 0.002};
        solve(tuning, &equation, key->max);
    }
}
