// Replays recorded by version 1, which between them reach every mechanic. They are never made
// again: if one fails, the change has also broken the replays and ghosts that users have.
// scripts/check-pins shows that a change in the last digit of any mechanic fails one.
#include "level_file.h"
#include "replay_file.h"
#include "scratch.h"

#define PINNED HANGTIME_SOURCE "/tests/fixtures/v1/pinned"

// Adds the run's events to `seen`, and returns how it ended.
static PlayerState verify(const char *folder, const char *name, Events *seen)
{
    Problems problems = {0};
    Replay replay;
    LevelFile file;
    const char *path = scratch_keep(text_format("%s/%s.replay", folder, name));
    assert_true(replay_load(&replay, path, &problems));
    assert_true(level_file_load(&file, replay.level, scratch_places(), &problems));
    assert_int_equal(level_hash(&file.level), replay.level_hash);

    World world;
    int64_t last_good = 0;
    if (!replay_verify(&replay, &file.level, &world, &last_good)) {
        fail_msg("%s differs after tick %d", name, (int)last_good);
    }
    world_start(&world, &file.level, replay_tuning(&replay, 0));
    while (world.tick < script_ticks(&replay.script)) {
        Events events;
        world_step(&world, &file.level, replay_tuning(&replay, world.tick),
                   script_input(&replay.script, world.tick), &events);
        seen->bits |= events.bits;
    }
    level_file_free(&file);
    replay_free(&replay);
    problems_free(&problems);
    return world.player.state;
}

TEST(the_replays_of_each_mechanic_verify_and_have_every_event)
{
    Names names = path_list(PINNED, ".replay");
    Events seen = {0};
    assert_int_equal(names.count, 20);
    for (int i = 0; i < names.count; i++) {
        verify(PINNED, names.items[i], &seen);
    }
    for (Event event = 0; event < EVENT_GOAL; event++) {
        if (!events_have(seen, event)) {
            fail_msg("no replay has '%s'", EVENT_NAMES[event]);
        }
    }
    names_free(&names);
}

TEST(the_route_through_each_campaign_level_verifies)
{
    Names names = path_list(PINNED "/campaign", ".replay");
    assert_int_equal(names.count, 12);
    for (int i = 0; i < names.count; i++) {
        assert_int_equal(verify(PINNED "/campaign", names.items[i], &(Events){0}), PLAYER_FINISHED);
    }
    names_free(&names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_replays_of_each_mechanic_verify_and_have_every_event),
        scratch_test(the_route_through_each_campaign_level_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
