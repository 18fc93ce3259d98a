// The lesson's level, with its subjects, their trails and their arrows.
#include "classroom.h"
#include "diagrams.h"
#include "draw/font.h"

#define VELOCITY_COLOUR MINT
#define ACCELERATION_COLOUR ROSE

enum { LEGEND_HEIGHT = 14 };

static Frame frame_of(const Ui *ui, int index)
{
    const Lab *lab = &ui->classroom->lab;
    const Subject *subject = &lab->subjects[index];
    return (Frame){&ui->game.file, &subject->tuning, &subject->previous, &subject->world,
                   lab_between(lab, subject)};
}

// The page's own view, pushed along only as far as keeps the subjects in it, the watched one above
// all. It starts at the picture's corner, and the bar is painted over its top.
static View view_of(const Ui *ui)
{
    enum { BOTTOM = 14 };
    const Lab *lab = &ui->classroom->lab;
    double zoom = lab->lesson->zoom;
    bool flown = lab->by_hand && lab->lesson->buttons & BUTTON_UP; // it needs to see ahead
    Vec margin = flown ? vec(90, 70) : vec(40, 22);
    Vec corner = lab_page(lab)->corner;
    for (int i = 1; i <= lab->subject_count; i++) {
        Frame frame = frame_of(ui, (lab->watched + i) % lab->subject_count);
        Vec at = frame_player_position(&frame);
        corner.x = clamp(corner.x, at.x - (STAGE_RECT.w - margin.x) / zoom, at.x - margin.x / zoom);
        corner.y = clamp(corner.y, at.y - (STAGE_RECT.h - BOTTOM) / zoom, at.y - margin.y / zoom);
    }
    corner.y -= STAGE_RECT.y / zoom;
    return (View){corner, STAGE_RECT.w, STAGE_RECT.y + STAGE_RECT.h, zoom, 1};
}

static void draw_fish(const Canvas *canvas, const View *view, const Lab *lab, double seconds)
{
    SDL_Point at = view_point(view, lab->lesson->fish);
    for (int x = 0; lab_page(lab)->reading != READING_DISTANCE && x < view->width; x += 8) {
        canvas_fill(canvas, (SDL_Rect){x, at.y, 4, 1},
                    with_alpha(lab->goal_met ? MINT : CREAM, 0.5));
    }
    if (lab->goal_met) {
        const char *text = "✓ Caught!";
        Pen pen = {MINT, .outlined = true};
        int furthest = STAGE_RECT.w - font_measure(canvas, pen, text).x - 4;
        font_draw(canvas, SDL_min(at.x + 24, furthest), at.y - 18, pen, text);
    } else {
        canvas_sprite(canvas,
                      FISH(lab->by_hand ? FISH_MISSING : (int)fmod(seconds * 6, FISH_FRAMES)),
                      at.x - 8, at.y - 8);
    }
}

static Vec at_most(Vec arrow, double length)
{
    return vec_scale(arrow, length / max_of(hypot(arrow.x, arrow.y), length));
}

// An arrow that would leave the stage is drawn from further back, so that its head shows.
static void draw_arrow(const Canvas *canvas, SDL_Point from, Vec arrow, SDL_Color colour)
{
    from.x = (int)clamp(from.x, 2 - arrow.x, STAGE_RECT.w - 2 - arrow.x);
    from.y = (int)clamp(from.y, STAGE_RECT.y + LEGEND_HEIGHT - arrow.y, TAGS_RECT.y - 1 - arrow.y);
    draw_vector(canvas, from, arrow, colour);
}

