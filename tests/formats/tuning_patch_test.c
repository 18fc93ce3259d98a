#include "rig.h"
#include "scratch.h"
#include "tuning_file.h"
#include "tuning_patch.h"
#include "tuning_value.h"

static Tuning parsed(const char *text)
{
    TuningText file;
    Problems problems = {0};
    tuning_text_parse(&file, text, "t.ini", &problems);
    assert_string_equal(scratch_messages(&problems), "");
    return file.tuning;
}

// Opens `text`, makes one or two changes, and saves them into `text_by_now`.
static const char *saved(const char *text, const char *text_by_now, const char *first,
                         const char *second)
{
    Problems problems = {0};
    Tuning before = parsed(text);
    Tuning after = before;
    assert_true(tuning_assign(&after, first, whole_file("test"), &problems));
    assert_true(!second || tuning_assign(&after, second, whole_file("test"), &problems));
    char *patched =
        tuning_patch(text_by_now ? text_by_now : text, "t.ini", &before, &after, &problems);
    return patched ? scratch_keep(patched) : scratch_messages(&problems);
}

TEST(only_the_changed_value_is_touched)
{
    assert_string_equal(
        saved(
            "\xEF\xBB\xBF; mine\r\n[World]\r\n  Gravity =  \"900\"   # heavy\r\ntick_rate=060\r\n",
            NULL, "world.gravity=1.5", NULL),
        "\xEF\xBB\xBF; mine\r\n[World]\r\n  Gravity =  1.5   # heavy\r\ntick_rate=060\r\n");
}

TEST(a_new_key_joins_its_section_or_starts_one)
{
    assert_string_equal(saved("[run]\r\nspeed=1\r\n\r\n# last\r\n[world]\r\ngravity=2", NULL,
                              "run.braking=5", "wall.reach=3"),
                        "[run]\r\nspeed=1\r\nbraking = 5\r\n\r\n# "
                        "last\r\n[world]\r\ngravity=2\r\n\r\n[wall]\r\nreach = 3\r\n");
    assert_string_equal(saved("run.speed=1", NULL, "run.braking=5", NULL),
                        "run.speed=1\nrun.braking = 5\n");
}

TEST(a_jump_in_the_other_form_comments_out_the_old_one)
{
    assert_string_equal(saved("[world]\ngravity=900 # g\n[jump]\nspeed=300\ncoyote_time=0.1\n",
                              NULL, "jump.height=48", "jump.time_to_apex=0.35"),
                        "[world]\n# gravity=900 # g\n[jump]\n# speed=300\ncoyote_time=0.1\nheight "
                        "= 48\ntime_to_apex = 0.35\n");
}

TEST(an_edit_made_meanwhile_is_kept_and_a_broken_file_is_left_alone)
{
    assert_string_equal(
        saved("[run]\nspeed=1\n", "# new\n[run]\nbraking=7\nspeed=1\n", "run.speed=2", NULL),
        "# new\n[run]\nbraking=7\nspeed=2\n");
    assert_contains(saved("[run]\nspeed=1\n", "[run]\nspeed=1\nbrak", "run.speed=2", NULL),
                    "t.ini:3: expected");
}

TEST(any_run_of_changes_reads_back_as_it_was_made)
{
    Dice dice = {5};
    const char *text = "# top\n[jump]\nspeed = 300 ; up\n\n[fall]\nmax_speed = none";
    for (int run = 0; run < 300; run++) {
        Tuning before = parsed(text);
        Tuning after = before;
        for (int change = 0; change < 3; change++) {
            const TuningKey *key = &TUNING_KEYS[dice_below(&dice, change ? TUNING_KEY_COUNT : 6)];
            Tuning changed = after;
            double value = dice_between(&dice, key->min, key->slider_max);
            tuning_set(&changed, key, key->whole || key->choices ? round(value) : value);
            bool in_range = changed.jump.height <= 1e6 && changed.jump.time_to_apex <= 1000;
            after = tuning_key_out_of_range(&changed) || !in_range ? after : changed;
        }
        Problems problems = {0};
        text = scratch_keep(tuning_patch(text, "t.ini", &before, &after, &problems));
        assert_string_equal(scratch_messages(&problems), "");
        Tuning again = parsed(text);
        assert_true(tuning_equal(&again, &after));
    }
    assert_true(text_starts_with(text, "# top\n[jump]\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_the_changed_value_is_touched),
        scratch_test(a_new_key_joins_its_section_or_starts_one),
        scratch_test(a_jump_in_the_other_form_comments_out_the_old_one),
        scratch_test(an_edit_made_meanwhile_is_kept_and_a_broken_file_is_left_alone),
        scratch_test(any_run_of_changes_reads_back_as_it_was_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
