// Solids, one-way platforms and the edges of the map.
#include "tracks.h"

#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 run.speed=100 "

static Level level_boxed(bool rectangles)
{
    if (!rectangles) {
        return level_drawn(".......\n"
                           ".#####.\n"
                           ".#...#.\n"
                           ".#.@.#.\n"
                           ".#...#.\n"
                           ".#####.\n"
                           ".......\n");
    }
    Level level = level_empty(vec(56, 64));
    const Box slivers[] = {box_at(31.9, 32, 0.1, 48), box_at(80, 32, 0.1, 48),
                           box_at(32, 31.9, 48, 0.1), box_at(32, 80, 48, 0.1)};
    for (int i = 0; i < COUNT_OF(slivers); i++) {
        box_set_add(&level.sets[BOXES_SOLID], slivers[i]);
    }
    return level;
}

TEST(the_fastest_body_stops_flush_at_a_thin_wall_floor_or_ceiling)
{
    const double rates[] = {1, 120, 1000};
    for (int variant = 0; variant < 2 * 3 * COUNT_OF(rates); variant++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Rig *rig = rig_start(level_boxed(variant % 2), "player.control=thrust world.gravity=0");
            rig->tuning.world.integrator = variant / 2 % 3;
            rig->tuning.world.tick_rate = rates[variant / 6];
            Vec signs = vec(sign_of(HEADINGS[way].unit.x), sign_of(HEADINGS[way].unit.y));
            Body *body = &rig->world.player.body;
            body->velocity = vec_scale(signs, 50000);
            rig_run(rig, 0, 2);
            assert_near(body->position.x, 56 + 17 * signs.x, 1e-9);
            assert_near(body->position.y, signs.y == 0 ? 57 : 56 + 17 * signs.y, 1e-9);
            assert_near(vec_dot(body->velocity, body->velocity), 0, 0);
        }
    }
}

TEST(running_over_a_hundred_separate_floor_pieces_never_catches)
{
    for (int variant = 0; variant < 4 * 3 * 16; variant++) {
        Level level = level_new(vec(0, 0), vec(TILE, TILE), 102, 2);
        for (int column = 0; column < 102; column++) {
            Box cell = box_at(column * TILE, TILE, TILE, TILE);
            if (variant % 4 < 2) {
                tile_grid_mark(&level.grid, box_centre(cell),
                               variant % 2 ? TILE_SOLID : TILE_ONE_WAY);
            } else {
                box_set_add(&level.sets[variant % 2 ? BOXES_SOLID : BOXES_ONE_WAY], cell);
            }
        }
        Vec start = vec(8 + variant / 192.0, TILE);
        level.spawn = start;
        Rig *rig = rig_start(level, PLAIN "run.speed=160 player.size=13.7");
        rig->tuning.world.integrator = variant / 4 % 3;
        for (int tick = 1; tick <= 1000; tick++) {
            rig_run(rig, RIGHT, 1);
            assert_true(player_grounded(&rig->world.player));
            assert_near(rig_feet(rig).x, start.x + 1.6 * tick, 1e-6);
        }
    }
}

TEST(a_body_fits_a_gap_of_exactly_its_size)
{
    Rig *rig = rig_drawn(".###.\n"
                         "@....\n"
                         "#####\n",
                         PLAIN "player.size=16");
    rig_run(rig, RIGHT, 60);
    assert_near(rig_feet(rig).x, 68, 1e-9);
}

enum { AS_TILES, AS_RECTANGLE, AS_PLATFORM, ONE_WAY_KINDS };

// A one-way ledge from x = 48 to 96 at y = 64, over a ground line at y = 112.
static Rig *rig_with_a_ledge(int kind, Vec spawn, const char *settings)
{
    Level level = level_empty(spawn);
    level.ground_y = 112;
    if (kind == AS_TILES) {
        for (int x = 56; x < 96; x += TILE) {
            tile_grid_mark(&level.grid, vec(x, 72), TILE_ONE_WAY);
        }
    } else if (kind == AS_RECTANGLE) {
        box_set_add(&level.sets[BOXES_ONE_WAY], box_at(48, 64, 48, 8));
    } else {
        add_shuttle(&level, vec(72, 64), vec(76, 64), 10)->one_way = true;
    }
    return rig_start(level, settings);
}

TEST(a_one_way_is_jumped_through_from_below_and_landed_on)
{
    for (int kind = 0; kind < ONE_WAY_KINDS; kind++) {
        Rig *rig = rig_with_a_ledge(kind, vec(72, 112), PLAIN);
        assert_near(rig_jump_height(rig, JUMP, 1, 0), 80, 1e-9);
        assert_near(rig_feet(rig).y, 64, 1e-9);
    }
}

