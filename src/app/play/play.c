#include "app.h"

const Tuning *play_tuning(const App *app)
{
    const Play *play = &app->play;
    return play->shown ? replay_tuning(play->shown, play->attempt.world.tick)
                       : desk_tuning(&app->desk);
}

Frame play_frame(const App *app)
{
    const Play *play = &app->play;
    const Tuning *tuning = play_tuning(app);
    return (Frame){&play->file, tuning, &play->attempt.previous, &play->attempt.world,
                   ticker_between(&play->ticker, 1 / tuning->world.tick_rate)};
}

void play_restart(App *app)
{
    Play *play = &app->play;
    const Tuning *tuning = play->shown ? replay_tuning(play->shown, 0) : play_tuning(app);
    attempt_start(&play->attempt, &play->file, tuning);
    play->ticker = (Ticker){0};
    recorder_tick(&play->recorder, &play->attempt.world, (Events){0});
    Frame frame = play_frame(app);
    scene_reset(&play->scene, &frame);
}

static Input next_input(App *app, const Tuning *tuning)
{
    const World *world = &app->play.attempt.world;
    if (app->play.shown) {
        return script_input(&app->play.shown->script, world->tick);
    }
    return controls_next_input(&app->controls, player_up_jumps(&world->player, tuning));
}

void play_tick(App *app)
{
    Play *play = &app->play;
    const Tuning *tuning = play_tuning(app);
    bool over = play->attempt.world.player.state == PLAYER_FINISHED;
    Events events =
        attempt_step(&play->attempt, &play->file.level, tuning, next_input(app, tuning));
    if (!over) {
        recorder_tick(&play->recorder, &play->attempt.world, events);
    }
    Frame frame = play_frame(app);
    scene_react(&play->scene, &frame, events, app->options.shake);
}

void play_update(App *app, double elapsed_seconds, int width)
{
    Play *play = &app->play;
    ticker_add(&play->ticker, elapsed_seconds);
    while (ticker_take(&play->ticker, 1 / play_tuning(app)->world.tick_rate)) {
        play_tick(app);
    }
    recorder_flush(&play->recorder);
    Frame frame = play_frame(app);
    scene_update(&play->scene, &frame, width, min_of(elapsed_seconds, LONGEST_FRAME_SECONDS));
}

void play_draw(const App *app)
{
    const Play *play = &app->play;
    Frame frame = play_frame(app);
    scene_draw(&play->scene, &app->canvas, &frame, NULL);
    draw_sign_text(&app->canvas, &play->scene.camera.view, &frame);
    draw_instruments(&app->canvas, &play->scene.camera.view, &frame, &play->attempt.trail);
}

void play_draw_banners(const App *app, int width)
{
    int y = banner_draw(&app->canvas, &desk_active(&app->desk)->problems,
                        "The tuning was not reloaded. The last good values stay.", 0, width);
    banner_draw(&app->canvas, &app->play.problems,
                "The level was not reloaded. The last good one stays.", y, width);
}
