// Maps written as text.
#include "maps.h"

#include "rig.h"

static const char *load_rows(const char *rows, bool should_load)
{
    scratch_write("my.txt", rows);
    return load_file("my.txt", should_load);
}

TEST(the_built_in_characters_need_no_legend)
{
    assert_string_equal(load_rows(" o-\nS  G\n#^##\n", true), "");
    assert_string_equal(drawn_grid(), "..=.\n....\n#^##\n");
    assert_vec(loaded.level.spawn, 8, 32);
    assert_box(loaded.level.sets[BOXES_GOAL].boxes[0], 48, 16, 16, 16);
    assert_box(loaded.level.sets[BOXES_COIN].boxes[0], 16, 0, 16, 16);
    uint64_t hash = level_hash(&loaded.level);
    load_rows("\xEF\xBB\xBF o-   \r\nS  G\t\r\n#^##\r\n\r\n", true);
    assert_int_equal(level_hash(&loaded.level), hash);
    load_rows("H", true);
    assert_true(tile_grid_at(&loaded.level.grid, 1, 1) & TILE_LADDER);
}

TEST(a_legend_names_other_characters_and_the_tile_size)
{
    scratch_write("hangtime-legend.ini",
                  "solid = char:\"X ;+\xE2\x96\x88\" # a comment\n[map]\ntile_size = 8");
    assert_string_equal(load_rows("--x---\nX;+\xE2\x96\x88-#\n", true), "");
    assert_string_equal(drawn_grid(), "......\n####.#\n");
    assert_box(loaded.level.bounds, 0, 0, 48, 16);
}

static Vec spawn_for(const char *settings)
{
    Tuning tuning = tuning_with(settings);
    assert_true(level_file_place_spawn(&loaded, &tuning));
    return loaded.level.spawn;
}

TEST(a_spawn_at_an_edge_is_the_nearest_and_lowest_safe_place_that_fits)
{
    scratch_write("hangtime-legend.ini", "spawn = edge:left");
    load_rows("#....\n#....\n####.\n#....\n####.\n#^...\n#####\n", true);
    Vec small = spawn_for("player.size=12");
    Vec tall = spawn_for("player.width=12 player.height=28");
    assert_vec(small, 24, 64);
    assert_vec(tall, 24, 32);
}

TEST(what_is_no_text_map_is_refused)
{
    assert_contains(load_rows(" \n\n", false), "my.txt: the map is empty");
    assert_contains(load_rows("##\n#\t#\n", false), "my.txt:2: a tab");
    assert_contains(load_rows(repeated(repeated("", "#", 3000, ""), "\n#", 3000, ""), false),
                    "too large");
}

// The number that the shipped tileset gives to the tile with these neighbours, as Tiled writes
// them.
static uint32_t shipped_tile(const char *neighbours)
{
    const char *text = scratch_read(HANGTIME_SOURCE "/assets/tilesets/meadow.tsx");
    const char *found = strstr(text, neighbours);
    assert_non_null(found);
    while (!text_starts_with(found, "tileid=")) {
        found--;
    }
    return (uint32_t)strtol(found + strlen("tileid=\""), NULL, 10);
}

TEST(ground_is_painted_with_the_shipped_edges_and_corners)
{
    load_rows(".....\n.##..\n.###.\n.....\n", true);
    const Layer *art = &loaded.map.layers[1];
    uint32_t first = loaded.map.tilesets[1].first_gid;
    assert_int_equal(art->gids[6] - first, shipped_tile("0,0,1,1,1,0,0,0"));
    assert_int_equal(art->gids[12] - first, shipped_tile("1,0,1,0,0,0,1,1"));
    assert_int_equal(art->gids[13] - first, shipped_tile("0,0,0,0,0,0,1,0"));
}

TEST(a_ladder_is_painted_with_the_shipped_ladder_tiles)
{
    load_rows(".\nH\nH\n", true);
    const char *tileset = scratch_read(HANGTIME_SOURCE "/assets/tilesets/meadow.tsx");
    const uint32_t *gids = loaded.map.layers[1].gids;
    assert_int_not_equal(gids[1], gids[2]);
    for (int row = 1; row <= 2; row++) {
        uint32_t id = gids[row] - loaded.map.tilesets[1].first_gid;
        assert_contains(tileset, scratch_keep(text_format("id=\"%u\" type=\"ladder\"", id)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(the_built_in_characters_need_no_legend),
        map_test(a_legend_names_other_characters_and_the_tile_size),
        map_test(a_spawn_at_an_edge_is_the_nearest_and_lowest_safe_place_that_fits),
        map_test(what_is_no_text_map_is_refused),
        map_test(ground_is_painted_with_the_shipped_edges_and_corners),
        map_test(a_ladder_is_painted_with_the_shipped_ladder_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
