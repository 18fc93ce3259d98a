// `hangtime render` against Tiled's own tmxrasterizer, on maps that Tiled has saved again.
#include "draw/beside_tiled.h"

#define SHEET(attributes, children)                                                                \
    "<tileset firstgid='1' name='a' tilewidth='16' tileheight='16' " attributes ">"                \
    "<image source='a.png' width='64' height='32'/>" children "</tileset>"

#define render_test(name) cmocka_unit_test_setup_teardown(name, enter, scratch_leave)

static int enter(void **state)
{
    int failed = scratch_enter(state);
    write_noise("a.png", 64, 32);
    return failed;
}

// Tiled's tools exit with 0 even when they fail, so what counts is the files that they leave.
static void assert_drawn_as_tiled(const char *map, int tolerance)
{
    skip_without_tiled();
    scratch_write("maps/written.tmx", map);
    shell("rm -f maps/saved.tmx theirs.png; cp a.png maps; " QT
          "tiled --export-map tmx maps/written.tmx maps/saved.tmx");
    assert_contains(scratch_read("maps/saved.tmx"), "tiledversion=");
    const char *reference = "maps/saved.tmx";
    if (strstr(map, "template=")) { // the tmxrasterizer of Tiled 1.8 does not read templates
        reference = "maps/detached.tmx";
        shell(QT "tiled --detach-templates --export-map tmx maps/saved.tmx %s", reference);
    }
    shell(QT "tmxrasterizer --no-smoothing %s theirs.png", reference);
    assert_status(hangtime("render maps/saved.tmx --out ours.png"), 0);
    assert_same_pictures(tolerance);
}

// A layer of 8 x 6 cells: the ids from 0 to `ids`, under each of the eight flips in turn.
static const char *layer(const char *attributes, uint32_t ids)
{
    const char *cells = "1";
    for (uint32_t i = 1; i < 48; i++) {
        uint32_t id = (i + i / 8 * 3 + (uint32_t)strlen(attributes)) % (ids + 1);
        cells = scratch_keep(text_format("%s,%u", cells, id ? i % 8 << 29 | id : 0));
    }
    return scratch_keep(
        text_format("<layer width='8' height='6' %s><data encoding='csv'>%s</data></layer>",
                    attributes, cells));
}

static const char *map_of(const char *attributes, const char *tilesets, const char *layers)
{
    return scratch_keep(text_format("<map orientation='orthogonal' width='8' height='6' "
                                    "tilewidth='16' tileheight='16' %s>%s%s</map>",
                                    attributes, tilesets, layers));
}

TEST(all_eight_flips_match)
{
    assert_drawn_as_tiled(map_of("backgroundcolor='#336699'", SHEET("", ""), layer("", 8)), EXACT);
}

TEST(every_encoding_that_tiled_writes_matches)
{
    // Tiled saves every layer of a map in the format of the last, which here is empty.
    static const char *const FORMS[][2] = {
        {"><tile/>", "<tile gid="},
        {"encoding=\"base64\">AAAAAA==", "encoding=\"base64\">"},
        {"encoding='base64' compression='zlib'>eJxjYGBgAAAABAAB", "\"zlib\""},
        {"encoding='base64' compression='gzip'>H4sIAAAAAAACA2NgYGAAABzfRCEEAAAA", "\"gzip\""},
        {"encoding='base64' compression='zstd'>KLUv/SAEIQAAAAAAAA==", "\"zstd\""},
    };
    for (int i = 0; i < 2 * COUNT_OF(FORMS); i++) {
        const char *layers =
            scratch_keep(text_format("%s<layer width='1' height='1'><data %s</data></layer>",
                                     layer("", 8), FORMS[i / 2][0]));
        assert_drawn_as_tiled(map_of(i % 2 ? "infinite='1'" : "", SHEET("", ""), layers), EXACT);
        assert_contains(scratch_read("maps/saved.tmx"), FORMS[i / 2][1]);
    }
}

