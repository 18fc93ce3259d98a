#include "diagrams.h"

#include "draw/font.h"

void draw_trail(const Canvas *canvas, const View *view, const Trail *trail, TrailLook look)
{
    TrailDot dots[TRAIL_TICKS];
    int count = trail_dots(trail, look.drift, dots, SDL_min(look.most_dots, TRAIL_TICKS));
    for (int i = 0; i < count; i++) {
        SDL_Point at = view_point(view, dots[i].position);
        canvas_dot(canvas, at, look.most_dots < 40 ? 3 : 2,
                   with_alpha(look.colour, 1 - 0.6 * i / look.most_dots));
        if (look.numbered) {
            font_print(canvas, at.x, at.y - LINE_HEIGHT - 3, (Pen){MIST, ALIGN_CENTRE}, "%d",
                       (int)dots[i].tick);
        }
    }
}

void draw_vector(const Canvas *canvas, SDL_Point from, Vec arrow, SDL_Color colour)
{
    enum { HEAD = 5 };
    int length = (int)lround(hypot(arrow.x, arrow.y));
    Vec unit = vec_scale(arrow, 1.0 / SDL_max(length, 1));
    for (int back = 0; length > 1 && back <= length; back++) {
        int half_width = back < HEAD ? back : 0;
        for (int side = -half_width; side <= half_width; side++) {
            Vec point = vec_add(vec_scale(unit, length - back),
                                vec_scale(vec(-unit.y, unit.x), side * 0.7));
            canvas_dot(canvas,
                       (SDL_Point){from.x + (int)lround(point.x), from.y + (int)lround(point.y)}, 2,
                       colour);
        }
    }
}

// Keeps a rounding error below zero from showing as -0.0.
static double tidy(double value)
{
    return fabs(value) < 0.05 ? 0 : value;
}

void draw_table(const Canvas *canvas, const Trail *trail, int rows, SDL_Point corner)
{
    static const char *const HEADS[] = {"tick", "moved", "vy"};
    enum { COLUMN = 40 };
    canvas_panel(canvas,
                 (SDL_Rect){corner.x, corner.y, 3 * COLUMN + 8, (rows + 1) * LINE_HEIGHT + 7},
                 with_alpha(INK, 0.85), SLATE);
    for (int column = 0; column < 3; column++) {
        int x = corner.x + (column + 1) * COLUMN;
        font_draw(canvas, x, corner.y + 3, (Pen){MIST, ALIGN_RIGHT}, HEADS[column]);
        for (int row = 0; row < rows && row < trail->count; row++) {
            const Sample *sample = &trail->first[row];
            double values[] = {row, sample->position.y - trail->first[0].position.y,
                               sample->velocity.y};
            Pen pen = {row + 1 == trail->count ? GOLD : CREAM, ALIGN_RIGHT};
            font_print(canvas, x, corner.y + 3 + (row + 1) * LINE_HEIGHT, pen, "%.4g",
                       tidy(values[column]));
        }
    }
}
