#include "lab.h"

#include "knob.h"
#include "ticker.h"

#include <string.h>

#define SLOW_SHARE 0.25
#define INSTANT 1e-6 // of a second: a press at 0.1 s must not miss the sixth tick by rounding

static Knob knob_named(const char *key)
{
    return knob_of_key(tuning_find(key));
}

static void apply(Tuning *tuning, const Change changes[MOST_CHANGES])
{
    for (int i = 0; i < MOST_CHANGES && changes[i].key; i++) {
        tuning_set(tuning, tuning_find(changes[i].key), changes[i].value);
    }
}

static Tuning unpinned_tuning(const Lab *lab, PageId id, int subject)
{
    const LessonPage *page = &lab->lesson->pages[id];
    Tuning tuning = id == PAGE_GOAL ? lab->in_force : lab->shipped;
    apply(&tuning, page->changes);
    apply(&tuning, page->entrants[subject].changes);
    return tuning;
}

static void reset_pins(Lab *lab, PageId id)
{
    const Pin *pins = lab->lesson->pages[id].pins;
    Tuning tuning = unpinned_tuning(lab, id, 0);
    for (int i = 0; i < MOST_PINS && pins[i].key; i++) {
        lab->pinned[id][i] = knob_get(knob_named(pins[i].key), &tuning);
    }
}

static Tuning subject_tuning(const Lab *lab, int subject)
{
    const Pin *pins = lab_page(lab)->pins;
    Tuning tuning = unpinned_tuning(lab, lab->page, subject);
    for (int i = 0; subject == 0 && i < MOST_PINS && pins[i].key; i++) {
        knob_set(knob_named(pins[i].key), &tuning, lab->pinned[lab->page][i]);
    }
    return tuning;
}

static Input pressed_at(const TimedPress presses[MOST_PRESSES], double seconds)
{
    Input input = 0;
    for (int i = 0; i < MOST_PRESSES; i++) {
        if (seconds + INSTANT >= presses[i].from && seconds + INSTANT < presses[i].until) {
            input |= presses[i].buttons;
        }
    }
    return input;
}

static void widen(Extent *span, double value)
{
    *span = (Extent){min_of(span->least, value), max_of(span->most, value)};
}

static void make_room_in_graphs(Lab *lab, const Subject *subject)
{
    const Sample *sample = trail_sample(&subject->trail, 0);
    widen(&lab->positions, subject_plotted_position(subject, sample, lab_page(lab)->axis));
    widen(&lab->speeds, subject_plotted_speed(sample, lab_page(lab)->axis));
}

static double seconds_of(const Subject *subject)
{
    return (double)subject->world.tick / subject->tuning.world.tick_rate;
}

static void update_listing(Lab *lab, int index)
{
    const Subject *subject = &lab->subjects[index];
    Fault fault = lab_page(lab)->entrants[index].fault;
    listing_update(&lab->listings[index],
                   fault_is_present(fault, &subject->tuning)
                       ? fault_listing(fault, subject)
                       : code_listing(lab->lesson->code, subject, lab_page(lab)->axis),
                   subject->world.tick);
}

// A tick is taken as soon as the clock enters it, so that subjects at any tick rates are drawn at
// the same moment.
static Events run_until(Lab *lab, double seconds)
{
    const LessonPage *page = lab_page(lab);
    Events events = {0};
    lab->seconds = lab->by_hand ? seconds : min_of(seconds, page->seconds);
    for (int i = 0; i < lab->subject_count - lab_awaits_answer(lab); i++) {
        Subject *subject = &lab->subjects[i];
        while (seconds_of(subject) + INSTANT < lab->seconds) {
            Input input = lab->by_hand
                              ? lab->held | lab->tapped[i]
                              : pressed_at(page->presses, seconds_of(subject)) |
                                    pressed_at(page->entrants[i].presses, seconds_of(subject));
            lab->tapped[i] = 0;
            subject_step(subject, lab->level, input);
            make_room_in_graphs(lab, subject);
            update_listing(lab, i);
            events.bits |= i == lab->watched ? subject->events.bits : 0;
        }
    }
    return events;
}

static void line_up(Lab *lab)
{
    const LessonPage *page = lab_page(lab);
    lab->seconds = 0;
    lab->goal_met = false;
    for (int i = 0; i < lab->subject_count; i++) {
        lab->tapped[i] = 0;
        lab->subjects[i].tuning = subject_tuning(lab, i);
        subject_start(&lab->subjects[i], lab->level,
                      vec_add(page->start, vec_scale(page->spacing, i)), page->floor_y);
        make_room_in_graphs(lab, &lab->subjects[i]);
        update_listing(lab, i);
    }
}

// The run is played once unseen, so that the graphs do not change scale while it is watched.
void lab_restart(Lab *lab)
{
    bool by_hand = lab->by_hand;
    lab->positions = lab->speeds = (Extent){0};
    lab->by_hand = false;
    line_up(lab);
    run_until(lab, INFINITY);
    lab->by_hand = by_hand;
    line_up(lab);
    if (lab->page == PAGE_GOAL) {
        widen(&lab->positions, lab_fish_height(lab));
    }
}

