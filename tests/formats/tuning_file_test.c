#include "rig.h"
#include "scratch.h"
#include "tuning_file.h"

#include <locale.h>

static Tuning loaded(const char *text)
{
    scratch_write("t.ini", text);
    Problems problems = {0};
    Tuning tuning = {0};
    tuning_file_load(&tuning, "t.ini", &problems);
    assert_string_equal(scratch_messages(&problems), "");
    return tuning;
}

static const char *refusal_of_file(const char *path)
{
    Problems problems = {0};
    Tuning tuning = tuning_with("world.gravity=77");
    assert_false(tuning_file_load(&tuning, path, &problems));
    assert_near(tuning.world.gravity, 77, 0);
    return scratch_messages(&problems);
}

static const char *refusal(const char *text)
{
    scratch_write("t.ini", text);
    return refusal_of_file("t.ini");
}

TEST(a_file_as_people_type_it_reads_as_the_clean_one)
{
    Tuning clean = loaded("[world]\ngravity=900.5\nintegrator=euler\n[jump]\nspeed=300\n");
    const char *long_comment = scratch_keep(text_format("%05000d speed = 1", 0));
    const char *forms[] = {
        "[WORLD]\nGravity=900.5\nINTEGRATOR=Euler\n[Jump]\nSpeed=300\n",
        "  [ world ]\n\tgravity   =\t900.5  \n    integrator = euler\n\n [jump]\n  speed = 300",
        "\xEF\xBB\xBF[world]\r\ngravity=900.5\r\nintegrator=euler\r\n[jump]\r\nspeed=300\r\n",
        "[world]\rgravity=900.5\rintegrator=euler\r[jump]\rspeed=300\r",
        "[world]\ngravity=\"900.5\"\nintegrator='euler' # it's\n[jump]\nspeed = \"300\" ; up\n",
        "[world] # é\ngravity=900.5#tight\nintegrator=euler;tight\n; note\n[jump]\nspeed: +3e2\n",
        "[world]\ngravity\xC2\xA0=\xC2\xA0 900.5\nintegrator=euler\n[jump]\nspeed=300\xC2\xA0\n",
        "world.gravity = 900.5\nworld.integrator = euler\njump.speed = 300.0\n",
        scratch_keep(text_format(
            "#%s\n[world]\ngravity=900.5 # %s\nintegrator=euler\n[jump]\nspeed%400s300\n",
            long_comment, long_comment, "=")),
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Tuning tuning = loaded(forms[i]);
        assert_true(tuning_equal(&tuning, &clean));
    }
}

// Names a locale whose decimal mark is a comma.
static const char *comma_locale(void)
{
#ifdef _WIN32
    return "French";
#else
    // One of our own, since none may be installed.
    scratch_write("charmap",
                  "<code_set_name> TINY\n<escape_char> /\nCHARMAP\n<U002C> /x2c\nEND CHARMAP\n");
    scratch_write(
        "source",
        "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    if (system("localedef -c -f ./charmap -i ./source ./comma >/dev/null 2>&1; test -f "
               "comma/LC_NUMERIC") != 0) {
        skip();
    }
    setenv("LOCPATH", ".", true);
    return "comma";
#endif
}

TEST(numbers_do_not_depend_on_the_locale)
{
    assert_non_null(setlocale(LC_NUMERIC, comma_locale()));
    Tuning tuning = loaded("[world]\ngravity = 1.5\n");
    bool comma_ruled = strtod("0,5", NULL) == 0.5;
    setlocale(LC_NUMERIC, "C");
    assert_true(comma_ruled);
    assert_near(tuning.world.gravity, 1.5, 0);
}

