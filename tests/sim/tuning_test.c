// The two forms of stating a jump.
#include "rig.h"

TEST(a_height_and_a_time_give_the_textbook_speed_and_gravity)
{
    Tuning tuning = tuning_with("jump.height=80 jump.time_to_apex=0.4");
    assert_near(tuning.jump.speed, 400, 1e-9);
    assert_near(tuning.world.gravity, 1000, 1e-9);
}

TEST(a_stated_jump_is_the_jump_that_is_flown_whatever_the_assists)
{
    const char *settings[] = {
        "jump.height=64 jump.time_to_apex=0.4",
        "jump.height=64 jump.time_to_apex=0.4 jump.hold_time=0.15",
        "jump.height=64 jump.time_to_apex=0.4 jump.apex_speed=60 jump.apex_gravity=0.4",
        "jump.height=64 jump.time_to_apex=0.4 jump.apex_speed=900 jump.apex_gravity=0.4",
        ("jump.hold_time=0.1 jump.apex_speed=60 jump.apex_gravity=0.5 jump.height=64 "
         "jump.time_to_apex=0.4"),
    };
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Rig *rig = rig_flat(settings[i]);
        tuning_set(&rig->tuning, tuning_find("world.tick_rate"), 1000);
        do {
            rig_run(rig, JUMP, 1);
        } while (rig_velocity(rig).y < 0);
        assert_near(rig_feet(rig).y, -64, 0.1); // apex gravity starts on a whole tick
        assert_in_range(rig->world.tick, 398, 402);

        // Stating the derived speed changes the form, and not the jump.
        tuning_set(&rig->tuning, tuning_find("jump.speed"), rig->tuning.jump.speed);
        assert_near(rig->tuning.jump.height, 64, 1e-9);
        assert_near(rig->tuning.jump.time_to_apex, 0.4, 1e-9);
    }
}

TEST(the_form_that_was_set_last_wins)
{
    Rig *rig = rig_flat("world.gravity=9 jump.speed=9 jump.height=50 jump.time_to_apex=0.25");
    assert_near(rig_jump_height(rig, JUMP, 1, 0), 50, 1e-9);
    rig = rig_flat("jump.height=50 jump.time_to_apex=0.25 world.gravity=1000 jump.speed=400");
    assert_near(rig_jump_height(rig, JUMP, 1, 0), 80, 1e-9);
}

TEST(setting_one_key_of_a_form_keeps_the_other_as_it_was)
{
    Tuning tuning = tuning_with("world.gravity=1000 jump.speed=400 jump.height=40");
    assert_near(tuning.jump.time_to_apex, 0.4, 1e-9);
    assert_near(tuning.jump.speed, 200, 1e-9);

    tuning = tuning_with("jump.height=80 jump.time_to_apex=0.4 world.gravity=500");
    assert_near(tuning.jump.speed, 400, 1e-9);
    assert_near(tuning.jump.height, 160, 1e-9);
}

TEST(a_jump_that_cannot_be_flown_is_out_of_range)
{
    Tuning tuning = tuning_with("jump.height=64 jump.time_to_apex=0.25");
    assert_null(tuning_key_out_of_range(&tuning));
    const double hold_times[] = {0.25, 0.5};
    for (int i = 0; i < COUNT_OF(hold_times); i++) {
        tuning_set(&tuning, tuning_find("jump.hold_time"), hold_times[i]);
        assert_ptr_equal(tuning_key_out_of_range(&tuning), tuning_find("world.gravity"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_height_and_a_time_give_the_textbook_speed_and_gravity),
        cmocka_unit_test(a_stated_jump_is_the_jump_that_is_flown_whatever_the_assists),
        cmocka_unit_test(the_form_that_was_set_last_wins),
        cmocka_unit_test(setting_one_key_of_a_form_keeps_the_other_as_it_was),
        cmocka_unit_test(a_jump_that_cannot_be_flown_is_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
