#include "layout.h"

#include "findings.h"
#include "tools.h"
#include "tuning_value.h"
#include "values.h"

enum { GAP = 2, BUTTON_HEIGHT = 15, FOOTER_HEIGHT = BUTTON_HEIGHT + 2 * GAP };
enum { PANEL_WIDTH = 244, LEAST_WIDTH_BESIDE = 620, TALLEST_PANEL_UNDER = 360 };

SDL_Rect tuner_game_area(SDL_Rect picture)
{
    if (picture.w >= LEAST_WIDTH_BESIDE) {
        cut_right(&picture, PANEL_WIDTH);
    } else {
        cut_bottom(&picture, SDL_min(picture.h * 3 / 5, TALLEST_PANEL_UNDER));
    }
    cut_bottom(&picture, FOOTER_HEIGHT);
    return picture;
}

bool key_starts_section(const TuningKey *key)
{
    size_t length = (size_t)(tuning_key_short_name(key) - key->name);
    return key == TUNING_KEYS || SDL_strncmp(key[-1].name, key->name, length) != 0;
}

static void add_pages_and_presets(WidgetList *list, TunerPage shown, SDL_Rect row)
{
    SDL_Rect pages = cut_left(&row, 112);
    for (int page = 0; page < PAGE_COUNT; page++) {
        widgets_add(list, (Widget){{TUNER_PAGE, page},
                                   rect_column(pages, page, PAGE_COUNT, GAP),
                                   page == PAGE_KEYS ? "All keys" : "Basics",
                                   .lit = page == (int)shown,
                                   .preferred = page == (int)shown});
    }
    widgets_end_row(list);
    cut_left(&row, 3 * GAP);
    Widget *presets = widgets_add_row(list, (Widget){{TUNER_PRESET}, row, .adjustable = true});
    presets->less = cut_left(&row, row.w / 3);
    presets->more = row;
}

// A slider's name is only for reading its help, and its number is a button, for typing over.
static void add_plain_sliders(WidgetList *list, const Ui *ui, SDL_Rect area)
{
    enum { ROW_HEIGHT = 26 };
    int first = list->count;
    SDL_Rect rows = area;
    cut_right(&rows, area.h < PLAIN_KNOB_COUNT * ROW_HEIGHT ? SCROLL_BAR_WIDTH : 0);
    for (Knob knob = 0; knob < PLAIN_KNOB_COUNT; knob++) {
        SDL_Rect row = cut_top(&rows, ROW_HEIGHT);
        Widget *slider = widgets_add_row(
            list, (Widget){{TUNER_SLIDER, knob}, row, knob_name(knob), .adjustable = true});
        slider->track = (SDL_Rect){row.x + 9, row.y + 12, row.w - 19, 12};
        slider->button = cut_right(&row, row.w / 3);
    }
    widgets_scroll(list, first, area, ROW_HEIGHT, &ui->widgets);
}

static void add_key_sliders(WidgetList *list, const Ui *ui, SDL_Rect area)
{
    enum { NAME_WIDTH = 110, NUMBER_WIDTH = 68 };
    int first = list->count;
    SDL_Rect rows = area;
    cut_right(&rows, SCROLL_BAR_WIDTH);
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        Knob knob = knob_of_key(key);
        if (key_starts_section(key)) {
            widgets_add_row(list, (Widget){{TUNER_SECTION, knob},
                                           cut_top(&rows, KEY_ROW_HEIGHT),
                                           .role = WIDGET_LABEL});
        }
        SDL_Rect row = cut_top(&rows, KEY_ROW_HEIGHT);
        Widget *slider = widgets_add_row(
            list,
            (Widget){{TUNER_SLIDER, knob}, row, tuning_key_short_name(key), .adjustable = true});
        cut_left(&row, NAME_WIDTH);
        slider->button = row;
        cut_right(&row, NUMBER_WIDTH);
        slider->track = value_has_choices(knob) ? (SDL_Rect){0} : row;
    }
    widgets_scroll(list, first, area, KEY_ROW_HEIGHT, &ui->widgets);
}

// Rooms stand in their chapters, with a gap of one between those. The marks are thin, so each
// reaches a pixel further than it is drawn, and no click falls between two.
static void add_marks(WidgetList *list, const Ui *ui, bool rooms, SDL_Rect row)
{
    enum { HEADING_WIDTH = 38 };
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
    SDL_Rect heading = cut_left(&row, HEADING_WIDTH);
    if (count > 0) {
        widgets_add(list, (Widget){{TUNER_HEADING, rooms},
                                   heading,
                                   rooms ? "Rooms" : "Levels",
                                   .role = WIDGET_LABEL});
    }
    for (int mark = 1; count > 0 && mark < MOST_VERDICTS; mark++) {
        if (slots[mark] > 0) {
            SDL_Rect rect = rect_column(row, slots[mark] - 1, count, rooms ? 1 : GAP);
            rect.w++;
            widgets_add(list,
                        (Widget){{TUNER_MARK, mark}, rect, .preferred = mark_is_broken(ui, mark)});
        }
    }
    widgets_end_row(list);
}

static void add_tools(WidgetList *list, const Ui *ui, Tool first, Tool end, SDL_Rect row)
{
    int count = 0;
    for (Tool tool = first; tool < end; tool++) {
        count += tool_is_there(ui, tool);
    }
    for (int tool = (int)first, at = 0; at < count; tool++) {
        if (tool_is_there(ui, (Tool)tool)) {
            widgets_add(list, (Widget){{TUNER_TOOL, tool},
                                       rect_column(row, at++, count, GAP),
                                       TOOLS[tool].label,
                                       tool_is_lit(ui, (Tool)tool)});
        }
    }
    widgets_end_row(list);
}

