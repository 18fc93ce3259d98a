// The lessons in the real app, by keyboard alone, mouse alone and pad alone.
#include "draw/font.h"
#include "driver.h"
#include "tuning_edit.h"

static App *app;
static const Lab *lab;

static void open_level(const char *level)
{
    app = driver_launch((Launch){.level = level});
    lab = &app->classroom.lab;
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

static ScreenPart part_of(PartKind kind, int index)
{
    Parts parts = classroom_parts(&app->classroom);
    const ScreenPart *part = parts_find(&parts, (PartId){kind, index});
    assert_non_null(part);
    return *part;
}

static void mouse(Uint32 type, int x, int y)
{
    int width = 0;
    SDL_GetWindowSize(app->ui.video.window, &width, NULL);
    int scale = width / PICTURE_WIDTH;
    SDL_Event event = {
        .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x * scale, .y = y * scale}};
    if (type == SDL_MOUSEMOTION) {
        event.motion =
            (SDL_MouseMotionEvent){.type = type, .x = x * scale, .y = y * scale, .xrel = 1};
    }
    assert_int_equal(SDL_PushEvent(&event), 1);
}

// As a finger does it: no motion first, and down and up in one frame.
static void touch(PartKind kind, int index)
{
    SDL_Rect rect = part_of(kind, index).rect;
    mouse(SDL_MOUSEBUTTONDOWN, rect.x + rect.w / 2, rect.y + rect.h / 2);
    mouse(SDL_MOUSEBUTTONUP, rect.x + rect.w / 2, rect.y + rect.h / 2);
    driver_wait(TICK);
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
    assert_true(lab->explained && lab->answer == 2);
    key_tap(SDL_SCANCODE_RETURN);
    driver_wait(2);
    assert_false(is_done(0));
    taps(SDL_SCANCODE_LEFT, 5);
    driver_wait(2);
    assert_true(is_done(0));
    key_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(lab->page, PAGE_FAULT);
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
    touch(PART_CHOICE, 1);
    driver_wait(2.1);
    touch(PART_ONWARD, 0);
    ScreenPart pin = part_of(PART_PIN, 0);
    SDL_Rect track = pin_track(&pin);
    mouse(SDL_MOUSEBUTTONDOWN, track.x + track.w, track.y);
    mouse(SDL_MOUSEMOTION, track.x + track.w * 3 / 16, track.y - 40);
    mouse(SDL_MOUSEBUTTONUP, 0, 0);
    mouse(SDL_MOUSEMOTION, track.x, track.y);
    driver_wait(2.1);
    assert_near(lab->subjects[0].tuning.world.gravity, 3750, 0);
    assert_true(lab->goal_met);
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
    const Pin *pin = &lab_page(lab)->pins[index];
    const double *value = &lab->pinned[lab->page][index];
    ScreenPart part = part_of(PART_PIN, index);
    double start = pin->least + 2 * pin->step;
    lab_set_pin(&app->classroom.lab, index, start);
    click_in(pin_arrow(&part, -1));
    assert_near(*value, start - pin->step, 1e-9);
    click_in(pin_arrow(&part, 1));
    assert_near(*value, start, 1e-9);
    click_in((SDL_Rect){part.rect.x, part.rect.y, 40, LINE_HEIGHT}); // its name
    assert_near(*value, start, 1e-9);
}

TEST(each_arrow_of_every_slider_steps_once_in_its_direction)
{
    open_level(COURSE[0]->level);
    for (int i = 0; i < COURSE_LENGTH; i++) {
        for (int page = PAGE_GOAL; page < PAGES_IN_A_LESSON; page++) {
            touch(PART_PAGE, page);
            const Pin *pins = lab_page(lab)->pins;
            for (int p = 0; p < MOST_PINS && pins[p].key; p++) {
                if (!pins[p].names[0]) {
                    check_arrows(p);
                }
            }
        }
        touch(PART_ONWARD, 0);
    }
}

TEST(one_pointer_can_run_and_jump_the_gap)
{
    open_level("lessons/coyote-time");
    touch(PART_PAGE, PAGE_FAULT);
    touch(PART_BY_HAND, 0);
    touch(PART_BUTTON, BUTTON_RIGHT);
    driver_wait(0.61);
    touch(PART_BUTTON, BUTTON_JUMP);
    driver_wait(1);
    assert_near(lab->subjects[0].readings[READING_HEIGHT], -48, 1e-6);
    assert_near(lab->subjects[1].readings[READING_HEIGHT], 0, 1e-6);
    touch(PART_BUTTON, BUTTON_RIGHT);
    driver_wait(0.1);
    assert_near(lab->subjects[1].readings[READING_SPEED_ACROSS], 0, 0);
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
    assert_true(lab->goal_met);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_true(lab->by_hand);
    driver_wait(1);
    assert_near(lab->subjects[0].readings[READING_REBOUND], 0, 1e-6);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_near(lab->subjects[0].tuning.jump.buffer_time, 0.1, 0);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    driver_wait(1);
    assert_true(lab->subjects[0].readings[READING_REBOUND] > 60);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_B);
    assert_false(lab->by_hand);
    pad_pull(pad);
}

