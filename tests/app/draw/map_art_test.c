// A map as the game draws it: through a moving view, as time passes, in a window of any size.
#include "driver.h"
#include "pictures.h"

#define MAP(attributes, body)                                                                      \
    "<map width='80' height='30' tilewidth='16' tileheight='16' "                                  \
    "backgroundcolor='#000000' " attributes ">" body                                               \
    "<objectgroup><object type='spawn' x='300' y='470'/></objectgroup></map>"
#define SHEET(attributes, children)                                                                \
    "<tileset firstgid='1' tilewidth='16' tileheight='16' margin='1' spacing='1' " attributes ">"  \
    "<image source='sheet.png'/>" children "</tileset>"
#define CELL(attributes, gid)                                                                      \
    "<layer x='10' y='10' width='1' height='1' " attributes "><data encoding='csv'>" gid           \
    "</data></layer>"

enum { RED = 0xFF0000, GREEN = 0x00FF00 };

// The sheet holds a red tile and a green one, with magenta all round each.
static App *start(const char *map)
{
    SDL_Surface *sheet = picture_new(35, 18);
    SDL_FillRect(sheet, NULL, SDL_MapRGB(sheet->format, 255, 0, 255));
    SDL_FillRect(sheet, &(SDL_Rect){1, 1, 16, 16}, SDL_MapRGB(sheet->format, 255, 0, 0));
    SDL_FillRect(sheet, &(SDL_Rect){18, 1, 16, 16}, SDL_MapRGB(sheet->format, 0, 255, 0));
    picture_save(sheet, "sheet.png");
    scratch_write("my.tmx", map);
    App *app = driver_start("my.tmx", "[world]\ngravity = 0\n");
    app->ui.game.seconds_open = app->ui.game.seconds_alive = 60; // past the title and the iris
    return app;
}

// The box round all the pixels of one colour, with the view's corner at `corner`.
static SDL_Rect find(App *app, Vec corner, uint32_t colour)
{
    app->ui.scene.camera.view.corner = corner;
    const uint32_t *pixels = driver_picture();
    SDL_Rect found = {0};
    for (int i = 0; i < PICTURE_WIDTH * PICTURE_HEIGHT; i++) {
        if (pixels[i] == colour) {
            SDL_UnionRect(&found, &(SDL_Rect){i % PICTURE_WIDTH, i / PICTURE_WIDTH, 1, 1}, &found);
        }
    }
    return found;
}

static const char *shown(SDL_Rect rect)
{
    return scratch_keep(text_format("%dx%d at %d,%d", rect.w, rect.h, rect.x, rect.y));
}

TEST(resting_sprites_never_shift_against_the_tiles_as_the_camera_pans)
{
    enum { LEFT = 150, TOP = 150, SIDE = 100 };
    const char *map =
        MAP("", SHEET("", "") CELL(
                    "", "1") "<objectgroup><object gid='2' x='190.3' y='180.6'/></objectgroup>");
    App *app = start(scratch_replaced(map, "x='300' y='470'", "x='210.45' y='220.7'"));
    static uint32_t first[SIDE][SIDE];
    for (int frame = 0; frame < 25; frame++) {
        SDL_Rect tile = find(app, vec(20 + 0.1 * frame, 30 + 0.1 * frame), RED);
        assert_near(tile.x, 140 - 0.1 * frame, 0.5);
        const uint32_t *pixels = driver_picture();
        for (int y = 0; y < SIDE; y++) {
            const uint32_t *row =
                pixels + (ptrdiff_t)(tile.y - 160 + TOP + y) * PICTURE_WIDTH + tile.x - 160 + LEFT;
            if (frame == 0) {
                memcpy(first[y], row, sizeof first[y]);
            }
            assert_memory_equal(row, first[y], sizeof first[y]);
        }
    }
    assert_int_equal(first[20][45], GREEN);
    assert_int_not_equal(first[65][60], 0); // the player
}

TEST(no_magenta_from_beside_a_tile_shows_in_a_window_of_any_size)
{
    static const SDL_Point SIZES[] = {{641, 361}, {1001, 777}, {1283, 721}, {1921, 1087}};
    App *app = start(MAP("", SHEET("", "") CELL("", "1") CELL("offsetx='16.5'", "2684354562")));
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        SDL_SetWindowSize(app->ui.video.window, SIZES[i].x, SIZES[i].y);
        app_update(app, 0);
        app->ui.scene.camera.view.corner = vec(0.3 * i, 0.7 * i);
        app_draw(app);
        SDL_Surface *window = SDL_ConvertSurfaceFormat(SDL_GetWindowSurface(app->ui.video.window),
                                                       SDL_PIXELFORMAT_RGBA32, 0);
        assert_int_equal(window->w, SIZES[i].x);
        int pure = 0;
        for (int p = 0; p < window->w * window->h; p++) {
            SDL_Color pixel = *pixel_at(window, p, 0);
            assert_false(pixel.r > pixel.g + 64 && pixel.b > pixel.g + 64);
            pure += pixel.r + pixel.g == 255 && pixel.r * pixel.g == 0 && pixel.b == 0;
        }
        int scale = SIZES[i].x / PICTURE_WIDTH;
        assert_int_equal(pure, 2 * 16 * 16 * scale * scale);
        SDL_FreeSurface(window);
    }
}