// The page's top speed, and the lesson's own gravity or thrust, each have a set length.
static void draw_arrows(const Canvas *canvas, SDL_Point at, const Lab *lab, const Subject *subject)
{
    enum { SPEED_PX = 44, PULL_PX = 24, LONGEST = 60, ASIDE = 14 };
    const Tuning *shipped = &lab->shipped;
    double speed = max_of(max_of(lab->speeds.most, -lab->speeds.least), 1);
    double pull = shipped->world.gravity > 0 ? shipped->world.gravity : shipped->player.thrust;
    Vec acceleration = vec_scale(subject_acceleration(subject), PULL_PX / max_of(pull, 1));
    bool level = fabs(acceleration.x) > fabs(acceleration.y);
    draw_arrow(canvas, (SDL_Point){at.x + (level ? 0 : ASIDE), at.y - (level ? ASIDE : 0)},
               at_most(acceleration, LONGEST), ACCELERATION_COLOUR);
    draw_arrow(canvas, at,
               at_most(vec_scale(subject->world.player.body.velocity, SPEED_PX / speed), LONGEST),
               VELOCITY_COLOUR);
}

static void draw_legend(const Canvas *canvas, const Lab *lab)
{
    const Subject *subject = &lab->subjects[lab->watched];
    int y = STAGE_RECT.y + 1;
    canvas_fill(canvas, (SDL_Rect){0, STAGE_RECT.y, STAGE_RECT.w, LEGEND_HEIGHT},
                with_alpha(INK, 0.75));
    font_print(canvas, 5, y, (Pen){CREAM}, "tick %d", (int)subject->world.tick);
    font_print(canvas, 58, y, (Pen){CREAM}, "%.2f s", subject->world.movers.time);
    if (lab_pace(lab) != 1) {
        font_print(canvas, 102, y, (Pen){MIST}, lab->paused ? "paused" : "time ×%.2g",
                   lab_pace(lab));
    }
    font_draw(canvas, 174, y, (Pen){VELOCITY_COLOUR}, "→ velocity");
    font_draw(canvas, 236, y, (Pen){ACCELERATION_COLOUR}, "→ acceleration");
    canvas_dot(canvas, (SDL_Point){326, y + 6}, 3, subject_colour(lab->watched));
    font_draw(canvas, 332, y, (Pen){subject_colour(lab->watched)}, "past ticks");
}

void classroom_draw_stage(const Ui *ui)
{
    const Canvas *canvas = &ui->canvas;
    const Classroom *room = ui->classroom;
    const Lab *lab = &room->lab;
    Frame watched = frame_of(ui, lab->watched);
    LevelFile file = ui->game.file;
    file.level = subject_level(&file.level);
    watched.file = &file;
    Scene scene = ui->scene; // its art is borrowed
    scene.camera.view = view_of(ui);
    scene.cat = room->cats[lab->watched];
    SDL_zero(scene.particles);
    const View *view = &scene.camera.view;
    scene_draw(&scene, canvas, &watched, NULL);
    if (lab->page == PAGE_GOAL) {
        draw_fish(canvas, view, lab, ui->game.seconds_open);
    }
    classroom_draw_trails(canvas, view, lab);
    for (int i = 0; i < lab->subject_count; i++) {
        Frame frame = frame_of(ui, i);
        SDL_Point at = view_point(view, frame_player_position(&frame));
        draw_arrows(canvas, at, lab, &lab->subjects[i]);
        draw_player(canvas, view, &frame, &room->cats[i], 0);
        if (lab->subject_count > 1) { // they all look alike, and may have left their labels behind
            canvas_panel(canvas, (SDL_Rect){at.x - 4, at.y - 18, 8, 5}, subject_colour(i), INK);
        }
        if (lab_awaits_answer(lab) && i + 1 == lab->subject_count) {
            font_draw(canvas, at.x + 14, at.y - 20,
                      (Pen){subject_colour(i), .scale = 2, .outlined = true}, "?");
        }
    }
    if (lab->lesson->shows_table && lab->subject_count == 1) {
        font_draw(canvas, 8, STAGE_RECT.y + 17, (Pen){GOLD, .outlined = true},
                  "In this table, minus is up");
        draw_table(canvas, &lab->subjects[0].trail, 1 + (int)lab_page(lab)->seconds,
                   (SDL_Point){6, STAGE_RECT.y + 31});
    }
    draw_legend(canvas, lab);
}
