// The tuner's mouse, keys and pad. The arrows, the jump keys, the stick and A are left to the cat.
#include "edit.h"
#include "layout.h"
#include "save.h"
#include "typing.h"

#include <string.h>

static void scroll_to(Tuner *tuner, int row)
{
    tuner->scroll = SDL_clamp(row, 0, layout_row_count() - LIST_ROWS);
}

static void focus_on(Tuner *tuner, int widget)
{
    tuner->focus = (widget + widget_count()) % widget_count();
    tuner->hover = NO_WIDGET;
    if (widget_key(tuner->focus)) {
        int row = layout_row_of(widget_key(tuner->focus));
        scroll_to(tuner, SDL_clamp(tuner->scroll, row - LIST_ROWS + 1, row - 1));
    }
}

static void focus_next_section(Tuner *tuner, int step)
{
    do {
        focus_on(tuner, tuner->focus + step);
    } while (widget_key(tuner->focus) && !layout_starts_section(widget_key(tuner->focus)));
}

static void save(App *app)
{
    if (!desk_is_unsaved(desk_active(&app->desk))) {
        toast_show(&app->toast, CREAM, "Nothing has been changed in the tuner.");
    } else if (save_needs_name(app, app->desk.active)) {
        typing_begin(app, TYPING_PRESET_NAME, save_suggested_name(app, app->desk.active));
    } else {
        save_tuning(app, app->desk.active, "");
    }
}

static void use_tool(App *app, Tool tool)
{
    Tuner *tuner = &app->tuner;
    switch (tool) {
    case TOOL_SAVE:
        save(app);
        break;
    case TOOL_UNDO:
        edit_undo(app);
        break;
    case TOOL_RESET:
        edit_reset(app, NULL);
        break;
    case TOOL_FLIP:
        edit_flip(app);
        break;
    case TOOL_ROUTE:
        tuner->overlay.shows_route = !tuner->overlay.shows_route;
        break;
    case TOOL_BOXES:
        tuner->overlay.shows_boxes = !tuner->overlay.shows_boxes;
        break;
    case TOOL_PAUSE:
        tuner->paused = !tuner->paused;
        break;
    case TOOL_SLOW:
        tuner->slow = !tuner->slow;
        break;
    case TOOL_REWIND:
        tuner->rewinding = true;
        break;
    case TOOL_STEP:
        tuner->paused = app->play.attempt.assisted = true;
        play_tick(app);
        break;
    default:
        break;
    }
}

// Left and right, on whatever has the focus. A key held down makes one step of undo.
static void nudge(App *app, int steps, bool repeated)
{
    const TuningKey *key = widget_key(app->tuner.focus);
    if (key) {
        if (!repeated) {
            edit_remember(app);
        }
        edit_set(app, key, slider_nudge(key, tuning_get(desk_tuning(&app->desk), key), steps));
    } else if (app->tuner.focus == PRESET_WIDGET) {
        edit_pick_preset(app, sign_of(steps));
    } else {
        focus_on(&app->tuner, app->tuner.focus + sign_of(steps));
    }
}

static void activate(App *app)
{
    const TuningKey *key = widget_key(app->tuner.focus);
    double value = key ? tuning_get(desk_tuning(&app->desk), key) : 0;
    if (key && key->choices) {
        edit_remember(app);
        edit_set(app, key, value < key->max ? value + 1 : 0);
    } else if (key) {
        typing_begin(app, TYPING_VALUE, tuner_value_text(key, value));
    } else if (app->tuner.focus == PRESET_WIDGET) {
        edit_pick_preset(app, 1);
    } else {
        use_tool(app, widget_tool(app->tuner.focus));
    }
}

static bool handle_tool_key(App *app, const SDL_KeyboardEvent *event)
{
    bool ctrl = event->keysym.mod & (KMOD_CTRL | KMOD_GUI);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (event->keysym.sym == TOOLS[tool].key && ctrl == TOOLS[tool].with_ctrl) {
            if (!event->repeat || tool == TOOL_STEP || tool == TOOL_UNDO) {
                use_tool(app, tool);
            }
            return true;
        }
    }
    return false;
}

// I, J, K and L are a second set of arrows, so they go by their place. The tools go by letter.
static bool handle_key(App *app, const SDL_KeyboardEvent *event)
{
    Tuner *tuner = &app->tuner;
    if (action_of_key(&app->saves.options, event->keysym.scancode) >= 0 &&
        !(event->keysym.mod & (KMOD_CTRL | KMOD_GUI))) {
        return false; // it was rebound to play with
    }
    int steps = event->keysym.mod & KMOD_SHIFT ? 10 : 1;
    switch (event->keysym.scancode) {
    case SDL_SCANCODE_I:
        focus_on(tuner, tuner->focus - 1);
        return true;
    case SDL_SCANCODE_K:
        focus_on(tuner, tuner->focus + 1);
        return true;
    case SDL_SCANCODE_J:
        nudge(app, -steps, event->repeat);
        return true;
    case SDL_SCANCODE_L:
        nudge(app, steps, event->repeat);
        return true;
    case SDL_SCANCODE_PAGEUP:
        focus_next_section(tuner, -1);
        return true;
    case SDL_SCANCODE_PAGEDOWN:
        focus_next_section(tuner, 1);
        return true;
    case SDL_SCANCODE_O:
        edit_pick_preset(app, steps > 1 ? -1 : 1);
        return true;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        activate(app);
        return true;
    case SDL_SCANCODE_BACKSPACE:
    case SDL_SCANCODE_DELETE:
        if (widget_key(tuner->focus)) {
            edit_reset(app, widget_key(tuner->focus));
        }
        return true;
    default:
        return handle_tool_key(app, event);
    }
}

