// This level's verdict, a mark for each of the others, and a line that sums them up.
#include "draw/font.h"
#include "layout.h"

#include <stdio.h>

static LevelVerdict verdict_of(const Ui *ui, int mark)
{
    return ui->tuner->findings.verdicts[mark];
}

bool mark_is_broken(const Ui *ui, int mark)
{
    return verdict_of(ui, mark) == LEVEL_BROKEN || verdict_of(ui, mark) == LEVEL_UNSURE;
}

const char *mark_level(const Ui *ui, int mark)
{
    return mark == 0 ? ui->game.file.name : ui->tuner->findings.others->items[mark - 1];
}

bool mark_is_room(const Ui *ui, int mark)
{
    return names_find(&ui->game.rooms, mark_level(ui, mark)) >= 0;
}

static bool is_this_level(const Ui *ui, int mark)
{
    return ui->game.file.shipped && text_same(mark_level(ui, mark), ui->game.file.name);
}

static int long_level_number(const Ui *ui, int mark)
{
    return 1 + names_find(&ui->game.campaign, mark_level(ui, mark));
}

Word mark_title(const Ui *ui, int mark)
{
    const char *name = mark_level(ui, mark);
    const char *title = *ui->game.file.title ? ui->game.file.title : "The flat stage";
    for (int i = 0; mark > 0 && i < ui->levels.count; i++) {
        title = text_same(ui->levels.levels[i].name, name) ? ui->levels.levels[i].title : title;
    }
    char text[160];
    if (mark_is_room(ui, mark)) {
        snprintf(text, sizeof text, "%.3s %s", path_file_name(name), title);
    } else if (long_level_number(ui, mark) > 0) {
        snprintf(text, sizeof text, "%d. %s", long_level_number(ui, mark), title);
    } else {
        snprintf(text, sizeof text, "%s", title);
    }
    return text_excerpt(text);
}

int marks_next_broken(const Ui *ui)
{
    int count = ui->tuner->findings.verdict_count - 1;
    int here = 0;
    for (int mark = 1; mark <= count; mark++) {
        here = is_this_level(ui, mark) ? mark : here;
    }
    for (int step = 0; step < count; step++) {
        int mark = 1 + (here + step) % count;
        if (mark_is_broken(ui, mark)) {
            return mark;
        }
    }
    return 0;
}

static SDL_Color colour_of(LevelVerdict verdict)
{
    const SDL_Color COLOURS[] = {[LEVEL_WAITING] = HAZE,
                                 [LEVEL_BEATABLE] = MINT,
                                 [LEVEL_BROKEN] = ROSE,
                                 [LEVEL_UNSURE] = GINGER,
                                 [LEVEL_NO_GOAL] = HAZE};
    return COLOURS[verdict];
}

static bool is_chosen(const Tuner *tuner, WidgetId widget)
{
    return widget_same(tuner->focus, widget) || widget_same(tuner->hover, widget);
}

// Only a broken one is solid, so that it stands out without its colour. A line under one is "here".
static void draw_mark(const Ui *ui, WidgetId widget, SDL_Rect rect)
{
    const Canvas *canvas = &ui->canvas;
    int mark = widget.index;
    bool broken = mark_is_broken(ui, mark);
    SDL_Color colour = colour_of(verdict_of(ui, mark));
    canvas_fill(canvas, rect, with_alpha(colour, broken ? 1 : 0.3));
    if (!mark_is_room(ui, mark)) {
        font_print(canvas, rect.x + rect.w / 2, rect.y, (Pen){broken ? INK : colour, ALIGN_CENTRE},
                   "%d", long_level_number(ui, mark));
    }
    if (is_chosen(ui->tuner, widget)) {
        canvas_outline(canvas, (SDL_Rect){rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2}, CREAM);
    }
    if (is_this_level(ui, mark)) {
        canvas_fill(canvas, (SDL_Rect){rect.x, rect.y + rect.h - 1, rect.w, 2}, GOLD);
    }
}

static void draw_here(const Ui *ui, WidgetId widget, SDL_Rect rect)
{
    static const char *const WORDS[] = {[LEVEL_WAITING] = "… Checking this level",
                                        [LEVEL_BEATABLE] = "✓ This level can be beaten",
                                        [LEVEL_BROKEN] = "✗ No way through this level",
                                        [LEVEL_UNSURE] = "? No way found in time",
                                        [LEVEL_NO_GOAL] = "This level has no goal"};
    LevelVerdict verdict = verdict_of(ui, 0);
    bool settled = verdict != LEVEL_WAITING && verdict != LEVEL_NO_GOAL;
    if (is_chosen(ui->tuner, widget)) {
        canvas_fill(&ui->canvas, rect, with_alpha(SLATE, 0.6));
    }
    font_draw(&ui->canvas, INNER_LEFT, rect.y, (Pen){settled ? colour_of(verdict) : MIST},
              WORDS[verdict]);
}

static void draw_summary(const Ui *ui, WidgetId widget, SDL_Rect rect)
{
    int count = ui->tuner->findings.verdict_count - 1;
    int broken = 0;
    int waiting = 0;
    for (int mark = 1; mark <= count; mark++) {
        broken += mark_is_broken(ui, mark);
        waiting += verdict_of(ui, mark) == LEVEL_WAITING;
    }
    if (count > 0) {
        font_draw(&ui->canvas, INNER_LEFT, LONG_MARKS_Y, (Pen){MIST}, "Levels");
        font_draw(&ui->canvas, INNER_LEFT, ROOM_MARKS_Y - 2, (Pen){MIST}, "Rooms");
    }
    bool chosen = is_chosen(ui->tuner, widget);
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

void marks_draw(const Ui *ui, WidgetId widget, SDL_Rect rect)
{
    (widget.kind == WIDGET_MARK   ? draw_mark
     : widget.kind == WIDGET_HERE ? draw_here
                                  : draw_summary)(ui, widget, rect);
}
