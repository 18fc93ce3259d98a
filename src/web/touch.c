// The buttons that the page shows on a touch screen. A finger on the picture itself is SDL's mouse.
#include "heap.h"
#include "web.h"

void web_use_touch(bool on_touch)
{
    web_app.ui.controls.on_touch = on_touch;
}

// As with keys and pads, the arrows and Jump also work the menus.
void web_hold(Input held)
{
    static const struct {
        Input button;
        ActionKind kind;
    } MEANINGS[] = {{BUTTON_LEFT, ACTION_LEFT},
                    {BUTTON_RIGHT, ACTION_RIGHT},
                    {BUTTON_UP, ACTION_UP},
                    {BUTTON_DOWN, ACTION_DOWN},
                    {BUTTON_JUMP, ACTION_CONFIRM}};
    Input pressed = controls_note_touch(&web_app.ui.controls, held);
    for (int i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (pressed & MEANINGS[i].button) {
            app_handle(&web_app, (Action){MEANINGS[i].kind});
        }
    }
}

void web_press(const char *button)
{
    static const struct {
        const char *name;
        Action action;
    } BUTTONS[] = {{"pause", {ACTION_PAUSE}},         {"restart", {ACTION_RESTART}},
                   {"tuner", {ACTION_TOGGLE_TUNER}},  {"previous", {ACTION_NEXT_WIDGET, -1}},
                   {"next", {ACTION_NEXT_WIDGET, 1}}, {"less", {ACTION_NUDGE, -1}},
                   {"more", {ACTION_NUDGE, 1}},       {"use", {ACTION_ACTIVATE}},
                   {"cancel", {ACTION_CANCEL}}};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (text_same(button, BUTTONS[i].name)) {
            app_handle(&web_app, BUTTONS[i].action);
            app_handle(&web_app, (Action){ACTION_RELEASE});
        }
    }
}

const char *web_typed(void)
{
    return web_app.ui.widgets.field.typed.text;
}

void web_type(const char *text)
{
    if (!text_same(text, web_typed())) {
        web_app.ui.widgets.field.is_suggestion = true; // so that the text replaces it
        app_handle(&web_app, (Action){ACTION_TEXT, .text = text_excerpt(text).text});
    }
    app_handle(&web_app, (Action){ACTION_ACTIVATE});
}

bool web_plays_with_ctrl(void)
{
    const Options *options = web_app.ui.controls.options;
    return binding_of(options->keys, SDL_SCANCODE_LCTRL) >= 0 ||
           binding_of(options->keys, SDL_SCANCODE_RCTRL) >= 0;
}
