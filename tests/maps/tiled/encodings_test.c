// The ways that a layer's cells are stored, whole and in chunks.
#include "../maps.h"

// The cells 0, 2, 3, 4, 1, 0, 0 and a flipped 2.
static const struct {
    const char *attributes, *text;
} FORMS[] = {
    {"encoding='csv'", "\r\n0,2,3,4,\r\n1,0,0,2147483650\r\n"},
    {"", "<tile/><tile gid='2'/><tile gid='3'/>\n<tile gid='4'/><tile gid='1'/><tile gid='0'/>"
         "<tile/><tile gid='2147483650'/>"},
    {"encoding='base64'", "\n   AAAAAAIAAAADAAAABAAAAAEAAAAAAAAAAAAAAAIAAIA=\n  "},
    {"encoding='base64' compression='zlib'", "eJxjYGBgYAJiZiBmAWJGBgQAijcAAAGIAI0="},
    {"encoding='base64' compression='gzip'",
     "H4sIAAAAAAACA2NgYGBgAmJmIGYBYkYGBACKNwAA3DdL5SAAAAA="},
    {"encoding='base64' compression='zstd'",
     "KLUv/SAg5QAAsAAAAAACAAAAAwAAAAQAAAABAAIAAIABADYQBg=="},
};

static const char *map_of_size(int form, int columns)
{
    return scratch_keep(
        text_format("<map width='%d' height='2' tilewidth='16' tileheight='16'>\n" TILESET
                    "<layer>\n<data %s>%s</data></layer></map>",
                    columns, FORMS[form].attributes, FORMS[form].text));
}

TEST(every_encoding_gives_the_same_cells)
{
    static const uint32_t CELLS[] = {0, 2, 3, 4, 1, 0, 0, GID_FLIP_X | 2};
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        load(map_of_size(form, 4));
        assert_memory_equal(loaded.map.layers[0].gids, CELLS, sizeof CELLS);
        assert_string_equal(drawn_grid(), ".#=^\n...#\n");
    }
}

TEST(every_encoding_is_read_in_chunks_on_either_side_of_the_origin)
{
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        const Level *level = load(scratch_keep(text_format(
            INFINITE_MAP(TILESET
                         "<layer><data %s>\n<chunk x='-16' y='-2' width='4' height='2'>%s</chunk>\n"
                         "<chunk x='12' y='0' width='4' height='2'>%s</chunk>\n</data></layer>"),
            FORMS[form].attributes, FORMS[form].text, FORMS[form].text)));
        assert_box(level->bounds, -256, -256, 512, 512);
        assert_contains(drawn_grid(), "\n.#=^............................\n"
                                      "...#............................\n"
                                      ".............................#=^\n"
                                      "...............................#\n");
    }
}

TEST(too_few_or_too_many_cells_are_refused_in_every_encoding)
{
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        assert_contains(refusal(map_of_size(form, 5)),
                        "my.tmx:3: the layer's data holds 8 cells, but its declared size is 10");
        assert_contains(refusal(map_of_size(form, 3)),
                        "my.tmx:3: the layer's data holds more than its declared size of 6 cells");
    }
}

TEST(compressed_data_that_is_cut_short_is_refused)
{
    for (int form = 3; form < COUNT_OF(FORMS); form++) {
        const char *cut = scratch_replaced(map_of_size(form, 4), FORMS[form].text + 20, "");
        assert_contains(refusal(cut), "data is damaged");
    }
}

TEST(a_bad_cell_is_reported_on_its_own_line)
{
    static const char *const BAD[] = {"x", "-1", "1.5", "4294967296", ""};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        const char *map =
            scratch_replaced(MAP(TILESET LAYER("", "\n0,0,0,0,\n0,?,0,0")), "?", BAD[i]);
        assert_string_equal(refusal(map), "my.tmx:4: the layer's csv data is damaged\n");
    }
    assert_contains(refusal(MAP("<layer><data encoding='base64'>AA!A</data></layer>")),
                    "my.tmx:2: the layer's base64 data is damaged");
}

TEST(an_unknown_format_is_named)
{
    assert_contains(refusal(MAP("<layer><data encoding='base64' compression='lzma'/></layer>")),
                    "my.tmx:2: the layer format 'lzma' is not supported; choose CSV");
    assert_contains(refusal(MAP("<layer><data encoding='hex'/></layer>")),
                    "'hex' is not supported");
}

TEST(an_infinite_map_may_have_an_empty_layer)
{
    load(INFINITE_MAP("<layer width='30' height='20'><data encoding='csv'/></layer>"));
    assert_box(loaded.level.bounds, 0, 0, 16, 16);
}

TEST(an_infinite_map_reaches_round_its_objects_even_points_on_a_grid_line)
{
    const Level *level = load(INFINITE_MAP(
        OBJECTS("<object type='spawn' x='-64' y='-32'><point/></object>"
                "<object type='platform' x='0' y='160'><polyline points='0,0 320,0'/></object>"
                "<object name='a note' x='900' y='900' width='9' height='9'/>")));
    assert_box(level->bounds, -80, -48, 400, 224);
}

TEST(chunks_that_overlap_are_refused)
{
    assert_contains(
        refusal(INFINITE_MAP(LAYER(
            "", "<chunk width='1' height='1'>0</chunk><chunk width='1' height='1'>0</chunk>"))),
        "my.tmx:2: the layer's chunks overlap");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(every_encoding_gives_the_same_cells),
        map_test(every_encoding_is_read_in_chunks_on_either_side_of_the_origin),
        map_test(too_few_or_too_many_cells_are_refused_in_every_encoding),
        map_test(compressed_data_that_is_cut_short_is_refused),
        map_test(a_bad_cell_is_reported_on_its_own_line),
        map_test(an_unknown_format_is_named),
        map_test(an_infinite_map_may_have_an_empty_layer),
        map_test(an_infinite_map_reaches_round_its_objects_even_points_on_a_grid_line),
        map_test(chunks_that_overlap_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
