#include "app.h"

#define SECONDS_BEFORE_RESULTS 0.9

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
                   app->tuner.paused ? 1
                                     : ticker_between(&play->ticker, 1 / tuning->world.tick_rate)};
}

bool play_is_over(const Play *play)
{
    const World *world = &play->attempt.world;
    return world->player.state == PLAYER_FINISHED ||
           (play->shown && world->tick >= script_ticks(&play->shown->script));
}

void play_restart(App *app)
{
    Play *play = &app->play;
    const Tuning *tuning = play->shown ? &play->shown->retunes[0].tuning : play_tuning(app);
    attempt_start(&play->attempt, &play->file, tuning);
    ghost_start(&play->ghost, &play->file, tuning, app->folders);
    recorder_tick(&play->recorder, &play->attempt.world, (Events){0});
    play->ticker = (Ticker){0};
    play->seconds_alive = 0;
    Frame frame = play_frame(app);
    scene_reset(&play->scene, &frame);
}

// Behind the title the cat runs by itself, with a hop and a leap by turns.
static Input title_input(const World *world)
{
    double beat = fmod(world->movers.time, 3.2);
    return (beat > 0.9 && beat < 0.98) || (beat > 2 && beat < 2.6) ? BUTTON_RIGHT | BUTTON_JUMP
                                                                   : BUTTON_RIGHT;
}

static Input next_input(App *app, const Tuning *tuning)
{
    const World *world = &app->play.attempt.world;
    if (app->play.shown) {
        return script_input(&app->play.shown->script, world->tick);
    }
    return app_at_title(app)
               ? title_input(world)
               : controls_next_input(&app->controls, player_up_jumps(&world->player, tuning));
}

// This is saved in the very tick of the goal, so that killing the game loses no finished level.
static void finish(App *app)
{
    Play *play = &app->play;
    if (play->shown) {
        play->result = (Result){.seconds = play->attempt.world.movers.time};
        return;
    }
    play->result =
        saves_finish_level(&app->saves, &play->file, &play->attempt, app->folders, &app->toast);
    Problems problems = {0};
    recorder_keep(&play->recorder, &play->attempt.replay, true, &problems);
    toast_problems(&app->toast, "The replay could not be saved.", &problems);
}

void play_tick(App *app)
{
    Play *play = &app->play;
    const Tuning *tuning = play_tuning(app);
    bool was_over = play_is_over(play);
    if (was_over && play->attempt.world.player.state != PLAYER_FINISHED) {
        play->attempt.previous = play->attempt.world; // a replay that has run out stands still
        return;
    }
    Events events =
        attempt_step(&play->attempt, &play->file.level, tuning, next_input(app, tuning));
    ghost_step(&play->ghost, &play->file.level);
    if (!was_over) {
        recorder_tick(&play->recorder, &play->attempt.world, events);
    }
    if (!was_over && play_is_over(play)) {
        finish(app);
    }

    Frame frame = play_frame(app);
    scene_react(&play->scene, &frame, events, app->saves.options.shake);
    tuner_react(&app->tuner, &play->attempt.world, events);
    if (!app_at_title(app)) {
        audio_react(&app->audio, events);
    }
    play->seconds_alive = events_have(events, EVENT_RESPAWN) ? 0 : play->seconds_alive;
}

void play_update(App *app, double elapsed_seconds, double speed, int width)
{
    Play *play = &app->play;
    ticker_add(&play->ticker, elapsed_seconds * speed);
    while (speed > 0 && ticker_take(&play->ticker, 1 / play_tuning(app)->world.tick_rate)) {
        play_tick(app);
    }
    recorder_flush(&play->recorder);
    Frame frame = play_frame(app);
    scene_update(&play->scene, &frame, width, elapsed_seconds, elapsed_seconds * speed);

    play->seconds_open += elapsed_seconds;
    play->seconds_alive += elapsed_seconds;
    play->seconds_over = play_is_over(play) ? play->seconds_over + elapsed_seconds : 0;
    if (play->seconds_over > SECONDS_BEFORE_RESULTS && app->menus.depth == 0) {
        menus_push(app, &RESULTS_SCREEN);
    }
}
