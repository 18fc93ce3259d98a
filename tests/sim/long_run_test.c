// One long run with everything in it, pinned to the bit. CI runs this under gcc and clang, at -O0
// and with fused multiply-add. If it fails after a change to src/sim, that change has also broken
// every replay and ghost that users have.
#include "rig.h"

#include <inttypes.h>
#include <stdio.h>

static Level everything(void)
{
    Level level = level_drawn("##############################\n"
                              "..............................\n"
                              "...o.......b..........o.......\n"
                              "..............................\n"
                              "..===.....................##..\n"
                              "........##......o.........##..\n"
                              "..............................\n"
                              ".C....w.....@.....S...w....^..\n"
                              "##############################\n");
    Vec path[] = {vec(230.5, 104), vec(271, 67.25), vec(333, 91)};
    level_add_track(&level, (Track){.size = vec(37, 8), .speed = 43.7, .wait_seconds = 0.3}, path,
                    3, true);
    level_add_zone(&level, box_at(350, 16, 60, 112), DIRECTION_UP);
    level_add_zone(&level, box_at(0, 16, 28, 60), DIRECTION_LEFT);
    level_add_zone(&level, box_at(150, 16, 50, 40), DIRECTION_DOWN_RIGHT);
    level.balls[0].velocity = vec(31.3, 0);
    return level;
}

static void play_ten_minutes(Quirks quirks, uint64_t dice, const char *pinned)
{
    Rig *rig = rig_start(
        everything(),
        "jump.height=51.3 jump.time_to_apex=0.37 jump.release_gravity=2.7 jump.apex_speed=45 "
        "jump.apex_gravity=0.6 jump.coyote_time=0.1 jump.buffer_time=0.1 jump.corner_correction=4 "
        "jump.run_bonus=13 jump.platform_carry=0.9 run.speed=143 run.acceleration=1310 "
        "run.braking=1700 "
        "run.turning=2300 run.air_acceleration=970 run.air_braking=610 run.air_turning=1270 "
        "fall.gravity_multiplier=1.3 fall.max_speed=333 fall.fast_gravity=1.4 wall.slide_speed=61 "
        "wall.jump_speed=290 wall.jump_push=170 wall.jump_lock_time=0.17 wall.reach=3 "
        "player.stomp_speed=270");
    rig->tuning.quirks = quirks;
    uint64_t hash = 0;
    while (rig->world.tick < 72000) {
        dice = hash_mix(dice, 1);
        rig_run(rig, (Input)((dice >> 20) % 32), 1 + (int)((dice >> 40) % 40));
        hash = hash_mix(hash, world_hash(&rig->world, &rig->level));
    }
    const Event expected[] = {EVENT_WALL_JUMP, EVENT_PLATFORM_CARRY, EVENT_SPRING,
                              EVENT_STOMP,     EVENT_GRAVITY,        EVENT_DEATH};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        if (rig->counts[expected[i]] == 0) {
            fail_msg("the run has no '%s'", EVENT_NAMES[expected[i]]);
        }
    }
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    assert_string_equal(text, pinned);
}

TEST(ten_minutes_of_play_give_the_pinned_hash)
{
    play_ten_minutes(quirks_of_version(1), 7, "2d0d77733c5c1880");
    play_ten_minutes(quirks_of_version(2), 10, "4266fb9c02ef6368");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_of_play_give_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
