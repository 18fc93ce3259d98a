// Every lesson's words, held against the real step.
#include "headless.h"
#include "lessons/course.h"
#include "lessons/lesson_state.h"

#include <stdlib.h>
#include <string.h>

static LessonState taught;

static void open_lesson(const Lesson *lesson, LessonPageId page)
{
    Game *game = headless_launch((Launch){.level = lesson->level});
    lesson_open(&taught, lesson, &game->file.level, game_tuning(game), game_tuning(game));
    lesson_turn_to(&taught, page);
}

static void open_named(const char *name, LessonPageId page)
{
    open_lesson(COURSE[course_find(&headless_launch((Launch){.level = name})->file)], page);
}

static void run_out(void)
{
    do {
        lesson_advance(&taught, 1.0 / 60, 0);
    } while (!lesson_is_over(&taught));
}

static void hold(Input input, double seconds)
{
    for (long i = lround(seconds * 120); i > 0; i--) {
        lesson_advance(&taught, TICK, input);
    }
}

static double shown(int actor)
{
    return taught.actors[actor].metrics[lesson_page(&taught)->metric];
}

TEST(the_course_has_every_shipped_lesson_once)
{
    Names names = folders_levels(scratch_folders(), "lessons");
    assert_int_equal(names.count, COURSE_LENGTH);
    course_sort(&names);
    for (int i = 0; i < COURSE_LENGTH; i++) {
        assert_string_equal(names.items[i], COURSE[i]->level);
        assert_int_equal(course_find(&headless_launch((Launch){.level = COURSE[i]->level})->file),
                         i);
    }
    names_free(&names);
}

TEST(each_right_answer_is_what_the_step_gives)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        const Lesson *lesson = COURSE[i];
        open_lesson(lesson, PAGE_QUESTION);
        lesson_answer(&taught, 0);
        run_out();
        double seen = shown(taught.actor_count - 1);
        for (int choice = 0; choice < CHOICE_COUNT; choice++) {
            bool fits = fabs(seen - lesson->choices[choice].metric) <= 0.06 * seen;
            if (fits != (choice == lesson->answer)) {
                fail_msg("%s: the step gives %g for '%s'", lesson->level, seen,
                         lesson->choices[choice].text);
            }
        }
    }
}

TEST(nothing_is_given_away_until_the_answer_has_been_seen_to_run)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        open_lesson(COURSE[i], PAGE_QUESTION);
        run_out();
        assert_int_equal(taught.actors[taught.actor_count - 1].world.tick, 0);
        lesson_answer(&taught, 1);
        lesson_advance(&taught, TICK, 0);
        assert_ptr_equal(lesson_text(&taught), lesson_page(&taught)->text);
        run_out();
        assert_ptr_equal(lesson_text(&taught), COURSE[i]->explanation);
    }
}

static int positions_of(const LessonControl *control)
{
    return control->key ? 1 + (int)lround((control->most - control->least) / control->step) : 1;
}

// How near the actor's centre came to the fish.
static double nearest_to_fish(void)
{
    double nearest = INFINITY;
    for (int age = 0; age < trail_length(&taught.actors[0].trail); age++) {
        Vec gap =
            vec_sub(trail_sample(&taught.actors[0].trail, age)->position, taught.lesson->fish);
        nearest = min_of(nearest, hypot(gap.x, gap.y));
    }
    return nearest;
}

TEST(each_goal_is_missed_at_first_and_met_at_its_fish_by_some_settings_of_its_controls)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        open_lesson(COURSE[i], PAGE_GOAL);
        run_out();
        assert_false(taught.goal_met);
        const LessonControl *controls = lesson_page(&taught)->controls;
        int settings = positions_of(&controls[0]) * positions_of(&controls[1]);
        int met = 0;
        for (int setting = 0; setting < settings; setting++) {
            int places[] = {setting % positions_of(&controls[0]),
                            setting / positions_of(&controls[0])};
            for (int p = 0; p < MOST_CONTROLS && controls[p].key; p++) {
                lesson_set_control(&taught, p, controls[p].least + places[p] * controls[p].step);
            }
            run_out();
            met += taught.goal_met;
            assert_true(!taught.goal_met || nearest_to_fish() * COURSE[i]->zoom < 7);
        }
        if (met == 0 || met > settings / 2) {
            fail_msg("%s: %d of %d settings meet the goal", COURSE[i]->level, met, settings);
        }
    }
}

