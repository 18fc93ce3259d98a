// A lesson, over the level that it is taught on. The game's own cat stands still meanwhile, and
// is there for the tuner.
#include "classroom.h"
#include "tuning_file.h"

static void open_lab(Ui *ui)
{
    Classroom *room = ui->classroom;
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
    lab_open(&room->lab, COURSE[lesson], &game->file.level, &shipped, game_tuning(game));
    room->lesson = lesson;
    room->levels_loaded = game->levels_loaded;
    room->covered = false;
    room->pointed = 0;
    room->hover = room->grabbed = (PartId){PART_NONE};
    room->focus = classroom_first_focus(room);
}

static void covered(Ui *ui)
{
    ui->classroom->covered = true;
    ui->classroom->pointed = 0;
    ui->classroom->grabbed = (PartId){PART_NONE};
}

// The lab keeps its own time, since each subject may have its own tick rate.
static Events stand_still(Ui *ui)
{
    (void)ui;
    return (Events){0};
}

static void keep_up_with_game(Ui *ui)
{
    Classroom *room = ui->classroom;
    if (room->levels_loaded != ui->game.levels_loaded) {
        open_lab(ui);
    } else if (!tuning_equal(&room->lab.in_force, game_tuning(&ui->game))) {
        lab_retune(&room->lab, game_tuning(&ui->game));
        room->focus = classroom_first_focus(room);
    }
}

static void update(Ui *ui, double elapsed_seconds)
{
    Classroom *room = ui->classroom;
    Lab *lab = &room->lab;
    Saves *saves = &ui->game.saves;
    room->covered = false;
    keep_up_with_game(ui);

    Input input = controls_next_input(&ui->controls, false, false) | room->pointed;
    if (input & BUTTON_UP && lab->lesson->buttons & BUTTON_JUMP && !ui->controls.on_pad &&
        !ui->controls.on_touch) {
        input |= BUTTON_JUMP; // as in the game
    }
    double seconds_before = lab->seconds;
    double speed = lab->by_hand ? saves->options.speed_percent / 100.0 : 1;
    bool was_met = lab->goal_met;
    classroom_react(ui, lab_advance(lab, elapsed_seconds * speed, input));
    for (int i = 0; i < lab->subject_count; i++) {
        cat_motion_update(&room->cats[i], &lab->subjects[i].world.player, &(View){.sprite_px = 1},
                          max_of(lab->seconds - seconds_before, 0) +
                              lab_is_over(lab) * elapsed_seconds);
    }
    if (lab->goal_met && !was_met) {
        audio_play(&ui->audio, (Sound)EVENT_GOAL);
    }
    if (lab->goal_met && !course_is_done(&saves->progress, lab->lesson)) {
        course_mark_done(saves, lab->lesson, &ui->game.toast);
    }
    Parts parts = classroom_parts(room);
    room->focus = parts_find(&parts, room->focus) ? room->focus : classroom_first_focus(room);
}

const Screen LESSON_SCREEN = {.handle = classroom_handle,
                              .draw = classroom_draw,
                              .tick = stand_still,
                              .update = update,
                              .opened = open_lab,
                              .covered = covered,
                              .hides_game = true};
