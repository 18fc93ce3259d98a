#include "game.h"

#include "system.h"

static App *app;

App *game_launch(Launch launch)
{
    static const TuningRequest NO_REQUEST;
    game_stop();
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", false);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    launch.folders = launch.folders ? launch.folders : scratch_places();
    launch.request = launch.request ? launch.request : &NO_REQUEST;

    Problems problems = {0};
    app = heap_alloc(1, sizeof *app);
    if (!app_open(app, &launch, &problems)) {
        fail_msg("%s", scratch_messages(&problems));
    }
    problems_free(&problems);
    app_update(app, 0);
    return app;
}

App *game_start(const char *level, const char *tuning)
{
    static const TuningRequest REQUEST = {.config = "tuning.ini"};
    scratch_write(REQUEST.config, tuning);
    return game_launch((Launch){.request = &REQUEST, .level = level});
}

void game_stop(void)
{
    if (app) {
        Problems problems = {0};
        app_close(app, &problems);
        free(app);
        app = NULL;
        assert_string_equal(scratch_messages(&problems), "");
    }
}

int game_leave(void **state)
{
    game_stop();
    return scratch_leave(state);
}

void key_event(Uint32 type, SDL_Keysym key, bool repeat)
{
    SDL_Event event = {
        .key = {.type = type, .state = type == SDL_KEYDOWN, .repeat = repeat, .keysym = key}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void key_down(SDL_Scancode key)
{
    key_event(SDL_KEYDOWN, (SDL_Keysym){.scancode = key}, false);
}

void key_up(SDL_Scancode key)
{
    key_event(SDL_KEYUP, (SDL_Keysym){.scancode = key}, false);
}

void key_tap(SDL_Scancode key)
{
    key_down(key);
    key_up(key);
    app_update(app, TICK);
}

void game_wait(double seconds)
{
    for (long i = lround(seconds / TICK); i > 0; i--) {
        app_update(app, TICK);
    }
}

const uint32_t *game_picture(void)
{
    static uint32_t pixels[PICTURE_WIDTH * PICTURE_HEIGHT];
    app_draw(app);
    video_begin_frame(&app->video);
    assert_int_equal(SDL_RenderReadPixels(app->video.renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels,
                                          PICTURE_WIDTH * sizeof *pixels),
                     0);
    SDL_SetRenderTarget(app->video.renderer, NULL);
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] &= 0xFFFFFF;
    }
    return pixels;
}

const Player *game_player(void)
{
    return &app->play.attempt.world.player;
}

const Folders *game_small_assets(const char *tuning)
{
    static Folders folders;
    const char *shipped = scratch_places()->assets;
    assert_status(shell("mkdir -p assets && cd assets && ln -sf '%s/sprites' '%s/backdrops' "
                        "'%s/sounds' . && cp -r '%s/presets' .",
                        shipped, shipped, shipped, shipped),
                  0);
    scratch_write("assets/tuning.ini", tuning);
    scratch_write_map("assets/levels/campaign/1.tmx", "@.o...G\n"
                                                      "#######\n");
    scratch_write_map("assets/levels/campaign/2.tmx", "...G\n"
                                                      "...#\n"
                                                      "@..#\n"
                                                      "####\n");
    folders = (Folders){(char *)scratch_keep(system_real_path("assets")), scratch_places()->user};
    return &folders;
}

SDL_Joystick *pad_plug(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    app_update(app, TICK);
    return pad;
}

void pad_pull(SDL_Joystick *pad)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) {
            SDL_JoystickDetachVirtual(i);
        }
    }
    SDL_JoystickClose(pad);
    app_update(app, TICK);
}

void pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    app_update(app, TICK);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    app_update(app, TICK);
}