TEST(gravity_once_a_frame_jumps_150_75_and_31_and_a_quarter_px_from_one_press)
{
    open_named("lessons/jump", PAGE_FAULT);
    lesson_play_by_hand(&taught, true);
    hold(0, 0.11);
    hold(BUTTON_JUMP, TICK); // shorter than a tick of the slowest cat
    hold(0, 1);
    const double heights[] = {150, 75, 31.25, 75};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        assert_near(shown(i), heights[i], 1e-6);
    }
}

TEST(with_no_dt_the_hops_are_as_high_but_go_by_the_frame)
{
    open_named("lessons/hop", PAGE_FAULT);
    run_out();
    const double rates[] = {30, 60, 144, 60};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        assert_near(taught.actors[i].metrics[METRIC_TOP], 122.5, 1e-6);
        assert_near(shown(i) * rates[i], 99, 1.001);
    }
}

TEST(the_other_faults_show_beside_their_cures)
{
    open_named("lessons/ball", PAGE_FAULT);
    run_out();
    assert_true(shown(0) > 120);
    assert_near(shown(1), 80, 0.1);

    open_named("lessons/thrust", PAGE_FAULT);
    run_out();
    assert_near(shown(0), 0, 0);
    assert_near(shown(1), 150, 1e-6);

    open_named("lessons/acceleration", PAGE_FAULT);
    run_out();
    assert_near(shown(0), 6, 1e-9);
    assert_near(shown(1), 4.5, 1e-9);

    open_named("lessons/constant-fall", PAGE_FAULT);
    run_out();
    for (int age = 0; age < trail_length(&taught.actors[0].trail); age++) {
        double speed = fabs(trail_sample(&taught.actors[0].trail, age)->velocity.y);
        assert_true(speed < 1e-6 || fabs(speed - 300) < 1e-6);
    }
    assert_near(taught.actors[0].metrics[METRIC_TOP], 120, 1);
    assert_near(taught.actors[1].metrics[METRIC_TOP], 120, 1);
}

TEST(each_switch_makes_the_first_cat_the_same_as_the_cure)
{
    const char *const names[] = {"lessons/integrators", "lessons/variable-jump",
                                 "lessons/coyote-time", "lessons/jump-buffer"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        open_named(names[i], PAGE_FAULT);
        for (int cured = 0; cured < 2; cured++) {
            run_out();
            double apart = 0;
            for (int age = 0; age < trail_length(&taught.actors[0].trail); age++) {
                apart = max_of(apart, fabs(trail_sample(&taught.actors[0].trail, age)->position.y -
                                           trail_sample(&taught.actors[1].trail, age)->position.y));
            }
            assert_int_equal(taught.listings[0].is_fault, !cured);
            assert_true(cured ? apart == 0 : apart > 15);
            lesson_set_control(&taught, 0,
                               i == 0 ? INTEGRATOR_EXACT : lesson_page(&taught)->controls[0].most);
        }
    }
}

TEST(the_late_and_early_presses_are_as_many_ticks_out_as_the_words_say)
{
    const struct {
        const char *name;
        double seconds;
        int ticks_out;
    } cases[] = {{"lessons/coyote-time", 0.3, 8}, {"lessons/jump-buffer", 0.3, 11}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_named(cases[i].name, PAGE_GOAL);
        lesson_set_control(&taught, 0, cases[i].seconds);
        run_out();
        assert_near(taught.actors[0].metrics[METRIC_SPARE_TICKS], 18 - cases[i].ticks_out, 0);
    }
}

TEST(every_quoted_line_is_in_its_source_file)
{
    for (CodeLine line = LINE_NONE + 1; line < LINE_COUNT; line++) {
        scratch_write("quoted.txt", QUOTATIONS[line].text);
        Ran ran =
            shell("grep -q -- \"$(sed 's/[][*.]/\\\\&/g; s/…/.*/g' quoted.txt)\" '" HANGTIME_SOURCE
                  "/src/sim/%s'",
                  QUOTATIONS[line].file);
        if (ran.status != 0) {
            fail_msg("not in %s: %s", QUOTATIONS[line].file, QUOTATIONS[line].text);
        }
    }
}

TEST(a_step_is_one_tick_and_the_code_shows_its_values)
{
    open_named("lessons/jump", PAGE_GOAL);
    lesson_step(&taught);
    hold(0, 0.5);
    assert_int_equal(taught.actors[0].world.tick, 1);
    CodeListing listing = taught.listings[0];
    assert_true(listing.lines[0].ran);
    assert_contains(listing.lines[1].values, "6000 × 1/60 = 100");
    assert_contains(listing.lines[2].values, "-1000 + 100 = -900 px/s (minus is up)");
    assert_contains(listing.lines[3].values, "-900 × 1/60 = -15 px");
    lesson_step(&taught);
    listing = taught.listings[0];
    assert_false(listing.lines[0].ran);
    assert_contains(listing.lines[2].values, "-900 + 100 = -800");
}

