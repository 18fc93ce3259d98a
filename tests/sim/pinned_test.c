#include "pinned.h"

TEST(every_replay_verifies_and_every_route_reaches_its_goal)
{
    for (int i = 0, count = pin_count(); i < count; i++) {
        PinnedReplay pin;
        World world = {0};
        pin_load(&pin, i);
        if (!pin_holds(&pin, &world)) {
            fail_msg("%s differs at tick %d", pin.path, (int)world.tick);
        }
        assert_true(world.player.state == PLAYER_FINISHED || !pin.folder->routes);
        pin_free(&pin);
    }
}

TEST(between_them_they_have_every_event)
{
    Events seen = {0};
    for (int i = 0, count = pin_count(); i < count; i++) {
        PinnedReplay pin;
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
    assert_int_equal(seen.bits, (1U << EVENT_COUNT) - 1);
}

// So each quirk is needed, and none can be removed unnoticed.
TEST(without_any_one_quirk_a_replay_fails)
{
    Quirks unneeded = 0;
    for (Quirks quirk = 1; quirk & QUIRKS_OF_VERSION_1; quirk <<= 1) {
        bool hold = true;
        for (int i = 0, count = pin_count(); hold && i < count; i++) {
            PinnedReplay pin;
            World world;
            pin_load(&pin, i);
            for (int r = 0; r < pin.replay.retune_count; r++) {
                pin.replay.retunes[r].tuning.quirks &= ~quirk;
            }
            pin_load_level(&pin);
            hold = pin_holds(&pin, &world);
            pin_free(&pin);
        }
        unneeded |= hold ? quirk : 0;
    }
    if (unneeded) {
        fail_msg("no replay needs the quirks %#x", unneeded);
    }
}

// An old ghost runs in the level as it is loaded today.
TEST(the_shipped_levels_are_the_same_under_todays_rules)
{
    for (int i = 0, count = pin_count(); i < count; i++) {
        PinnedReplay pin;
        pin_load(&pin, i);
        if (pin.folder->routes) {
            pin.replay.retunes[0].tuning.quirks = 0;
            pin_load_level(&pin);
            assert_int_equal(level_hash(&pin.file.level), pin.replay.level_hash);
        }
        pin_free(&pin);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_replay_verifies_and_every_route_reaches_its_goal),
        scratch_test(between_them_they_have_every_event),
        scratch_test(without_any_one_quirk_a_replay_fails),
        scratch_test(the_shipped_levels_are_the_same_under_todays_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