static void drag_to(App *app, int x)
{
    const TuningKey *key = widget_key(app->tuner.focus);
    SDL_Rect slider = layout_slider_rect(layout_row_rect(0, 0));
    if (key) {
        edit_set(app, key, slider_value(key, (double)(x - slider.x) / slider.w));
    }
}

static void click(App *app, SDL_Point at, int button)
{
    enum { SLIDER_SLACK = 3 };
    Tuner *tuner = &app->tuner;
    int widget = layout_widget_at(at, tuner->scroll);
    if (widget == NO_WIDGET) {
        return;
    }
    tuner->focus = widget;
    SDL_Rect rect = layout_widget_rect(widget, tuner->scroll);
    SDL_Rect slider = layout_slider_rect(rect);
    const TuningKey *key = widget_key(widget);
    if (button != SDL_BUTTON_LEFT) {
        if (key) {
            edit_reset(app, key);
        }
    } else if (widget == PRESET_WIDGET) {
        edit_pick_preset(app, at.x < rect.x + rect.w / 2 ? -1 : 1);
    } else if (key && at.x < slider.x - SLIDER_SLACK) {
        return; // its name: only to read its help
    } else if (key && !key->choices && at.x <= slider.x + slider.w + SLIDER_SLACK) {
        edit_remember(app);
        tuner->dragging = true;
        drag_to(app, at.x);
    } else {
        activate(app);
    }
}

static void handle_mouse(App *app, const SDL_Event *event)
{
    Tuner *tuner = &app->tuner;
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        click(app, video_picture_point(&app->video, event->button.x, event->button.y),
              event->button.button);
    } else if (event->type == SDL_MOUSEWHEEL && !tuner->dragging) {
        scroll_to(tuner, tuner->scroll - 3 * event->wheel.y);
        tuner->hover = NO_WIDGET;
    } else if (event->type == SDL_MOUSEMOTION) {
        SDL_Point at = video_picture_point(&app->video, event->motion.x, event->motion.y);
        tuner->hover = tuner->dragging ? NO_WIDGET : layout_widget_at(at, tuner->scroll);
        if (tuner->dragging) {
            drag_to(app, at.x);
        }
    }
}

static void handle_dpad(App *app, PadButtons buttons, bool repeated)
{
    if (buttons & (PAD(DPAD_UP) | PAD(DPAD_DOWN))) {
        focus_on(&app->tuner, app->tuner.focus + (buttons & PAD(DPAD_UP) ? -1 : 1));
    } else if (buttons & (PAD(DPAD_LEFT) | PAD(DPAD_RIGHT))) {
        nudge(app, buttons & PAD(DPAD_LEFT) ? -1 : 1, repeated);
    }
}

static void handle_pad_button(App *app, PadButtons button)
{
    app->tuner.repeat_seconds = 0.35;
    handle_dpad(app, button, false);
    const TuningKey *key = widget_key(app->tuner.focus);
    if (button == PAD(X) && key && !key->choices) { // there is nothing to type with
        edit_reset(app, key);
    } else if (button == PAD(X)) {
        activate(app);
    } else if (button & (PAD(B) | PAD(LEFTSHOULDER) | PAD(RIGHTSHOULDER))) {
        use_tool(app, button == PAD(B)              ? TOOL_UNDO
                      : button == PAD(LEFTSHOULDER) ? TOOL_REWIND
                                                    : TOOL_FLIP);
    }
}

void tuner_repeat_pad(App *app, double elapsed_seconds)
{
    app->tuner.repeat_seconds -= elapsed_seconds;
    if (app->tuner.repeat_seconds <= 0 && app->tuner.typing == TYPING_NOTHING) {
        app->tuner.repeat_seconds = 0.06;
        handle_dpad(app, pads_held(&app->controls.pads), true);
    }
}

static void note_releases(Tuner *tuner, const SDL_Event *event)
{
    bool on_button = widget_tool(tuner->focus) == TOOL_REWIND;
    bool key_up =
        event->type == SDL_KEYUP && (event->key.keysym.sym == TOOLS[TOOL_REWIND].key || on_button);
    bool pad_up = event->type == SDL_CONTROLLERBUTTONUP &&
                  (event->cbutton.button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER || on_button);
    bool mouse_up = event->type == SDL_MOUSEBUTTONUP;
    tuner->dragging &= !mouse_up;
    tuner->rewinding &=
        !(key_up || pad_up || mouse_up || event->type == SDL_CONTROLLERDEVICEREMOVED);
}

bool tuner_handle(App *app, const SDL_Event *event)
{
    Tuner *tuner = &app->tuner;
    bool tab = event->type == SDL_KEYDOWN && !event->key.repeat &&
               event->key.keysym.scancode == SDL_SCANCODE_TAB &&
               !(event->key.keysym.mod & KMOD_ALT);
    PadButtons button =
        event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX
            ? 1U << event->cbutton.button
            : 0;
    if ((tab || button == PAD(Y)) && !app->play.shown) {
        tuner_show(app, !tuner->open);
        return true;
    }
    if (!tuner->open) {
        return false;
    }
    note_releases(tuner, event);
    tuner->away &= !(button || event->type == SDL_KEYDOWN);
    if (tuner->typing != TYPING_NOTHING && typing_handle(app, event)) {
        return true;
    }
    if (event->type == SDL_TEXTINPUT && strchr("0123456789.-", event->text.text[0]) &&
        widget_key(tuner->focus)) {
        typing_begin(app, TYPING_VALUE, (Word){0});
        typing_handle(app, event);
    } else if (button) {
        handle_pad_button(app, button);
    } else if (tuner->typing == TYPING_NOTHING) {
        handle_mouse(app, event);
    }
    return event->type == SDL_KEYDOWN && handle_key(app, &event->key);
}
