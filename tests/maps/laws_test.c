#include "hash.h"
#include "maps.h"

// The properties start on line 3.
#define LAW(properties)                                                                            \
    MAP(OBJECTS("<object type='law' name='Moon step' width='64' height='32'>\n" PROPERTIES(        \
        properties) "</object>"))

TEST(a_law_has_values_factors_a_direction_and_a_name)
{
    const Law *law = load(LAW(PROPERTY("Run.Speed", " * 0.5 ") PROPERTY("fall.max_speed", "none")
                                  PROPERTY("world.integrator", "euler") PROPERTY("direction", "up")
                                      PROPERTY("always", "true")))
                         ->sets[BOXES_LAW]
                         .data;
    Tuning defaults = tuning_defaults();
    defaults.fall.max_speed = 300;
    Tuning bent = law_applied(law, &defaults);
    assert_true(bent.run.speed == 75 && isinf(bent.fall.max_speed));
    assert_int_equal(bent.world.integrator, INTEGRATOR_EULER);
    assert_true(law->always && law->turns_gravity && law->down == DIRECTION_UP);
    assert_string_equal(law->name, "Moon step");
}

TEST(its_values_are_part_of_the_levels_hash_and_their_order_is_not)
{
    uint64_t hash = level_hash(load(LAW(PROPERTY("run.speed", "9") PROPERTY("jump.speed", "9"))));
    assert_true(hash ==
                level_hash(load(LAW(PROPERTY("jump.speed", "9") PROPERTY("run.speed", "9")))));
    assert_true(hash !=
                level_hash(load(LAW(PROPERTY("jump.speed", "*9") PROPERTY("run.speed", "9")))));
}

TEST(a_bad_key_or_value_names_its_line)
{
    const char *faults[][2] = {
        {LAW(PROPERTY("world.gravty", "1")), "my.tmx:3: unknown key 'world.gravty'; did you mean"},
        {LAW(PROPERTY("world.gravity", "-1")), "my.tmx:3: world.gravity: -1 is out of range"},
        {LAW(PROPERTY("world.gravity", "*0,25")),
         "my.tmx:3: world.gravity: '*0,25' is not a factor"},
        {LAW(PROPERTY("world.integrator", "*2")), "my.tmx:3: world.integrator is a choice"},
        {LAW(PROPERTY("world.tick_rate", "30")), "my.tmx:3: a law cannot change world.tick_rate"},
        {LAW(PROPERTY("jump.height", "9") PROPERTY("jump.speed", "9")),
         "state the jump in two ways"},
        {LAW(PROPERTY("direction", "sideways")), "my.tmx:3: "},
        {LAW(""), "my.tmx:2: this law changes nothing"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_contains(refusal(faults[i][0]), faults[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_law_has_values_factors_a_direction_and_a_name),
        map_test(its_values_are_part_of_the_levels_hash_and_their_order_is_not),
        map_test(a_bad_key_or_value_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
