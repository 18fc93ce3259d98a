#include "sliders.h"

#include "draw/font.h"
#include "layout.h"
#include "tuning_value.h"
#include "values.h"
#include "widgets/paint.h"

#define LEAF ((SDL_Color){0x2f, 0x9e, 0x68, 0xff}) // a green that shows on a grip

enum { BAR_HEIGHT = 4, TICK_REACH = 2 };

static SDL_Rect bar_of(SDL_Rect slider)
{
    return (SDL_Rect){slider.x, slider.y + (slider.h - BAR_HEIGHT) / 2, slider.w + 1, BAR_HEIGHT};
}

static int x_of(SDL_Rect slider, const KnobScale *scale, double value)
{
    return track_x(slider, scale_position(scale, value));
}

static void shade(const Canvas *canvas, SDL_Rect bar, int left, int right, SDL_Color colour)
{
    canvas_fill(canvas, (SDL_Rect){left, bar.y, right - left, bar.h}, colour);
}

static void draw_range(const Canvas *canvas, SDL_Rect slider, const KnobScale *scale, Range range)
{
    SDL_Rect bar = bar_of(slider);
    SDL_Color broken = with_alpha(ROSE, range.done ? 0.6 : 0.22); // a longer look may find a way
    int least = x_of(slider, scale, range.least);
    int most = x_of(slider, scale, range.most) + 1;
    if (!range.any) {
        shade(canvas, bar, bar.x, bar.x + (range.done ? bar.w : 0), broken);
        return;
    }
    shade(canvas, bar, range.least_is_edge ? bar.x : least, least, broken);
    shade(canvas, bar, most, range.most_is_edge ? bar.x + bar.w : most, broken);
    shade(canvas, bar, least, most, MINT);
}

// A limit that today's value is past is red. One that a longer look may yet move is faint.
static void draw_limit(const Canvas *canvas, SDL_Rect slider, int x, bool passed, bool sure)
{
    SDL_Rect bar = bar_of(slider);
    canvas_fill(canvas, (SDL_Rect){x, bar.y + bar.h + 1, 1, 3},
                with_alpha(passed ? ROSE : SKY, sure ? 1 : 0.45));
}

static void draw_ranges(const Ui *ui, Knob knob, SDL_Rect slider, const KnobScale *scale)
{
    const Canvas *canvas = &ui->canvas;
    double value = value_in_force(ui, knob);
    canvas_fill(canvas, bar_of(slider), INK);
    const CheckResults *results = live_checker_hold(ui->game.checker);
    if (results->verdicts[0] != LEVEL_NO_GOAL) {
        draw_range(canvas, slider, scale, results->ranges[knob][0]);
    }
    for (int mark = 1; mark < results->verdict_count; mark++) {
        Range range = results->ranges[knob][mark];
        if (range.any && range.least_is_edge) {
            draw_limit(canvas, slider, x_of(slider, scale, range.least), value < range.least,
                       range.done);
        }
        if (range.any && range.most_is_edge) {
            draw_limit(canvas, slider, x_of(slider, scale, range.most), value > range.most,
                       range.done);
        }
    }
    live_checker_release(ui->game.checker);
}

int sliders_limit_pointed_at(const Ui *ui, const Widget *widget, double *value, bool *is_least)
{
    Knob knob = widget->id.index;
    SDL_Rect slider = widget->track;
    SDL_Point at = ui->widgets.pointer;
    if (widget->id.kind != TUNER_SLIDER || !widget_same(ui->widgets.hover, widget->id) ||
        at.y < slider.y + slider.h / 2) {
        return 0;
    }
    KnobScale scale = value_scale(ui, knob);
    int nearest = 0;
    int least_apart = TICK_REACH + 1;
    const CheckResults *results = live_checker_hold(ui->game.checker);
    for (int i = 2; i < 2 * results->verdict_count; i++) {
        Range range = results->ranges[knob][i / 2];
        bool low = i % 2 == 0;
        double limit = low ? range.least : range.most;
        int apart = abs(x_of(slider, &scale, limit) - at.x);
        if (range.any && (low ? range.least_is_edge : range.most_is_edge) && apart < least_apart) {
            nearest = i / 2;
            least_apart = apart;
            *value = limit;
            *is_least = low;
        }
    }
    live_checker_release(ui->game.checker);
    return nearest;
}

