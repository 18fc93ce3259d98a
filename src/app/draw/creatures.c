#include "creatures.h"

#include "bits.h"
#include "footing.h"

enum { THING_CELL = 16 };

void draw_round(const Canvas *canvas, const View *view, Sprite sprite, Vec centre, Vec size)
{
    canvas_sprite_posed(canvas, sprite, view_rect_round(view, centre, vec_scale(size, 0.5)),
                        (Pose){0});
}

static void draw_walker(const Canvas *canvas, const View *view, const Frame *frame, int index)
{
    const Walker *walker = &frame->world->movers.walkers[index];
    Vec centre = frame_position(frame, &frame->previous->movers.walkers[index].body, &walker->body);
    Footing footing = footing_of(&walker->body, walker->down, &frame->file->level);
    Pose pose = standing_pose(walker->down, walker->facing);
    pose.degrees += footing.degrees;
    SDL_Point feet = feet_on_screen(view, centre, walker->down, walker->body.half.y + footing.drop);
    SDL_Rect to = standing_rect(feet, vec_scale(vec(THING_CELL, THING_CELL), view->zoom), &pose);
    canvas_sprite_posed(canvas, THING(ROW_WALKER, (frame_cycle(frame, 8, 4) + index) % 4), to,
                        pose);
}

void draw_walkers(const Canvas *canvas, const View *view, const Frame *frame)
{
    for (int i = 0; i < frame->file->level.walker_count; i++) {
        if (!frame->world->movers.walkers[i].gone && !bits_have(frame->world->player.stomped, i)) {
            draw_walker(canvas, view, frame, i);
        }
    }
}

void draw_balls(const Canvas *canvas, const View *view, const Frame *frame)
{
    enum { DRAWN_PX = 14 }; // of the ball, in its cell
    for (int i = 0; i < frame->file->level.ball_count; i++) {
        const Ball *ball = &frame->world->movers.balls[i];
        if (!ball->gone) {
            Vec centre = frame_position(frame, &frame->previous->movers.balls[i].body, &ball->body);
            draw_round(canvas, view, THING(ROW_BALL, frame_cycle(frame, 12, 4)), centre,
                       vec_scale(body_size(&ball->body), (double)THING_CELL / DRAWN_PX));
        }
    }
}
