#include "reached_area.h"
#include "rig.h"

static bool has(const ReachedArea *area, double x, double y)
{
    return area->cells[(int)(y / area->cell_px) * area->columns + (int)(x / area->cell_px)];
}

// The jump is 400^2 / (2 x 1500) = 53 px high, so the head gets to 96 - 12 - 53 = 31.
TEST(the_area_has_no_holes_and_goes_past_the_goal_but_not_through_a_wall)
{
    Rig *rig = rig_drawn("..........#...\n"
                         "..........#...\n"
                         "..........#...\n"
                         "..........#...\n"
                         "..........#...\n"
                         "@.G.......#...\n"
                         "##############\n",
                         "world.gravity=1500 jump.speed=400 run.speed=150 player.size=12");
    SearchLimits limits = {SEARCH_DEFAULT_NODES, 64 << 20};
    ReachedArea area = reached_area_of(&rig->level, &rig->tuning, limits, 0);
    assert_true(area.finished);
    for (int x = 4 * TILE; x < 10 * TILE; x++) {
        for (int y = 36; y < 6 * TILE; y++) {
            assert_true(has(&area, x, y));
        }
        assert_false(has(&area, x, 24));
    }
    assert_false(has(&area, 12 * TILE, 5.5 * TILE));
    assert_true(area.place_count > 0);
    for (int i = 0; i < area.place_count; i++) {
        assert_near(area.places[i].centre.y, 6 * TILE - 6, 0.001);
    }
    reached_area_free(&area);

    limits.most_nodes = 1;
    area = reached_area_of(&rig->level, &rig->tuning, limits, 0);
    assert_false(area.finished);
    reached_area_free(&area);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_area_has_no_holes_and_goes_past_the_goal_but_not_through_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