TEST(step_takes_one_tick_and_holds_it)
{
    open_level("lessons/jump");
    touch(PART_PAGE, PAGE_GOAL);
    touch(PART_STEP, 0);
    int64_t tick = lab->subjects[0].world.tick;
    key_tap(SDL_SCANCODE_RETURN);
    driver_wait(1);
    assert_int_equal(lab->subjects[0].world.tick, tick + 1);
    touch(PART_PAUSE, 0);
    driver_wait(2);
    assert_true(lab_is_over(lab));
}

TEST(tab_opens_the_tuner_and_its_changes_reach_the_goal)
{
    open_level("lessons/jump");
    key_tap(SDL_SCANCODE_TAB);
    assert_int_equal(top(), SCREEN_TUNER);
    edit_set(&app->ui.game, tuning_find("jump.speed"), 800);
    key_tap(SDL_SCANCODE_TAB);
    assert_int_equal(top(), SCREEN_LESSON);
    assert_int_equal(lab->page, PAGE_GOAL);
    assert_near(lab->subjects[0].tuning.jump.speed, 800, 0);
    touch(PART_PAGE, PAGE_QUESTION);
    assert_near(lab->subjects[0].tuning.jump.speed, 1000, 0);

    key_tap(SDL_SCANCODE_TAB);
    screens_obey(&app->screens, PLAY("starter"));
    key_tap(SDL_SCANCODE_TAB);
    assert_int_equal(top(), SCREEN_PLAY);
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
    Parts parts = classroom_parts(&app->classroom);
    int bottom = classroom_draw_card(&app->ui, &parts);
    for (int i = 0; i < parts.count; i++) {
        const ScreenPart *part = &parts.items[i];
        assert_false(SDL_HasIntersection(&part->rect, &STAGE_RECT));
        assert_false(i > 0 && SDL_HasIntersection(&part->rect, &parts.items[i - 1].rect));
        int width = font_measure(canvas, (Pen){CREAM}, part->label).x;
        Reading reading = lab_page(lab)->reading;
        if (part->id.kind == PART_SUBJECT && reading) {
            Word figure = reading_text(reading, lab->subjects[part->id.index].readings[reading]);
            width += 6 + font_measure(canvas, (Pen){CREAM}, figure.text).x;
        }
        if ((SDL_HasIntersection(&part->rect, &CARD_RECT) && part->rect.y < bottom) ||
            width > part->rect.w - 4) {
            fail_msg("%s, page %d: no room for '%s'", lab->lesson->level, lab->page, part->label);
        }
    }
    for (int i = 0; i < lab->subject_count; i++) {
        Listing listing = lab->listings[i];
        for (int l = 0; l < listing.count; l++) {
            assert_in_range(font_measure(canvas, (Pen){CREAM}, listing.lines[l].quotation.text).x,
                            1, CODE_RECT.w - 8);
            const ShownLine *line = &listing.lines[l];
            char row[160];
            SDL_snprintf(row, sizeof row, "%s%s %s", line->ran ? "" : "tick 100: ", line->values,
                         line->quotation.file ? line->quotation.file : "");
            if (font_measure(canvas, (Pen){CREAM}, row).x > CODE_RECT.w - 22) {
                fail_msg("%s: no room for '%s'", lab->lesson->level, row);
            }
        }
    }
    assert_shown(app->ui.game.file.title);
    assert_shown(lab->listings[lab->watched].lines[0].quotation.text);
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
        assert_ptr_equal(lab->lesson, COURSE[i]);
        check_fit();
        touch(PART_CHOICE, (COURSE[i]->answer + 1) % CHOICE_COUNT);
        driver_wait(4.1);
        for (int page = 0; page < PAGES_IN_A_LESSON; page++) {
            check_fit();
            app->classroom.lab.goal_met = page == PAGE_GOAL; // for the moral
            check_fit();
            touch(PART_ONWARD, 0);
        }
    }
    assert_int_equal(top(), SCREEN_LESSONS);
    open_level(COURSE[1]->level);
    touch(PART_LESSON, -1);
    assert_ptr_equal(lab->lesson, COURSE[0]);
    touch(PART_LESSON, 1);
    assert_ptr_equal(lab->lesson, COURSE[1]);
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
        driver_test(a_traced_lesson_is_played_as_a_plain_level),
        driver_test(only_the_lesson_on_acceleration_has_a_table_of_ticks),
        driver_test(next_goes_through_the_course_and_every_page_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