TEST(an_infinite_map_matches_on_either_side_of_the_origin)
{
    assert_drawn_as_tiled(map_of("infinite='1'", SHEET("", ""),
                                 "<layer width='8' height='6'><data encoding='csv'><chunk x='-19' "
                                 "y='-3' width='2' height='2'>1,2,3,4</chunk></data></layer>"
                                 "<layer width='8' height='6'><data encoding='csv'><chunk x='15' "
                                 "y='20' width='2' height='1'>5,6</chunk></data></layer>"),
                          EXACT);
}

TEST(an_external_tileset_with_margin_spacing_and_a_colour_key_matches)
{
    write_noise("art/b.png", 60, 41);
    scratch_write("sets/b.tsx",
                  "<tileset name='b' tilewidth='16' tileheight='16' margin='3' spacing='2'>"
                  "<image source='../art/b.png' trans='ff00ff' width='60' height='41'/></tileset>");
    assert_drawn_as_tiled(
        map_of("", SHEET("", "") "<tileset firstgid='9' source='../sets/b.tsx'/>", layer("", 14)),
        EXACT);
}

TEST(oversized_tiles_with_an_offset_match_in_every_render_order)
{
    static const char *const ORDERS[] = {"right-down", "right-up", "left-down", "left-up"};
    write_noise("maps/b.png", 63, 60);
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        assert_drawn_as_tiled(map_of(scratch_keep(text_format("renderorder='%s'", ORDERS[i])),
                                     "<tileset firstgid='1' name='b' tilewidth='21' "
                                     "tileheight='30'><tileoffset x='-3' y='5'/>"
                                     "<image source='b.png' width='63' height='60'/></tileset>",
                                     layer("", 6)),
                              EXACT);
    }
}

TEST(a_grid_that_is_not_square_matches)
{
    assert_drawn_as_tiled(scratch_replaced(map_of("", SHEET("", ""), layer("", 8)),
                                           "tilewidth='16' tileheight='16'",
                                           "tilewidth='23' tileheight='9'"),
                          EXACT);
}

TEST(an_image_collection_matches)
{
    write_noise("maps/b.png", 7, 12);
    write_noise("maps/c.png", 25, 40);
    assert_drawn_as_tiled(
        map_of("",
               "<tileset firstgid='1' name='c' tilewidth='25' tileheight='40' columns='0'>"
               "<tile id='0'><image source='b.png' width='7' height='12'/></tile>"
               "<tile id='1'><image source='c.png' width='25' height='40'/></tile></tileset>",
               layer("", 2)),
        EXACT);
}

TEST(an_animated_tile_matches)
{
    assert_drawn_as_tiled(
        map_of("",
               SHEET("", "<tile id='0'><animation><frame tileid='5' duration='100'/>"
                         "<frame tileid='6' duration='100'/></animation></tile>"),
               layer("", 8)),
        EXACT);
}

TEST(groups_offsets_visibility_and_parallax_match)
{
    const char *layers = scratch_keep(
        text_format("%s<group offsetx='7' offsety='-4'>%s<group visible='0'>%s</group></group>%s",
                    layer("parallaxx='0.5'", 8), layer("offsetx='-20' offsety='9'", 3),
                    layer("", 5), layer("visible='0' offsetx='30'", 2)));
    assert_drawn_as_tiled(map_of("", SHEET("", ""), layers), EXACT);
}

TEST(an_offset_of_part_of_a_pixel_matches)
{
    assert_drawn_as_tiled(map_of("", SHEET("", ""),
                                 "<layer width='2' height='1' offsetx='2.5' offsety='-3.5'><data "
                                 "encoding='csv'>1,2</data></layer>"),
                          EXACT);
    assert_drawn_as_tiled(map_of("", SHEET("", ""), layer("offsetx='2.25' offsety='-3.75'", 8)),
                          EXACT);
}

