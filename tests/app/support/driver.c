#include "driver.h"

static App *app;

App *driver_launch(Launch launch)
{
    static const TuningRequest NO_REQUEST;
    driver_stop();
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", false);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    launch.folders = launch.folders ? launch.folders : scratch_folders();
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

App *driver_start(const char *level, const char *tuning)
{
    static const TuningRequest REQUEST = {.config = "tuning.ini"};
    scratch_write(REQUEST.config, tuning);
    return driver_launch((Launch){.request = &REQUEST, .level = level});
}

void driver_stop(void)
{
    if (app) {
        Problems problems = {0};
        ui_close(&app->ui, &problems);
        free(app);
        app = NULL;
        assert_string_equal(scratch_messages(&problems), "");
    }
}

int driver_leave(void **state)
{
    driver_stop();
    return scratch_leave(state);
}

void key_event(Uint32 type, SDL_Keysym key, bool repeat)
{
    SDL_Event event = {
        .key = {.type = type, .state = type == SDL_KEYDOWN, .repeat = repeat, .keysym = key}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void text_event(const SDL_Event *event)
{
    app_update(app, 0);
    InputMode mode = screens_input_mode(&app->screens);
    screens_handle(&app->screens, action_of_event(event, mode, &app->ui.controls, &app->ui.video));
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

void driver_wait(double seconds)
{
    for (long i = lround(seconds / TICK); i > 0; i--) {
        app_update(app, TICK);
    }
}

const uint32_t *driver_picture(void)
{
    static uint32_t pixels[PICTURE_WIDTH * PICTURE_HEIGHT];
    app_draw(app);
    video_begin_frame(&app->ui.video, false);
    assert_int_equal(SDL_RenderReadPixels(app->ui.video.renderer, NULL, SDL_PIXELFORMAT_RGB888,
                                          pixels, PICTURE_WIDTH * sizeof *pixels),
                     0);
    SDL_SetRenderTarget(app->ui.video.renderer, NULL);
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] &= 0xFFFFFF;
    }
    return pixels;
}

const Player *driver_player(void)
{
    return &app->ui.game.attempt.world.player;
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
