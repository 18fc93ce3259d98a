// The lessons in the real app, by keyboard alone, mouse alone and pad alone.
#include "draw/font.h"
#include "driver.h"
#include "lessons/card.h"
#include "tuning/tuning_edit.h"

static App *app;
static const LessonState *taught;

static void open_level(const char *level)
{
    app = driver_launch((Launch){.level = level});
    taught = &app->lesson_ui.state;
}

static ScreenId top(void)
{
    return screens_top_id(&app->screens);
}

static void taps(SDL_Scancode key, int count)
{
    for (int i = 0; i < count; i++) {
        key_tap(key);
    }
}

static Widget widget_of(int kind, int index)
{
    LessonLayout layout;
    lesson_lay_out(&layout, &app->ui);
    const Widget *widget = widgets_find(&layout.widgets, (WidgetId){kind, index});
    assert_non_null(widget);
    return *widget;
}

static void mouse(Uint32 type, int x, int y)
{
    mouse_event(type, (SDL_Point){x, y}, 1);
}

static void touch(int kind, int index)
{
    click_at(middle_of_rect(widget_of(kind, index).rect), 1);
}

static bool is_done(int lesson)
{
    return course_is_done(&app->ui.game.saves.progress, COURSE[lesson]);
}

TEST(the_keyboard_goes_from_the_title_through_a_lesson_which_then_stays_done)
{
    open_level(NULL);
    screens_obey(&app->screens, OPEN(SCREEN_LESSONS));
    key_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->ui.game.file.name, "lessons/constant-fall");
    taps(SDL_SCANCODE_DOWN, 2);
    key_tap(SDL_SCANCODE_RETURN);
    driver_wait(2);
    assert_true(taught->explained && taught->answer == 2);
    key_tap(SDL_SCANCODE_RETURN);
    driver_wait(2);
    assert_false(is_done(0));
    taps(SDL_SCANCODE_LEFT, 5);
    driver_wait(2);
    assert_true(is_done(0));
    key_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(taught->page, PAGE_FAULT);
    key_tap(SDL_SCANCODE_UP);
    key_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->ui.game.file.name, "lessons/acceleration");
    key_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(top(), SCREEN_LESSONS);
    key_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(top(), SCREEN_TITLE);

    open_level(NULL);
    screens_obey(&app->screens, OPEN(SCREEN_LESSONS));
    assert_true(is_done(0) && !is_done(1));
    assert_int_equal(app->ui.widgets.focus.index, 1);
}

TEST(the_mouse_meets_a_goal_and_leaves_no_tuning_to_save)
{
    open_level("lessons/jump");
    touch(LESSON_CHOICE, 1);
    driver_wait(2.1);
    touch(LESSON_CONTINUE, (int)taught->page);
    SDL_Rect track = widget_of(LESSON_CONTROL, 0).track;
    mouse(SDL_MOUSEBUTTONDOWN, track.x + track.w, track.y);
    mouse(SDL_MOUSEMOTION, track.x + track.w * 3 / 16, track.y - 40);
    mouse(SDL_MOUSEBUTTONUP, 0, 0);
    mouse(SDL_MOUSEMOTION, track.x, track.y);
    driver_wait(2.1);
    assert_near(taught->actors[0].tuning.world.gravity, 3750, 0);
    assert_true(taught->goal_met);
    assert_near(game_tuning(&app->ui.game)->world.gravity, 6000, 0);
    screens_obey(&app->screens, QUIT);
    assert_true(app->screens.quitting);
}

// With the tremor of a real hand, which must not drag the slider.
static void click_in(SDL_Rect rect)
{
    mouse(SDL_MOUSEBUTTONDOWN, rect.x + rect.w / 2, rect.y + rect.h / 2);
    mouse(SDL_MOUSEMOTION, rect.x + rect.w / 2 + 1, rect.y + rect.h / 2);
    mouse(SDL_MOUSEBUTTONUP, rect.x + rect.w / 2 + 1, rect.y + rect.h / 2);
    driver_wait(TICK);
}

static void check_arrows(int index)
{
    const LessonControl *control = &lesson_page(taught)->controls[index];
    const double *value = &taught->control_values[taught->page][index];
    Widget widget = widget_of(LESSON_CONTROL, index);
    double start = control->least + 2 * control->step;
    lesson_set_control(&app->lesson_ui.state, index, start);
    click_in(widget.less);
    assert_near(*value, start - control->step, 1e-9);
    click_in(widget.more);
    assert_near(*value, start, 1e-9);
    click_in((SDL_Rect){widget.rect.x, widget.rect.y, 40, LINE_HEIGHT}); // its name
    assert_near(*value, start, 1e-9);
}

TEST(each_arrow_of_every_slider_steps_once_in_its_direction)
{
    open_level(COURSE[0]->level);
    for (int i = 0; i < COURSE_LENGTH; i++) {
        for (int page = PAGE_GOAL; page < PAGES_IN_A_LESSON; page++) {
            touch(LESSON_PAGE, page);
            const LessonControl *controls = lesson_page(taught)->controls;
            for (int p = 0; p < MOST_CONTROLS && controls[p].key; p++) {
                if (!controls[p].names[0]) {
                    check_arrows(p);
                }
            }
        }
        touch(LESSON_CONTINUE, (int)taught->page);
    }
}

