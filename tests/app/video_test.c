#include "driver.h"

TEST(the_window_and_its_frame_fit_the_usable_part_of_any_desktop)
{
    SDL_Rect frame = {2, 30, 4, 32};
    assert_int_equal(video_fit_window((SDL_Rect){0, 0, 1280, 720}, frame).h, 360);
    assert_int_equal(video_fit_window((SDL_Rect){0, 0, 1920, 1040}, frame).h, 720);
    Dice dice = {4};
    for (int i = 0; i < 1000; i++) {
        SDL_Rect usable = {dice_below(&dice, 80), dice_below(&dice, 80),
                           320 + dice_below(&dice, 2000), 240 + dice_below(&dice, 1000)};
        SDL_Rect window = video_fit_window(usable, frame);
        SDL_Rect framed = {window.x - frame.x, window.y - frame.y, window.w + frame.w,
                           window.h + frame.h};
        SDL_UnionRect(&usable, &framed, &framed);
        assert_true(SDL_RectEquals(&usable, &framed));
    }
}

static void blank(SDL_Texture *texture)
{
    static const uint32_t NOTHING[2048 * 2048];
    if (texture) {
        SDL_UpdateTexture(texture, NULL, NOTHING, 2048 * sizeof *NOTHING);
    }
}

static void blank_backdrop(const Backdrop *backdrop)
{
    for (int i = 0; i < COUNT_OF(backdrop->layers); i++) {
        blank(backdrop->layers[i].texture);
    }
}

static void make_thumbnails(App *app)
{
    for (int frame = 0; frame < LEVELS_PER_PAGE; frame++) {
        app_update(app, 0);
    }
}

static void check_device_reset(App *app)
{
    static uint32_t before[PICTURE_WIDTH * PICTURE_HEIGHT];
    Ui *ui = &app->ui;
    make_thumbnails(app);
    memcpy(before, driver_picture(), sizeof before);
    for (Sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        blank(ui->canvas.sheets[sheet]);
    }
    for (int i = 0; i < ui->scene.map_art.image_count; i++) {
        blank(ui->scene.map_art.images[i].texture);
    }
    blank_backdrop(&ui->scene.backdrop);
    for (int i = 0; i < ui->levels.count; i++) {
        blank(ui->levels.levels[i].thumbnail);
    }
    assert_true(memcmp(before, driver_picture(), sizeof before) != 0);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    make_thumbnails(app);
    assert_true(memcmp(before, driver_picture(), sizeof before) == 0);
}

TEST(after_a_device_reset_the_picture_is_as_it_was)
{
    App *app = driver_start("campaign/01-morning-stretch", "");
    driver_wait(1);
    check_device_reset(app);
    screens_obey(&app->screens, OPEN(SCREEN_LEVELS));
    check_device_reset(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_and_its_frame_fit_the_usable_part_of_any_desktop),
        driver_test(after_a_device_reset_the_picture_is_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