TEST(in_every_free_tick_of_every_page_the_shown_sums_come_to_the_real_move)
{
    const double share[] = {[INTEGRATOR_EXACT] = 0.5, [INTEGRATOR_SEMI_IMPLICIT] = 1};
    for (int i = 0; i < COURSE_LENGTH * PAGES_IN_A_LESSON; i++) {
        open_lesson(COURSE[i / PAGES_IN_A_LESSON], (LessonPageId)(i % PAGES_IN_A_LESSON));
        taught.answer = 0;
        for (taught.watched = 0; taught.watched < taught.actor_count; taught.watched++) {
            const LessonActor *actor = &taught.actors[taught.watched];
            do {
                lesson_step(&taught);
                TickFigures tick = actor_figures(actor, lesson_page(&taught)->axis);
                double speed = tick.first + tick.change * share[actor->tuning.world.integrator];
                if (!tick.stopped &&
                    fabs(speed / actor->tuning.world.tick_rate - tick.moved) > 1e-6) {
                    fail_msg("%s, page %d, tick %d", taught.lesson->level, taught.page,
                             (int)actor->world.tick);
                }
            } while (!lesson_is_over(&taught));
        }
    }
}

// A faulty program's variables.
typedef struct {
    double y, vy, vx;
} Variables;

// `vy` is in px a frame where there is no dt.
static Variables variables_of(const LessonActor *actor, const World *world, Fault fault)
{
    const Body *body = &world->player.body;
    return (Variables){body->position.y - actor->zero_y,
                       body->velocity.y /
                           (fault == FAULT_NO_DT ? actor->tuning.world.tick_rate : 1),
                       body->velocity.x};
}

static bool starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// Does what a shown line's text says. Returns the variable that it set, or NULL.
static double *obey(const char *text, Variables *v, const LessonActor *actor)
{
    const Player *before = &actor->previous.player;
    const Tuning *tuning = &actor->tuning;
    Input held = actor->world.player.held;
    double dt = 1 / tuning->world.tick_rate;
    double arrow = input_along(held, AXIS_X);
    bool takes_off = held & ~before->held & BUTTON_JUMP && player_grounded(before);
    bool jumping = takes_off || (held & BUTTON_JUMP && before->hold_ticks > 0);
    const struct {
        const char *text;
        bool runs;
        double *variable, value;
    } meanings[] = {
        {"if (jumping) y -= 10;", jumping, &v->y, v->y - 10},
        {"y += 5;", true, &v->y, v->y + 5},
        {"y += vy * dt;", true, &v->y, v->y + v->vy * dt},
        {"y += vy;", true, &v->y, v->y + v->vy},
        {"vy += 100;", true, &v->vy, v->vy + 100},
        {"vy += 0.1;", true, &v->vy, v->vy + 0.1},
        {"vy += gravity * dt;", true, &v->vy, v->vy + tuning->world.gravity * dt},
        {"vy += acceleration * dt;", true, &v->vy, v->vy + tuning->world.gravity * dt},
        {"if (on_ground) vy = -5;", player_grounded(before), &v->vy, -5},
        {"if (pressed && on_ground) vy = -1000;", takes_off, &v->vy, -1000},
        {"if (pressed && on_ground) vy = -jump_speed;", takes_off, &v->vy, -tuning->jump.speed},
        {"if (arrow) vx += arrow * thrust * dt;", arrow != 0, &v->vx,
         v->vx + arrow * tuning->player.thrust * dt},
        {"else vx = 0;", arrow == 0, &v->vx, 0},
    };
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        if (starts(text, meanings[i].text)) {
            if (!meanings[i].runs) {
                return NULL;
            }
            *meanings[i].variable = meanings[i].value;
            return meanings[i].variable;
        }
    }
    fail_msg("no meaning for '%s'", text);
    return NULL;
}