TEST(opacity_matches_over_tiles_and_over_nothing)
{
    const char *layers = scratch_keep(
        text_format("%s<group opacity='0.8'>%s</group>", layer("", 2), layer("opacity='0.5'", 8)));
    assert_drawn_as_tiled(map_of("", SHEET("", ""), layers), BLENDED);
}

TEST(a_translucent_image_matches)
{
    SDL_Surface *sheet = picture_load("a.png");
    for (int i = 0; i < sheet->w * sheet->h; i++) {
        pixel_at(sheet, i, 0)->a = (Uint8)(i * 7);
    }
    picture_save(sheet, "a.png");
    assert_drawn_as_tiled(map_of("", SHEET("", ""), layer("", 8)), BLENDED);
    const char *layers = scratch_keep(text_format("%s%s", layer("", 8), layer("name='b'", 3)));
    assert_drawn_as_tiled(map_of("", SHEET("", ""), layers), 2 * BLENDED);
}

TEST(tints_match)
{
    const char *layers = scratch_keep(
        text_format("<group tintcolor='#ff80c0'>%s</group>", layer("tintcolor='#40ffe0'", 8)));
    assert_drawn_as_tiled(map_of("", SHEET("", ""), layers), BLENDED);
    assert_drawn_as_tiled(map_of("", SHEET("", ""), layer("tintcolor='#80ffa040'", 8)), BLENDED);
}

TEST(image_layers_match)
{
    write_noise("maps/b.png", 25, 18);
    assert_drawn_as_tiled(
        map_of(
            "", "",
            "<layer width='8' height='6' offsetx='9' offsety='40'/>" // sets the picture's size
            "<imagelayer repeatx='1' repeaty='1'><image source='b.png'/></imagelayer>"
            "<imagelayer offsetx='5' offsety='40' repeatx='1'><image source='a.png'/></imagelayer>"
            "<imagelayer offsetx='9' offsety='3'><image source='a.png' "
            "trans='ff00ff'/></imagelayer>"),
        EXACT);
}

TEST(tile_objects_match_flipped_turned_scaled_and_from_a_template)
{
    scratch_write("maps/b.tsx", SHEET("", "<tileoffset x='2' y='-1'/>"));
    scratch_write("maps/b.tx", "<template><tileset firstgid='1' source='b.tsx'/><object gid='7' "
                               "width='16' height='16'/></template>");
    assert_drawn_as_tiled(
        map_of(
            "", SHEET("objectalignment='center'", "") "<tileset firstgid='9' source='b.tsx'/>",
            "<objectgroup><object id='1' gid='2147483649' x='14' y='20' width='16' height='16'/>"
            "<object id='2' gid='1073741833' x='10' y='18' width='16' height='16'/>"
            "<object id='3' gid='3221225482' x='40' y='50' width='32' height='48'/>"
            "<object id='4' gid='2147483659' x='90' y='10' width='16' height='16' rotation='90'/>"
            "<object id='5' gid='3' x='100' y='60' width='16' height='16' rotation='180'/>"
            "<object id='6' gid='4' x='60' y='80' width='16' height='16' visible='0'/>"
            "<object id='7' template='b.tx' x='5' y='90'/></objectgroup>"),
        EXACT);
}

TEST(the_tiles_of_the_starter_map_match)
{
    const char *map = scratch_replaced(scratch_read(HANGTIME_SOURCE "/assets/levels/starter.tmx"),
                                       "../", HANGTIME_SOURCE "/assets/");
    assert_drawn_as_tiled(scratch_replaced(map, "<objectgroup", "<objectgroup visible='0'"), EXACT);
}

TEST(a_picture_of_the_game_holds_objects_that_lie_past_the_tiles)
{
    scratch_write("my.tmx",
                  map_of("infinite='1'", "",
                         "<objectgroup><object type='spawn' x='-40' y='-48'/></objectgroup>"));
    assert_status(hangtime("render my.tmx --game --out ours.png"), 0);
    SDL_Surface *ours = picture_load("ours.png");
    assert_int_equal(ours->w, 64);
    assert_int_equal(ours->h, 80);
    assert_int_equal(pixel_at(ours, 0, 0)->a, SDL_ALPHA_OPAQUE);
    SDL_FreeSurface(ours);
}

