// `export` and `config --json`. scripts/test-godot plays the script in Godot itself.
#include "program.h"
#include "tuning_value.h"

#include <jansson.h>

#define SCRIPT "a game/hangtime_body.gd"

static Ran export_with(const char *tuning)
{
    scratch_write("t.ini", tuning);
    Ran ran = hangtime("export --to godot --out \"a game\" --config t.ini");
    assert_status(ran, 0);
    return ran;
}

TEST(values_become_typed_exported_variables)
{
    export_with("[world]\nintegrator = semi_implicit\n[jump]\nheight = 50\ntime_to_apex = 0.25\n"
                "air_jumps = 2\nautomatic = on\ncoyote_time = 0.0000001\n");
    const char *script = scratch_read(SCRIPT);
    assert_contains(script, "@export var world_gravity: float = 1600.0  # px/s²\n");
    assert_contains(script, "@export var jump_speed: float = 400.0");
    assert_contains(script, "world_integrator: Integrator = Integrator.SEMI_IMPLICIT\n");
    assert_contains(script, "jump_air_jumps: int = 2 ");
    assert_contains(script, "jump_automatic: bool = true\n");
    assert_contains(script, "fall_max_speed: float = INF");
    for (const char *line = script; (line = strstr(line, "@export var")); line++) {
        assert_true(strcspn(line, "=") < strcspn(line, "\n"));
    }
}

TEST(every_key_either_reaches_the_script_or_is_named_in_it_and_on_the_terminal)
{
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        const char *variable = scratch_keep(
            text_format("%s_%s", tuning_key_section(key).text, tuning_key_short_name(key)));
        double value = key->initial == 1 ? (key->max > 1 ? 2 : 0.5) : 1;
        const char *setting =
            scratch_keep(text_format("%s = %s", key->name, tuning_value_text(key, value).text));
        if (key->form == FORM_HEIGHT) {
            continue; // they become gravity and speed
        }
        Ran ran = export_with(setting);
        const char *script = scratch_read(SCRIPT);
        const char *declared = strstr(script, scratch_keep(text_format("var %s:", variable)));
        if (declared) {
            assert_contains(strstr(script, "func _ready"), variable);
        } else {
            assert_contains(script, setting);
            assert_contains(ran.out, setting);
        }
    }
}

TEST(a_script_that_was_edited_is_kept)
{
    scratch_write(SCRIPT, "# with my dash\n");
    assert_contains(export_with("[jump]\nspeed = 1\n").err, "hangtime_body.gd.bak");
    assert_string_equal(export_with("[jump]\nspeed = 1\n").err, "");
    assert_contains(export_with("[jump]\nspeed = 2\n").err, "hangtime_body.gd.bak2");
    assert_string_equal(scratch_read(SCRIPT ".bak"), "# with my dash\n");
}

TEST(another_engine_is_pointed_to_the_json)
{
    Ran ran = hangtime("export --to unity");
    assert_status(ran, 2);
    assert_contains(ran.err, "config --json");
    scratch_write("file", "");
    assert_status(hangtime("export --to godot --out file/in"), 2);
}

TEST(the_json_has_every_key_and_both_forms_of_the_jump)
{
    scratch_write("t.ini", "[jump]\nheight = 50\ntime_to_apex = 0.25\n");
    json_t *root = json_loads(hangtime("config --json --config t.ini").out, 0, NULL);
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        assert_non_null(json_object_get(json_object_get(root, tuning_key_section(key).text),
                                        tuning_key_short_name(key)));
    }
    double gravity = 0;
    double height = 0;
    const char *integrator = NULL;
    assert_int_equal(json_unpack(root, "{s{sFss}s{sF}s{sn}}", "world", "gravity", &gravity,
                                 "integrator", &integrator, "jump", "height", &height, "fall",
                                 "max_speed"),
                     0);
    assert_near(gravity, 1600, 1e-6);
    assert_near(height, 50, 0);
    assert_string_equal(integrator, "exact");
    json_decref(root);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(values_become_typed_exported_variables),
        scratch_test(every_key_either_reaches_the_script_or_is_named_in_it_and_on_the_terminal),
        scratch_test(a_script_that_was_edited_is_kept),
        scratch_test(another_engine_is_pointed_to_the_json),
        scratch_test(the_json_has_every_key_and_both_forms_of_the_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
