// Using the tuner in the test's own process, as a mouse and a keyboard would.
#pragma once

#include "driver.h"
#include "tuner/layout.h"

static App *app;

// The panel is in the picture whenever the tuner is the top screen.
static inline void check_panel_is_drawn(void)
{
    if (screens_top_id(&app->screens) == SCREEN_TUNER) {
        assert_shown("All keys");
    }
}

static inline void press(SDL_Keycode letter, Uint16 modifiers)
{
    SDL_Keysym key = {SDL_GetScancodeFromKey(letter), letter, modifiers};
    key_event(SDL_KEYDOWN, key, false);
    key_event(SDL_KEYUP, key, false);
    driver_wait(TICK);
    check_panel_is_drawn();
}

static inline void begin_to_type(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    text_event(&event);
}

static inline void type(const char *text)
{
    begin_to_type(text);
    press(SDLK_RETURN, 0);
}

static inline void mouse(ActionKind kind, SDL_Point at)
{
    screens_handle(&app->screens, (Action){kind, 1, at});
    driver_wait(TICK);
    check_panel_is_drawn();
}

static inline Widget widget_of(int kind, int index)
{
    TunerLayout layout;
    tuner_lay_out(&layout, &app->ui);
    const Widget *widget = widgets_find(&layout.widgets, (WidgetId){kind, index});
    assert_true(widget && !widget->hidden);
    return widget ? *widget : (Widget){0};
}

static inline SDL_Point middle_of(int kind, int index)
{
    return middle_of_rect(widget_of(kind, index).rect);
}

static inline void click_on(int kind, int index)
{
    SDL_Point at = middle_of(kind, index);
    mouse(ACTION_CLICK, at);
    mouse(ACTION_END_CLICK, at);
}

static inline double knob_now(Knob knob)
{
    return knob_get(knob, game_tuning(&app->ui.game));
}
