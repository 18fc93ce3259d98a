#include "route.h"

#include "draw/font.h"

static void draw_reached(const CheckResults *results, const Canvas *canvas, const View *view)
{
    const DistanceField *field = &results->reached;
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

void route_draw(LiveChecker *checker, const Canvas *canvas, const View *view)
{
    const CheckResults *results = live_checker_hold(checker);
    draw_route(results, canvas, view);
    if (results->route_count == 0 && results->reached.visits) {
        draw_reached(results, canvas, view);
    }
    live_checker_release(checker);
}
