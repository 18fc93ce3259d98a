// The tuner's widgets, and where each is. They are numbered in the order that focus moves in: the
// preset chooser, then each tuning key, then the buttons.
#pragma once

#include "tuner.h"

typedef struct {
    const char *label, *help;
} ToolInfo;

extern const ToolInfo TOOLS[TOOL_COUNT];

enum { NO_WIDGET = -1, PRESET_WIDGET = 0 };

// From the top of the panel down.
enum {
    PANEL_LEFT = PICTURE_WIDTH - TUNER_WIDTH,
    PANEL_PAD = 6,
    FILE_Y = 3,
    PRESET_Y = 17,
    VERDICTS_Y = 34,
    LIST_Y = 64,
    LIST_ROWS = 17,
    ROW_HEIGHT = 12,
    HELP_Y = LIST_Y + LIST_ROWS * ROW_HEIGHT + 4,
    TOOLS_Y = HELP_Y + 3 * ROW_HEIGHT + 3,
    KEYS_HINT_Y = PICTURE_HEIGHT - 14,
};

int widget_count(void);
int widget_of_key(const TuningKey *key);
int widget_of_tool(Tool tool);

// NULL, or TOOL_COUNT, if the widget is something else.
const TuningKey *widget_key(int widget);
Tool widget_tool(int widget);

// The list has a row for each key, and one for each section's heading.
int layout_row_of(const TuningKey *key);
int layout_row_count(void);
bool layout_starts_section(const TuningKey *key);

// Empty if it is scrolled out of sight.
SDL_Rect layout_row_rect(int row, int scroll);
SDL_Rect layout_widget_rect(int widget, int scroll);
SDL_Rect layout_slider_rect(SDL_Rect row);
int layout_widget_at(SDL_Point point, int scroll);

// Where along its slider a value is, from 0 to 1, and the reverse.
double slider_position(const TuningKey *key, double value);
double slider_value(const TuningKey *key, double position);

// The value some steps up or down.
double slider_nudge(const TuningKey *key, double value, int steps);
