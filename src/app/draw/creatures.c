#include "creatures.h"

#include "bits.h"

enum { CAT_IDLE, CAT_RUN, CAT_RISE, CAT_FALL, CAT_SLIDE, CAT_DEATH };
enum { CAT_CELL = 24, CAT_BOX = 14, THING_CELL = 16, SMOOTH_BALL = 4, DRONE = 5 };

void cat_motion_react(CatMotion *motion, Events events, double falling_speed_before)
{
    if (events_have(events, EVENT_LAND)) {
        motion->squash = clamp(falling_speed_before / 1100, 0.08, 0.32);
    }
    if (events_have(events, EVENT_JUMP) || events_have(events, EVENT_STOMP)) {
        motion->squash = -0.22;
    }
    if (events_have(events, EVENT_SPRING) || events_have(events, EVENT_RESPAWN)) {
        motion->squash = -0.35;
    }
}

void cat_motion_update(CatMotion *motion, const Player *player, double seconds)
{
    motion->squash *= exp(-11 * seconds);
    motion->stride +=
        clamp(fabs(player->body.velocity.on[player_run_axis(player)]), 60, 260) * seconds;
    motion->dead_seconds = player->state == PLAYER_DEAD ? motion->dead_seconds + seconds : 0;
}

double degrees_for_gravity(Direction down)
{
    static const double DEGREES[DIRECTION_COUNT] = {0, 180, 90, 270, 45, 315, 135, 225};
    return DEGREES[down];
}

// Sprites face right, and turning one upside down or to the right makes it face the other way.
static Pose standing_pose(Direction down, int facing)
{
    bool turned_about = down == DIRECTION_UP || down == DIRECTION_RIGHT;
    return (Pose){.degrees = degrees_for_gravity(down), .mirrored = (facing < 0) != turned_about};
}

// Draws a sprite of `size` with its bottom edge on the floor side of a body's box.
static void draw_standing(const Canvas *canvas, const View *view, Sprite sprite, Vec centre,
                          double half, Vec size, Pose pose)
{
    SDL_Point at = view_point(view, centre);
    int width = 2 * (int)lround(size.x / 2);
    int height = (int)lround(size.y);
    SDL_Rect to = {at.x - width / 2, at.y + (int)lround(half * view->zoom) - height, width, height};
    pose.pivot = (SDL_Point){at.x - to.x, at.y - to.y};
    canvas_sprite_posed(canvas, sprite, to, pose);
}

static Sprite cat_sprite(const Frame *frame, const CatMotion *motion)
{
    const Player *player = &frame->world->player;
    if (player->state == PLAYER_DEAD) {
        return (Sprite){SHEET_CAT, (int)min_of(motion->dead_seconds * 16, 5), CAT_DEATH};
    }
    if (!player_grounded(player)) {
        int airborne = player_falling_speed(player) < 0 ? CAT_RISE : CAT_FALL;
        return (Sprite){SHEET_CAT, frame_cycle(frame, 8, 2),
                        player->mode == MODE_WALL ? CAT_SLIDE : airborne};
    }
    if (player->state == PLAYER_ALIVE &&
        fabs(player->body.velocity.on[player_run_axis(player)]) > 5) {
        return (Sprite){SHEET_CAT, (int)fmod(motion->stride / 10, 6), CAT_RUN};
    }
    return (Sprite){SHEET_CAT, frame_cycle(frame, 4, 4), CAT_IDLE};
}

static void draw_round(const Canvas *canvas, const View *view, Sprite sprite, Vec centre,
                       double side)
{
    SDL_Point at = view_point(view, centre);
    int size = (int)lround(side * view->zoom);
    canvas_sprite_posed(canvas, sprite, (SDL_Rect){at.x - size / 2, at.y - size / 2, size, size},
                        (Pose){0});
}

void draw_player(const Canvas *canvas, const View *view, const Frame *frame,
                 const CatMotion *motion, double faded)
{
    const Player *player = &frame->world->player;
    Vec centre = frame_player_position(frame);
    double half = player->body.half.on[HEADINGS[player->down].axis];
    bool is_ball = text_same(frame->file->sprite, "ball");
    if (is_ball || text_same(frame->file->sprite, "drone")) {
        draw_round(canvas, view, THING(ROW_BALL, is_ball ? SMOOTH_BALL : DRONE), centre, 2 * half);
        return;
    }
    // Pixel art is ugly when scaled a little, so a size near the drawn one keeps its pixels.
    double scale = 2 * half * view->zoom / CAT_BOX;
    scale = fabs(scale - round(scale)) < 0.2 ? max_of(round(scale), 0.2) : scale;
    Vec size = vec_scale(vec(1 + motion->squash, 1 - motion->squash), CAT_CELL * scale);
    Pose pose = standing_pose(player->down, player->facing);
    pose.faded = player->grace_ticks > 0 && frame_cycle(frame, 12, 2) ? max_of(faded, 0.5) : faded;
    draw_standing(canvas, view, cat_sprite(frame, motion), centre, half, size, pose);
}

void draw_walkers(const Canvas *canvas, const View *view, const Frame *frame)
{
    for (int i = 0; i < frame->file->level.walker_count; i++) {
        const Walker *walker = &frame->world->movers.walkers[i];
        if (!walker->gone && !bits_have(frame->world->player.stomped, i)) {
            Vec centre =
                frame_position(frame, &frame->previous->movers.walkers[i].body, &walker->body);
            draw_standing(canvas, view, THING(ROW_WALKER, (frame_cycle(frame, 8, 4) + i) % 4),
                          centre, walker->body.half.y,
                          vec(THING_CELL * view->zoom, THING_CELL * view->zoom),
                          standing_pose(walker->down, walker->facing));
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
                       2 * ball->body.half.x * THING_CELL / DRAWN_PX);
        }
    }
}
