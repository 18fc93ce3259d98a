#include "stage.h"

#include "draw/font.h"
#include "trails.h"

#define VELOCITY_COLOUR MINT
#define ACCELERATION_COLOUR ROSE

enum { LEGEND_HEIGHT = 14 };

// The pages are drawn for this. Another stage shows more sky, or less.
enum { PAGE_VIEW_HEIGHT = 196 };

static Frame frame_of(const Ui *ui, int index)
{
    const LessonState *state = &ui->lesson_ui->state;
    const LessonActor *actor = &state->actors[index];
    return (Frame){&ui->game.file, &actor->tuning, &actor->previous, &actor->world,
                   lesson_between(state, actor)};
}

// The page's own view, pushed along only as far as keeps the actors in it, the watched one above
// all. It starts at the picture's corner, and the bar is painted over its top.
static View view_of(const Ui *ui, SDL_Rect stage)
{
    enum { BOTTOM = 14 };
    const LessonState *state = &ui->lesson_ui->state;
    double zoom = state->lesson->zoom;
    bool flown = state->by_hand && state->lesson->buttons & BUTTON_UP; // it needs to see ahead
    Vec margin = flown ? vec(90, 70) : vec(40, 22);
    Vec corner = vec_add(lesson_page(state)->corner, vec(0, (PAGE_VIEW_HEIGHT - stage.h) / zoom));
    for (int i = 1; i <= state->actor_count; i++) {
        Frame frame = frame_of(ui, (state->watched + i) % state->actor_count);
        Vec at = frame_player_position(&frame);
        corner.x = clamp(corner.x, at.x - (stage.w - margin.x) / zoom, at.x - margin.x / zoom);
        corner.y = clamp(corner.y, at.y - (stage.h - BOTTOM) / zoom, at.y - margin.y / zoom);
    }
    corner.y -= stage.y / zoom;
    return (View){corner, stage.w, stage.y + stage.h, zoom, 1};
}

static void draw_fish(const Canvas *canvas, const View *view, const LessonState *state,
                      double seconds)
{
    SDL_Point at = view_point(view, state->lesson->fish);
    for (int x = 0; lesson_page(state)->metric != METRIC_DISTANCE && x < view->width; x += 8) {
        canvas_fill(canvas, (SDL_Rect){x, at.y, 4, 1},
                    with_alpha(state->goal_met ? MINT : CREAM, 0.5));
    }
    if (state->goal_met) {
        const char *text = "✓ Caught!";
        Pen pen = {MINT, .outlined = true};
        int furthest = view->width - font_measure(canvas, pen, text).x - 4;
        font_draw(canvas, SDL_min(at.x + 24, furthest), at.y - 18, pen, text);
    } else {
        canvas_sprite(canvas,
                      FISH(state->by_hand ? FISH_MISSING : (int)fmod(seconds * 6, FISH_FRAMES)),
                      at.x - 8, at.y - 8);
    }
}

static Vec at_most(Vec arrow, double length)
{
    return vec_scale(arrow, length / max_of(hypot(arrow.x, arrow.y), length));
}

// `arrow` is in pixels of the picture. One too short to have a direction is left out.
static void draw_vector(const Canvas *canvas, SDL_Point from, Vec arrow, SDL_Color colour)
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

// An arrow that would leave the stage is drawn from further back, so that its head shows.
static void draw_arrow(const Canvas *canvas, SDL_Rect stage, SDL_Point from, Vec arrow,
                       SDL_Color colour)
{
    from.x = (int)clamp(from.x, 2 - arrow.x, stage.w - 2 - arrow.x);
    from.y = (int)clamp(from.y, stage.y + LEGEND_HEIGHT - arrow.y, stage.y + stage.h - 1 - arrow.y);
    draw_vector(canvas, from, arrow, colour);
}

