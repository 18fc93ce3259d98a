// Other people's sizes and shapes on screen: any tile, any player, slopes, and no art at all.
#include "draw/footing.h"
#include "driver.h"
#include "pictures.h"

enum { RED = 0xFF0000, FUR = 0xF28B3C, PLAIN = 0x4B4470, WOOD = 0xD3A068 };

// A floor of red tiles that is the last of 40 rows, with the spawn on it.
static App *start(int tile, const char *image, const char *objects, const char *tuning)
{
    SDL_Surface *sheet = picture_new(tile, tile);
    SDL_FillRect(sheet, NULL, SDL_MapRGB(sheet->format, 255, 0, 0));
    picture_save(sheet, "red.png");
    scratch_write(
        "my.tmx",
        scratch_keep(text_format(
            "<map width='60' height='40' tilewidth='%d' tileheight='%d' backgroundcolor='#000000'>"
            "<tileset firstgid='1' tilewidth='%d' tileheight='%d'><image source='%s'/></tileset>"
            "<layer name='solid' y='39' width='12' height='1'><data encoding='csv'>"
            "1,1,1,1,1,1,1,1,1,1,1,1</data></layer>"
            "<objectgroup><object type='spawn' x='%d' y='%d'/>%s</objectgroup></map>",
            tile, tile, tile, tile, image, 4 * tile, 39 * tile, objects)));
    App *app = driver_start("my.tmx", tuning);
    app->ui.game.seconds_open = app->ui.game.seconds_alive = 60; // past the title and the iris
    return app;
}

typedef struct {
    SDL_Rect box;
    int count;
} Patch;

static Patch patch_of(uint32_t colour)
{
    enum { BELOW_HUD = 40 * PICTURE_WIDTH };
    const uint32_t *pixels = driver_picture();
    Patch patch = {0};
    for (int i = BELOW_HUD; i < PICTURE_WIDTH * PICTURE_HEIGHT; i++) {
        if (pixels[i] == colour) {
            SDL_UnionRect(&patch.box, &(SDL_Rect){i % PICTURE_WIDTH, i / PICTURE_WIDTH, 1, 1},
                          &patch.box);
            patch.count++;
        }
    }
    return patch;
}

TEST(tiles_of_any_size_are_16_to_31_px_on_screen_and_have_no_seams)
{
    static const int TILES[] = {8, 12, 16, 21, 32, 70, 128};
    for (int i = 0; i < COUNT_OF(TILES); i++) {
        App *app = start(TILES[i], "red.png", "",
                         scratch_keep(text_format("[player]\nsize = %d\n", TILES[i])));
        app->ui.scene.camera.view.corner.x += 6.37 * TILES[i]; // past the cat
        Patch floor = patch_of(RED);
        assert_in_range(floor.box.h, 16, 31);
        assert_int_equal(floor.count, floor.box.w * floor.box.h);
    }
}

TEST(the_cat_fills_a_tall_box_and_a_wide_one)
{
    static const SDL_Point BOXES[] = {{35, 88}, {12, 28}, {60, 14}};
    for (int i = 0; i < COUNT_OF(BOXES); i++) {
        start(16, "red.png", "",
              scratch_keep(
                  text_format("[player]\nwidth = %d\nheight = %d\n", BOXES[i].x, BOXES[i].y)));
        SDL_Rect fur = patch_of(FUR).box;
        assert_near(fur.w, BOXES[i].x, 6);
        assert_near(fur.h, BOXES[i].y, 6);
    }
}

TEST(on_a_slope_the_cat_is_drawn_down_on_the_ground_and_tilted)
{
    Level level = level_new(vec(0, 0), vec(16, 16), 10, 10);
    level_add_outline(&level, (Vec[]){vec(0, 100), vec(100, 0), vec(100, 100)}, 3, true,
                      TILE_SOLID);
    level_finish(&level);
    Body body = body_standing_at(vec(43, 50), vec(14, 14));
    Footing footing = footing_of(&body, DIRECTION_DOWN, &level);
    assert_near(footing.drop, 7, 0.01);
    assert_near(footing.degrees, -45, 0.01);

    body.position.y -= 3;
    assert_near(footing_of(&body, DIRECTION_DOWN, &level).drop, 0, 0);
    level_free(&level);
}

TEST(terrain_whose_image_is_missing_is_drawn_plain)
{
    start(16, "gone.png", "", "");
    driver_wait(30); // for the warning to fade
    Patch floor = patch_of(PLAIN);
    assert_near(floor.box.w, 12 * 16, 4);
    assert_near(floor.box.h, 16, 4);
}

TEST(a_polygon_with_no_art_is_filled)
{
    start(16, "red.png",
          "<object type='solid' x='200' y='600'><polygon points='0,0 100,-100 100,0'/></object>",
          "");
    assert_near(patch_of(PLAIN).count, 100 * 100 / 2.0, 400);
}

TEST(a_ladder_with_no_art_is_drawn_and_a_sticks_up_climbs_it)
{
    start(16, "red.png", "<object type='ladder' x='56' y='524' width='16' height='100'/>", "");
    assert_near(patch_of(WOOD).box.h, 100, 2);
    SDL_JoystickSetVirtualAxis(pad_plug(), SDL_CONTROLLER_AXIS_LEFTY, -30000);
    driver_wait(0.5);
    assert_int_equal(driver_player()->mode, MODE_LADDER);

    driver_wait(2); // and at the top it does not jump
    assert_true(player_grounded(driver_player()));
    assert_near(body_bottom_centre(&driver_player()->body).y, 524, 0.01);
}

TEST(a_tile_that_is_a_coin_is_drawn_as_one_and_not_as_art)
{
    scratch_write("hangtime-legend.ini", "coin = layer:solid\n");
    start(16, "red.png", "", "");
    assert_int_equal(patch_of(RED).count, 0);
}

TEST(a_maps_zoom_may_be_less_than_1)
{
    start(16, "red.png",
          "</objectgroup><properties><property name='zoom' value='0.5'/></properties><objectgroup>",
          "");
    assert_int_equal(patch_of(RED).box.h, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(tiles_of_any_size_are_16_to_31_px_on_screen_and_have_no_seams),
        driver_test(the_cat_fills_a_tall_box_and_a_wide_one),
        driver_test(on_a_slope_the_cat_is_drawn_down_on_the_ground_and_tilted),
        driver_test(terrain_whose_image_is_missing_is_drawn_plain),
        driver_test(a_polygon_with_no_art_is_filled),
        driver_test(a_ladder_with_no_art_is_drawn_and_a_sticks_up_climbs_it),
        driver_test(a_tile_that_is_a_coin_is_drawn_as_one_and_not_as_art),
        driver_test(a_maps_zoom_may_be_less_than_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
