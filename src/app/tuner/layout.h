// Where each of the tuner's widgets is. They stand in rows: up and down move the focus from row to
// row, and left and right move it along one, or turn a slider.
#pragma once

#include "tuner.h"

// From the top of the panel down.
enum {
    PANEL_LEFT = PICTURE_WIDTH - TUNER_WIDTH,
    PANEL_PAD = 6,
    INNER_LEFT = PANEL_LEFT + PANEL_PAD,
    INNER_WIDTH = TUNER_WIDTH - 2 * PANEL_PAD,
    BUTTON_HEIGHT = 15,
    CLOSE_WIDTH = 20,
    FILE_Y = 2,
    PAGES_Y = 15,
    LIST_Y = 33,
    LIST_ROWS = 13,
    KEY_ROW_HEIGHT = 12,
    LIST_HEIGHT = LIST_ROWS * KEY_ROW_HEIGHT,
    HELP_Y = LIST_Y + LIST_HEIGHT + 2,
    HELP_HEIGHT = 62,
    HERE_Y = HELP_Y + HELP_HEIGHT + 2,
    LONG_MARKS_Y = HERE_Y + 15,
    ROOM_MARKS_Y = LONG_MARKS_Y + 15,
    SUMMARY_Y = ROOM_MARKS_Y + 12,
    TOOLS_Y = SUMMARY_Y + 17,
};

// Over the game, while this level is broken.
#define REPAIR_CARD ((SDL_Rect){6, 30, PANEL_LEFT - 12, 50})

typedef struct {
    WidgetId widget;
    SDL_Rect rect; // empty if it is scrolled out of sight
    int row;       // -1 if the focus passes it by
} Placed;

typedef struct {
    Placed items[MOST_KNOBS + MOST_VERDICTS + MOST_FIXES + TOOL_COUNT + 12];
    int count, rows;
} Layout;

Layout layout_of(const Ui *ui);

// NULL if it is not there just now.
const Placed *layout_find(const Layout *layout, WidgetId widget);
SDL_Rect layout_rect(const Ui *ui, WidgetId widget);
WidgetId layout_widget_at(const Ui *ui, SDL_Point point);

SDL_Rect layout_slider_rect(Knob knob, SDL_Rect row);

// The list of keys has a row for each, and one for each section's heading.
int layout_key_row(const TuningKey *key);
int layout_key_row_count(void);
bool layout_starts_section(const TuningKey *key);
SDL_Rect layout_key_row_rect(int row, int scroll);