TEST(every_bad_line_is_reported_with_its_cause)
{
    const char *messages = refusal("[world]\n"
                                   "gravty = 900\n"
                                   "tick_rate = 0\n"
                                   "gravity = 1,500\n"
                                   "gravity = 3\n"
                                   "integrator = verlet\n"
                                   "just words\n"
                                   "[jump\n"
                                   "[jump]\n"
                                   "speed = nan\n"
                                   "coyote_time = 1e999\n"
                                   "air_jumps = 1.5\n"
                                   "buffer_time =\n"
                                   "max_speed = 3\n"
                                   "%s%n\n");
    assert_contains(messages, "t.ini:2: unknown key 'world.gravty'; did you mean 'world.gravity'?");
    assert_contains(messages, "t.ini:3: world.tick_rate: 0 is out of range (1 to 1000)");
    assert_contains(messages, "t.ini:4: world.gravity: the comma in '1,500' is ambiguous");
    assert_contains(messages, "t.ini:5: duplicate key world.gravity, already set on line 4");
    assert_contains(messages, "t.ini:6: world.integrator must be exact, euler or semi_implicit");
    assert_contains(messages, "t.ini:7: expected 'name = value'");
    assert_contains(messages, "t.ini:8: expected 'name = value' or '[section]', not '[jump'");
    assert_contains(messages, "t.ini:10: jump.speed: 'nan' is not a finite number");
    assert_contains(messages, "t.ini:11: jump.coyote_time: '1e999' is not a finite number");
    assert_contains(messages, "t.ini:12: jump.air_jumps: 1.5 is not a whole number");
    assert_contains(messages, "t.ini:13: jump.buffer_time: '' is not a finite number");
    assert_contains(messages,
                    "t.ini:14: unknown key 'jump.max_speed'; did you mean 'fall.max_speed'?");
    assert_contains(messages, "t.ini:15: expected 'name = value' or '[section]', not '%s%n'");
}

TEST(what_is_not_a_small_utf8_file_is_refused)
{
    assert_contains(refusal("[world]\n# caf\xE9\n"), "t.ini:2: this is not UTF-8");
    scratch_write_bytes("wide.ini", "[\0w\0]\0", 6);
    assert_contains(refusal_of_file("wide.ini"), "wide.ini:1: this is not UTF-8");
    assert_contains(refusal(scratch_keep(text_format("#%*s", 1 << 20, ""))), "the limit is 1 MiB");
    assert_contains(refusal_of_file("/dev/zero"), "the limit is 1 MiB");
    assert_contains(refusal_of_file("."), "Is a directory");
    assert_contains(refusal_of_file("absent.ini"), "absent.ini: cannot read");
}

TEST(a_jump_is_stated_in_one_form_or_the_other)
{
    Tuning tuning = loaded("[jump]\nheight = 48\ntime_to_apex = 0.4\n");
    assert_near(tuning.world.gravity, 600, 1e-9);
    assert_near(tuning.jump.speed, 240, 1e-9);
    assert_contains(refusal("[world]\ngravity=9\n[jump]\nheight=48\n"),
                    "t.ini:4: jump.height and world.gravity (line 2) both state the jump");
    assert_contains(refusal("[jump]\nheight=90000\ntime_to_apex=0.01\n"),
                    "t.ini:3: a jump of 90000 px");
}

static double random_value(Dice *dice, const TuningKey *key)
{
    double value = dice_between(dice, key->min, key->slider_max);
    if (key->unlimited && dice_below(dice, 4) == 0) {
        return INFINITY;
    }
    return key->choices || key->whole ? round(value) : value;
}

TEST(any_printed_tuning_reads_back_the_same)
{
    Dice dice = {1};
    for (int run = 0; run < 200; run++) {
        Tuning tuning = tuning_defaults();
        for (int change = 0; change < 30; change++) {
            const TuningKey *key = &TUNING_KEYS[dice_below(&dice, TUNING_KEY_COUNT)];
            Tuning changed = tuning;
            tuning_set(&changed, key, random_value(&dice, key));
            tuning = tuning_key_out_of_range(&changed) ? tuning : changed;
        }
        FILE *out = fopen("printed.ini", "w");
        tuning_file_print(out, &tuning);
        fclose(out);
        Tuning again = loaded(scratch_read("printed.ini"));
        assert_true(tuning_equal(&tuning, &again));
        assert_near(again.world.gravity, tuning.world.gravity, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_as_people_type_it_reads_as_the_clean_one),
        scratch_test(numbers_do_not_depend_on_the_locale),
        scratch_test(every_bad_line_is_reported_with_its_cause),
        scratch_test(what_is_not_a_small_utf8_file_is_refused),
        scratch_test(a_jump_is_stated_in_one_form_or_the_other),
        scratch_test(any_printed_tuning_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