// Height and time share their keys, so a plain control's own value must differ too.
static bool is_changed(const Ui *ui, Knob knob)
{
    const Tuning *tuning = tuning_files_in_force(&ui->game.tunings);
    const TuningKey *keys[MOST_KEYS_TO_A_KNOB];
    bool differs = false;
    for (int i = 0, count = knob_keys(knob, tuning, keys); i < count; i++) {
        differs |= tuning_differs(&tuning_files_active(&ui->game.tunings)->saved, tuning, keys[i]);
    }
    double apart = fabs(value_in_force(ui, knob) - value_saved(ui, knob));
    return differs && (knob_key(knob) || apart > value_scale(ui, knob).step / 5);
}

static void draw_number(const Ui *ui, Knob knob, SDL_Point right, SDL_Color colour)
{
    double value = value_in_force(ui, knob);
    const char *unit = value_scale(ui, knob).unit;
    if (*unit && isfinite(value)) {
        right.x -= font_draw(&ui->canvas, right.x, right.y, (Pen){MIST, ALIGN_RIGHT}, unit).x + 3;
    }
    font_draw(&ui->canvas, right.x, right.y, (Pen){colour, ALIGN_RIGHT},
              value_number(ui, knob, value).text);
}

// A changed value is gold, and has a dot. One that follows from the jump's other form is dim. The
// notch is the saved value.
void sliders_draw(const Ui *ui, const Widget *widget)
{
    Knob knob = widget->id.index;
    SDL_Rect row = widget->rect;
    const Canvas *canvas = &ui->canvas;
    const Tuner *tuner = ui->tuner;
    const TuningKey *key = knob_key(knob);
    bool changed = is_changed(ui, knob);
    bool focused = widget_same(widget->id, ui->widgets.focus);
    bool follows = key && !tuning_states(tuning_files_in_force(&ui->game.tunings), key);
    SDL_Color colour = changed ? GOLD : follows ? MIST : CREAM;
    int text_y = key ? row.y - 1 : row.y;

    if (focused || widget_same(widget->id, ui->widgets.hover)) {
        canvas_fill(canvas, row, with_alpha(SLATE, focused ? 0.8 : 0.35));
    }
    if (changed) {
        canvas_dot(canvas, (SDL_Point){row.x + 4, text_y + 7}, 3, GOLD);
    }
    font_draw(canvas, row.x + 9, text_y, (Pen){colour}, widget->label);

    SDL_Rect slider = widget->track;
    if (!value_has_choices(knob)) {
        KnobScale scale = value_scale(ui, knob);
        draw_ranges(ui, knob, slider, &scale);
        int saved_x = x_of(slider, &scale, value_saved(ui, knob));
        canvas_fill(canvas, (SDL_Rect){saved_x, bar_of(slider).y - 2, 1, BAR_HEIGHT + 2}, CREAM);
        paint_grip(canvas, slider, scale_position(&scale, value_in_force(ui, knob)),
                   changed ? GOLD : CREAM);
        if (tuner->findings.verdicts[0] == LEVEL_BEATABLE) { // the grip may hide all of the green
            SDL_Rect bar = bar_of(slider);
            int x = x_of(slider, &scale, value_in_force(ui, knob));
            shade(canvas, bar, x - 1, x + 2, LEAF);
        }
    }
    int right = key ? row.x + row.w - 1 : slider.x + slider.w + 2;
    if (text_field_is_open(&ui->widgets.field) && widget_same(widget->id, ui->widgets.typed_in)) {
        int left = key ? widget->button.x - 4 : right - 80;
        paint_text_field(canvas, (SDL_Rect){left, row.y, right + 2 - left, KEY_ROW_HEIGHT + !key},
                         &ui->widgets.field);
    } else {
        draw_number(ui, knob, (SDL_Point){right, text_y}, colour);
    }
}
