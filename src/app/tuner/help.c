#include "help.h"

#include "draw/font.h"
#include "findings.h"
#include "sliders.h"
#include "tools.h"
#include "values.h"
#include "widgets/paint.h"

#include <stdio.h>

static void draw_line(const Ui *ui, SDL_Rect box, int line, SDL_Color colour, const char *text)
{
    font_draw(&ui->canvas, box.x, box.y + line * LINE_HEIGHT,
              (Pen){colour, .wrap = box.w, .most_lines = 1}, text);
}

// The values at which every one of some levels is known to have a route.
static Range shared_range(const CheckResults *results, Knob knob, int first, int end)
{
    Range shared = {.least = -INFINITY, .most = INFINITY, .any = true, .done = true};
    for (int mark = first; mark < end; mark++) {
        Range range = results->ranges[knob][mark];
        if (results->verdicts[mark] == LEVEL_NO_GOAL) {
            continue;
        }
        shared.any &= range.any;
        shared.done &= range.done;
        if (range.least > shared.least || (range.least == shared.least && range.least_is_edge)) {
            shared.least = range.least;
            shared.least_is_edge = range.least_is_edge;
        }
        if (range.most < shared.most || (range.most == shared.most && range.most_is_edge)) {
            shared.most = range.most;
            shared.most_is_edge = range.most_is_edge;
        }
    }
    shared.any &= shared.least <= shared.most && isfinite(shared.least);
    return shared;
}

static void describe_range(char *text, size_t size, const Ui *ui, Knob knob, const char *whose,
                           Range range)
{
    if (range.any && (range.done || range.least < range.most)) {
        snprintf(text, size, "%s: %s to %s%s", whose, value_number(ui, knob, range.least).text,
                 value_with_unit(ui, knob, range.most).text, range.done ? "" : " so far");
    } else {
        snprintf(text, size, "%s: %s", whose, range.done ? "no value works" : "searching…");
    }
}

static void draw_ranges(const Ui *ui, const Widget *widget, SDL_Rect box)
{
    Knob knob = widget->id.index;
    char here[160];
    char others[160];
    const CheckResults *results = live_checker_hold(ui->game.checker);
    bool has_goal = results->verdicts[0] != LEVEL_NO_GOAL;
    bool has_others = results->verdict_count > 1;
    describe_range(here, sizeof here, ui, knob, "This level", shared_range(results, knob, 0, 1));
    describe_range(others, sizeof others, ui, knob, "Other levels",
                   shared_range(results, knob, 1, results->verdict_count));
    live_checker_release(ui->game.checker);

    double limit = 0;
    bool is_least = false;
    int mark = sliders_limit_pointed_at(ui, widget, &limit, &is_least);
    if (mark > 0) {
        snprintf(others, sizeof others, "%s %s: %s", is_least ? "From" : "Up to",
                 value_with_unit(ui, knob, limit).text, mark_title(ui, mark).text);
    }
    draw_line(ui, box, 3, MINT, has_goal ? here : "");
    draw_line(ui, box, 4, SKY, has_others ? others : "");
}

// Its name in the file, or for a plain control those of the keys that it sets.
static void draw_key_names(const Ui *ui, Knob knob, SDL_Rect box)
{
    const TuningKey *keys[MOST_KEYS_TO_A_KNOB];
    int count = knob_keys(knob, game_tuning(&ui->game), keys);
    char text[160];
    snprintf(text, sizeof text, "%s%s%s", keys[0]->name,
             count > 2   ? " and the other rates"
             : count > 1 ? ", "
                         : "",
             count == 2 ? keys[1]->name : "");
    draw_line(ui, box, 0, GINGER, text);
}

