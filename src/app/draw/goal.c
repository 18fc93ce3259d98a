#include "goal.h"

#include "footing.h"
#include "play/rooms.h"

#define LEAP_SECONDS 0.4
#define LEAVE_SECONDS 0.3

static Box reach_of_finished(const Frame *frame)
{
    return box_grown(body_box(&frame->world->player.body), GOAL_CELL / 2.0);
}

Sprite goal_sprite(const Frame *frame, Box goal)
{
    bool reached = frame->world->player.state == PLAYER_FINISHED &&
                   box_overlaps(reach_of_finished(frame), goal);
    if (room_has_exit(frame->file)) {
        return (Sprite){SHEET_GOAL, 2 * reached + frame_cycle(frame, reached ? 8 : 2, 2), ROW_FLAP};
    }
    return reached ? (Sprite){SHEET_GOAL, 0, ROW_BARE_POLE}
                   : (Sprite){SHEET_GOAL, frame_cycle(frame, 6, 4), ROW_POLE};
}

double goal_cat_faded(const Frame *frame, double seconds)
{
    return room_has_exit(frame->file) ? min_of(seconds / LEAVE_SECONDS, 1) : 0;
}

void draw_caught_fish(const Canvas *canvas, const View *view, const Frame *frame, double seconds)
{
    enum { LEAP_PX = 26, MOUTH_ALONG_PX = 5, MOUTH_DOWN_PX = 4 };
    const Player *player = &frame->world->player;
    const BoxSet *goals = &frame->file->level.sets[BOXES_GOAL];
    if (player->state != PLAYER_FINISHED || room_has_exit(frame->file) || frame->file->goal_edges ||
        goals->count == 0) {
        return;
    }
    int goal = box_set_find(goals, reach_of_finished(frame));
    double px = view->sprite_px;
    Vec mouth = vec_add(
        player->body.position,
        floor_frame(player->down, player->facing * MOUTH_ALONG_PX * px, MOUTH_DOWN_PX * px));
    double done = min_of(seconds / LEAP_SECONDS, 1);
    Vec at = vec_lerp(goal >= 0 ? box_centre(goals->boxes[goal]) : mouth, mouth, done);
    at = vec_add(at, floor_frame(player->down, 0, -4 * done * (1 - done) * LEAP_PX * px));

    SDL_Rect to = view_rect_round(view, at, vec(GOAL_CELL * px / 2, GOAL_CELL * px / 2));
    Pose pose = standing_pose(player->down, player->facing);
    pose.degrees += done < 1 ? 360 * done : 0;
    pose.pivot = (SDL_Point){to.w / 2, to.h / 2};
    canvas_sprite_posed(canvas, (Sprite){SHEET_GOAL, frame_cycle(frame, 12, 4), ROW_CAUGHT_FISH},
                        to, pose);
}
