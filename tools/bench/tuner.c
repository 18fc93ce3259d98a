// How soon the tuner's answers follow a change, and what finding them costs a frame.
#include "check_run.h"
#include "heap.h"
#include "knob_scale.h"
#include "mix.h"
#include "system.h"
#include "tuning/tuning_edit.h"
#include "window.h"

#include <stdlib.h>
#include <time.h>

enum { SEED = 1000, CHANGES_A_LEVEL = 5, MOST_FRAMES = 1200 };

// It breaks a few levels, and leaves a few more barely beatable, which are the slowest to judge.
enum { LOW_JUMP_PX = 28 };

typedef struct {
    Bench *bench;
    const Names *levels;
    Tuning shipped;

    LiveChecker *checker;
    LevelFile file;
    KnobsInSight sight;
} Stand;

static double thread_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void start(Stand *stand)
{
    live_checker_free(stand->checker);
    stand->checker = live_checker_new(&stand->bench->folders, stand->levels);
}

static void go_to(Stand *stand, const char *level)
{
    Problems problems = {0};
    level_file_free(&stand->file);
    level_file_load(&stand->file, level, &stand->bench->folders, &problems);
    bench_require(&problems);
    live_checker_forget(stand->checker, NULL);
}

static const CheckResults *results_of(LiveChecker *checker)
{
    const CheckResults *results = live_checker_hold(checker);
    live_checker_release(checker);
    return results;
}

static bool has_own_verdict(const CheckResults *results)
{
    return results->verdicts[0] != LEVEL_WAITING;
}

static bool has_all_verdicts(const CheckResults *results)
{
    bool all = true;
    for (int i = 0; i < results->verdict_count; i++) {
        all &= results->verdicts[i] != LEVEL_WAITING;
    }
    return all;
}

static bool has_explanation(const CheckResults *results)
{
    return (results->fix_count > 0 && results->cause.blocked.known) || results->fixes_done;
}

// From the question to the answer, by the clock on the wall.
static double seconds_until(Stand *stand, const Tuning *tuning, bool (*done)(const CheckResults *))
{
    double begun = system_seconds();
    live_checker_ask(stand->checker, &stand->file, tuning, &stand->sight);
    while (!done(results_of(stand->checker))) {
        system_sleep_ms(1);
    }
    return system_seconds() - begun;
}

// Each change takes one plain control up to a quarter of its slider from the shipped value.
static void time_verdicts(Stand *stand, const char *name, const Names *levels)
{
    int each = stand->bench->quick ? 1 : CHANGES_A_LEVEL;
    double *times = heap_alloc((size_t)levels->count * (size_t)each, sizeof *times);
    int count = 0;
    int broken = 0;
    start(stand);
    for (int level = 0; level < levels->count; level++) {
        go_to(stand, levels->items[level]);
        for (int i = 0; i < each; i++) {
            seconds_until(stand, &stand->shipped, has_own_verdict);
            uint64_t dice = hash_mix(hash_mix(SEED, (uint64_t)count), SEED);
            Knob knob = stand->sight.moved = (Knob)((dice >> 8) % PLAIN_KNOB_COUNT);
            KnobScale scale = knob_scale(knob, stand->file.level.grid.cell_size.y);
            double position = scale_position(&scale, knob_get(knob, &stand->shipped));
            Tuning tuning = stand->shipped;
            knob_set(knob, &tuning,
                     scale_value(&scale, position + (double)(dice >> 54) / 2048 - 0.25));
            times[count++] = seconds_until(stand, &tuning, has_own_verdict);
            broken += results_of(stand->checker)->verdicts[0] != LEVEL_BEATABLE;
        }
    }
    bench_report_of(stand->bench, name, "verdict_median_ms",
                    bench_percentile(times, count, 0.5) * 1e3);
    bench_report_of(stand->bench, name, "verdict_p95_ms",
                    bench_percentile(times, count, 0.95) * 1e3);
    bench_report_of(stand->bench, name, "changes_that_broke", (double)broken / count);
    free(times);
}

static Tuning with_height(Stand *stand, double px)
{
    Tuning tuning = stand->shipped;
    knob_set(KNOB_JUMP_HEIGHT, &tuning, px);
    stand->sight.moved = KNOB_JUMP_HEIGHT;
    return tuning;
}

// Another build's tuner cannot be run from here, so both builds check the same levels instead.
static void compare_by_check(const Stand *stand, const Tuning *tuning)
{
    char *arguments = heap_string("campaign rooms");
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        if (tuning_states(tuning, key) && tuning_differs(tuning, &stand->shipped, key)) {
            char *more =
                text_format("%s --set %s=%.17g", arguments, key->name, tuning_get(tuning, key));
            free(arguments);
            arguments = more;
        }
    }
    check_both(stand->bench, "marks_by_check", NULL, arguments);
}

// A new user's path: change the height in the first level. Returns the last tuning, which is low.
static Tuning time_marks(Stand *stand)
{
    start(stand);
    go_to(stand, stand->levels->items[0]);
    seconds_until(stand, &stand->shipped, has_all_verdicts);
    Tuning tuning = with_height(stand, 3 * stand->file.level.grid.cell_size.y);
    bench_report(stand->bench, "marks_3_tiles_s", seconds_until(stand, &tuning, has_all_verdicts));
    tuning = with_height(stand, LOW_JUMP_PX);
    clock_t begun = clock();
    bench_report(stand->bench, "marks_low_jump_s", seconds_until(stand, &tuning, has_all_verdicts));
    bench_report(stand->bench, "marks_low_jump_cpu_s", (double)(clock() - begun) / CLOCKS_PER_SEC);
    int broken = 0;
    for (int i = 0; i < stand->levels->count; i++) {
        broken += results_of(stand->checker)->verdicts[1 + i] == LEVEL_BROKEN;
    }
    bench_report(stand->bench, "low_jump_breaks", broken);
    return tuning;
}

