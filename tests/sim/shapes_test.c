#include "level/shapes.h"
#include "rig.h"

static LevelShape seen[32];
static int seen_count;

static void note(const LevelShape *shape, void *context)
{
    (void)context;
    assert_true(seen_count < 32);
    seen[seen_count++] = *shape;
}

static int walk(const Level *level, Box area, bool joins_tiles)
{
    seen_count = 0;
    level_visit_shapes(level, (ShapeVisitor){area, joins_tiles, note});
    return seen_count;
}

TEST(zones_come_first_then_terrain_and_then_things_to_touch)
{
    Level level = level_drawn("@o/.\n"
                              "###^\n");
    level_add_zone(&level, level.bounds, DIRECTION_DOWN);
    const Level *finished = &rig_start(level, "")->level;
    static const BoxKind KINDS[] = {BOXES_ZONE, BOXES_HAZARD, BOXES_SOLID, BOXES_OUTLINE,
                                    BOXES_COIN};
    assert_int_equal(walk(finished, finished->bounds, true), 5);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(seen[i].kind, KINDS[i]);
    }
    assert_near(box_size(seen[2].box).x, 3 * TILE, 0);
    assert_true(seen[3].tile == TILE_SOLID && seen[3].closed && seen[3].edge_count == 3);
    assert_int_equal(walk(finished, finished->bounds, false), 7);
}

TEST(a_long_box_is_visited_once_from_any_area_that_it_reaches_into)
{
    Level level = level_flat();
    level_add_thing(&level, BOXES_GOAL, box_at(0, -32, 1000, 16), NULL);
    level_add_thing(&level, BOXES_GOAL, box_at(2000, -32, 16, 16), NULL);
    const Level *finished = &rig_start(level, "")->level;
    assert_int_equal(walk(finished, finished->bounds, false), 2);
    assert_int_equal(walk(finished, box_at(400, -99, 900, 99), false), 1);
    assert_int_equal(walk(finished, box_at(1100, -99, 800, 99), false), 0);
    assert_int_equal(walk(finished, box_at(400, -99, 900, 9), false), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zones_come_first_then_terrain_and_then_things_to_touch),
        cmocka_unit_test(a_long_box_is_visited_once_from_any_area_that_it_reaches_into),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
