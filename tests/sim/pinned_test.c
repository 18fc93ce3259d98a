#include "pinned.h"

TEST(every_replay_verifies_and_every_route_reaches_its_goal)
{
    for (int i = 0; i < PINS; i++) {
        Pin pin;
        World world = {0};
        pin_load(&pin, i);
        if (!pin_holds(&pin, &world)) {
            fail_msg("%s differs at tick %d", pin.path, (int)world.tick);
        }
        assert_int_equal(world.player.state == PLAYER_FINISHED, i >= MECHANIC_PINS);
        pin_free(&pin);
    }
}

TEST(between_them_they_have_every_event_of_version_1)
{
    Events seen = {0};
    for (int i = 0; i < PINS; i++) {
        Pin pin;
        World world;
        pin_load(&pin, i);
        world_start(&world, &pin.file.level, replay_tuning(&pin.replay, 0));
        while (world.tick < script_ticks(&pin.replay.script)) {
            Events events;
            world_step(&world, &pin.file.level, replay_tuning(&pin.replay, world.tick),
                       script_input(&pin.replay.script, world.tick), &events);
            seen.bits |= events.bits;
        }
        pin_free(&pin);
    }
    assert_int_equal(seen.bits, (2U << EVENT_GOAL) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_replay_verifies_and_every_route_reaches_its_goal),
        scratch_test(between_them_they_have_every_event_of_version_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
