#include "marks.h"

#include "draw/font.h"
#include "findings.h"

static SDL_Color colour_of(LevelVerdict verdict)
{
    const SDL_Color COLOURS[] = {[LEVEL_WAITING] = HAZE,
                                 [LEVEL_BEATABLE] = MINT,
                                 [LEVEL_BROKEN] = ROSE,
                                 [LEVEL_UNSURE] = GINGER,
                                 [LEVEL_NO_GOAL] = HAZE};
    return COLOURS[verdict];
}

static bool is_chosen(const Ui *ui, WidgetId widget)
{
    return widget_same(ui->widgets.focus, widget) || widget_same(ui->widgets.hover, widget);
}

// Only a broken one is solid, so that it stands out without its colour. A line under one is "here".
static void draw_mark(const Ui *ui, WidgetId widget, SDL_Rect rect)
{
    const Canvas *canvas = &ui->canvas;
    int mark = widget.index;
    rect.w--; // the gap to the next
    bool broken = mark_is_broken(ui, mark);
    SDL_Color colour = colour_of(mark_verdict(ui, mark));
    canvas_fill(canvas, rect, with_alpha(colour, broken ? 1 : 0.3));
    if (!mark_is_room(ui, mark)) {
        font_print(canvas, rect.x + rect.w / 2, rect.y, (Pen){broken ? INK : colour, ALIGN_CENTRE},
                   "%d", mark_level_number(ui, mark));
    }
    if (is_chosen(ui, widget)) {
        canvas_outline(canvas, rect_inset(rect, -1, -1), CREAM);
    }
    if (mark_is_this_level(ui, mark)) {
        canvas_fill(canvas, (SDL_Rect){rect.x, rect.y + rect.h - 1, rect.w, 2}, GOLD);
    }
}

static void draw_verdict(const Ui *ui, WidgetId widget, SDL_Rect rect)
{
    static const char *const WORDS[] = {[LEVEL_WAITING] = "… Checking this level",
                                        [LEVEL_BEATABLE] = "✓ This level can be beaten",
                                        [LEVEL_BROKEN] = "✗ No way through this level",
                                        [LEVEL_UNSURE] = "? No way found in time",
                                        [LEVEL_NO_GOAL] = "This level has no goal"};
    LevelVerdict verdict = mark_verdict(ui, 0);
    bool settled = verdict != LEVEL_WAITING && verdict != LEVEL_NO_GOAL;
    if (is_chosen(ui, widget)) {
        canvas_fill(&ui->canvas, rect, with_alpha(SLATE, 0.6));
    }
    font_draw(&ui->canvas, rect.x + 2, rect.y, (Pen){settled ? colour_of(verdict) : MIST},
              WORDS[verdict]);
}

static void draw_summary(const Ui *ui, WidgetId widget, SDL_Rect rect)
{
    int count = ui->tuner->findings.verdict_count - 1;
    int broken = 0;
    int waiting = 0;
    for (int mark = 1; mark <= count; mark++) {
        broken += mark_is_broken(ui, mark);
        waiting += mark_verdict(ui, mark) == LEVEL_WAITING;
    }
    bool chosen = is_chosen(ui, widget);
    Pen pen = {waiting || count <= 0 ? MIST : MINT, ALIGN_CENTRE, .wrap = rect.w - 4,
               .most_lines = 1};
    int x = rect.x + rect.w / 2;
    if (broken || chosen) {
        canvas_panel(&ui->canvas, rect, broken ? ROSE : PANEL, chosen ? CREAM : ROSE);
    }
    if (broken) {
        pen.colour = INK;
        font_print(&ui->canvas, x, rect.y + 1, pen, "%d broken%s. Show %s →", broken,
                   waiting ? " so far" : "", mark_title(ui, marks_next_broken(ui)).text);
    } else if (count <= 0) {
        font_draw(&ui->canvas, x, rect.y + 1, pen, "No other level uses this tuning.");
    } else if (waiting) {
        font_print(&ui->canvas, x, rect.y + 1, pen, "Checking %d more…", waiting);
    } else {
        font_print(&ui->canvas, x, rect.y + 1, pen, "✓ All %d can be beaten", count);
    }
}

void marks_draw(const Ui *ui, const Widget *widget)
{
    (widget->id.kind == TUNER_MARK      ? draw_mark
     : widget->id.kind == TUNER_VERDICT ? draw_verdict
                                        : draw_summary)(ui, widget->id, widget->rect);
}
