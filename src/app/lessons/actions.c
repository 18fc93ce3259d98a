#include "actions.h"

#include "layout.h"
#include "tuning/tuning_edit.h"
#include "widgets/interact.h"

void lesson_react(Ui *ui, Events events)
{
    LessonUi *lesson_ui = ui->lesson_ui;
    const LessonActor *actor = &lesson_ui->state.actors[lesson_ui->state.watched];
    cat_motion_react(&lesson_ui->cats[lesson_ui->state.watched], events,
                     player_falling_speed(&actor->previous.player));
    audio_react(&ui->audio, events);
}

static void play_by_hand(Ui *ui, bool by_hand)
{
    controls_forget_presses(&ui->controls, 0); // the key that chose this must not also jump
    ui->lesson_ui->pointed = 0;
    lesson_play_by_hand(&ui->lesson_ui->state, by_hand);
}

static void turn_to(Ui *ui, LessonPageId page)
{
    lesson_turn_to(&ui->lesson_ui->state, page);
    widgets_focus(&ui->widgets, lesson_first_focus(&ui->lesson_ui->state));
}

// Undo, in the tuner, brings its changes back. Values from --set or a preset stay in the game, and
// only the lesson stops using them.
static void reset_tuning(Ui *ui)
{
    LessonUi *lesson_ui = ui->lesson_ui;
    edit_use(&ui->game, ui->game.tunings.own);
    edit_reset(&ui->game, NULL);
    lesson_ui->game_tuning = *game_tuning(&ui->game);
    lesson_retune(&lesson_ui->state, &lesson_ui->state.shipped);
    turn_to(ui, PAGE_GOAL);
}

static void nudge_control(LessonState *state, int index, int steps)
{
    lesson_set_control(state, index,
                       state->control_values[state->page][index] +
                           steps * lesson_page(state)->controls[index].step);
}

static void flip_switch(LessonState *state, int index)
{
    const LessonControl *control = &lesson_page(state)->controls[index];
    double value = state->control_values[state->page][index];
    lesson_set_control(state, index,
                       value >= control->most ? control->least : value + control->step);
}

static void drag_control(LessonState *state, int index, double position)
{
    const LessonControl *control = &lesson_page(state)->controls[index];
    double along = control->names[0] ? floor(position * control_positions(control)) * control->step
                                     : position * (control->most - control->least);
    lesson_set_control(state, index, control->least + along);
}

// One pointer cannot hold two buttons, so a cat keeps running until its arrow is pressed again.
static Input buttons_that_stay_on(const LessonState *state)
{
    return state->lesson->buttons & BUTTON_JUMP ? BUTTON_LEFT | BUTTON_RIGHT : 0;
}

static void point_at_button(Ui *ui, Input button)
{
    LessonUi *lesson_ui = ui->lesson_ui;
    Input staying = buttons_that_stay_on(&lesson_ui->state);
    lesson_ui->pointed =
        button & staying ? button & (Input)~lesson_ui->pointed : lesson_ui->pointed | button;
    ui->controls.tapped |= button & (Input)~staying; // a tap may end within this frame
}

static Request go_on(Ui *ui)
{
    const LessonUi *lesson_ui = ui->lesson_ui;
    if (lesson_ui->state.page + 1 < PAGES_IN_A_LESSON) {
        turn_to(ui, lesson_ui->state.page + 1);
        return STAY;
    }
    return lesson_ui->lesson + 1 < COURSE_LENGTH ? PLAY_LESSON(lesson_ui->lesson + 1)
                                                 : OPEN(SCREEN_LESSONS);
}

