// A spike forgives a graze, but the floor that it stands on is no foothold.
#include "rig.h"

// Drops a player on to the floor at y = 48, with its middle at `x`.
static bool survives_drop(Level level, double x, const char *settings)
{
    level.spawn = vec(x, 20);
    Rig *rig = rig_start(level, settings);
    while (rig->counts[EVENT_DEATH] + rig->counts[EVENT_LAND] + rig->counts[EVENT_BOUNCE] == 0) {
        rig_run(rig, 0, 1);
    }
    return rig->counts[EVENT_DEATH] == 0;
}

#define STEPPING_STONE(floor) ".....\n.....\n..^..\n.." floor "..\n.....\n"

TEST(nobody_stands_or_bounces_on_a_tile_that_a_spike_stands_on)
{
    const char *stones[] = {STEPPING_STONE("#"), STEPPING_STONE("=")};
    const char *tunings[] = {"", "player.bounce=0.9", "player.width=30", "player.size=6"};
    for (int i = 0; i < COUNT_OF(stones) * COUNT_OF(tunings); i++) {
        const char *settings = tunings[i / 2];
        Tuning tuning = tuning_with(settings);
        double half = tuning_player_size(&tuning).x / 2;
        for (int on_it = 1; on_it <= 4; on_it++) {
            assert_false(survives_drop(level_drawn(stones[i % 2]), 32 - half + on_it, settings));
            assert_false(survives_drop(level_drawn(stones[i % 2]), 48 + half - on_it, settings));
        }
    }
}

TEST(nor_under_the_side_of_a_spike_drawn_as_a_triangle)
{
    Level level = level_drawn(".....\n.....\n.....\n..#..\n.....\n");
    level_add_outline(&level, (Vec[]){vec(32, 48), vec(40, 32), vec(48, 48)}, 3, true, TILE_HAZARD);
    assert_false(survives_drop(level, 27, ""));
}

TEST(with_clear_floor_underfoot_a_toe_among_the_spikes_is_forgiven)
{
    const char *rows = ".....\n.....\n..^..\n#####\n";
    assert_true(survives_drop(level_drawn(rows), 32 - 7 + 3, ""));
    assert_false(survives_drop(level_drawn(rows), 32 - 7 + 4, ""));
}

static int kicks_past(const char *rows)
{
    int kicks = 0;
    for (int y = 30; y < 80; y++) {
        Level level = level_drawn(rows);
        level.spawn = vec(41, y);
        Rig *rig = rig_start(level, assisted_with("jump.coyote_time=0"));
        rig_run(rig, RIGHT | JUMP, 1);
        kicks += rig->counts[EVENT_WALL_JUMP];
    }
    return kicks;
}

TEST(a_wall_cannot_be_kicked_where_a_spike_stands_on_it)
{
    assert_true(kicks_past(".....\n.....\n.....\n...#.\n.....\n.....\n") > 20);
    assert_int_equal(kicks_past(".....\n.....\n.....\n..^#.\n.....\n.....\n"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_stands_or_bounces_on_a_tile_that_a_spike_stands_on),
        cmocka_unit_test(nor_under_the_side_of_a_spike_drawn_as_a_triangle),
        cmocka_unit_test(with_clear_floor_underfoot_a_toe_among_the_spikes_is_forgiven),
        cmocka_unit_test(a_wall_cannot_be_kicked_where_a_spike_stands_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
