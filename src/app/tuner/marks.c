// Drawing what the checker has found.
#include "checker.h"

#include "draw/font.h"

#include <stdio.h>

enum { MARK_PX = 13, MOST_SHOWN = 13 };

static void draw_mark(const Canvas *canvas, int x, int y, Mark mark)
{
    static const char *const SYMBOLS[] = {"…", "✓", "✗", "?", "-"};
    const SDL_Color COLOURS[] = {SLATE, MINT, ROSE, GINGER, SLATE};
    canvas_panel(canvas, (SDL_Rect){x, y, MARK_PX, MARK_PX}, COLOURS[mark], COLOURS[mark]);
    bool settled = mark != MARK_WAITING && mark != MARK_NO_GOAL;
    font_draw(canvas, x + MARK_PX / 2, y, (Pen){settled ? INK : CREAM, ALIGN_CENTRE},
              SYMBOLS[mark]);
}

// Names the campaign levels for which no route was found.
static void draw_summary(const Checked *checked, const Canvas *canvas, SDL_Point at)
{
    char text[256] = "No route found in";
    int broken = 0;
    int waiting = 0;
    for (int i = 1; i < checked->mark_count; i++) {
        waiting += checked->marks[i] == MARK_WAITING;
        if (checked->marks[i] == MARK_BROKEN || checked->marks[i] == MARK_UNSURE) {
            size_t used = SDL_strlen(text);
            snprintf(text + used, sizeof text - used, "%s %d", broken++ ? "," : "", i);
        }
    }
    Pen pen = {broken                                ? ROSE
               : waiting || checked->mark_count == 1 ? MIST
                                                     : MINT,
               .wrap = 232, .most_lines = 1};
    const char *otherwise = checked->mark_count == 1 ? "This tuning is not the campaign's."
                            : waiting                ? "Searching the campaign…"
                                                     : "Every campaign level can be beaten.";
    font_draw(canvas, at.x, at.y, pen, broken ? text : otherwise);
}

void checker_draw_marks(Checker *checker, const Canvas *canvas, SDL_Point corner)
{
    const Checked *checked = checker_hold(checker);
    int x = corner.x + font_draw(canvas, corner.x, corner.y + 1, (Pen){MIST}, "Here").x + 4;
    for (int i = 0; i < SDL_min(checked->mark_count, MOST_SHOWN); i++) {
        draw_mark(canvas, x, corner.y + 1, checked->marks[i]);
        x += MARK_PX + (i == 0 ? 11 : 2);
    }
    draw_summary(checked, canvas, (SDL_Point){corner.x, corner.y + MARK_PX + 3});
    checker_release(checker);
}

static void draw_reached(const Checked *checked, const Canvas *canvas, const View *view)
{
    const Field *field = &checked->reached;
    int first = field_cell(field, view_box(view).min);
    int last = field_cell(field, view_box(view).max);
    for (int row = first / field->columns; row <= last / field->columns; row++) {
        for (int column = first % field->columns; column <= last % field->columns; column++) {
            int cell = row * field->columns + column;
            if (field->visits[cell]) {
                canvas_fill(canvas, view_rect(view, field_box(field, cell)), with_alpha(ROSE, 0.3));
            }
        }
    }
    SDL_Point closest = view_point(view, checked->closest);
    font_draw(canvas, closest.x, closest.y - LINE_HEIGHT / 2,
              (Pen){CREAM, ALIGN_CENTRE, .outlined = true}, "✗\nas far as it got");
}

static void draw_route(const Checked *checked, const Canvas *canvas, const View *view)
{
    enum { SPACING_PX = 8 };
    for (int i = 0, last = 0; i < checked->route_count; i++) {
        Vec apart = vec_sub(checked->route[i], checked->route[last]);
        if (vec_dot(apart, apart) >= SPACING_PX * SPACING_PX) {
            canvas_dot(canvas, view_point(view, checked->route[i]), 4, with_alpha(INK, 0.7));
            canvas_dot(canvas, view_point(view, checked->route[i]), 2, MINT);
            last = i;
        }
    }
}

void checker_draw_finding(Checker *checker, const Canvas *canvas, const View *view)
{
    const Checked *checked = checker_hold(checker);
    draw_route(checked, canvas, view);
    if (checked->route_count == 0 && checked->reached.visits) {
        draw_reached(checked, canvas, view);
    }
    checker_release(checker);
}
