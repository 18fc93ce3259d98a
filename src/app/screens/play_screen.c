// Playing a level. It is the bottom of the stack.
#include "draw/hud.h"
#include "rooms.h"
#include "screen.h"

static Request handle(Ui *ui, Action action)
{
    switch (action.kind) {
    case ACTION_PAUSE:
    case ACTION_LEAVE:
    case ACTION_FOCUS_LOST:
        return OPEN(SCREEN_PAUSE);
    case ACTION_TOGGLE_TUNER:
        return ui->game.shown_replay ? STAY : OPEN(SCREEN_TUNER);
    case ACTION_RESTART:
        return RESTART;
    default:
        return STAY;
    }
}

// A room has no space to spare, so its hint gives way while the cat is on the move.
static double hint_alpha(const Game *game)
{
    int still_ticks = tuning_ticks(game_tuning(game), 0.75);
    double fade_ticks = 1 + still_ticks / 5.0;
    const Trail *trail = &game->attempt.trail;
    int length = SDL_min(trail_length(trail), still_ticks);
    int still = 0;
    while (still < length && fabs(trail_sample(trail, still)->velocity.x) +
                                     fabs(trail_sample(trail, still)->velocity.y) <
                                 1) {
        still++;
    }
    double just_started = (2.0 * still_ticks - (double)trail->count) / fade_ticks;
    return is_room(&game->file) ? max_of(just_started, (still - still_ticks) / fade_ticks + 1) : 1;
}

static void draw(const Ui *ui)
{
    const View *view = &ui->scene.camera.view;
    Frame frame = game_frame(&ui->game);
    if (game_is_over(&ui->game) && game_leads_on(&ui->game)) {
        draw_room_result(&ui->canvas, view, frame.file, ui->game.result);
    } else {
        draw_level_title(&ui->canvas, view, frame.file, ui->game.seconds_open);
    }
    draw_sign_text(&ui->canvas, view, &frame, &ui->controls);
    if (ui->game.shown_replay) {
        draw_replay_label(&ui->canvas, view, &ui->controls);
    } else {
        draw_hint(&ui->canvas, view, frame.file, &ui->controls, hint_alpha(&ui->game));
    }
}

const Screen PLAY_SCREEN = {.handle = handle, .tick = ui_play_tick, .draw = draw};
