#include "instruments.h"

#include "font.h"

// Only ticks in which the player moved count, so that an arc stays to be looked at after landing.
static void draw_trail(const Canvas *canvas, const View *view, const Trail *trail)
{
    enum { MOST_DOTS = 360 };
    int dots = 0;
    for (int age = 1; age < trail_length(trail) && dots < MOST_DOTS; age++) {
        Vec at = trail_sample(trail, age)->position;
        Vec moved = vec_sub(at, trail_sample(trail, age - 1)->position);
        if (vec_dot(moved, moved) > 0) {
            canvas_dot(canvas, view_point(view, at), view->zoom > 1 ? 4 : 2,
                       with_alpha(GOLD, 1 - (double)dots++ / MOST_DOTS));
        }
    }
}

static void draw_arrow(const Canvas *canvas, SDL_Point centre, Vec unit, SDL_Color colour)
{
    enum { HALF_LENGTH = 13, HEAD = 7 };
    Vec across = vec(-unit.y, unit.x);
    for (int step = 0; step <= 2 * HALF_LENGTH; step++) {
        Vec points[] = {vec_scale(unit, HALF_LENGTH - step),
                        vec_add(vec_scale(unit, HALF_LENGTH - step), vec_scale(across, step)),
                        vec_sub(vec_scale(unit, HALF_LENGTH - step), vec_scale(across, step))};
        for (int i = 0; i < (step < HEAD ? 3 : 1); i++) {
            canvas_dot(canvas,
                       (SDL_Point){centre.x + (int)lround(points[i].x),
                                   centre.y + (int)lround(points[i].y)},
                       2, colour);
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
        draw_arrow(canvas, centre, HEADINGS[player->down].unit, ROSE);
    } else {
        canvas_dot(canvas, centre, 4, ROSE);
    }
}

static void draw_table(const Canvas *canvas, const View *view, const Trail *trail, int rows,
                       SDL_Point corner)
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
    // Each dot of the trail is numbered with its row: on the left going up, on the right coming
    // down.
    for (int row = 0; row < rows && row < trail->count; row++) {
        SDL_Point at = view_point(view, trail->first[row].position);
        int side = trail->first[row].velocity.y > 0 ? 1 : -1;
        font_print(canvas, at.x + 18 * side, at.y - LINE_HEIGHT / 2, (Pen){MIST, ALIGN_CENTRE},
                   "%d", row);
    }
}

void draw_instruments(const Canvas *canvas, const View *view, const Frame *frame,
                      const Trail *trail)
{
    SDL_Rect panel = {22, 22, 164, 6 * LINE_HEIGHT + 7};
    if (frame->file->instruments) {
        draw_trail(canvas, view, trail);
        draw_readout(canvas, frame, panel);
    }
    if (frame->file->table_rows > 0) {
        draw_table(canvas, view, trail, frame->file->table_rows,
                   (SDL_Point){panel.x, panel.y + panel.h + 6});
    }
}
