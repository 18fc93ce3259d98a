// Each limit is stated when it is passed. Most of these maps are small, and ask for far more
// memory or time than a test has: the reader must refuse them before doing the work.
#include "../maps.h"

#include <unistd.h>

#define START "<map width='4' height='2' tilewidth='16' tileheight='16'>"

TEST(a_map_may_have_four_million_cells_and_no_more)
{
    load("<map width='2048' height='2048' tilewidth='16' tileheight='16'><layer/></map>");
    assert_contains(
        refusal("<map width='2049' height='2048' tilewidth='16' tileheight='16'/>"),
        "my.tmx:1: a map of 2049 x 2048 tiles is too large: the limit is 4194304 cells");
    assert_contains(refusal(MAP("<layer width='99999999' height='99999999'/>")),
                    "my.tmx:2: a layer of 99999999 x 99999999 tiles is too large");
    assert_contains(refusal(repeated(START, "<layer width='2048' height='2048'/>", 1000, "</map>")),
                    "too large together: the limit is 33554432 cells");
}

TEST(an_infinite_map_cannot_spread_past_the_limit)
{
    assert_contains(
        refusal(INFINITE_MAP(LAYER("", "<chunk width='1' height='1'>0</chunk><chunk x='9000000' "
                                       "y='9000000' width='1' height='1'>0</chunk>"))),
        "the limit is 4194304 cells");
    assert_contains(refusal(INFINITE_MAP(OBJECTS("<object type='coin' x='9e7' y='9e7'/>"))),
                    "the limit is 4194304 cells");
    assert_contains(refusal(INFINITE_MAP(
                        TILESET LAYER("", "<chunk x='9000000' width='1' height='1'>1</chunk>"))),
                    "the limit is 100000000 px from the origin");
}

TEST(a_file_may_not_pass_64_mib)
{
    scratch_write("my.tmx", MAP(""));
    assert_int_equal(truncate("my.tmx", (64 << 20) + 1), 0);
    assert_string_equal(load_file("my.tmx", false),
                        "my.tmx: the file is too large: the limit is 64 MiB\n");
}

TEST(zstd_data_that_would_inflate_to_gigabytes_is_refused)
{
    // A frame's header, then 300,000 blocks that each stand for 128 KiB of zeros.
    const char *bomb = repeated(START "<layer><data encoding='base64' compression='zstd'>KLUv/QBY",
                                "AgAQAAIAEAACABAA", 100000, "AwAQAA==</data></layer></map>");
    assert_contains(refusal(bomb), "holds more than its declared size of 8 cells");
}

TEST(zlib_data_that_would_inflate_a_thousandfold_is_refused)
{
    // The start of a deflated run of zeros, in which every further zero byte stands for 1,032 more.
    const char *bomb = repeated(
        START "<layer><data encoding='base64' compression='zlib'>eNrswQEBAAAAgJD+r+4ICgAAAAAA",
        "AAAA", 1000000, "</data></layer></map>");
    assert_contains(refusal(bomb), "holds more than its declared size of 8 cells");
}

TEST(xml_cannot_expand_or_nest_without_end)
{
    assert_contains(refusal("<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><map>&b;</map>"),
                    "my.tmx:1: a DOCTYPE with its own declarations is not supported");
    assert_contains(refusal(repeated(START, "<group>", 100000, "")),
                    "nested too deeply: the limit is 100");
    assert_contains(refusal(repeated(START, "<a/>", 1000000, "</map>")),
                    "too many elements: the limit is 1,000,000");
}

TEST(layers_tilesets_images_and_points_are_counted)
{
    assert_contains(refusal(repeated(START, "<layer/>", 1025, "</map>")),
                    "too many layers: the limit is 1024");
    assert_contains(refusal(repeated(START, "<tileset/>", 257, "</map>")),
                    "too many tilesets: the limit is 256");
    assert_contains(refusal(repeated(START "<tileset>", "<tile><image source='a.png'/></tile>",
                                     4096, "</tileset></map>")),
                    "too many files: the limit is 4096");
    assert_contains(refusal(repeated(START "<objectgroup><object><polyline points='", "0,0 ", 1025,
                                     "'/></object></objectgroup></map>")),
                    "up to 1024 x,y pairs");
}

TEST(a_large_tileset_or_template_cannot_be_multiplied_without_end)
{
    scratch_write("b.tsx", repeated("<tileset><tile><animation>", "<frame/>", 50000,
                                    "</animation></tile></tileset>"));
    assert_string_equal(
        refusal(repeated(START, "<tileset source='b.tsx'/>", 50, "</map>")),
        "b.tsx:1: too many described tiles, frames and points: the limit is 2097152\n");
    scratch_write("b.tx", repeated("<template><object><polyline points='", "0,0 ", 1024,
                                   "'/></object></template>"));
    assert_contains(refusal(repeated(START "<objectgroup>", "<object template='b.tx'/>", 50000,
                                     "</objectgroup></map>")),
                    "the limit is 2097152");
}

TEST(things_are_accepted_up_to_their_limits)
{
    static const struct {
        const char *name;
        int most;
    } THINGS[] = {{"coin", 4096}, {"walker", 128}, {"ball", 64}, {"platform", 64}};
    for (int i = 0; i < COUNT_OF(THINGS); i++) {
        const char *object = scratch_keep(text_format("<object type='%s'/>", THINGS[i].name));
        load(repeated(START "<objectgroup>", object, THINGS[i].most, "</objectgroup></map>"));
        assert_string_equal(refusal(repeated(START "<objectgroup>", object, THINGS[i].most + 1,
                                             "</objectgroup></map>")),
                            scratch_keep(text_format("my.tmx:1: too many %ss: the limit is %d\n",
                                                     THINGS[i].name, THINGS[i].most)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_map_may_have_four_million_cells_and_no_more),
        map_test(an_infinite_map_cannot_spread_past_the_limit),
        map_test(a_file_may_not_pass_64_mib),
        map_test(zstd_data_that_would_inflate_to_gigabytes_is_refused),
        map_test(zlib_data_that_would_inflate_a_thousandfold_is_refused),
        map_test(xml_cannot_expand_or_nest_without_end),
        map_test(layers_tilesets_images_and_points_are_counted),
        map_test(a_large_tileset_or_template_cannot_be_multiplied_without_end),
        map_test(things_are_accepted_up_to_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
