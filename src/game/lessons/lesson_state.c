#include "lesson_state.h"

#include "knob.h"
#include "play/ticker.h"

#include <string.h>

#define SLOW_SHARE 0.25
#define INSTANT 1e-6 // of a second: a press at 0.1 s must not miss the sixth tick by rounding

static Knob knob_named(const char *key)
{
    return knob_of_key(tuning_find(key));
}

static void apply(Tuning *tuning, const KeyChange changes[MOST_CHANGES])
{
    for (int i = 0; i < MOST_CHANGES && changes[i].key; i++) {
        tuning_set(tuning, tuning_find(changes[i].key), changes[i].value);
    }
}

static Tuning tuning_before_controls(const LessonState *state, LessonPageId id, int actor)
{
    const LessonPage *page = &state->lesson->pages[id];
    Tuning tuning = id == PAGE_GOAL ? state->in_force : state->shipped;
    apply(&tuning, page->changes);
    apply(&tuning, page->actors[actor].changes);
    return tuning;
}

static void reset_controls(LessonState *state, LessonPageId id)
{
    const LessonControl *controls = state->lesson->pages[id].controls;
    Tuning tuning = tuning_before_controls(state, id, 0);
    for (int i = 0; i < MOST_CONTROLS && controls[i].key; i++) {
        state->control_values[id][i] = knob_get(knob_named(controls[i].key), &tuning);
    }
}

