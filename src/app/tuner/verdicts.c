// Drawing what the checker has found.
#include "tuner.h"

#include "draw/font.h"

#include <stdio.h>

enum { BADGE_PX = 13, MOST_SHOWN = 13 };

static void draw_verdict(const Canvas *canvas, int x, int y, LevelVerdict verdict)
{
    static const char *const SYMBOLS[] = {"…", "✓", "✗", "?", "-"};
    const SDL_Color COLOURS[] = {SLATE, MINT, ROSE, GINGER, SLATE};
    canvas_panel(canvas, (SDL_Rect){x, y, BADGE_PX, BADGE_PX}, COLOURS[verdict], COLOURS[verdict]);
    bool settled = verdict != LEVEL_WAITING && verdict != LEVEL_NO_GOAL;
    font_draw(canvas, x + BADGE_PX / 2, y, (Pen){settled ? INK : CREAM, ALIGN_CENTRE},
              SYMBOLS[verdict]);
}

// Names the campaign levels for which no route was found.
static void draw_summary(const CheckResults *results, const Canvas *canvas, SDL_Point at)
{
    char text[256] = "No route found in";
    int broken = 0;
    int waiting = 0;
    for (int i = 1; i < results->verdict_count; i++) {
        waiting += results->verdicts[i] == LEVEL_WAITING;
        if (results->verdicts[i] == LEVEL_BROKEN || results->verdicts[i] == LEVEL_UNSURE) {
            size_t used = SDL_strlen(text);
            snprintf(text + used, sizeof text - used, "%s %d", broken++ ? "," : "", i);
        }
    }
    Pen pen = {broken                                   ? ROSE
               : waiting || results->verdict_count == 1 ? MIST
                                                        : MINT,
               .wrap = 232, .most_lines = 1};
    const char *otherwise = results->verdict_count == 1 ? "This tuning is not the campaign's."
                            : waiting                   ? "Searching the campaign…"
                                                        : "Every campaign level can be beaten.";
    font_draw(canvas, at.x, at.y, pen, broken ? text : otherwise);
}

void checker_draw_verdicts(Checker *checker, const Canvas *canvas, SDL_Point corner)
{
    const CheckResults *results = checker_hold(checker);
    int x = corner.x + font_draw(canvas, corner.x, corner.y + 1, (Pen){MIST}, "Here").x + 4;
    for (int i = 0; i < SDL_min(results->verdict_count, MOST_SHOWN); i++) {
        draw_verdict(canvas, x, corner.y + 1, results->verdicts[i]);
        x += BADGE_PX + (i == 0 ? 11 : 2);
    }
    draw_summary(results, canvas, (SDL_Point){corner.x, corner.y + BADGE_PX + 3});
    checker_release(checker);
}

static void draw_reached(const CheckResults *results, const Canvas *canvas, const View *view)
{
    const Field *field = &results->reached;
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
    SDL_Point closest = view_point(view, results->closest);
    font_draw(canvas, closest.x, closest.y - LINE_HEIGHT / 2,
              (Pen){CREAM, ALIGN_CENTRE, .outlined = true}, "✗\nas far as it got");
}

static void draw_route(const CheckResults *results, const Canvas *canvas, const View *view)
{
    enum { SPACING_PX = 8 };
    for (int i = 0, last = 0; i < results->route_count; i++) {
        Vec apart = vec_sub(results->route[i], results->route[last]);
        if (vec_dot(apart, apart) >= SPACING_PX * SPACING_PX) {
            canvas_dot(canvas, view_point(view, results->route[i]), 4, with_alpha(INK, 0.7));
            canvas_dot(canvas, view_point(view, results->route[i]), 2, MINT);
            last = i;
        }
    }
}

void checker_draw_finding(Checker *checker, const Canvas *canvas, const View *view)
{
    const CheckResults *results = checker_hold(checker);
    draw_route(results, canvas, view);
    if (results->route_count == 0 && results->reached.visits) {
        draw_reached(results, canvas, view);
    }
    checker_release(checker);
}
