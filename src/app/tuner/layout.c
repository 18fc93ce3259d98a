#include "layout.h"

#include "tuning_value.h"

enum {
    GAP = 2,
    MARKS_LEFT = INNER_LEFT + 38,
    MARKS_WIDTH = INNER_WIDTH - 38,
    MOST_FIXES_SHOWN = 2
};

bool layout_starts_section(const TuningKey *key)
{
    size_t length = (size_t)(tuning_key_short_name(key) - key->name);
    return key == TUNING_KEYS || SDL_strncmp(key[-1].name, key->name, length) != 0;
}

int layout_key_row(const TuningKey *key)
{
    int row = -1;
    for (const TuningKey *earlier = TUNING_KEYS; earlier <= key; earlier++) {
        row += 1 + layout_starts_section(earlier);
    }
    return row;
}

int layout_key_row_count(void)
{
    return layout_key_row(&TUNING_KEYS[TUNING_KEY_COUNT - 1]) + 1;
}

SDL_Rect layout_key_row_rect(int row, int scroll)
{
    bool shows = row >= scroll && row < scroll + LIST_ROWS;
    return shows ? (SDL_Rect){PANEL_LEFT + 1, LIST_Y + (row - scroll) * KEY_ROW_HEIGHT,
                              TUNER_WIDTH - 5, KEY_ROW_HEIGHT}
                 : (SDL_Rect){0};
}

SDL_Rect layout_slider_rect(Knob knob, SDL_Rect row)
{
    return knob_key(knob) ? (SDL_Rect){row.x + 110, row.y, 60, row.h}
                          : (SDL_Rect){INNER_LEFT + 4, row.y + 12, INNER_WIDTH - 8, 12};
}

static void place(Layout *layout, WidgetKind kind, int index, SDL_Rect rect)
{
    layout->items[layout->count++] = (Placed){{kind, index}, rect, layout->rows};
}

static void end_row(Layout *layout)
{
    layout->rows += layout->count > 0 && layout->items[layout->count - 1].row == layout->rows;
}

static void place_row(Layout *layout, WidgetKind kind, int index, SDL_Rect rect)
{
    place(layout, kind, index, rect);
    end_row(layout);
}

// One of `count` equal parts of `row`.
static SDL_Rect share_of(SDL_Rect row, int index, int count, int gap)
{
    int left = (row.w + gap) * index / count;
    return (SDL_Rect){row.x + left, row.y, (row.w + gap) * (index + 1) / count - left - gap, row.h};
}

static void place_sliders(Layout *layout, const Tuner *tuner)
{
    enum { PLAIN_ROW_HEIGHT = LIST_HEIGHT / PLAIN_KNOB_COUNT };
    for (Knob knob = 0; tuner->page == PAGE_BASICS && knob < PLAIN_KNOB_COUNT; knob++) {
        place_row(layout, WIDGET_SLIDER, knob,
                  (SDL_Rect){PANEL_LEFT + 1, LIST_Y + knob * PLAIN_ROW_HEIGHT, TUNER_WIDTH - 1,
                             PLAIN_ROW_HEIGHT});
    }
    for (int i = 0, row = 0; tuner->page == PAGE_KEYS && i < TUNING_KEY_COUNT; i++) {
        row += layout_starts_section(&TUNING_KEYS[i]);
        place_row(layout, WIDGET_SLIDER, knob_of_key(&TUNING_KEYS[i]),
                  layout_key_row_rect(row++, tuner->scroll));
    }
}

// Rooms stand in their chapters, with a gap of one between those.
static void place_marks(Layout *layout, const Ui *ui, bool rooms, SDL_Rect row)
{
    int slots[MOST_VERDICTS] = {0};
    int count = 0;
    char chapter = 0;
    for (int mark = 1; mark < ui->tuner->findings.verdict_count; mark++) {
        if (mark_is_room(ui, mark) == rooms) {
            char before = chapter;
            chapter = path_file_name(mark_level(ui, mark))[0];
            count += 1 + (rooms && before && chapter != before);
            slots[mark] = count;
        }
    }
    for (int mark = 1; count > 0 && mark < MOST_VERDICTS; mark++) {
        if (slots[mark] > 0) {
            place(layout, WIDGET_MARK, mark,
                  share_of(row, slots[mark] - 1, count, rooms ? 1 : GAP));
        }
    }
    end_row(layout);
}

