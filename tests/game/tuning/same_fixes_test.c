// The command and the tuner ask one checker, so they give the same fixes for the same break.
#include "heap.h"
#include "program.h"
#include "tuning/live_checker.h"
#include "tuning_file.h"

#include <jansson.h>
#include <stdlib.h>

#define tuner_test(name) cmocka_unit_test_setup_teardown(name, enter, leave)

enum { TILE = 16, MOST_SLICES = 50000000 };

static const char TUNING[] =
    "[world]\ngravity = 1100\n"
    "[jump]\nspeed = 340\nrelease_gravity = 3\napex_speed = 50\napex_gravity = 0.5\n"
    "coyote_time = 0.1\nbuffer_time = 0.1\ncorner_correction = 5\nrun_bonus = 10\n"
    "platform_carry = 1\n"
    "[run]\nspeed = 140\nacceleration = 1400\nbraking = 1800\nturning = 2600\n"
    "air_acceleration = 1100\nair_braking = 700\nair_turning = 1300\n"
    "[fall]\ngravity_multiplier = 1.35\nmax_speed = 340\nfast_gravity = 1.5\n"
    "fast_extra_speed = 130\n"
    "[wall]\nslide_speed = 60\njump_speed = 300\njump_push = 190\njump_lock_time = 0.2\nreach = 4\n"
    "[player]\nstomp_speed = 300\n";

static Names pack;
static LiveChecker *checker;
static LevelFile file;
static Tuning saved, tuning;
static KnobsInSight sight;

static int enter(void **state)
{
    scratch_enter(state);
    scratch_write("tuning.ini", TUNING);
    Problems problems = {0};
    assert_true(tuning_file_load(&saved, "tuning.ini", &problems));
    return 0;
}

static int leave(void **state)
{
    live_checker_free(checker);
    level_file_free(&file);
    names_free(&pack);
    return scratch_leave(state);
}

// With `fixes`, until a broken level has all of them. Otherwise only until its verdict.
static const CheckResults *wait_for(bool fixes)
{
    live_checker_ask(checker, &file, &tuning, &sight);
    for (int i = 0;; i++) {
        const CheckResults *results = live_checker_hold(checker);
        live_checker_release(checker);
        if (results->verdicts[0] == LEVEL_BEATABLE || results->fixes_done ||
            (!fixes && results->verdicts[0] != LEVEL_WAITING)) {
            return results;
        }
        assert_true(i < MOST_SLICES);
        live_checker_work(checker, 0);
    }
}

static void open_tuner(const char *level)
{
    Problems problems = {0};
    assert_true(level_file_load(&file, level, scratch_folders(), &problems));
    problems_free(&problems);
    checker = live_checker_new(scratch_folders(), &pack);
    live_checker_use_no_thread(checker);
    tuning = saved;
    sight = (KnobsInSight){.moved = NO_KNOB};
    assert_int_equal(wait_for(false)->verdicts[0], LEVEL_BEATABLE);
}

// It stops twice on the way, so the tuner knows things that the command does not.
static const CheckResults *drag(Knob knob, double to)
{
    sight = (KnobsInSight){{knob}, 1, knob};
    double from = knob_get(knob, &tuning);
    for (int left = 2; left >= 0; left--) {
        knob_set(knob, &tuning, to + (from - to) * left / 3);
        wait_for(false);
    }
    return wait_for(true);
}

static Knob key_named(const char *name)
{
    return knob_of_key(tuning_find(name));
}

// Checks the level with each key that differs from the file's given to --set.
static Ran check_under(const char *level, const Tuning *changed, const char *options)
{
    const char *command = scratch_keep(text_format("check %s --config tuning.ini", level));
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        if (tuning_differs(&saved, changed, key)) {
            command = scratch_keep(
                text_format("%s --set %s=%.17g", command, key->name, tuning_get(changed, key)));
        }
    }
    return hangtime("%s %s", command, options);
}