static Request press(Ui *ui, WidgetId id)
{
    LessonUi *lesson_ui = ui->lesson_ui;
    LessonState *state = &lesson_ui->state;
    if (id.kind != LESSON_BUTTON && id.kind != LESSON_STEP) {
        audio_play(&ui->audio, SOUND_MENU_SELECT);
    }
    switch ((LessonWidgetKind)id.kind) {
    case LESSON_LIST:
        return OPEN(SCREEN_LESSONS);
    case LESSON_TUNER:
        return OPEN(SCREEN_TUNER);
    case LESSON_OTHER_LESSON:
        return PLAY_LESSON(lesson_ui->lesson + id.index);
    case LESSON_CONTINUE:
        return go_on(ui);
    case LESSON_PAGE:
        turn_to(ui, (LessonPageId)id.index);
        break;
    case LESSON_CHOICE: // a prediction cannot be changed while it is coming true
        lesson_answer(state, lesson_awaits_answer(state) ? id.index : state->answer);
        break;
    case LESSON_CONTROL:
        if (state->goal_met) {
            return go_on(ui);
        }
        if (lesson_page(state)->controls[id.index].names[0]) {
            flip_switch(state, id.index);
        } else {
            lesson_restart(state);
        }
        break;
    case LESSON_ACTOR:
        state->watched = id.index;
        break;
    case LESSON_PAUSE:
        state->paused = !state->paused;
        break;
    case LESSON_STEP:
        lesson_react(ui, lesson_step(state));
        break;
    case LESSON_SLOW:
        state->slow = !state->slow;
        break;
    case LESSON_AGAIN:
        lesson_ui->pointed = 0;
        lesson_restart(state);
        break;
    case LESSON_BY_HAND:
        play_by_hand(ui, !state->by_hand);
        break;
    case LESSON_BUTTON:
        point_at_button(ui, (Input)id.index);
        break;
    case LESSON_RESET_TUNING:
        reset_tuning(ui);
        break;
    }
    return STAY;
}

// The buttons belong to the actors. A cat has no use for Down, so that works the switch.
static void handle_by_hand(Ui *ui, Action action)
{
    LessonState *state = &ui->lesson_ui->state;
    bool b_plays = binding_of(ui->controls.options->pad, PAD_B) >= 0;
    if (action.kind == ACTION_PAUSE || action.kind == ACTION_LEAVE ||
        (action.kind == ACTION_BACK && !b_plays)) {
        play_by_hand(ui, false);
        widgets_focus(&ui->widgets, (WidgetId){LESSON_BY_HAND});
    } else if (action.kind == ACTION_DOWN && (action.from_key || action.from_pad) &&
               !action.repeat && lesson_page(state)->controls[0].names[0]) {
        flip_switch(state, 0);
    }
}

Request lesson_handle(Ui *ui, Action action)
{
    LessonUi *lesson_ui = ui->lesson_ui;
    LessonState *state = &lesson_ui->state;
    if (lesson_ui->covered) { // what the tuner passes down is meant for the level that it shows
        return PASS;
    }
    LessonLayout layout;
    lesson_lay_out(&layout, ui);
    Action meant = state->by_hand ? action : arrows_for_widgets(action);
    WidgetEvent event = widgets_handle(&ui->widgets, &layout.widgets, meant);
    if (meant.kind == ACTION_NUDGE || meant.kind == ACTION_NEXT_WIDGET) {
        audio_play(&ui->audio, SOUND_MENU_MOVE);
    }
    if (event.kind == WIDGET_PRESSED || action.kind == ACTION_RESTART) {
        return press(ui, event.kind == WIDGET_PRESSED ? event.id : (WidgetId){LESSON_AGAIN});
    }
    if (action.kind == ACTION_TOGGLE_TUNER) {
        return OPEN(SCREEN_TUNER);
    }
    if (event.kind == WIDGET_STEPPED) {
        nudge_control(state, event.id.index, event.steps);
    } else if (event.kind == WIDGET_GRABBED || event.kind == WIDGET_DRAGGED) {
        drag_control(state, event.id.index, event.position);
    } else if (action.kind == ACTION_END_CLICK || action.kind == ACTION_FOCUS_LOST) {
        lesson_ui->pointed &= buttons_that_stay_on(state);
    } else if (state->by_hand) {
        handle_by_hand(ui, action);
    } else if (action_goes_back(action)) {
        return OPEN(SCREEN_LESSONS);
    }
    return STAY;
}
