#include "driver.h"

#include "draw/font.h"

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

void mouse_event(Uint32 type, SDL_Point at, int clicks)
{
    int width = 0;
    SDL_GetWindowSize(app->ui.video.window, &width, NULL);
    at = (SDL_Point){at.x * width / PICTURE_WIDTH, at.y * width / PICTURE_WIDTH};
    SDL_Event event = {.button = {.type = type,
                                  .button = SDL_BUTTON_LEFT,
                                  .clicks = (Uint8)clicks,
                                  .x = at.x,
                                  .y = at.y}};
    if (type == SDL_MOUSEMOTION) {
        event.motion = (SDL_MouseMotionEvent){.type = type, .x = at.x, .y = at.y, .xrel = 1};
    }
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void click_at(SDL_Point at, int clicks)
{
    mouse_event(SDL_MOUSEBUTTONDOWN, at, clicks);
    mouse_event(SDL_MOUSEBUTTONUP, at, clicks);
    app_update(app, TICK);
}

void driver_wait(double seconds)
{
    for (long i = lround(seconds / TICK); i > 0; i--) {
        app_update(app, TICK);
    }
}

// The top left `size` pixels of the picture, as they are now.
static void read_picture(SDL_Point size, uint32_t *pixels)
{
    video_begin_frame(&app->ui.video, false);
    assert_int_equal(SDL_RenderReadPixels(app->ui.video.renderer, &(SDL_Rect){0, 0, size.x, size.y},
                                          SDL_PIXELFORMAT_RGB888, pixels,
                                          size.x * (int)sizeof *pixels),
                     0);
    SDL_SetRenderTarget(app->ui.video.renderer, NULL);
    for (int i = 0; i < size.x * size.y; i++) {
        pixels[i] &= 0xFFFFFF;
    }
}

const uint32_t *driver_picture(void)
{
    static uint32_t pixels[PICTURE_WIDTH * PICTURE_HEIGHT];
    app_draw(app);
    read_picture((SDL_Point){PICTURE_WIDTH, PICTURE_HEIGHT}, pixels);
    return pixels;
}

// Whether one colour is at every inked pixel of `letters`, and at none of the others.
static bool has_letters(const uint32_t *corner, const uint32_t *letters, SDL_Point size,
                        int first_inked)
{
    uint32_t ink = corner[first_inked / size.x * PICTURE_WIDTH + first_inked % size.x];
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            if ((corner[y * PICTURE_WIDTH + x] == ink) != (letters[y * size.x + x] != 0)) {
                return false;
            }
        }
    }
    return true;
}

static SDL_Rect find_at_scale(const uint32_t *picture, const char *text, int scale)
{
    static uint32_t letters[PICTURE_WIDTH * PICTURE_HEIGHT];
    Pen pen = {UNTINTED, .scale = scale};
    SDL_Point size = font_measure(&app->ui.canvas, pen, text);
    if (size.x > PICTURE_WIDTH) {
        return (SDL_Rect){0};
    }
    video_begin_frame(&app->ui.video, false);
    canvas_fill(&app->ui.canvas, (SDL_Rect){0, 0, size.x, size.y}, (SDL_Color){.a = 0xff});
    font_draw(&app->ui.canvas, 0, 0, pen, text);
    read_picture(size, letters);
    int first_inked = 0;
    while (!letters[first_inked]) {
        assert_true(++first_inked < size.x * size.y);
    }
    for (int y = 0; y + size.y <= PICTURE_HEIGHT; y++) {
        for (int x = 0; x + size.x <= PICTURE_WIDTH; x++) {
            if (has_letters(&picture[y * PICTURE_WIDTH + x], letters, size, first_inked)) {
                return (SDL_Rect){x, y, size.x, size.y};
            }
        }
    }
    return (SDL_Rect){0};
}

SDL_Rect driver_find_text(const char *text)
{
    const uint32_t *picture = driver_picture();
    SDL_Rect small = find_at_scale(picture, text, 1);
    return small.w > 0 ? small : find_at_scale(picture, text, 2);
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