// Every fix must also work. `first` is the key of the first.
static void assert_command_agrees(const CheckResults *results, const char *first)
{
    assert_int_equal(results->verdicts[0], LEVEL_BROKEN);
    json_t *root = json_loads(check_under(file.name, &tuning, "--explain --json").out, 0, NULL);
    json_t *entry = json_array_get(json_object_get(root, "levels"), 0);
    json_t *short_by = json_object_get(json_object_get(entry, "blocked"), "short_by");
    assert_int_equal(results->cause.blocked.known, short_by != NULL);
    assert_near(results->cause.blocked.known ? results->cause.blocked.short_by : 0,
                json_number_value(short_by), 0.001);
    json_t *fixes = json_object_get(entry, "fixes");
    size_t keys = 0;
    for (const Fix *fix = results->fixes; fix < results->fixes + results->fix_count; fix++) {
        assert_status(check_under(file.name, &fix->tuning, ""), 0);
        if (knob_key(fix->knob)) {
            const char *key = NULL;
            double value = 0;
            assert_int_equal(json_unpack(json_array_get(fixes, keys++), "{s:s, s:F}", "key", &key,
                                         "value", &value),
                             0);
            assert_string_equal(knob_name(fix->knob), key);
            assert_string_equal(keys == 1 ? first : key, key);
            assert_near(fix->value, value, 0);
        }
    }
    assert_true(keys > 0);
    assert_int_equal(keys, json_array_size(fixes));
    json_decref(root);
}

TEST(a_weak_wall_jump_is_mended_by_the_wall_jump)
{
    open_tuner("campaign/06-chimney-sweep");
    const CheckResults *results = drag(key_named("wall.jump_speed"), 150);
    assert_command_agrees(results, "wall.jump_speed");
    assert_true(results->cause.blocked.up_chimney && results->cause.blocked.still_gains);
}

TEST(a_slow_take_off_is_mended_by_the_take_off)
{
    open_tuner("campaign/01-morning-stretch");
    assert_command_agrees(drag(key_named("jump.speed"), 250), "jump.speed");
}

// Another fix is found first, and its route leads to another jump.
TEST(both_end_by_blaming_the_same_jump)
{
    open_tuner("campaign/02-thistle-terraces");
    knob_set(key_named("run.speed"), &tuning, 60);
    assert_command_agrees(wait_for(true), "run.speed");
}

TEST(a_plain_control_is_listed_before_the_keys_that_it_turned)
{
    scratch_write_map("high.tmx", "..............G..............\n"
                                  ".............................\n"
                                  ".............................\n"
                                  "..........@..................\n"
                                  "#############################\n");
    open_tuner("high.tmx");
    const CheckResults *results = drag(KNOB_JUMP_HEIGHT, 1.5 * TILE);
    assert_command_agrees(results, "jump.speed");
    assert_null(knob_key(results->fixes[0].knob));
}

TEST(a_change_that_worked_is_still_counted_after_one_that_did_not)
{
    scratch_write_map("gap.tmx", "@................G\n"
                                 "####......########\n");
    open_tuner("gap.tmx");
    assert_int_equal(drag(key_named("jump.coyote_time"), 0)->verdicts[0], LEVEL_BEATABLE);
    assert_command_agrees(drag(key_named("run.speed"), 105), "run.speed");
}

TEST(a_player_made_too_large_in_the_file_is_mended_by_its_size)
{
    scratch_write_map("tunnel.tmx", "##########\n"
                                    "..##......\n"
                                    "@........G\n"
                                    "##########\n");
    open_tuner("tunnel.tmx");
    knob_set(key_named("player.size"), &tuning, 20);
    assert_command_agrees(wait_for(true), "player.size");
}

