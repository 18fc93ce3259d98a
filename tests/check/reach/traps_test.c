// Where the player can be stuck for good.
#include "../ask.h"

static const Reach *traps_of(Level level, const char *settings)
{
    const Report *report = ask(rig_start(level, settings), (Question){.traps = true});
    assert_int_equal(report->has.traps, ANSWER_WHOLE);
    return &report->reach;
}

// Its floor is at y = 96, from x = 48 to 96.
static Level pit(const char *bottom)
{
    char *rows = text_format(
        ".........\n@.......G\n###...###\n###...###\n###...###\n%s\n#########\n", bottom);
    Level level = level_drawn(rows);
    free(rows);
    return level;
}

static void add_lift(Level *level, double from_y, double to_y, double speed)
{
    level_add_track(level, (Track){.size = vec(16, 4), .speed = speed, .one_way = true},
                    (Vec[]){vec(72, from_y), vec(72, to_y)}, 2, false);
}

TEST(a_pit_is_a_trap_unless_one_can_climb_out_or_die_and_a_checkpoint_in_one_always_is)
{
    const struct {
        const char *bottom;
        int traps;
        bool by_checkpoint;
    } pits[] = {{"###...###", 1},
                {"###..^###", 0},
                {"###S..###", 0},
                {"###C.^###", 1, true},
                {"###C..###", 1, true}};
    for (int i = 0; i < COUNT_OF(pits); i++) {
        const Reach *reach = traps_of(pit(pits[i].bottom), PARABOLA);
        assert_int_equal(reach->trap_count, pits[i].traps);
        for (int trap = 0; trap < reach->trap_count; trap++) {
            assert_near(reach->traps[trap].centre.y, 96 - 7, 0);
            assert_int_equal(reach->traps[trap].is_checkpoint, pits[i].by_checkpoint);
        }
    }
}

TEST(two_pits_are_two_traps)
{
    Level level = level_drawn("...........\n"
                              "@.........G\n"
                              "##..###..##\n"
                              "##..###..##\n"
                              "##..###..##\n"
                              "##..###..##\n"
                              "###########\n");
    assert_int_equal(traps_of(level, PARABOLA)->trap_count, 2);
}

TEST(a_pit_in_which_the_player_bounces_for_ever_is_one_trap)
{
    Level level = pit("###...###");
    level_add_spring(&level, box_at(48, 88, 48, 8), (Spring){DIRECTION_UP, 300});
    assert_int_equal(traps_of(level, PARABOLA)->trap_count, 1);
}

TEST(a_pit_with_a_lift_is_one_trap_unless_that_comes_high_enough_however_late)
{
    Level low = pit("###...###");
    add_lift(&low, 94, 88, 10);
    const Reach *reach = traps_of(low, PARABOLA);
    assert_int_equal(reach->trap_count, 1);
    assert_near(reach->traps[0].centre.y, 96 - 7, 0);

    Level slow = pit("###...###");
    add_lift(&slow, 94, 60, 0.5);
    assert_int_equal(traps_of(slow, PARABOLA)->trap_count, 0);
}

TEST(a_pit_whose_only_way_out_is_a_walker_is_a_trap_once_that_is_stomped)
{
    const Reach *reach = traps_of(pit("###.w.###"), PARABOLA "player.stomp_speed=500");
    assert_int_equal(reach->trap_count, 1);
    assert_int_equal(traps_of(pit("###.w^###"), PARABOLA "player.stomp_speed=500")->trap_count, 0);
}

TEST(a_pit_whose_only_way_out_is_a_ball_is_a_trap_once_that_has_rolled_away)
{
    for (int speed = 0; speed <= 2; speed += 2) {
        Level level = pit("###......");
        box_set_add(&level.sets[BOXES_SOLID], box_at(96, 80, 48, 8)); // the ball fits under this
        *APPEND(level.balls, level.ball_count) = (BallStart){vec(60, 92), vec(speed, 0), 6, 0};
        const Reach *reach = traps_of(level, PARABOLA);
        assert_int_equal(reach->trap_count, speed > 0);
        assert_true(speed == 0 || reach->traps[0].cause == TRAP_WHEN_LATE);
    }
}

TEST(a_basin_is_a_trap_just_if_a_perfect_jump_gets_into_it)
{
    for (int is_low = 0; is_low <= 1; is_low++) {
        Level level = level_drawn("............\n............\n............\n............\n"
                                  "G@..........\n######...###\n######...###\n############\n");
        double top = 80 - (is_low ? 49.9 : 50.1);
        box_set_add(&level.sets[BOXES_SOLID], box_at(80, top, 16, 80 - top));
        box_set_add(&level.sets[BOXES_SOLID], box_at(144, 0, 48, 80));
        assert_int_equal(traps_of(level, PARABOLA)->trap_count, is_low);
    }
}

TEST(a_pit_that_only_a_law_leads_out_of_is_a_trap_for_who_never_bends_it)
{
    Level level = pit("###...###");
    level_add_law(&level, box_at(0, 0, 144, 112),
                  &(Law){.turns_gravity = true, .down = DIRECTION_UP});
    Rig *rig = rig_start(level, PARABOLA);
    assert_int_equal(ask(rig, (Question){.traps = true})->reach.trap_count, 0);
    assert_int_equal(ask(rig, (Question){.traps = true, .limits.law = LAW_NEVER})->reach.trap_count,
                     1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_pit_is_a_trap_unless_one_can_climb_out_or_die_and_a_checkpoint_in_one_always_is),
        cmocka_unit_test(two_pits_are_two_traps),
        cmocka_unit_test(a_pit_in_which_the_player_bounces_for_ever_is_one_trap),
        cmocka_unit_test(a_pit_with_a_lift_is_one_trap_unless_that_comes_high_enough_however_late),
        cmocka_unit_test(a_pit_whose_only_way_out_is_a_walker_is_a_trap_once_that_is_stomped),
        cmocka_unit_test(a_pit_whose_only_way_out_is_a_ball_is_a_trap_once_that_has_rolled_away),
        cmocka_unit_test(a_basin_is_a_trap_just_if_a_perfect_jump_gets_into_it),
        cmocka_unit_test(a_pit_that_only_a_law_leads_out_of_is_a_trap_for_who_never_bends_it),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
