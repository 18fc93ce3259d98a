#include "game_view.h"

#include "hud.h"
#include "labels.h"
#include "laws.h"
#include "play/rooms.h"
#include "practice.h"

#define IRIS_SECONDS 0.4

// It closes on the cat as it dies, and opens on it as it starts.
static double iris_openness(const Game *game, const Frame *frame)
{
    const Player *player = &frame->world->player;
    if (is_room(frame->file)) { // only on the way in, so that nothing delays another try
        return 0.15 + game->seconds_open / IRIS_SECONDS;
    }
    if (player->state == PLAYER_DEAD) {
        return clamp(player->respawn_ticks / frame->tuning->world.tick_rate / (IRIS_SECONDS * 0.7),
                     0.15, 1);
    }
    return 0.15 + game->seconds_alive / IRIS_SECONDS;
}

// A ghost is a race only while both runs keep the same time.
static bool shows_ghost(const Game *game)
{
    return game->ghost.running && game->saves.options.ghost && !game->shown_replay &&
           game->ghost.world.movers.time == game->attempt.world.movers.time;
}

// Its ears and tail stick out of its box, but its feet do not.
static SDL_Rect cat_rect(const View *view, const Frame *frame)
{
    const Player *player = &frame->world->player;
    double extra = 3 * view->sprite_px;
    Vec up = vec_scale(HEADINGS[player->down].unit, -extra);
    return view_rect_round(view, vec_add(frame_player_position(frame), up),
                           vec_add(player->body.half, vec(extra, extra)));
}

void draw_game(const Game *game, const Scene *scene, const Canvas *canvas, bool with_iris)
{
    const View *view = &scene->camera.view;
    Frame frame = game_frame(game);
    Frame ghost = {frame.file, frame.tuning, &game->ghost.previous, &game->ghost.world,
                   frame.between};
    scene_draw(scene, canvas, &frame, shows_ghost(game) ? &ghost : NULL);
    draw_saved_ghost(canvas, view, game);
    draw_law_paths(canvas, view, &frame, &game->attempt.trail);
    if (with_iris) {
        draw_iris(canvas, view, view_point(view, frame_player_position(&frame)),
                  iris_openness(game, &frame));
    }
    labels_reserve(canvas, cat_rect(view, &frame));
}