TEST(a_game_that_is_started_with_the_break_gets_the_same_fixes)
{
    scratch_write_map("tunnel.tmx", "##########\n"
                                    "...##.....\n"
                                    ".@.......G\n"
                                    "##########\n");
    open_tuner("tunnel.tmx");
    live_checker_free(checker);
    checker = live_checker_new(scratch_folders(), &pack);
    live_checker_use_no_thread(checker);
    live_checker_forget(checker, &saved);
    knob_set(key_named("player.size"), &tuning, 20);
    assert_command_agrees(wait_for(true), "player.size");
}

TEST(a_key_changed_in_the_file_is_listed_before_the_plain_controls)
{
    scratch_write_map("gap.tmx", "@................G\n"
                                 "####.......#######\n");
    open_tuner("gap.tmx");
    knob_set(key_named("fall.gravity_multiplier"), &tuning, 5);
    const CheckResults *results = wait_for(true);
    assert_command_agrees(results, "fall.gravity_multiplier");
    assert_true(knob_key(results->fixes[0].knob) &&
                !knob_key(results->fixes[results->fix_count - 1].knob));
}

TEST(a_jump_speed_changed_in_the_file_is_the_first_fix)
{
    scratch_write_map("gap.tmx", "@................G\n"
                                 "####.......#######\n");
    open_tuner("gap.tmx");
    knob_set(key_named("jump.speed"), &tuning, 250);
    const CheckResults *results = wait_for(true);
    assert_command_agrees(results, "jump.speed");
    assert_int_equal(results->fixes[0].knob, key_named("jump.speed"));
}

// A shorter search misses this room's route under the other's fix.
TEST(only_a_whole_search_says_that_a_fix_breaks_another_level)
{
    names_add(&pack, "rooms/3-5-bank-shot");
    open_tuner("rooms/2-2-diving-boots");
    const CheckResults *results = drag(KNOB_JUMP_HEIGHT, TILE);
    assert_int_equal(results->verdicts[1], LEVEL_BEATABLE);
    assert_true(results->fix_count > 0);
    for (const Fix *fix = results->fixes; fix < results->fixes + results->fix_count; fix++) {
        assert_false(fix->breaks && check_under(pack.items[0], &fix->tuning, "").status == 0);
    }
    assert_int_equal(results->fixes[0].breaks, 0);
}

// The search of this room misses the route at this height.
TEST(a_route_found_at_a_nearby_value_can_show_that_a_level_is_not_broken)
{
    open_tuner("rooms/1-4-balloon");
    const double tiles[] = {3.2, 3, 2.95, 2.9};
    sight = (KnobsInSight){{KNOB_JUMP_HEIGHT}, 1, KNOB_JUMP_HEIGHT};
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        knob_set(KNOB_JUMP_HEIGHT, &tuning, tiles[i] * TILE);
        const CheckResults *results = wait_for(true);
        assert_int_equal(results->verdicts[0], LEVEL_BEATABLE);
        assert_true(results->route_count > 0 && results->fix_count == 0);
        assert_false(results->cause.blocked.known);
    }
    assert_status(check_under(file.name, &tuning, "--explain"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tuner_test(a_weak_wall_jump_is_mended_by_the_wall_jump),
        tuner_test(a_slow_take_off_is_mended_by_the_take_off),
        tuner_test(both_end_by_blaming_the_same_jump),
        tuner_test(a_plain_control_is_listed_before_the_keys_that_it_turned),
        tuner_test(a_change_that_worked_is_still_counted_after_one_that_did_not),
        tuner_test(a_player_made_too_large_in_the_file_is_mended_by_its_size),
        tuner_test(a_game_that_is_started_with_the_break_gets_the_same_fixes),
        tuner_test(a_key_changed_in_the_file_is_listed_before_the_plain_controls),
        tuner_test(a_jump_speed_changed_in_the_file_is_the_first_fix),
        tuner_test(only_a_whole_search_says_that_a_fix_breaks_another_level),
        tuner_test(a_route_found_at_a_nearby_value_can_show_that_a_level_is_not_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