TEST(an_animated_tile_shows_each_frame_for_its_time_and_loops)
{
    App *app = start(
        MAP("", SHEET("", "<tile id='0'><animation><frame tileid='1' duration='100'/>"
                          "<frame tileid='0' duration='300'/></animation></tile>") CELL("", "1")));
    driver_wait(0.05);
    for (int tenth = 0; tenth < 9; tenth++) {
        assert_string_equal(shown(find(app, vec(0, 0), tenth % 4 == 0 ? GREEN : RED)),
                            "16x16 at 160,160");
        driver_wait(0.1);
    }
}

TEST(a_parallax_layer_is_in_place_when_the_view_is_centred_on_the_origin)
{
    App *app = start(MAP("parallaxoriginx='320' parallaxoriginy='180'",
                         SHEET("", "") CELL("parallaxx='0.25' parallaxy='0'", "1")));
    assert_string_equal(shown(find(app, vec(0, 0), RED)), "16x16 at 160,160");
    assert_string_equal(shown(find(app, vec(200, 100), RED)), "16x16 at 110,160");
}

TEST(a_tile_is_drawn_when_its_cell_is_out_of_view_and_its_picture_is_not)
{
    App *app = start(MAP(
        "",
        SHEET("", "<tileoffset x='100' y='0'/>") "<layer x='10' y='10' width='9' height='1'><data "
                                                 "encoding='csv'>1,0,0,0,0,0,0,0,0</data></layer>"
                                                 "<objectgroup offsetx='60'><object gid='2' "
                                                 "x='100' y='200'/></objectgroup>"));
    assert_string_equal(shown(find(app, vec(265, 0), RED)), "11x16 at 0,160");
    assert_string_equal(shown(find(app, vec(265, 0), GREEN)), "11x16 at 0,184");
}

TEST(a_tile_may_be_part_of_an_image_and_be_fitted_to_the_grid)
{
    const char *map =
        MAP("", "<tileset firstgid='1' tilerendersize='tile' fillmode='stretch'>"
                "<tile id='0' x='18' y='1' width='4' height='8'><image source='sheet.png' "
                "width='35' height='18'/></tile></tileset>" CELL("", "1"));
    assert_string_equal(shown(find(start(map), vec(0, 0), GREEN)), "4x8 at 160,168");
    map = scratch_replaced(map, "'tile'", "'grid'");
    assert_string_equal(shown(find(start(map), vec(0, 0), GREEN)), "16x16 at 160,160");
    map = scratch_replaced(map, "stretch", "preserve-aspect-fit");
    assert_string_equal(shown(find(start(map), vec(0, 0), GREEN)), "8x16 at 164,160");
}

TEST(the_game_draws_its_own_coin_in_place_of_its_tile)
{
    App *app = start(
        MAP("", SHEET("", "") "<objectgroup><object gid='1' type='coin' x='160' y='176'/>"
                              "<object gid='2' type='solid' x='200' y='176'/></objectgroup>"));
    assert_int_equal(find(app, vec(0, 0), RED).w, 0);
    assert_string_equal(shown(find(app, vec(0, 0), GREEN)), "16x16 at 200,160");
}

TEST(a_repeating_image_from_very_far_away_still_covers_the_view)
{
    App *app = start(MAP("", "<properties><property name='zoom' value='4'/></properties>"
                             "<imagelayer offsetx='-1e8' repeatx='1' repeaty='1'><image "
                             "source='sheet.png'/></imagelayer>"));
    assert_true(find(app, vec(0, 0), RED).w > 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(resting_sprites_never_shift_against_the_tiles_as_the_camera_pans),
        driver_test(no_magenta_from_beside_a_tile_shows_in_a_window_of_any_size),
        driver_test(an_animated_tile_shows_each_frame_for_its_time_and_loops),
        driver_test(a_parallax_layer_is_in_place_when_the_view_is_centred_on_the_origin),
        driver_test(a_tile_is_drawn_when_its_cell_is_out_of_view_and_its_picture_is_not),
        driver_test(a_tile_may_be_part_of_an_image_and_be_fitted_to_the_grid),
        driver_test(the_game_draws_its_own_coin_in_place_of_its_tile),
        driver_test(a_repeating_image_from_very_far_away_still_covers_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
