// Finding where, along one key, a level turns from beatable to not. Every value that is given as
// working is one at which a fresh search found a route, so `check --set` agrees with it.
#include "explain.h"

#include "heap.h"
#include "look.h"

typedef struct {
    const Level *level;
    const Tuning *tuning;
    const TuningKey *key;
    SearchLimits limits;
    Look last_look;     // at the value just past the answer
    int64_t most_nodes; // that a success has taken
    Script route;       // of the latest success
    bool proved;        // the latest failure needs no longer look
    Spawner spawner;
} Probe;

static bool works_at(Probe *probe, double value, Look look)
{
    Tuning tuning = *probe->tuning;
    tuning_set(&tuning, probe->key, value);
    Level level = *probe->level;
    if (probe->spawner.spawn_under) {
        level.spawn = probe->spawner.spawn_under(probe->spawner.map, &tuning);
    }
    probe->proved = true;
    if (!look_is_possible(&level, &tuning)) {
        return false;
    }
    SearchLimits limits = look_limits(look, probe->most_nodes, probe->limits);
    SearchResult finding = search_level(&level, &tuning, NULL, limits);
    bool works = finding.verdict == VERDICT_BEATABLE;
    probe->proved = look == probe->last_look || finding.verdict != VERDICT_OUT_OF_BUDGET;
    if (works) {
        probe->most_nodes = (int64_t)max_of((double)probe->most_nodes, (double)finding.nodes);
        Script old = probe->route;
        probe->route = finding.route;
        finding.route = old;
    }
    search_result_free(&finding);
    return works;
}

// Three digits are as many as anyone would type, and finer than 1 %.
static double tidy_value(const TuningKey *key, double value)
{
    value = clamp(value, key->min, key->max);
    if (key->whole || value == 0) {
        return round(value);
    }
    int digits = 2 - (int)floor(log10(fabs(value)));
    return digits >= 0 ? round(value * pow(10, digits)) / pow(10, digits)
                       : round(value / pow(10, -digits)) * pow(10, -digits);
}

static bool is_near(const TuningKey *key, double a, double b)
{
    return fabs(a - b) <= max_of(0.0099 * fabs(a), key->slider_max / 4000);
}

// Closes in from both sides. Right beside the value that is known to fail, it goes down to the last
// digit. Returns whether `bad` needs no longer look.
static bool bisect(Probe *probe, double *good, double *bad, double known_bad, Look look)
{
    bool proved = true;
    for (;;) {
        double middle = tidy_value(probe->key, *good + (*bad - *good) * 0.45);
        if (middle == *good || middle == *bad ||
            (is_near(probe->key, *good, *bad) && *bad != known_bad)) {
            return proved;
        }
        bool works = works_at(probe, middle, look);
        proved = works ? proved : probe->proved;
        *(works ? good : bad) = middle;
    }
}

// Returns the last value that works. If a longer look overturns a glance, the answer is further on,
// and probably not much.
static double close_in(Probe *probe, double good, double known_bad)
{
    const TuningKey *key = probe->key;
    double bad = known_bad;
    if (bisect(probe, &good, &bad, known_bad, GLANCE)) {
        return good;
    }
    int sign = sign_of(known_bad - good);
    double step = max_of(0.009 * fabs(good), key->whole ? 1 : key->slider_max / 4000);
    while (bad != known_bad && works_at(probe, bad, probe->last_look)) {
        good = bad;
        bad = tidy_value(key, good + sign * step);
        bad = sign * (known_bad - bad) > 0 ? bad : known_bad;
        step *= 4;
    }
    bisect(probe, &good, &bad, known_bad, probe->last_look);
    return good;
}

// A key at 0, or with no limit, has no factor to go by.
static double scaled(const TuningKey *key, double today, double factor)
{
    if (isinf(today)) {
        return factor < 1 ? tidy_value(key, key->slider_max * factor) : today;
    }
    double step = today != 0 ? fabs(today) * (factor - 1) : key->slider_max * (factor - 1) / 8;
    return tidy_value(key, today + (key->whole ? sign_of(step) * ceil(fabs(step)) : step));
}

bool fix_find(KeyFix *fix, Script *route, const Level *level, const Tuning *tuning,
              const TuningKey *key, SearchLimits limits)
{
    // More usually helps, but a level can also need less: a low ceiling of spikes does.
    static const struct {
        double factor;
        Look look;
    } TRIES[] = {
        {1.12, GLANCE}, {1.5, LONG_LOOK}, {1 / 1.3, GLANCE}, {3, GLANCE}, {1 / 3.0, GLANCE}};
    Probe probe = {level, tuning, key, limits, LONG_LOOK};
    double today = tuning_get(tuning, key);
    bool less_is_more = key == tuning_find("world.gravity");
    double value = today;
    bool found = false;
    for (int i = 0; i < COUNT_OF(TRIES) && !found; i++) {
        value = scaled(key, today, less_is_more ? 1 / TRIES[i].factor : TRIES[i].factor);
        found = value != today && works_at(&probe, value, TRIES[i].look);
    }
    if (found) {
        *fix = (KeyFix){key, close_in(&probe, value, isinf(today) ? key->max : today)};
    }
    if (found && route) {
        *route = probe.route;
    } else {
        script_free(&probe.route);
    }
    return found;
}

static double margin_toward(Probe *probe, int sign)
{
    static const double FACTORS[] = {1.2, 1.6, 2.5, 5, 20, 1e9};
    const TuningKey *key = probe->key;
    double today = tuning_get(probe->tuning, key);
    double good = today;
    for (int i = 0; i < COUNT_OF(FACTORS); i++) {
        double value = scaled(key, today, sign > 0 ? FACTORS[i] : 1 / FACTORS[i]);
        if (i + 1 == COUNT_OF(FACTORS) && !(isinf(today) && sign > 0)) {
            value = sign > 0 ? key->max : key->min;
        }
        if (value != good && !works_at(probe, value, WHOLE_SEARCH)) {
            return close_in(probe, isinf(good) ? key->max : good, value);
        }
        good = value;
    }
    return sign > 0 ? INFINITY : -INFINITY;
}

Margin margin_find(const Level *level, Spawner spawner, const Tuning *tuning, const TuningKey *key,
                   SearchLimits limits)
{
    Probe probe = {level, tuning, key, limits, WHOLE_SEARCH, .spawner = spawner};
    Margin margin = {margin_toward(&probe, -1)};
    margin.most = margin_toward(&probe, 1);
    script_free(&probe.route);
    return margin;
}
