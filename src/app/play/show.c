#include "app.h"
#include "draw/hud.h"

#define IRIS_SECONDS 0.4

// It closes on the cat as it dies, and opens on it as it starts.
static double iris_openness(const Play *play, const Frame *frame)
{
    const Player *player = &frame->world->player;
    if (player->state == PLAYER_DEAD) {
        return clamp(player->respawn_ticks / frame->tuning->world.tick_rate / (IRIS_SECONDS * 0.7),
                     0.15, 1);
    }
    return 0.15 + play->seconds_alive / IRIS_SECONDS;
}

// A ghost is a race only while both runs keep the same time.
static bool shows_ghost(const App *app)
{
    const Play *play = &app->play;
    return play->ghost.running && app->saves.options.ghost && !play->shown &&
           play->ghost.world.movers.time == play->attempt.world.movers.time;
}

void play_draw(const App *app)
{
    const Play *play = &app->play;
    const Canvas *canvas = &app->canvas;
    const View *view = &play->scene.camera.view;
    Frame frame = play_frame(app);
    Frame ghost = {frame.file, frame.tuning, &play->ghost.previous, &play->ghost.world,
                   frame.between};

    scene_draw(&play->scene, canvas, &frame, shows_ghost(app) ? &ghost : NULL);
    if (!app->tuner.open) { // it would hide the very thing being studied
        draw_iris(canvas, view, view_point(view, frame_player_position(&frame)),
                  iris_openness(play, &frame));
    }
    if (app_at_title(app)) {
        return;
    }
    draw_instruments(canvas, view, &frame, &play->attempt.trail);
    draw_hud(canvas, view, &frame,
             play_is_over(play) ? play->result.seconds : frame.world->movers.time);
    if (app->menus.depth == 0 && !app->tuner.open) {
        draw_level_title(canvas, view, &play->file, play->seconds_open);
        draw_sign_text(canvas, view, &frame);
        if (play->shown) {
            draw_replay_label(canvas, view);
        } else {
            draw_hint(canvas, view, &play->file);
        }
    } else if (app->menus.depth == 0) {
        draw_short_hint(canvas, view, &play->file);
    }
}

void play_draw_banners(const App *app, int width)
{
    int y = banner_draw(&app->canvas, &desk_active(&app->desk)->problems,
                        "The tuning was not reloaded. The last good values stay.", 0, width);
    banner_draw(&app->canvas, &app->play.problems,
                "The level was not reloaded. The last good one stays.", y, width);
}