// The arc's top and its landing. One that is out of sight waits at the edge.
static void add_handles(WidgetList *list, const Ui *ui, SDL_Rect stage)
{
    enum { SIZE = 18 };
    const Overlay *overlay = &ui->tuner->overlay;
    const Arc *arc = &overlay->full;
    if (!overlay->has_origin || !arc->ended || arc->point_count < 2) {
        return;
    }
    SDL_Point top = view_point(&ui->scene.camera.view, arc->apex);
    SDL_Point landing = view_point(&ui->scene.camera.view, arc->points[arc->point_count - 1]);
    if (abs(landing.x - top.x) + abs(landing.y - top.y) < SIZE) { // it ends on the way up
        landing.x = top.x + SIZE * overlay->origin.player.facing;
    }
    for (Knob knob = KNOB_JUMP_HEIGHT; knob <= KNOB_AIR_TIME; knob++) {
        SDL_Point at = knob == KNOB_JUMP_HEIGHT ? top : landing;
        SDL_Rect rect = {SDL_clamp(at.x - SIZE / 2, 0, stage.w - SIZE),
                         SDL_clamp(at.y - SIZE / 2, 0, stage.h - SIZE), SIZE, SIZE};
        widgets_add(
            list, (Widget){{TUNER_HANDLE, knob}, rect, .role = WIDGET_POINTER_ONLY, .track = rect});
    }
}

// The fixes come before the handles, and the card's words after, so that a handle that lies over
// the words can still be dragged.
static void add_over_game(TunerLayout *layout, const Ui *ui)
{
    enum { MOST_FIXES_SHOWN = 2 };
    WidgetList *list = &layout->widgets;
    bool broken = mark_is_broken(ui, 0);
    SDL_Rect card = {6, 30, layout->stage.w - 12, 50};
    layout->repair_card = broken ? card : (SDL_Rect){0};
    SDL_Rect row = rect_inset(cut_bottom(&card, BUTTON_HEIGHT + 8), 4, 4);
    const Findings *findings = &ui->tuner->findings;
    for (int i = 0; broken && i < SDL_min(findings->fix_count, MOST_FIXES_SHOWN); i++) {
        widgets_add(list, (Widget){{TUNER_FIX, i},
                                   rect_column(row, i, MOST_FIXES_SHOWN, 2 * GAP),
                                   .lit = i == 0 && !findings->fixes[i].breaks});
    }
    add_handles(list, ui, layout->stage);
    if (broken) {
        widgets_add(list, (Widget){{TUNER_BROKEN}, card, .role = WIDGET_POINTER_ONLY});
    }
    widgets_end_row(list);
}

// A row from the foot of the panel, with a gap over it.
static SDL_Rect cut_row(SDL_Rect *rest, int height)
{
    SDL_Rect row = cut_bottom(rest, height);
    cut_bottom(rest, GAP);
    return rect_inset(row, PANEL_PAD, 0);
}

// The sliders have what the rest of the panel leaves.
static void lay_out_panel(TunerLayout *layout, const Ui *ui)
{
    WidgetList *list = &layout->widgets;
    SDL_Rect rest = layout->panel;
    layout->file = cut_top(&rest, 14);
    SDL_Rect close = cut_right(&layout->file, 20);
    SDL_Rect pages = rect_inset(cut_top(&rest, BUTTON_HEIGHT + 2), PANEL_PAD, 1);
    cut_top(&rest, GAP);
    layout->hint = cut_bottom(&rest, 14);
    SDL_Rect exports = cut_row(&rest, BUTTON_HEIGHT);
    SDL_Rect edits = cut_row(&rest, BUTTON_HEIGHT);
    SDL_Rect summary = cut_row(&rest, BUTTON_HEIGHT);
    SDL_Rect rooms = cut_row(&rest, 10);
    SDL_Rect long_levels = cut_row(&rest, 13);
    SDL_Rect verdict = rect_inset(cut_row(&rest, 13), -GAP, 0);
    layout->help = cut_row(&rest, 62);
    cut_left(&rest, 1);

    widgets_add(list, (Widget){{TUNER_CLOSE}, close, "✗", .role = WIDGET_POINTER_ONLY});
    add_pages_and_presets(list, ui->tuner->page, pages);
    (ui->tuner->page == PAGE_KEYS ? add_key_sliders : add_plain_sliders)(list, ui, rest);
    widgets_add_row(list, (Widget){{TUNER_VERDICT}, verdict});
    add_marks(list, ui, false, long_levels);
    add_marks(list, ui, true, rooms);
    widgets_add_row(list, (Widget){{TUNER_SUMMARY}, summary});
    add_over_game(layout, ui);
    add_tools(list, ui, TOOL_SAVE, TOOL_PRACTICE, edits);
    add_tools(list, ui, TOOL_PRACTICE, TOOL_ARC, exports);
}

void tuner_lay_out(TunerLayout *layout, const Ui *ui)
{
    SDL_Rect game = tuner_game_area(ui->picture);
    *layout = (TunerLayout){.panel = ui->picture,
                            .footer = {0, game.h, game.w, FOOTER_HEIGHT},
                            .stage = game,
                            .widgets.fallback = {TUNER_VERDICT}};
    if (game.w < ui->picture.w) {
        cut_left(&layout->panel, game.w);
    } else {
        cut_top(&layout->panel, game.h + FOOTER_HEIGHT);
    }
    cut_bottom(&layout->stage, ui->tuner->page == PAGE_KEYS ? FIGURES_HEIGHT : 0);
    lay_out_panel(layout, ui);
    add_tools(&layout->widgets, ui, TOOL_ARC, TOOL_COUNT, rect_inset(layout->footer, GAP, GAP));
}
