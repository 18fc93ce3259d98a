// Drawing what the checker has found.
#include "tuner.h"

#include "draw/font.h"

#include <stdio.h>

enum { BADGE_PX = 13, MOST_BADGES = 13, STRIP_PX = 180 };

static SDL_Color colour_of(LevelVerdict verdict)
{
    const SDL_Color COLOURS[] = {SLATE, MINT, ROSE, GINGER, SLATE};
    return COLOURS[verdict];
}

// For where there are too many for badges. One with no route is snapped in two.
static void draw_bar(const Canvas *canvas, SDL_Rect bar, LevelVerdict verdict)
{
    canvas_fill(canvas, bar, colour_of(verdict));
    if (verdict == LEVEL_BROKEN || verdict == LEVEL_UNSURE) {
        canvas_fill(canvas, (SDL_Rect){bar.x, bar.y + bar.h / 2 - 1, bar.w, 3}, INK);
    }
}

static void draw_verdict(const Canvas *canvas, int x, int y, LevelVerdict verdict)
{
    static const char *const SYMBOLS[] = {"…", "✓", "✗", "?", "-"};
    canvas_panel(canvas, (SDL_Rect){x, y, BADGE_PX, BADGE_PX}, colour_of(verdict),
                 colour_of(verdict));
    bool settled = verdict != LEVEL_WAITING && verdict != LEVEL_NO_GOAL;
    font_draw(canvas, x + BADGE_PX / 2, y, (Pen){settled ? INK : CREAM, ALIGN_CENTRE},
              SYMBOLS[verdict]);
}

// Names the levels for which no route was found: a room as "2-4", and a long level by its number.
static void draw_summary(const CheckResults *results, const Canvas *canvas, SDL_Point at)
{
    char text[256] = "No route found in";
    int broken = 0;
    int waiting = 0;
    for (int i = 1; i < results->verdict_count; i++) {
        waiting += results->verdicts[i] == LEVEL_WAITING;
        if (results->verdicts[i] == LEVEL_BROKEN || results->verdicts[i] == LEVEL_UNSURE) {
            size_t used = SDL_strlen(text);
            snprintf(text + used, sizeof text - used, "%s %.3s", broken++ ? "," : "",
                     results->of_rooms ? path_file_name(results->pack->items[i - 1])
                                       : text_from_number(i).text);
        }
    }
    Pen pen = {broken                                   ? ROSE
               : waiting || results->verdict_count == 1 ? MIST
                                                        : MINT,
               .wrap = 232, .most_lines = 1};
    const char *searching = results->of_rooms ? "Searching the rooms…" : "Searching the campaign…";
    const char *all_well =
        results->of_rooms ? "Every room can be beaten." : "Every campaign level can be beaten.";
    const char *otherwise = results->verdict_count == 1 ? "This tuning is not the campaign's."
                            : waiting                   ? searching
                                                        : all_well;
    font_draw(canvas, at.x, at.y, pen, broken ? text : otherwise);
}

void checker_draw_verdicts(Checker *checker, const Canvas *canvas, SDL_Point corner)
{
    const CheckResults *results = checker_hold(checker);
    int x = corner.x + font_draw(canvas, corner.x, corner.y + 1, (Pen){MIST}, "Here").x + 4;
    for (int i = 0; i < results->verdict_count; i++) {
        if (i == 0 || results->verdict_count <= MOST_BADGES) {
            draw_verdict(canvas, x, corner.y + 1, results->verdicts[i]);
            x += BADGE_PX + (i == 0 ? 11 : 2);
        } else {
            int pitch = STRIP_PX / (results->verdict_count - 1);
            draw_bar(canvas, (SDL_Rect){x, corner.y + 1, pitch - 1, BADGE_PX},
                     results->verdicts[i]);
            x += pitch;
        }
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