// And then go to each level that broke.
static void time_explanations(Stand *stand)
{
    Tuning tuning = time_marks(stand);
    double times[MOST_VERDICTS] = {0};
    int count = 0;
    for (int i = 0; i < stand->levels->count; i++) {
        if (results_of(stand->checker)->verdicts[1 + i] == LEVEL_BROKEN) {
            go_to(stand, stand->levels->items[i]);
            times[count++] = seconds_until(stand, &tuning, has_explanation);
        }
    }
    count = SDL_max(count, 1);
    bench_report(stand->bench, "explanation_median_s", bench_percentile(times, count, 0.5));
    bench_report(stand->bench, "explanation_worst_s", bench_percentile(times, count, 1));
}

// Frames with the tuner open, paced as by a display. Only their own work is timed.
static void time_frames(Bench *bench, App *app, const char *name, const char *level, bool busy)
{
    Game *game = &app->ui.game;
    screens_obey(&app->screens, PLAY(level));
    screens_obey(&app->screens, (Request){REQUEST_RESUME});
    screens_obey(&app->screens, OPEN(SCREEN_TUNER));
    int frames = bench->quick ? MOST_FRAMES / 5 : MOST_FRAMES;
    double times[MOST_FRAMES];
    double own_times[MOST_FRAMES];
    for (int i = -2; i < frames; i++) {
        if (busy && i % 30 == 0) {
            edit_remember(game);
            edit_turn(game, KNOB_JUMP_HEIGHT, LOW_JUMP_PX + i % 300 * 4.0 / 30);
        }
        double begun = system_seconds();
        double own = thread_seconds();
        app_update(app, FRAME_SECONDS);
        app_draw(app);
        double took = times[SDL_max(i, 0)] = system_seconds() - begun;
        own_times[SDL_max(i, 0)] = thread_seconds() - own;
        system_sleep_ms((int)max_of((FRAME_SECONDS - took) * 1e3, 0));
    }
    int late = 0;
    for (int i = 0; i < frames; i++) {
        late += times[i] > FRAME_SECONDS;
    }
    bench_report_of(bench, name, "frames_late_percent", 100.0 * late / frames);
    bench_report_of(bench, name, "frame_median_ms", bench_percentile(times, frames, 0.5) * 1e3);
    bench_report_of(bench, name, "frame_worst_ms", bench_percentile(times, frames, 1) * 1e3);
    bench_report_of(bench, name, "frame_cpu_median_ms",
                    bench_percentile(own_times, frames, 0.5) * 1e3);
    bench_report_of(bench, name, "frame_cpu_worst_ms",
                    bench_percentile(own_times, frames, 1) * 1e3);
    edit_discard_all(game);
}

static void replace_checker(Game *game, const Names *pack)
{
    live_checker_free(game->checker);
    game->checker = live_checker_new(game->folders, pack);
}

// The idle frames are of the same level, once a checker with no other levels has run out of work.
static void time_all_frames(Bench *bench, App *app)
{
    static const Names NO_LEVELS;
    Game *game = &app->ui.game;
    const char *level = game->campaign.items[0];
    replace_checker(game, &NO_LEVELS);
    screens_obey(&app->screens, PLAY(level));
    screens_obey(&app->screens, OPEN(SCREEN_TUNER));
    do {
        screens_obey(&app->screens, (Request){REQUEST_RESUME});
        app_update(app, FRAME_SECONDS);
        system_sleep_ms(10);
    } while (!results_of(game->checker)->settled);
    time_frames(bench, app, "idle", level, false);

    replace_checker(game, &game->judged);
    time_frames(bench, app, "threaded", level, true);
}

static Stand stand_new(Bench *bench, const Game *game)
{
    Stand stand = {bench, &game->judged, *game_tuning(game), .sight.moved = NO_KNOB};
    for (Knob knob = 0; knob < PLAIN_KNOB_COUNT; knob++) {
        stand.sight.knobs[stand.sight.count++] = knob;
    }
    return stand;
}

static void stand_free(Stand *stand)
{
    live_checker_free(stand->checker);
    level_file_free(&stand->file);
}

void bench_tuner(Bench *bench)
{
    App *app = window_open(bench);
    const Game *game = &app->ui.game;
    Stand stand = stand_new(bench, game);
    time_verdicts(&stand, "campaign", &game->campaign);
    time_verdicts(&stand, "rooms", &game->rooms);
    time_explanations(&stand);
    stand_free(&stand);
    time_all_frames(bench, app);
    window_close(app);
}

void bench_marks(Bench *bench)
{
    App *app = window_open(bench);
    Stand stand = stand_new(bench, &app->ui.game);
    Tuning tuning = time_marks(&stand);
    live_checker_free(stand.checker); // which would work on meanwhile
    stand.checker = NULL;
    if (bench->beside) {
        compare_by_check(&stand, &tuning);
    }
    stand_free(&stand);
    window_close(app);
}