TEST(one_pointer_can_run_and_jump_the_gap)
{
    open_level("lessons/coyote-time");
    touch(LESSON_PAGE, PAGE_FAULT);
    touch(LESSON_BY_HAND, 0);
    touch(LESSON_BUTTON, BUTTON_RIGHT);
    driver_wait(0.61);
    touch(LESSON_BUTTON, BUTTON_JUMP);
    driver_wait(1);
    assert_near(taught->actors[0].metrics[METRIC_HEIGHT], -48, 1e-6);
    assert_near(taught->actors[1].metrics[METRIC_HEIGHT], 0, 1e-6);
    touch(LESSON_BUTTON, BUTTON_RIGHT);
    driver_wait(0.1);
    assert_near(taught->actors[1].metrics[METRIC_SPEED_ACROSS], 0, 0);
}

TEST(a_pad_answers_tunes_plays_and_switches)
{
    open_level("lessons/jump-buffer");
    SDL_Joystick *pad = pad_plug();
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    driver_wait(2.5);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    for (int i = 0; i < 4; i++) {
        pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    driver_wait(2.5);
    assert_true(taught->goal_met);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_true(taught->by_hand);
    driver_wait(1);
    assert_near(taught->actors[0].metrics[METRIC_REBOUND], 0, 1e-6);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_near(taught->actors[0].tuning.jump.buffer_time, 0.1, 0);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    driver_wait(1);
    assert_true(taught->actors[0].metrics[METRIC_REBOUND] > 60);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_B);
    assert_false(taught->by_hand);
    pad_pull(pad);
}

TEST(step_takes_one_tick_and_holds_it)
{
    open_level("lessons/jump");
    touch(LESSON_PAGE, PAGE_GOAL);
    touch(LESSON_STEP, 0);
    int64_t tick = taught->actors[0].world.tick;
    key_tap(SDL_SCANCODE_RETURN);
    driver_wait(1);
    assert_int_equal(taught->actors[0].world.tick, tick + 1);
    touch(LESSON_PAUSE, 0);
    driver_wait(2);
    assert_true(lesson_is_over(taught));
}

TEST(tab_opens_the_tuner_and_its_changes_reach_the_goal)
{
    open_level("lessons/jump");
    key_tap(SDL_SCANCODE_TAB);
    assert_int_equal(top(), SCREEN_TUNER);
    edit_set(&app->ui.game, tuning_find("jump.speed"), 800);
    key_tap(SDL_SCANCODE_TAB);
    assert_int_equal(top(), SCREEN_LESSON);
    assert_int_equal(taught->page, PAGE_GOAL);
    assert_near(taught->actors[0].tuning.jump.speed, 800, 0);
    touch(LESSON_PAGE, PAGE_QUESTION);
    assert_near(taught->actors[0].tuning.jump.speed, 1000, 0);

    key_tap(SDL_SCANCODE_TAB);
    screens_obey(&app->screens, PLAY("starter"));
    key_tap(SDL_SCANCODE_TAB);
    assert_int_equal(top(), SCREEN_PLAY);
}

TEST(a_double_click_goes_on_by_one_page)
{
    open_level("lessons/jump");
    touch(LESSON_CHOICE, 0);
    driver_wait(2.1);
    SDL_Point at = middle_of_rect(driver_find_text("On to the goal"));
    click_at(at, 1);
    click_at(at, 2);
    assert_int_equal(taught->page, PAGE_GOAL);
    click_at(at, 1);
    click_at(at, 1);
    click_at(at, 2); // where the next lesson has a choice
    assert_string_equal(app->ui.game.file.name, "lessons/hop");
    assert_true(lesson_awaits_answer(taught));
}

#define NOTICE "the fish may be out of reach"

static bool meets_goal_of_jump(void)
{
    lesson_set_control(&app->lesson_ui.state, 0, 3750);
    driver_wait(2.1);
    return taught->goal_met;
}

TEST(a_changed_tuning_has_a_notice_whose_reset_brings_the_goal_back_in_reach)
{
    open_level("lessons/jump");
    touch(LESSON_PAGE, PAGE_GOAL);
    assert_not_shown(NOTICE);
    edit_remember(&app->ui.game);
    edit_set(&app->ui.game, tuning_find("jump.speed"), 300);
    driver_wait(TICK);
    assert_shown(NOTICE);
    assert_false(meets_goal_of_jump());

    key_tap(SDL_SCANCODE_UP);
    key_tap(SDL_SCANCODE_RETURN);
    assert_not_shown(NOTICE);
    assert_true(meets_goal_of_jump());
    assert_near(game_tuning(&app->ui.game)->jump.speed, 1000, 0);
    edit_undo(&app->ui.game);
    driver_wait(TICK);
    assert_shown(NOTICE);
}

