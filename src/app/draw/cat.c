#include "cat.h"

#include "creatures.h"
#include "footing.h"

// The rows of the sheet. They are there twice: on four legs, and then upright.
enum { CAT_IDLE, CAT_RUN, CAT_RISE, CAT_FALL, CAT_SLIDE, CAT_DEATH, CAT_CLIMB, CAT_UPRIGHT };

// In a cell: the box that the cat is drawn to fill, and the lines that are repeated to lengthen it.
enum { CAT_CELL = 24, CAT_BOX = 14, UPRIGHT_BOX_HEIGHT = 22, BACK_COLUMN = 6, BELLY_ROW = 16 };
enum { SMOOTH_BALL = 4, DRONE = 5, CAT_COLUMNS = 6, HURT_FRAMES = 2 };
#define UPRIGHT_FROM 1.3 // height over width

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

void cat_motion_update(CatMotion *motion, const Player *player, const View *view, double seconds)
{
    Vec velocity = vec_scale(player->body.velocity, 1 / view->sprite_px);
    motion->squash *= exp(-11 * seconds);
    motion->stride += seconds * (player->mode == MODE_LADDER
                                     ? min_of(hypot(velocity.x, velocity.y), 130)
                                     : clamp(fabs(velocity.on[player_run_axis(player)]), 60, 260));
    motion->dead_seconds = player->state == PLAYER_DEAD ? motion->dead_seconds + seconds : 0;
    motion->finished_seconds =
        player->state == PLAYER_FINISHED ? motion->finished_seconds + seconds : 0;
}

static Sprite cat_sprite(const Frame *frame, const CatMotion *motion)
{
    const Player *player = &frame->world->player;
    if (player->state == PLAYER_DEAD) {
        return (Sprite){SHEET_CAT, (int)min_of(motion->dead_seconds * 16, 5), CAT_DEATH};
    }
    if (player->mode == MODE_LADDER) {
        return (Sprite){SHEET_CAT, (int)fmod(motion->stride / 8, 4), CAT_CLIMB};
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

// Pixel art is ugly when scaled a little, so a size near the drawn one keeps its pixels.
static double tidy_scale(double scale)
{
    return fabs(scale - round(scale)) < 0.2 ? max_of(round(scale), 0.2) : scale;
}

// The cat cannot fill every shape, so an oblong box shows its corners.
static void draw_box_corners(const Canvas *canvas, SDL_Rect box, SDL_Color colour)
{
    int arm = SDL_clamp(SDL_min(box.w, box.h) / 4, 2, 5);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int low = corner / 2;
        canvas_fill(canvas,
                    (SDL_Rect){box.x + right * (box.w - arm), box.y + low * (box.h - 1), arm, 1},
                    colour);
        canvas_fill(
            canvas,
            (SDL_Rect){box.x + right * (box.w - 1), box.y + (low ? box.h - arm : 1), 1, arm - 1},
            colour);
    }
}

// No one column can be repeated from top to bottom: the tail is parted from the head, the back is
// drawn out behind the head, and the belly between the hind and the front paws.
static void draw_long_cat(const Canvas *canvas, Sprite sprite, SDL_Rect to, Pose pose, int extra)
{
    enum { BACK_ROW = 14, PAWS_ROW = 20, BELLY_COLUMN = 10 };
    const SpriteStretch bands[] = {{AXIS_X, BACK_COLUMN, extra, 0, BACK_ROW, true},
                                   {AXIS_X, BACK_COLUMN, extra, BACK_ROW, PAWS_ROW},
                                   {AXIS_X, BELLY_COLUMN, extra, PAWS_ROW, CAT_CELL}};
    for (size_t i = 0; i < SDL_arraysize(bands); i++) {
        canvas_sprite_stretched(canvas, sprite, to, pose, bands[i]);
    }
}

// A tall box stands the cat on its hind legs. What is then still to fill goes into its body, so
// that its face keeps its shape. `box` is on screen, along the floor and up from it.
static void draw_cat(const Canvas *canvas, Sprite sprite, SDL_Point feet, Vec box, double squash,
                     Pose pose)
{
    bool is_puff = sprite.row == CAT_DEATH && sprite.column >= HURT_FRAMES;
    bool upright = box.y >= UPRIGHT_FROM * box.x && !is_puff;
    Vec drawn = vec(CAT_BOX, upright ? UPRIGHT_BOX_HEIGHT : CAT_BOX);
    double scale = tidy_scale(min_of(box.x / drawn.x, box.y / drawn.y));
    SpriteStretch stretch = {AXIS_Y, BELLY_ROW, 0};
    if (upright) {
        sprite.row += CAT_UPRIGHT;
        stretch.extra = (int)max_of(box.y - drawn.y * scale, 0);
    } else if (box.x > box.y && sprite.row < CAT_SLIDE) {
        stretch = (SpriteStretch){AXIS_X, BACK_COLUMN, (int)max_of(box.x - drawn.x * scale, 0)};
    }
    Vec size = vec_scale(vec(1 + squash, 1 - squash), CAT_CELL * scale);
    size.on[stretch.axis] += stretch.extra;
    SDL_Rect to = standing_rect(feet, size, &pose);
    if (stretch.axis == AXIS_X && stretch.extra > 0) {
        draw_long_cat(canvas, sprite, to, pose, stretch.extra);
    } else {
        canvas_sprite_stretched(canvas, sprite, to, pose, stretch);
    }
}

void draw_player(const Canvas *canvas, const View *view, const Frame *frame,
                 const CatMotion *motion, double faded)
{
    const Player *player = &frame->world->player;
    Body body = player->body;
    body.position = frame_player_position(frame);
    Vec box = vec_scale(
        vec(body.half.on[player_run_axis(player)], body.half.on[HEADINGS[player->down].axis]), 2);
    if (box.x != box.y && player->state == PLAYER_ALIVE) {
        // Light inside dark, to show against any scenery.
        SDL_Rect rect = view_rect_round(view, body.position, body.half);
        draw_box_corners(canvas, (SDL_Rect){rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2},
                         with_alpha(INK, 0.5 * (1 - faded)));
        draw_box_corners(canvas, rect, with_alpha(CREAM, 0.8 * (1 - faded)));
    }
    bool is_ball = text_same(frame->file->sprite, "ball");
    if (is_ball || text_same(frame->file->sprite, "drone")) {
        draw_round(canvas, view, THING(ROW_BALL, is_ball ? SMOOTH_BALL : DRONE), body.position,
                   body_size(&body));
        return;
    }
    Footing footing = player->mode == MODE_LADDER
                          ? (Footing){0}
                          : footing_of(&player->body, player->down, &frame->file->level);
    Pose pose = standing_pose(player->down, player->facing);
    pose.degrees += box.y < UPRIGHT_FROM * box.x ? footing.degrees : 0;
    pose.faded = player->grace_ticks > 0 && frame_cycle(frame, 12, 2) ? max_of(faded, 0.5) : faded;
    SDL_Point feet = feet_on_screen(view, body.position, player->down, box.y / 2 + footing.drop);
    Sprite sprite = cat_sprite(frame, motion);
    draw_cat(canvas, sprite, feet, vec_scale(box, view->zoom), motion->squash, pose);
    if (frame->file->level.sets[BOXES_LAW].count > 0 && player->state == PLAYER_ALIVE) {
        bool spent = player->bend_used && !player->bending;
        Sprite collar = {SHEET_COLLAR, sprite.column + spent * CAT_COLUMNS, sprite.row};
        draw_cat(canvas, collar, feet, vec_scale(box, view->zoom), motion->squash, pose);
    }
}
