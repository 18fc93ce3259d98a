#include "instruments.h"

#include "font.h"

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

static void draw_readout(const Canvas *canvas, const Frame *frame, SDL_Rect panel)
{
    const Player *player = &frame->world->player;
    const Tuning *tuning = frame->tuning;
    Vec feet = body_bottom_centre(&player->body);
    const struct {
        const char *name, *unit;
        double value;
    } rows[] = {
        {"x", "px", feet.x},
        {"y", "px", feet.y},
        {"vx", "px/s", player->body.velocity.x},
        {"vy", "px/s", player->body.velocity.y},
        {"gravity", "px/s²", tuning->world.gravity},
    };
    canvas_panel(canvas, panel, with_alpha(INK, 0.85), SLATE);
    int y = panel.y + 3;
    for (size_t i = 0; i < SDL_arraysize(rows); i++, y += LINE_HEIGHT) {
        font_draw(canvas, panel.x + 6, y, (Pen){MIST}, rows[i].name);
        font_print(canvas, panel.x + 88, y, (Pen){CREAM, ALIGN_RIGHT}, "%.1f", tidy(rows[i].value));
        font_draw(canvas, panel.x + 92, y, (Pen){MIST}, rows[i].unit);
    }
    font_print(canvas, panel.x + 6, y, (Pen){SKY}, "%s, %g %s/s",
               tuning_find("world.integrator")->choices[tuning->world.integrator],
               tuning->world.tick_rate, tuning->world.tick_rate == 1 ? "tick" : "ticks");

    SDL_Point centre = {panel.x + panel.w - 22, panel.y + 32};
    if (tuning->world.gravity > 0) {
        Vec half = vec_scale(HEADINGS[player->down].unit, 13);
        draw_vector(canvas, (SDL_Point){centre.x - (int)half.x, centre.y - (int)half.y},
                    vec_scale(half, 2), ROSE);
    } else {
        canvas_dot(canvas, centre, 4, ROSE);
    }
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

void draw_instruments(const Canvas *canvas, const View *view, const Frame *frame,
                      const Trail *trail)
{
    SDL_Rect panel = {22, 22, 164, 6 * LINE_HEIGHT + 7};
    if (frame->file->instruments) {
        double drift = min_of(90 / frame->tuning->world.tick_rate, 16) / view->zoom;
        int rows = frame->file->table_rows;
        draw_trail(canvas, view, trail, (TrailLook){GOLD, drift, rows ? rows : 360, rows > 0});
        draw_readout(canvas, frame, panel);
    }
    if (frame->file->table_rows > 0) {
        draw_table(canvas, trail, frame->file->table_rows,
                   (SDL_Point){panel.x, panel.y + panel.h + 6});
    }
}
