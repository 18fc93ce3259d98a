// Playing a level. It is the bottom of the stack.
#include "draw/hud.h"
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

static void draw(const Ui *ui)
{
    const View *view = &ui->scene.camera.view;
    Frame frame = game_frame(&ui->game);
    if (game_is_over(&ui->game) && game_leads_on(&ui->game)) {
        draw_room_result(&ui->game, &ui->canvas, view);
    } else {
        draw_level_title(&ui->canvas, view, frame.file, ui->game.seconds_open);
    }
    draw_sign_text(&ui->canvas, view, &frame, &ui->controls);
    draw_hint(&ui->game, &ui->canvas, view, &ui->controls);
}

const Screen PLAY_SCREEN = {.handle = handle, .tick = ui_play_tick, .draw = draw};