TEST(the_reset_works_under_a_preset_too)
{
    app = driver_launch(
        (Launch){.level = "lessons/jump", .request = &(TuningRequest){.preset = "moon"}});
    taught = &app->lesson_ui.state;
    assert_shown(NOTICE);
    touch(LESSON_RESET_TUNING, 0);
    assert_true(meets_goal_of_jump());
    assert_true(tuning_files_unsaved(&app->ui.game.tunings) < 0);
}

TEST(a_traced_lesson_is_played_as_a_plain_level)
{
    app = driver_launch((Launch){.level = "lessons/jump", .trace_path = "trace.csv"});
    assert_int_equal(top(), SCREEN_PLAY);
}

// The words end above the first control, and every label and line of code has room.
static void check_fit(void)
{
    const Canvas *canvas = &app->ui.canvas;
    LessonLayout layout;
    lesson_lay_out(&layout, &app->ui);
    int bottom = card_draw(&app->ui, &layout);
    for (int i = 0; i < layout.widgets.count; i++) {
        const Widget *widget = &layout.widgets.items[i];
        assert_false(SDL_HasIntersection(&widget->rect, &layout.stage));
        int width = font_measure(canvas, (Pen){CREAM}, widget->label).x;
        Metric metric = lesson_page(taught)->metric;
        if (widget->id.kind == LESSON_ACTOR && metric) {
            Word figure = metric_text(metric, taught->actors[widget->id.index].metrics[metric]);
            width += 6 + font_measure(canvas, (Pen){CREAM}, figure.text).x;
        }
        if ((SDL_HasIntersection(&widget->rect, &layout.card) && widget->rect.y < bottom) ||
            width > widget->rect.w - 4) {
            fail_msg("%s, page %d: no room for '%s'", taught->lesson->level, taught->page,
                     widget->label);
        }
    }
    for (int i = 0; i < taught->actor_count; i++) {
        CodeListing listing = taught->listings[i];
        for (int l = 0; l < listing.count; l++) {
            assert_in_range(font_measure(canvas, (Pen){CREAM}, listing.lines[l].quotation.text).x,
                            1, layout.code.w - 8);
            const ShownLine *line = &listing.lines[l];
            char row[160];
            SDL_snprintf(row, sizeof row, "%s%s %s", line->ran ? "" : "tick 100: ", line->values,
                         line->quotation.file ? line->quotation.file : "");
            if (font_measure(canvas, (Pen){CREAM}, row).x > layout.code.w - 22) {
                fail_msg("%s: no room for '%s'", taught->lesson->level, row);
            }
        }
    }
    assert_shown(app->ui.game.file.title);
    assert_shown(taught->listings[taught->watched].lines[0].quotation.text);
}

TEST(only_the_lesson_on_acceleration_has_a_table_of_ticks)
{
    open_level("lessons/acceleration");
    assert_shown("moved");
    open_level("lessons/jump");
    assert_not_shown("moved");
}

TEST(next_goes_through_the_course_and_every_page_fits)
{
    open_level(COURSE[0]->level);
    for (int i = 0; i < COURSE_LENGTH; i++) {
        assert_ptr_equal(taught->lesson, COURSE[i]);
        check_fit();
        touch(LESSON_CHOICE, (COURSE[i]->answer + 1) % CHOICE_COUNT);
        driver_wait(4.1);
        for (int page = 0; page < PAGES_IN_A_LESSON; page++) {
            check_fit();
            app->lesson_ui.state.goal_met = page == PAGE_GOAL; // for the conclusion
            check_fit();
            touch(LESSON_CONTINUE, (int)taught->page);
        }
    }
    assert_int_equal(top(), SCREEN_LESSONS);
    open_level(COURSE[1]->level);
    touch(LESSON_OTHER_LESSON, -1);
    assert_ptr_equal(taught->lesson, COURSE[0]);
    touch(LESSON_OTHER_LESSON, 1);
    assert_ptr_equal(taught->lesson, COURSE[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(the_keyboard_goes_from_the_title_through_a_lesson_which_then_stays_done),
        driver_test(the_mouse_meets_a_goal_and_leaves_no_tuning_to_save),
        driver_test(each_arrow_of_every_slider_steps_once_in_its_direction),
        driver_test(one_pointer_can_run_and_jump_the_gap),
        driver_test(a_pad_answers_tunes_plays_and_switches),
        driver_test(step_takes_one_tick_and_holds_it),
        driver_test(tab_opens_the_tuner_and_its_changes_reach_the_goal),
        driver_test(a_double_click_goes_on_by_one_page),
        driver_test(a_changed_tuning_has_a_notice_whose_reset_brings_the_goal_back_in_reach),
        driver_test(the_reset_works_under_a_preset_too),
        driver_test(a_traced_lesson_is_played_as_a_plain_level),
        driver_test(only_the_lesson_on_acceleration_has_a_table_of_ticks),
        driver_test(next_goes_through_the_course_and_every_page_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