static void place_findings(Layout *layout, const Ui *ui)
{
    const Findings *findings = &ui->tuner->findings;
    place_row(layout, WIDGET_HERE, 0, (SDL_Rect){INNER_LEFT - 2, HERE_Y, INNER_WIDTH + 4, 13});
    place_marks(layout, ui, false, (SDL_Rect){MARKS_LEFT, LONG_MARKS_Y, MARKS_WIDTH, 13});
    place_marks(layout, ui, true, (SDL_Rect){MARKS_LEFT, ROOM_MARKS_Y, MARKS_WIDTH, 10});
    place_row(layout, WIDGET_SUMMARY, 0,
              (SDL_Rect){INNER_LEFT, SUMMARY_Y, INNER_WIDTH, BUTTON_HEIGHT});

    SDL_Rect card = REPAIR_CARD;
    SDL_Rect row = {card.x + 4, card.y + card.h - BUTTON_HEIGHT - 4, card.w - 8, BUTTON_HEIGHT};
    int shown = mark_is_broken(ui, 0) ? SDL_min(findings->fix_count, MOST_FIXES_SHOWN) : 0;
    for (int i = 0; i < shown; i++) {
        place(layout, WIDGET_FIX, i, share_of(row, i, MOST_FIXES_SHOWN, 2 * GAP));
    }
    end_row(layout);
}

static void place_tools(Layout *layout, const Ui *ui, Tool first, Tool end, SDL_Rect row)
{
    int count = 0;
    for (Tool tool = first; tool < end; tool++) {
        count += tool_is_there(ui, tool);
    }
    for (int tool = (int)first, at = 0; at < count; tool++) {
        if (tool_is_there(ui, (Tool)tool)) {
            place(layout, WIDGET_TOOL, tool, share_of(row, at++, count, GAP));
        }
    }
    end_row(layout);
}

Layout layout_of(const Ui *ui)
{
    enum { PAGES_WIDTH = 112 };
    Layout layout = {0};
    for (int page = 0; page < PAGE_COUNT; page++) {
        SDL_Rect row = {INNER_LEFT, PAGES_Y, PAGES_WIDTH, BUTTON_HEIGHT};
        place(&layout, WIDGET_PAGE, page, share_of(row, page, PAGE_COUNT, GAP));
    }
    end_row(&layout);
    place_row(&layout, WIDGET_PRESET, 0,
              (SDL_Rect){INNER_LEFT + PAGES_WIDTH + 3 * GAP, PAGES_Y,
                         INNER_WIDTH - PAGES_WIDTH - 3 * GAP, BUTTON_HEIGHT});
    place_sliders(&layout, ui->tuner);
    place_findings(&layout, ui);
    place_tools(&layout, ui, TOOL_SAVE, TOOL_PRACTICE,
                (SDL_Rect){INNER_LEFT, TOOLS_Y, INNER_WIDTH, BUTTON_HEIGHT});
    place_tools(&layout, ui, TOOL_PRACTICE, TOOL_ARC,
                (SDL_Rect){INNER_LEFT, TOOLS_Y + BUTTON_HEIGHT + GAP, INNER_WIDTH, BUTTON_HEIGHT});
    place_tools(
        &layout, ui, TOOL_ARC, TOOL_COUNT,
        (SDL_Rect){GAP, PICTURE_HEIGHT - BUTTON_HEIGHT - GAP, PANEL_LEFT - 2 * GAP, BUTTON_HEIGHT});
    layout.items[layout.count++] =
        (Placed){{WIDGET_CLOSE}, {PICTURE_WIDTH - CLOSE_WIDTH, 0, CLOSE_WIDTH, PAGES_Y - 1}, -1};
    for (Knob knob = KNOB_JUMP_HEIGHT; knob <= KNOB_AIR_TIME; knob++) {
        layout.items[layout.count++] = (Placed){{WIDGET_HANDLE, knob}, handle_rect(ui, knob), -1};
    }
    return layout;
}

const Placed *layout_find(const Layout *layout, WidgetId widget)
{
    for (const Placed *placed = layout->items; placed < layout->items + layout->count; placed++) {
        if (widget_same(placed->widget, widget)) {
            return placed;
        }
    }
    return NULL;
}

SDL_Rect layout_rect(const Ui *ui, WidgetId widget)
{
    Layout layout = layout_of(ui);
    const Placed *placed = layout_find(&layout, widget);
    return placed ? placed->rect : (SDL_Rect){0};
}

WidgetId layout_widget_at(const Ui *ui, SDL_Point point)
{
    Layout layout = layout_of(ui);
    for (const Placed *placed = layout.items; placed < layout.items + layout.count; placed++) {
        SDL_Rect rect = placed->rect;
        rect.w += placed->widget.kind == WIDGET_MARK; // they are thin, so no click falls between
        if (SDL_PointInRect(&point, &rect)) {
            return placed->widget;
        }
    }
    return (WidgetId){WIDGET_NONE};
}
