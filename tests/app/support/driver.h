// The real app in the test's own process, on SDL's dummy drivers. The test supplies the events and
// the length of each frame, so nothing depends on a clock.
#pragma once

#include "app.h"
#include "small_assets.h"

#define driver_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, driver_leave)
#define TICK (1.0 / 120)

// Plays `level`, or shows the title if that is NULL, under a file "tuning.ini" with this text.
App *driver_start(const char *level, const char *tuning);

// The same with full control. The folders are filled in.
App *driver_launch(Launch launch);
void driver_stop(void);
int driver_leave(void **state);

// These queue events for the next frame.
void key_down(SDL_Scancode key);
void key_up(SDL_Scancode key);
void key_event(Uint32 type, SDL_Keysym key, bool repeat);

// Handled at once, after what is queued: sdl2-compat cannot queue a text event.
void text_event(const SDL_Event *event);

// Queues a mouse event at a point of the picture. `clicks` is 2 in the second of a double click.
void mouse_event(Uint32 type, SDL_Point at, int clicks);

// Down, up and a frame, as a finger does it: with no motion first.
void click_at(SDL_Point at, int clicks);

static inline SDL_Point middle_of_rect(SDL_Rect rect)
{
    assert_false(SDL_RectEmpty(&rect));
    return (SDL_Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

// Down, up and a frame.
void key_tap(SDL_Scancode key);

// Frames of 1/120 s, none drawn.
void driver_wait(double seconds);

// Draws a frame, and returns its 640 x 360 pixels as 0xRRGGBB. They last until the next call.
const uint32_t *driver_picture(void);

// Draws a frame, and looks in its pixels for one line of text, in any one colour, at the font's
// size or twice that. The result is empty if the text is missing, fading or partly covered.
SDL_Rect driver_find_text(const char *text);
#define assert_shown(text) assert_true(driver_find_text(text).w > 0)
#define assert_not_shown(text) assert_int_equal(driver_find_text(text).w, 0)

const Player *driver_player(void);

// A virtual gamepad. Each of these runs a frame.
SDL_Joystick *pad_plug(void);
void pad_pull(SDL_Joystick *pad);
void pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button);
