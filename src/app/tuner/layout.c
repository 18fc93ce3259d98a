#include "layout.h"

#include "tuning_value.h"

const ToolInfo TOOLS[TOOL_COUNT] = {
    [TOOL_SAVE] = {"Save", "Ctrl+S: write the changed values into the file."},
    [TOOL_UNDO] = {"Undo", "Ctrl+Z: take back the last change."},
    [TOOL_RESET] = {"Reset",
                    "Ctrl+R: go back to the saved values. Backspace resets only the chosen key."},
    [TOOL_FLIP] = {"Flip", "F: flip between the last two tunings, or between saved and changed."},
    [TOOL_ROUTE] = {"Route", "V: show the route that was found, or the area that was reached."},
    [TOOL_PAUSE] = {"Pause", "P: stop time. A run that does so sets no record."},
    [TOOL_STEP] = {"Step", "N: run the next tick, and pause."},
    [TOOL_SLOW] = {"Slow", "M: slow motion, at a quarter of the speed."},
    [TOOL_REWIND] = {"Rewind", "Hold B: go back, by up to 12 seconds."},
    [TOOL_BOXES] = {"Boxes", "H: show the hit boxes."},
};

int widget_count(void)
{
    return widget_of_tool(TOOL_COUNT);
}

int widget_of_key(const TuningKey *key)
{
    return 1 + (int)(key - TUNING_KEYS);
}

int widget_of_tool(Tool tool)
{
    return 1 + TUNING_KEY_COUNT + (int)tool;
}

const TuningKey *widget_key(int widget)
{
    return widget >= 1 && widget <= TUNING_KEY_COUNT ? &TUNING_KEYS[widget - 1] : NULL;
}

Tool widget_tool(int widget)
{
    return widget > TUNING_KEY_COUNT ? (Tool)(widget - 1 - TUNING_KEY_COUNT) : TOOL_COUNT;
}

bool layout_starts_section(const TuningKey *key)
{
    size_t length = (size_t)(tuning_key_short_name(key) - key->name);
    return key == TUNING_KEYS || SDL_strncmp(key[-1].name, key->name, length) != 0;
}

int layout_row_of(const TuningKey *key)
{
    int row = -1;
    for (const TuningKey *earlier = TUNING_KEYS; earlier <= key; earlier++) {
        row += 1 + layout_starts_section(earlier);
    }
    return row;
}

int layout_row_count(void)
{
    return layout_row_of(&TUNING_KEYS[TUNING_KEY_COUNT - 1]) + 1;
}

SDL_Rect layout_row_rect(int row, int scroll)
{
    bool shows = row >= scroll && row < scroll + LIST_ROWS;
    return shows ? (SDL_Rect){PANEL_LEFT + 1, LIST_Y + (row - scroll) * ROW_HEIGHT, TUNER_WIDTH - 5,
                              ROW_HEIGHT}
                 : (SDL_Rect){0};
}

SDL_Rect layout_widget_rect(int widget, int scroll)
{
    enum { PER_ROW = TOOL_COUNT / 2, GAP = 2, HEIGHT = 15, INNER = TUNER_WIDTH - 2 * PANEL_PAD };
    if (widget_key(widget)) {
        return layout_row_rect(layout_row_of(widget_key(widget)), scroll);
    }
    if (widget == PRESET_WIDGET) {
        return (SDL_Rect){PANEL_LEFT + PANEL_PAD, PRESET_Y, INNER, HEIGHT};
    }
    int tool = (int)widget_tool(widget);
    int width = (INNER + GAP) / PER_ROW;
    return (SDL_Rect){PANEL_LEFT + PANEL_PAD + 2 + tool % PER_ROW * width,
                      TOOLS_Y + tool / PER_ROW * (HEIGHT + GAP), width - GAP, HEIGHT};
}

SDL_Rect layout_slider_rect(SDL_Rect row)
{
    return (SDL_Rect){row.x + 110, row.y, 60, row.h};
}

int layout_widget_at(SDL_Point point, int scroll)
{
    for (int widget = 0; widget < widget_count(); widget++) {
        SDL_Rect rect = layout_widget_rect(widget, scroll);
        if (SDL_PointInRect(&point, &rect)) {
            return widget;
        }
    }
    return NO_WIDGET;
}

static double slider_min(const TuningKey *key)
{
    return max_of(key->min, -key->slider_max);
}

// 1, 2 or 5 times a power of ten, for about a hundred steps along the slider.
static double step_of(const TuningKey *key)
{
    if (key->whole || key->choices) {
        return 1;
    }
    double rough = (key->slider_max - slider_min(key)) / 100;
    double power = pow(10, floor(log10(rough) + 1e-9));
    return power * (rough >= 4.9 * power ? 5 : rough >= 1.9 * power ? 2 : 1);
}

// Rounding through text makes 0.1 + 0.2 the 0.3 that a person would write.
static double on_step(const TuningKey *key, double value)
{
    char text[32];
    SDL_snprintf(text, sizeof text, "%.6f", round(value / step_of(key)) * step_of(key));
    text_to_number(text, &value);
    return clamp(value, key->min, key->max);
}

double slider_position(const TuningKey *key, double value)
{
    return clamp((value - slider_min(key)) / (key->slider_max - slider_min(key)), 0, 1);
}

double slider_value(const TuningKey *key, double position)
{
    if (position >= 1 && key->unlimited) {
        return INFINITY;
    }
    return on_step(key,
                   slider_min(key) + clamp(position, 0, 1) * (key->slider_max - slider_min(key)));
}

double slider_nudge(const TuningKey *key, double value, int steps)
{
    if (isinf(value)) {
        return steps < 0 || !key->unlimited ? key->slider_max : value;
    }
    if (key->unlimited && steps > 0 && value == key->slider_max) {
        return INFINITY;
    }
    return on_step(key, value + steps * step_of(key));
}