TEST(a_jump_that_falls_just_short_of_a_one_way_is_not_lifted_onto_it)
{
    for (int kind = 0; kind < ONE_WAY_KINDS; kind++) {
        Rig *rig = rig_with_a_ledge(kind, vec(72, 112), PLAIN "jump.height=47.9");
        rig_run_until(rig, JUMP, EVENT_LAND);
        assert_near(rig_feet(rig).y, 112, 1e-9);
    }
}

TEST(entering_a_one_way_from_the_side_leaves_the_speed_unchanged)
{
    for (int kind = 0; kind < ONE_WAY_KINDS; kind++) {
        Rig *rig = rig_with_a_ledge(kind, vec(20, 74), PLAIN "world.gravity=0");
        rig_run(rig, RIGHT, 100);
        assert_near(rig_feet(rig).x, 120, 1e-9);
        assert_near(rig_feet(rig).y, 74, 0);
    }
}

TEST(the_fastest_fall_lands_on_a_one_way)
{
    for (int kind = 0; kind < ONE_WAY_KINDS; kind++) {
        Rig *rig = rig_with_a_ledge(kind, vec(72, 20), PLAIN "player.start_vy=50000");
        assert_int_equal(rig_run_until(rig, 0, EVENT_LAND), 1);
        assert_near(rig_feet(rig).y, 64, 1e-9);
    }
}

TEST(down_with_jump_drops_through_a_one_way_and_jumps_on_solid_ground)
{
    for (int kind = 0; kind < ONE_WAY_KINDS; kind++) {
        Rig *rig =
            rig_with_a_ledge(kind, vec(72, 64), PLAIN "jump.coyote_time=1 jump.buffer_time=1");
        rig_run(rig, DOWN, 10);
        assert_near(rig_feet(rig).y, 64, 1e-9);
        rig_run_until(rig, DOWN | JUMP, EVENT_LAND);
        rig_run(rig, DOWN, 1);
        assert_near(rig_feet(rig).y, 112, 1e-9);
        assert_int_equal(rig->counts[EVENT_JUMP], 0);
        assert_int_equal(rig_run_until(rig, DOWN | JUMP, EVENT_JUMP), 1);
        assert_int_equal(rig->counts[EVENT_DROP], 1);
    }
}

TEST(a_drop_passes_one_ledge_at_a_time)
{
    Rig *rig = rig_drawn("@\n"
                         "=\n"
                         "=\n"
                         "#\n",
                         PLAIN);
    rig_run(rig, DOWN | JUMP, 100);
    assert_near(rig_feet(rig).y, 32, 1e-9);
}

TEST(with_one_foot_on_solid_ground_down_with_jump_jumps)
{
    Level level = level_drawn("@.\n"
                              "=#\n");
    level.spawn.x += 2;
    assert_int_equal(rig_run_until(rig_start(level, PLAIN), DOWN | JUMP, EVENT_JUMP), 1);
}

TEST(the_sides_of_a_map_are_walls_even_above_its_open_top)
{
    Rig *rig = rig_drawn(".@.\n"
                         "###\n",
                         PLAIN "run.speed=50000");
    rig_run(rig, LEFT, 1);
    assert_near(rig_feet(rig).x, 7, 1e-9);
    rig_run(rig, JUMP, 39);
    rig_run(rig, RIGHT, 1);
    assert_near(rig_feet(rig).x, 41, 1e-9);
    assert_near(rig_feet(rig).y, 16 - 80, 1e-9);
    assert_int_equal(rig->counts[EVENT_DEATH], 0);
}

TEST(falling_wholly_out_of_the_map_is_death)
{
    Rig *rig = rig_drawn("@\n"
                         ".\n",
                         PLAIN);
    assert_int_equal(rig_run_until(rig, 0, EVENT_DEATH), 25); // 30 px take 0.245 s
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fastest_body_stops_flush_at_a_thin_wall_floor_or_ceiling),
        cmocka_unit_test(running_over_a_hundred_separate_floor_pieces_never_catches),
        cmocka_unit_test(a_body_fits_a_gap_of_exactly_its_size),
        cmocka_unit_test(a_one_way_is_jumped_through_from_below_and_landed_on),
        cmocka_unit_test(a_jump_that_falls_just_short_of_a_one_way_is_not_lifted_onto_it),
        cmocka_unit_test(entering_a_one_way_from_the_side_leaves_the_speed_unchanged),
        cmocka_unit_test(the_fastest_fall_lands_on_a_one_way),
        cmocka_unit_test(down_with_jump_drops_through_a_one_way_and_jumps_on_solid_ground),
        cmocka_unit_test(a_drop_passes_one_ledge_at_a_time),
        cmocka_unit_test(with_one_foot_on_solid_ground_down_with_jump_jumps),
        cmocka_unit_test(the_sides_of_a_map_are_walls_even_above_its_open_top),
        cmocka_unit_test(falling_wholly_out_of_the_map_is_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