static void draw_knob_help(const Ui *ui, const Widget *widget, SDL_Rect box)
{
    Knob knob = widget->id.index;
    draw_key_names(ui, knob, box);
    Pen pen = {CREAM, .wrap = box.w, .most_lines = 4};
    int lines =
        font_draw(&ui->canvas, box.x, box.y + LINE_HEIGHT, pen, knob_help(knob)).y / LINE_HEIGHT;
    if (lines <= 2 && !value_has_choices(knob)) {
        draw_ranges(ui, widget, box);
    }
}

static const char *mark_help(LevelVerdict verdict)
{
    static const char *const HELP[] = {
        [LEVEL_WAITING] = "The search is still looking for a route to its goal.",
        [LEVEL_BEATABLE] = "It can be beaten: a route to its goal was found, and played.",
        [LEVEL_BROKEN] = "No route to its goal was found. Choose it to see the jump that falls "
                         "short, and the nearest fix.",
        [LEVEL_UNSURE] = "The search gave up without finding a route. Choose it to see how far it "
                         "got, and the nearest fix.",
        [LEVEL_NO_GOAL] = "It has no goal, so there is nothing to break."};
    return HELP[verdict];
}

static void draw_fix_help(const Ui *ui, const Fix *fix, SDL_Rect box)
{
    Pen pen = {CREAM, .wrap = box.w, .most_lines = 2};
    font_draw(&ui->canvas, box.x, box.y, pen,
              "The nearest value at which a route was found. Undo takes it back.");
    if (fix->breaks) {
        pen.colour = ROSE;
        font_print(&ui->canvas, box.x, box.y + 2 * LINE_HEIGHT, pen, "But it breaks %s.",
                   mark_title(ui, fix->breaks).text);
    }
}

static const char *plain_help(WidgetId widget)
{
    switch (widget.kind) {
    case TUNER_PAGE:
        return widget.index == PAGE_KEYS ? "U: every key of the tuning file, under its own name."
                                         : "U: the six controls that matter most.";
    case TUNER_CLOSE:
        return "Tab: close the tuner. Your changes stay in force.";
    case TUNER_PRESET:
        return "O: try another game's jump. Changes to each are kept until you quit.";
    case TUNER_SUMMARY:
        return "Each change is checked by playing every level with it. A red mark is a level that "
               "it broke: choose one to see why.";
    case TUNER_TOOL:
        return TOOLS[widget.index].help;
    default:
        return "";
    }
}

void help_draw(const Ui *ui, const TunerLayout *layout)
{
    SDL_Rect box = layout->help;
    const Tuner *tuner = ui->tuner;
    WidgetId widget = ui->widgets.hover.kind ? ui->widgets.hover : ui->widgets.focus;
    widget = tuner->holds_arc ? (WidgetId){TUNER_TOOL, TOOL_ARC} : widget;
    const Widget *shown = widgets_find(&layout->widgets, widget);
    Pen pen = {CREAM, .wrap = box.w, .most_lines = 4};
    if (ui->widgets.field.mode == INPUT_NAME) {
        draw_line(ui, box, 0, CREAM, "Name your preset, then Save or Enter:");
        paint_text_field(&ui->canvas, (SDL_Rect){box.x, box.y + 15, box.w, 16}, &ui->widgets.field);
    } else if (shown && (widget.kind == TUNER_SLIDER || widget.kind == TUNER_HANDLE)) {
        draw_knob_help(ui, shown, box);
    } else if (shown && (widget.kind == TUNER_MARK || widget.kind == TUNER_VERDICT ||
                         widget.kind == TUNER_BROKEN)) {
        draw_line(ui, box, 0, GINGER, mark_title(ui, widget.index).text);
        font_draw(&ui->canvas, box.x, box.y + LINE_HEIGHT, pen,
                  mark_help(tuner->findings.verdicts[widget.index]));
    } else if (shown && widget.kind == TUNER_FIX) {
        draw_fix_help(ui, &tuner->findings.fixes[widget.index], box);
    } else {
        font_draw(&ui->canvas, box.x, box.y, pen, plain_help(widget));
    }
}
