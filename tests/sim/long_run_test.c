// Long runs with everything in them, pinned to the bit. CI runs this under gcc and clang, at -O0
// and with fused multiply-add. If one fails after a change to src/sim, that change has also broken
// every replay and ghost that users have.
#include "rig.h"

#include <inttypes.h>
#include <stdio.h>

static Level yard(void)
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

static void add_law(Level *level, Box box, const char *key, double factor, Law law)
{
    law.changes[law.change_count++] = (LawChange){tuning_find(key), factor, true};
    level_add_law(level, box, &law);
}

static Level hills(void)
{
    Level level = level_drawn("########################\n"
                              "........................\n"
                              "........................\n"
                              "...##HH=....H...........\n"
                              ".....HH.....H.......b...\n"
                              ".....HH.../#H#\\.........\n"
                              "..w..HH.@/##H##\\..^.....\n"
                              "########################\n");
    level_add_outline(&level, (Vec[]){vec(0, 112), vec(3.3, 112), vec(9.1, 16), vec(0, 16)}, 4,
                      true, TILE_SOLID);
    level_add_outline(&level, (Vec[]){vec(351.5, 112), vec(384, 112), vec(384, 50.7)}, 3, true,
                      TILE_SOLID);
    level_add_outline(&level, (Vec[]){vec(230, 70.3), vec(301.7, 51)}, 2, false, TILE_ONE_WAY);
    level_add_outline(&level, (Vec[]){vec(130, 17), vec(250, 31.3)}, 2, false, TILE_SOLID);
    add_law(&level, box_at(0, 0, 130, 128), "world.gravity", 0.37, (Law){0});
    add_law(&level, box_at(130, 0, 70, 128), "player.size", 1.43, (Law){0});
    add_law(&level, box_at(200, 0, 90, 128), "jump.speed", 0.9,
            (Law){.turns_gravity = true, .down = DIRECTION_UP});
    add_law(&level, box_at(100, 60, 100, 68), "run.braking", 0.13, (Law){.always = true});
    Law rubber = {.changes = {{tuning_find("player.bounce"), 0.83}}, 1};
    add_law(&level, box_at(290, 0, 94, 128), "fall.max_speed", 2, rubber);
    return level;
}

typedef struct {
    Level (*level)(void);
    unsigned inputs; // how many combinations of the buttons are pressed
    Event expected[6];
} Course;

static const Course YARD = {
    yard,
    BUTTON_BEND,
    {EVENT_WALL_JUMP, EVENT_PLATFORM_CARRY, EVENT_SPRING, EVENT_STOMP, EVENT_GRAVITY, EVENT_DEATH}};
static const Course HILLS = {
    hills,
    1 << BUTTON_COUNT,
    {EVENT_CLIMB, EVENT_BEND, EVENT_BOUNCE, EVENT_GRAVITY, EVENT_DROP, EVENT_WALL_JUMP}};

static void play_ten_minutes(const Course *course, int version, uint64_t dice, const char *pinned)
{
    Rig *rig = rig_start(
        course->level(),
        "jump.height=51.3 jump.time_to_apex=0.37 jump.release_gravity=2.7 jump.apex_speed=45 "
        "jump.apex_gravity=0.6 jump.coyote_time=0.1 jump.buffer_time=0.1 jump.corner_correction=4 "
        "jump.run_bonus=13 jump.platform_carry=0.9 run.speed=143 run.acceleration=1310 "
        "run.braking=1700 "
        "run.turning=2300 run.air_acceleration=970 run.air_braking=610 run.air_turning=1270 "
        "fall.gravity_multiplier=1.3 fall.max_speed=333 fall.fast_gravity=1.4 wall.slide_speed=61 "
        "wall.jump_speed=290 wall.jump_push=170 wall.jump_lock_time=0.17 wall.reach=3 "
        "player.stomp_speed=270");
    rig->tuning.quirks = quirks_of_version(version);
    uint64_t hash = 0;
    while (rig->world.tick < 72000) {
        dice = hash_mix(dice, 1);
        rig_run(rig, (Input)((dice >> 20) % course->inputs), 1 + (int)((dice >> 40) % 40));
        hash = hash_mix(hash, world_hash(&rig->world, &rig->level));
    }
    for (int i = 0; i < COUNT_OF(course->expected); i++) {
        if (rig->counts[course->expected[i]] == 0) {
            fail_msg("the run has no '%s'", EVENT_NAMES[course->expected[i]]);
        }
    }
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    assert_string_equal(text, pinned);
}

TEST(ten_minutes_of_play_give_the_pinned_hash)
{
    play_ten_minutes(&YARD, 1, 7, "2d0d77733c5c1880");
    play_ten_minutes(&YARD, 2, 10, "4266fb9c02ef6368");
    play_ten_minutes(&YARD, 3, 10, "4266fb9c02ef6368");
}

TEST(so_do_ten_minutes_among_slopes_ladders_and_laws)
{
    play_ten_minutes(&HILLS, 2, 3, "cd02030cf46216e8");
    play_ten_minutes(&HILLS, 3, 3, "308590b84baa3336");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_of_play_give_the_pinned_hash),
        cmocka_unit_test(so_do_ten_minutes_among_slopes_ladders_and_laws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
