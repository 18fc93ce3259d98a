// A lesson, over the level that it is taught on. The game's own cat stands still meanwhile, and
// is there for the tuner.
#include "actions.h"
#include "layout.h"
#include "panels.h"
#include "tuning_file.h"
#include "widgets/interact.h"

static void open_lesson(Ui *ui)
{
    LessonUi *lesson_ui = ui->lesson_ui;
    Game *game = &ui->game;
    int lesson = course_find(&game->file);
    if (lesson < 0) { // the tuner has gone to another level, and the app closes this screen
        return;
    }
    Problems problems = {0};
    Tuning shipped = *game_tuning(game);
    if (game->file.tuning_path) {
        tuning_file_load(&shipped, game->file.tuning_path, &problems);
    }
    toast_problems(&game->toast, "", &problems);
    lesson_open(&lesson_ui->state, COURSE[lesson], &game->file.level, &shipped, game_tuning(game));
    lesson_ui->lesson = lesson;
    lesson_ui->levels_loaded = game->levels_loaded;
    lesson_ui->covered = false;
    lesson_ui->pointed = 0;
    lesson_ui->game_tuning = *game_tuning(game);
    widgets_focus(&ui->widgets, lesson_first_focus(&lesson_ui->state));
}

static void covered(Ui *ui)
{
    ui->lesson_ui->covered = true;
    ui->lesson_ui->pointed = 0;
}

// The lesson keeps its own time, since each actor may have its own tick rate.
static Events stand_still(Ui *ui)
{
    (void)ui;
    return (Events){0};
}

static void keep_up_with_game(Ui *ui)
{
    LessonUi *lesson_ui = ui->lesson_ui;
    if (lesson_ui->levels_loaded != ui->game.levels_loaded) {
        open_lesson(ui);
    } else if (!tuning_equal(&lesson_ui->game_tuning, game_tuning(&ui->game))) {
        lesson_retune(&lesson_ui->state, game_tuning(&ui->game));
        lesson_ui->game_tuning = *game_tuning(&ui->game);
        widgets_focus(&ui->widgets, lesson_first_focus(&lesson_ui->state));
    }
}

static void update(Ui *ui, double elapsed_seconds)
{
    LessonUi *lesson_ui = ui->lesson_ui;
    LessonState *state = &lesson_ui->state;
    Saves *saves = &ui->game.saves;
    lesson_ui->covered = false;
    keep_up_with_game(ui);

    Input input = controls_next_input(&ui->controls, false, false) | lesson_ui->pointed;
    if (input & BUTTON_UP && state->lesson->buttons & BUTTON_JUMP && !ui->controls.on_pad &&
        !ui->controls.on_touch) {
        input |= BUTTON_JUMP; // as in the game
    }
    double seconds_before = state->seconds;
    double speed = state->by_hand ? saves->options.speed_percent / 100.0 : 1;
    bool was_met = state->goal_met;
    lesson_react(ui, lesson_advance(state, elapsed_seconds * speed, input));
    for (int i = 0; i < state->actor_count; i++) {
        cat_motion_update(
            &lesson_ui->cats[i], &state->actors[i].world.player, &(View){.sprite_px = 1},
            max_of(state->seconds - seconds_before, 0) + lesson_is_over(state) * elapsed_seconds);
    }
    if (state->goal_met && !was_met) {
        audio_play(&ui->audio, (Sound)EVENT_GOAL);
    }
    if (state->goal_met && !course_is_done(&saves->progress, state->lesson)) {
        course_mark_done(saves, state->lesson, &ui->game.toast);
    }
    LessonLayout layout;
    lesson_lay_out(&layout, ui);
    if (!widgets_find(&layout.widgets, ui->widgets.focus)) {
        widgets_focus(&ui->widgets, lesson_first_focus(state));
    }
}

const Screen LESSON_SCREEN = {.handle = lesson_handle,
                              .draw = panels_draw,
                              .tick = stand_still,
                              .update = update,
                              .opened = open_lesson,
                              .covered = covered,
                              .hides_game = true};