void lab_turn_to(Lab *lab, PageId page)
{
    lab->page = page;
    lab->by_hand = lab->paused = false;
    lab->watched = lab->subject_count = 0;
    while (lab->subject_count < MOST_SUBJECTS &&
           lab_page(lab)->entrants[lab->subject_count].label) {
        lab->subject_count++;
    }
    lab_restart(lab);
}

void lab_open(Lab *lab, const Lesson *lesson, const Level *level, const Tuning *shipped,
              const Tuning *in_force)
{
    memset(lab, 0, sizeof *lab);
    lab->lesson = lesson;
    lab->level = level;
    lab->shipped = *shipped;
    lab->in_force = *in_force;
    lab->answer = NO_ANSWER;
    for (PageId page = 0; page < PAGES_IN_A_LESSON; page++) {
        reset_pins(lab, page);
    }
    // Someone who has asked for other values wants to see them.
    lab_turn_to(lab, tuning_equal(shipped, in_force) ? PAGE_QUESTION : PAGE_GOAL);
}

void lab_retune(Lab *lab, const Tuning *in_force)
{
    lab->in_force = *in_force;
    reset_pins(lab, PAGE_GOAL);
    lab_turn_to(lab, PAGE_GOAL);
}

void lab_answer(Lab *lab, int choice)
{
    lab->answer = choice;
    lab_turn_to(lab, PAGE_QUESTION);
    lab->watched = lab->subject_count - 1;
}

void lab_play_by_hand(Lab *lab, bool by_hand)
{
    lab->by_hand = by_hand;
    lab->paused = false;
    lab_restart(lab);
}

void lab_set_pin(Lab *lab, int pin, double value)
{
    const Pin *range = &lab_page(lab)->pins[pin];
    double steps = round((clamp(value, range->least, range->most) - range->least) / range->step);
    value = round((range->least + steps * range->step) * 1000) / 1000;
    if (value == lab->pinned[lab->page][pin]) {
        return;
    }
    lab->pinned[lab->page][pin] = value;
    Tuning tuning = subject_tuning(lab, 0);
    if (lab->by_hand && tuning.world.tick_rate == lab->subjects[0].tuning.world.tick_rate) {
        lab->subjects[0].tuning = tuning;
    } else {
        lab_restart(lab);
    }
}

double lab_pace(const Lab *lab)
{
    double pace = lab->by_hand ? 1 : lab->lesson->pace;
    return lab->paused ? 0 : lab->slow ? pace * SLOW_SHARE : pace;
}

bool lab_is_over(const Lab *lab)
{
    return !lab->by_hand && lab->seconds + INSTANT >= lab_page(lab)->seconds;
}

bool lab_target_met(const Lab *lab, const GoalFigure *target)
{
    return fabs(lab->subjects[0].readings[target->reading] - target->value) <= target->tolerance;
}

static void judge(Lab *lab)
{
    const GoalFigure *targets = lab->lesson->targets;
    lab->explained |= lab->page == PAGE_QUESTION && lab->answer != NO_ANSWER && lab_is_over(lab);
    lab->goal_met = lab->page == PAGE_GOAL && lab_is_over(lab);
    for (int i = 0; i < MOST_TARGETS && targets[i].reading; i++) {
        lab->goal_met &= lab_target_met(lab, &targets[i]);
    }
    // The step would bring a lost subject back at the level's spawn, which is not its own.
    for (int i = 0; lab->by_hand && i < lab->subject_count; i++) {
        if (lab->subjects[i].world.player.state != PLAYER_ALIVE) {
            lab_restart(lab);
        }
    }
}

Events lab_advance(Lab *lab, double elapsed_seconds, Input input)
{
    input &= lab->lesson->buttons;
    for (int i = 0; i < lab->subject_count; i++) {
        lab->tapped[i] |= input & (Input)~lab->held;
    }
    lab->held = input;
    Events events = run_until(lab, lab->seconds + clamp(elapsed_seconds, 0, LONGEST_FRAME_SECONDS) *
                                                      lab_pace(lab));
    judge(lab);
    return events;
}

Events lab_step(Lab *lab)
{
    if (lab_is_over(lab)) {
        lab_restart(lab);
    }
    const Subject *subject = &lab->subjects[lab->watched];
    lab->paused = true;
    Events events = run_until(lab, seconds_of(subject) + 1 / subject->tuning.world.tick_rate);
    judge(lab);
    return events;
}

double lab_between(const Lab *lab, const Subject *subject)
{
    return clamp(1 - (seconds_of(subject) - lab->seconds) * subject->tuning.world.tick_rate, 0, 1);
}

const char *lab_text(const Lab *lab)
{
    if (lab->page == PAGE_QUESTION && lab->explained) {
        return lab->lesson->explanation;
    }
    return lab->goal_met ? lab->lesson->moral : lab_page(lab)->text;
}