static Tuning actor_tuning(const LessonState *state, int actor)
{
    const LessonControl *controls = lesson_page(state)->controls;
    Tuning tuning = tuning_before_controls(state, state->page, actor);
    for (int i = 0; actor == 0 && i < MOST_CONTROLS && controls[i].key; i++) {
        knob_set(knob_named(controls[i].key), &tuning, state->control_values[state->page][i]);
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

static void widen(PlotRange *span, double value)
{
    *span = (PlotRange){min_of(span->least, value), max_of(span->most, value)};
}

static void make_room_in_graphs(LessonState *state, const LessonActor *actor)
{
    const Sample *sample = trail_sample(&actor->trail, 0);
    widen(&state->positions, actor_plotted_position(actor, sample, lesson_page(state)->axis));
    widen(&state->speeds, actor_plotted_speed(sample, lesson_page(state)->axis));
}

static double seconds_of(const LessonActor *actor)
{
    return (double)actor->world.tick / actor->tuning.world.tick_rate;
}

static void update_listing(LessonState *state, int index)
{
    const LessonActor *actor = &state->actors[index];
    Fault fault = lesson_page(state)->actors[index].fault;
    listing_update(&state->listings[index],
                   fault_is_present(fault, &actor->tuning)
                       ? fault_listing(fault, actor)
                       : code_listing(state->lesson->code, actor, lesson_page(state)->axis),
                   actor->world.tick);
}

// A tick is taken as soon as the clock enters it, so that actors at any tick rates are drawn at
// the same moment.
static Events run_until(LessonState *state, double seconds)
{
    const LessonPage *page = lesson_page(state);
    Events events = {0};
    state->seconds = state->by_hand ? seconds : min_of(seconds, page->seconds);
    for (int i = 0; i < state->actor_count - lesson_awaits_answer(state); i++) {
        LessonActor *actor = &state->actors[i];
        while (seconds_of(actor) + INSTANT < state->seconds) {
            Input input = state->by_hand
                              ? state->held | state->tapped[i]
                              : pressed_at(page->presses, seconds_of(actor)) |
                                    pressed_at(page->actors[i].presses, seconds_of(actor));
            state->tapped[i] = 0;
            actor_step(actor, state->level, input);
            make_room_in_graphs(state, actor);
            update_listing(state, i);
            events.bits |= i == state->watched ? actor->events.bits : 0;
        }
    }
    return events;
}

static void line_up(LessonState *state)
{
    const LessonPage *page = lesson_page(state);
    state->seconds = 0;
    state->goal_met = false;
    for (int i = 0; i < state->actor_count; i++) {
        state->tapped[i] = 0;
        state->actors[i].tuning = actor_tuning(state, i);
        actor_start(&state->actors[i], state->level,
                    vec_add(page->start, vec_scale(page->spacing, i)), page->floor_y);
        make_room_in_graphs(state, &state->actors[i]);
        update_listing(state, i);
    }
}

// The run is played once unseen, so that the graphs do not change scale while it is watched.
void lesson_restart(LessonState *state)
{
    bool by_hand = state->by_hand;
    state->positions = state->speeds = (PlotRange){0};
    state->by_hand = false;
    line_up(state);
    run_until(state, INFINITY);
    state->by_hand = by_hand;
    line_up(state);
    if (state->page == PAGE_GOAL) {
        widen(&state->positions, lesson_fish_height(state));
    }
}

void lesson_turn_to(LessonState *state, LessonPageId page)
{
    state->page = page;
    state->by_hand = state->paused = false;
    state->watched = state->actor_count = 0;
    while (state->actor_count < MOST_ACTORS &&
           lesson_page(state)->actors[state->actor_count].label) {
        state->actor_count++;
    }
    lesson_restart(state);
}

void lesson_open(LessonState *state, const Lesson *lesson, const Level *level,
                 const Tuning *shipped, const Tuning *in_force)
{
    memset(state, 0, sizeof *state);
    state->lesson = lesson;
    state->level = level;
    state->shipped = *shipped;
    state->in_force = *in_force;
    state->answer = NO_ANSWER;
    for (LessonPageId page = 0; page < PAGES_IN_A_LESSON; page++) {
        reset_controls(state, page);
    }
    // Someone who has asked for other values wants to see them.
    lesson_turn_to(state, tuning_equal(shipped, in_force) ? PAGE_QUESTION : PAGE_GOAL);
}

void lesson_retune(LessonState *state, const Tuning *in_force)
{
    state->in_force = *in_force;
    reset_controls(state, PAGE_GOAL);
    lesson_turn_to(state, PAGE_GOAL);
}

void lesson_answer(LessonState *state, int choice)
{
    state->answer = choice;
    lesson_turn_to(state, PAGE_QUESTION);
    state->watched = state->actor_count - 1;
}

void lesson_play_by_hand(LessonState *state, bool by_hand)
{
    state->by_hand = by_hand;
    state->paused = false;
    lesson_restart(state);
}

void lesson_set_control(LessonState *state, int control, double value)
{
    const LessonControl *range = &lesson_page(state)->controls[control];
    double steps = round((clamp(value, range->least, range->most) - range->least) / range->step);
    value = round((range->least + steps * range->step) * 1000) / 1000;
    if (value == state->control_values[state->page][control]) {
        return;
    }
    state->control_values[state->page][control] = value;
    Tuning tuning = actor_tuning(state, 0);
    if (state->by_hand && tuning.world.tick_rate == state->actors[0].tuning.world.tick_rate) {
        state->actors[0].tuning = tuning;
    } else {
        lesson_restart(state);
    }
}

double lesson_pace(const LessonState *state)
{
    double pace = state->by_hand ? 1 : state->lesson->pace;
    return state->paused ? 0 : state->slow ? pace * SLOW_SHARE : pace;
}

bool lesson_is_over(const LessonState *state)
{
    return !state->by_hand && state->seconds + INSTANT >= lesson_page(state)->seconds;
}

bool lesson_target_met(const LessonState *state, const GoalTarget *target)
{
    return fabs(state->actors[0].metrics[target->metric] - target->value) <= target->tolerance;
}

static void judge(LessonState *state)
{
    const GoalTarget *targets = state->lesson->targets;
    state->explained |=
        state->page == PAGE_QUESTION && state->answer != NO_ANSWER && lesson_is_over(state);
    state->goal_met = state->page == PAGE_GOAL && lesson_is_over(state);
    for (int i = 0; i < MOST_TARGETS && targets[i].metric; i++) {
        state->goal_met &= lesson_target_met(state, &targets[i]);
    }
    // The step would bring a lost actor back at the level's spawn, which is not its own.
    for (int i = 0; state->by_hand && i < state->actor_count; i++) {
        if (state->actors[i].world.player.state != PLAYER_ALIVE) {
            lesson_restart(state);
        }
    }
}

Events lesson_advance(LessonState *state, double elapsed_seconds, Input input)
{
    input &= state->lesson->buttons;
    for (int i = 0; i < state->actor_count; i++) {
        state->tapped[i] |= input & (Input)~state->held;
    }
    state->held = input;
    Events events =
        run_until(state, state->seconds +
                             clamp(elapsed_seconds, 0, LONGEST_FRAME_SECONDS) * lesson_pace(state));
    judge(state);
    return events;
}

Events lesson_step(LessonState *state)
{
    if (lesson_is_over(state)) {
        lesson_restart(state);
    }
    const LessonActor *actor = &state->actors[state->watched];
    state->paused = true;
    Events events = run_until(state, seconds_of(actor) + 1 / actor->tuning.world.tick_rate);
    judge(state);
    return events;
}

double lesson_between(const LessonState *state, const LessonActor *actor)
{
    return clamp(1 - (seconds_of(actor) - state->seconds) * actor->tuning.world.tick_rate, 0, 1);
}

const char *lesson_text(const LessonState *state)
{
    if (state->page == PAGE_QUESTION && state->explained) {
        return state->lesson->explanation;
    }
    return state->goal_met ? state->lesson->conclusion : lesson_page(state)->text;
}