TEST(an_image_that_cannot_be_read_is_reported_where_it_is_named)
{
    scratch_write("a.png", "not a picture");
    scratch_write("my.tmx", map_of("", "\n" SHEET("", ""), layer("", 8)));
    Ran ran = hangtime("render my.tmx --out ours.png");
    assert_status(ran, 2);
    assert_contains(ran.err, "my.tmx:2: cannot load the image a.png");
    assert_false(path_exists("ours.png"));
}

TEST(a_picture_past_the_limit_is_refused)
{
    scratch_write("my.tmx", "<map width='2000' height='2000' tilewidth='16' tileheight='16'/>");
    Ran ran = hangtime("render my.tmx --out ours.png");
    assert_status(ran, 2);
    assert_contains(ran.err, "32000 x 32000 px is too large: the limit is 256 megapixels");
}

// How many pixels have this colour, in the 640 px of the picture from `left`.
static int count_in_sky(const SDL_Surface *picture, int left, SDL_Color colour)
{
    int count = 0;
    for (int i = 0; i < 640 * 150; i++) {
        count += difference(*pixel_at(picture, left + i % 640, i / 640), colour) == 0;
    }
    return count;
}

TEST(a_picture_of_a_wide_level_has_one_sun_or_moon)
{
    static const struct {
        const char *backdrop;
        SDL_Point on_disc;
    } SKIES[] = {{"meadow", {125, 70}}, {"rooftops", {415, 80}}};
    for (int i = 0; i < COUNT_OF(SKIES); i++) {
        scratch_write(
            "my.tmx",
            scratch_keep(text_format(
                "<map width='96' height='18' tilewidth='20' tileheight='20'><properties><property "
                "name='backdrop' value='%s'/></properties>"
                "<objectgroup><object type='spawn' x='40' y='300'/></objectgroup></map>",
                SKIES[i].backdrop)));
        assert_status(hangtime("render my.tmx --game --out ours.png"), 0);
        SDL_Surface *ours = picture_load("ours.png");
        SDL_Color disc = *pixel_at(ours, SKIES[i].on_disc.x, SKIES[i].on_disc.y);
        assert_true(count_in_sky(ours, 0, disc) > 500);
        assert_int_equal(count_in_sky(ours, 640, disc), 0);
        assert_int_equal(count_in_sky(ours, 1280, disc), 0);
        SDL_FreeSurface(ours);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        render_test(all_eight_flips_match),
        render_test(every_encoding_that_tiled_writes_matches),
        render_test(an_infinite_map_matches_on_either_side_of_the_origin),
        render_test(an_external_tileset_with_margin_spacing_and_a_colour_key_matches),
        render_test(oversized_tiles_with_an_offset_match_in_every_render_order),
        render_test(a_grid_that_is_not_square_matches),
        render_test(an_image_collection_matches),
        render_test(an_animated_tile_matches),
        render_test(groups_offsets_visibility_and_parallax_match),
        render_test(an_offset_of_part_of_a_pixel_matches),
        render_test(opacity_matches_over_tiles_and_over_nothing),
        render_test(a_translucent_image_matches),
        render_test(tints_match),
        render_test(image_layers_match),
        render_test(tile_objects_match_flipped_turned_scaled_and_from_a_template),
        render_test(the_tiles_of_the_starter_map_match),
        render_test(a_picture_of_the_game_holds_objects_that_lie_past_the_tiles),
        render_test(an_image_that_cannot_be_read_is_reported_where_it_is_named),
        render_test(a_picture_past_the_limit_is_refused),
        render_test(a_picture_of_a_wide_level_has_one_sun_or_moon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