// Returns whether the tick was a free one, in which no surface had a say.
static bool check_fault_tick(int index)
{
    const LessonActor *actor = &taught.actors[index];
    const CodeListing *listing = &taught.listings[index];
    Fault fault = lesson_page(&taught)->actors[index].fault;
    Variables program = variables_of(actor, &actor->previous, fault);
    Variables real = variables_of(actor, &actor->world, fault);
    if (fault == FAULT_ONE_VELOCITY_A_TICK && events_have(actor->events, EVENT_JUMP)) {
        program.vy = -actor->tuning.jump.speed; // its lines are only the integrator
    }
    bool stopped = actor_figures(actor, lesson_page(&taught)->axis).stopped;
    bool set_y = false;
    bool set_vy = false;
    assert_true(listing->is_fault);
    for (int l = 0; l < listing->count; l++) {
        const ShownLine *line = &listing->lines[l];
        const double *set = obey(line->quotation.text, &program, actor);
        assert_null(line->quotation.file);
        assert_int_equal(set != NULL, line->ran && !strstr(line->values, "refused"));
        if (set && !stopped) {
            assert_near(strtod(strrchr(line->values, ' '), NULL), *set, 0.006);
        }
        set_y |= set == &program.y;
        set_vy |= set == &program.vy;
    }
    if (!stopped) {
        assert_near(set_y ? program.y : real.y, real.y, 1e-6);
        assert_near(set_vy ? program.vy : real.vy, real.vy, 1e-6);
        assert_near(fault == FAULT_CLEARED_VELOCITY ? program.vx : real.vx, real.vx, 1e-6);
    }
    return !stopped;
}

static void check_faulty_actors(void)
{
    for (taught.watched = 0; taught.watched + 1 < taught.actor_count; taught.watched++) {
        int free_ticks = 0;
        do {
            lesson_step(&taught);
            free_ticks += check_fault_tick(taught.watched);
        } while (!lesson_is_over(&taught));
        assert_true(free_ticks >= 8);
    }
    assert_false(taught.listings[taught.actor_count - 1].is_fault);
}

TEST(every_faulty_actor_obeys_its_shown_lines_tick_by_tick)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        open_lesson(COURSE[i], PAGE_FAULT);
        check_faulty_actors();
    }
    open_named("lessons/integrators", PAGE_FAULT);
    lesson_set_control(&taught, 0, INTEGRATOR_SEMI_IMPLICIT);
    check_faulty_actors();
}

TEST(a_refused_press_stays_on_show_and_a_line_that_never_ran_has_no_values)
{
    const struct {
        const char *name;
        double seconds;
        int line;
    } cases[] = {{"lessons/coyote-time", 0, 2},
                 {"lessons/coyote-time", 0.05, 2},
                 {"lessons/jump-buffer", 0, 1},
                 {"lessons/jump-buffer", 0.05, 2}};
    const ShownLine *lines = taught.listings[0].lines;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_named(cases[i].name, PAGE_GOAL);
        lesson_set_control(&taught, 0, 0.3);
        run_out();
        assert_contains(lines[3].values, "a jump sets");
        lesson_set_control(&taught, 0, cases[i].seconds);
        run_out();
        assert_contains(lines[cases[i].line].values, "refused");
        assert_string_equal(lines[3].values, "");

        open_named(cases[i].name, PAGE_FAULT);
        run_out();
        assert_contains(lines[0].values, "on_ground is false: refused");
        assert_int_equal(lines[0].tick, taught.actors[0].pressed_tick);
    }
}

TEST(the_dots_of_an_upright_jump_do_not_share_a_column)
{
    open_named("lessons/jump", PAGE_GOAL);
    run_out();
    TrailDot dots[64];
    int count = trail_dots(&taught.actors[0].trail, 2, dots, COUNT_OF(dots));
    assert_int_equal(count, 19);
    for (int i = 1; i < count; i++) {
        assert_near(dots[i - 1].position.x - dots[i].position.x, 2, 1e-9);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(the_course_has_every_shipped_lesson_once),
        headless_test(each_right_answer_is_what_the_step_gives),
        headless_test(nothing_is_given_away_until_the_answer_has_been_seen_to_run),
        headless_test(
            each_goal_is_missed_at_first_and_met_at_its_fish_by_some_settings_of_its_controls),
        headless_test(gravity_once_a_frame_jumps_150_75_and_31_and_a_quarter_px_from_one_press),
        headless_test(with_no_dt_the_hops_are_as_high_but_go_by_the_frame),
        headless_test(the_other_faults_show_beside_their_cures),
        headless_test(each_switch_makes_the_first_cat_the_same_as_the_cure),
        headless_test(the_late_and_early_presses_are_as_many_ticks_out_as_the_words_say),
        headless_test(every_quoted_line_is_in_its_source_file),
        headless_test(a_step_is_one_tick_and_the_code_shows_its_values),
        headless_test(in_every_free_tick_of_every_page_the_shown_sums_come_to_the_real_move),
        headless_test(every_faulty_actor_obeys_its_shown_lines_tick_by_tick),
        headless_test(a_refused_press_stays_on_show_and_a_line_that_never_ran_has_no_values),
        headless_test(the_dots_of_an_upright_jump_do_not_share_a_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