// The page's top speed, and the lesson's own gravity or thrust, each have a set length.
static void draw_arrows(const Canvas *canvas, SDL_Rect stage, SDL_Point at,
                        const LessonState *state, const LessonActor *actor)
{
    enum { SPEED_PX = 44, PULL_PX = 24, LONGEST = 60, ASIDE = 14 };
    const Tuning *shipped = &state->shipped;
    double speed = max_of(max_of(state->speeds.most, -state->speeds.least), 1);
    double pull = shipped->world.gravity > 0 ? shipped->world.gravity : shipped->player.thrust;
    Vec acceleration = vec_scale(actor_acceleration(actor), PULL_PX / max_of(pull, 1));
    bool level = fabs(acceleration.x) > fabs(acceleration.y);
    draw_arrow(canvas, stage, (SDL_Point){at.x + (level ? 0 : ASIDE), at.y - (level ? ASIDE : 0)},
               at_most(acceleration, LONGEST), ACCELERATION_COLOUR);
    draw_arrow(canvas, stage, at,
               at_most(vec_scale(actor->world.player.body.velocity, SPEED_PX / speed), LONGEST),
               VELOCITY_COLOUR);
}

// Keeps a rounding error below zero from showing as -0.0.
static double tidy(double value)
{
    return fabs(value) < 0.05 ? 0 : value;
}

static void draw_table(const Canvas *canvas, const Trail *trail, int rows, SDL_Point corner)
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

static void draw_legend(const Canvas *canvas, SDL_Rect stage, const LessonState *state)
{
    const LessonActor *actor = &state->actors[state->watched];
    int y = stage.y + 1;
    canvas_fill(canvas, (SDL_Rect){0, stage.y, stage.w, LEGEND_HEIGHT}, with_alpha(INK, 0.75));
    font_print(canvas, 5, y, (Pen){CREAM}, "tick %d", (int)actor->world.tick);
    font_print(canvas, 58, y, (Pen){CREAM}, "%.2f s", actor->world.movers.time);
    if (lesson_pace(state) != 1) {
        font_print(canvas, 102, y, (Pen){MIST}, state->paused ? "paused" : "time ×%.2g",
                   lesson_pace(state));
    }
    font_draw(canvas, stage.w - 216, y, (Pen){VELOCITY_COLOUR}, "→ velocity");
    font_draw(canvas, stage.w - 154, y, (Pen){ACCELERATION_COLOUR}, "→ acceleration");
    canvas_dot(canvas, (SDL_Point){stage.w - 64, y + 6}, 3, actor_colour(state->watched));
    font_draw(canvas, stage.w - 58, y, (Pen){actor_colour(state->watched)}, "past ticks");
}

void stage_draw(const Ui *ui, SDL_Rect stage)
{
    const Canvas *canvas = &ui->canvas;
    const LessonUi *lesson_ui = ui->lesson_ui;
    const LessonState *state = &lesson_ui->state;
    Frame watched = frame_of(ui, state->watched);
    LevelFile file = ui->game.file;
    file.level = actor_level(&file.level);
    watched.file = &file;
    Scene scene = ui->scene; // its art is borrowed
    scene.camera.view = view_of(ui, stage);
    scene.cat = lesson_ui->cats[state->watched];
    SDL_zero(scene.particles);
    const View *view = &scene.camera.view;
    scene_draw(&scene, canvas, &watched, NULL);
    if (state->page == PAGE_GOAL) {
        draw_fish(canvas, view, state, ui->game.seconds_open);
    }
    trails_draw(canvas, view, state);
    for (int i = 0; i < state->actor_count; i++) {
        Frame frame = frame_of(ui, i);
        SDL_Point at = view_point(view, frame_player_position(&frame));
        draw_arrows(canvas, stage, at, state, &state->actors[i]);
        draw_player(canvas, view, &frame, &lesson_ui->cats[i], 0);
        if (state->actor_count > 1) { // they all look alike, and may have left their labels behind
            canvas_panel(canvas, (SDL_Rect){at.x - 4, at.y - 18, 8, 5}, actor_colour(i), INK);
        }
        if (lesson_awaits_answer(state) && i + 1 == state->actor_count) {
            font_draw(canvas, at.x + 14, at.y - 20,
                      (Pen){actor_colour(i), .scale = 2, .outlined = true}, "?");
        }
    }
    if (state->lesson->shows_table && state->actor_count == 1) {
        font_draw(canvas, 8, stage.y + 17, (Pen){GOLD, .outlined = true},
                  "In this table, minus is up");
        draw_table(canvas, &state->actors[0].trail, 1 + (int)lesson_page(state)->seconds,
                   (SDL_Point){6, stage.y + 31});
    }
    draw_legend(canvas, stage, state);
}
