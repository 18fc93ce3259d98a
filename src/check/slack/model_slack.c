#include "model_slack.h"

#include "heap.h"
#include "hop_check.h"
#include "search/guide.h"
#include "widths.h"

#include <stdlib.h>

// No look is begun after so many steps, and more for each tick of the known route. It is five times
// as many while there is no route that a person could follow.
enum { LEAST_EFFORT = 5000000, EFFORT_A_TICK = 3000 };

enum { STEPS_A_SLICE = 10000, MOST_REPAIRS = 6 };

// A route is first tried with this much more than it was found with, and again for as long as it
// has it all.
#define HOPE 1.5

struct SlackSearch {
    SlackLimits limits;
    Stepper stepper;
    bool (*work)(SlackSearch *search); // does a little, and is false once all is over
    Script known;
    bool has_tried_known;
    Bearings bearings;
    Widths widths;

    // The look that is under way. It starts at the end of `sound`, the part of an earlier route of
    // the same look that had its width.
    HopSearch hops;
    Script sound;
    int repairs;

    // The route that is being tried.
    Solver *solver;
    int hope;
    Walkthrough walkthrough;
    Walkthrough widest; // of those that were whole
    Showing showing;

    ModelSlack result;
};

static bool choose_width(SlackSearch *search);
static bool look(SlackSearch *search);

static bool wins_in_a_new_game(const Model *model, const Script *route)
{
    model = model->reference ? model->reference : model;
    void *game = model->open(model);
    Observation seen;
    model->reset(game, &seen);
    for (int64_t tick = 0; tick < script_ticks(route) && seen.at.fate == FATE_ALIVE; tick++) {
        model->step(game, script_input(route, tick), &seen);
    }
    model->close(game);
    return seen.at.fate == FATE_WON;
}

static bool has_effort_left(const SlackSearch *search)
{
    int64_t effort = LEAST_EFFORT + EFFORT_A_TICK * script_ticks(&search->known);
    return search->stepper.steps < effort * (widths_are_hopeless(&search->widths) ? 5 : 1);
}

static void begin_look(SlackSearch *search)
{
    Stepper *stepper = &search->stepper;
    stepper_reset(stepper);
    while (stepper->tick < script_ticks(&search->sound)) {
        stepper_step(stepper, script_input(&search->sound, stepper->tick));
    }
    hop_search_begin(&search->hops, stepper,
                     script_input(&search->sound, stepper->tick - (stepper->tick > 0)),
                     &search->bearings, search->widths.width, widths_stride_share(&search->widths));
    search->work = look;
}

static void end_look(SlackSearch *search)
{
    search->result.out_of_memory |= search->stepper.budget.spent;
    hop_search_free(&search->hops);
    search->stepper.budget.spent = false;
}

static void drop_route(SlackSearch *search)
{
    showing_free(&search->showing);
    walkthrough_free(&search->walkthrough);
    walkthrough_free(&search->widest);
    solver_free(search->solver);
    search->solver = NULL;
}

// Hops that each have the width may lack it together. The look then goes on from before there.
static void end_route(SlackSearch *search)
{
    Widths *widths = &search->widths;
    search->result.out_of_memory |= search->stepper.budget.spent;
    drop_route(search);
    search->work = choose_width;
    if (widths->best >= widths->width) {
        return;
    }
    if (search->sound.count > 0 && search->repairs++ < MOST_REPAIRS && has_effort_left(search)) {
        begin_look(search);
    } else {
        widths_fall_short(widths);
    }
}

static int least_of_use(const SlackSearch *search)
{
    return (int)max_of(search->widths.best + 1, search->limits.narrowest);
}

static bool show(SlackSearch *search)
{
    Showing *showing = &search->showing;
    if (showing_go_on(showing) && showing->width >= least_of_use(search)) {
        return true;
    }
    ModelSlack *result = &search->result;
    if (showing->width >= least_of_use(search) && !search->stepper.budget.spent &&
        wins_in_a_new_game(search->stepper.model, &search->widest.route)) {
        script_free(&result->route);
        *result = (ModelSlack){showing->width, result->out_of_memory,
                               script_copy(&search->widest.route), showing->narrowest};
        search->widths.best = showing->width;
    }
    end_route(search);
    return true;
}

static void begin_walkthrough(SlackSearch *search, int width)
{
    search->hope = (int)min_of(HOPE * width + 1, search->limits.widest);
    search->walkthrough = walkthrough_begin(
        search->solver, search->hope, (int)max_of(search->widest.width + 1, least_of_use(search)));
    search->walkthrough.wanted = search->widths.width;
}

// Another look is of use only if it can start further on than the last.
static void keep_sound_part(SlackSearch *search)
{
    const Walkthrough *walkthrough = &search->walkthrough;
    bool is_further = !(walkthrough->is_whole && walkthrough->width >= walkthrough->wanted) &&
                      walkthrough->sound_ticks > script_ticks(&search->sound);
    script_free(&search->sound);
    if (is_further) {
        search->sound = script_copy(&walkthrough->route);
        script_cut(&search->sound, walkthrough->sound_ticks);
    }
}

static bool try_route(SlackSearch *search)
{
    Walkthrough *walkthrough = &search->walkthrough;
    if (walkthrough_go_on(walkthrough)) {
        return true;
    }
    keep_sound_part(search);
    if (walkthrough->is_whole) {
        walkthrough_free(&search->widest);
        search->widest = *walkthrough;
        *walkthrough = (Walkthrough){0};
    }
    walkthrough_free(walkthrough);
    int width = search->widest.width;
    if (width == search->hope && width < search->limits.widest) {
        begin_walkthrough(search, width);
    } else if (width > 0) {
        search->showing = showing_begin(&search->widest);
        search->work = show;
    } else {
        end_route(search);
    }
    return true;
}

static void begin_route(SlackSearch *search, const Script *route)
{
    Stepper *stepper = &search->stepper;
    void *start = heap_alloc(1, stepper->model->state_size);
    stepper_reset(stepper);
    stepper_save(stepper, start);
    search->solver = solver_new(stepper, plan_of_route(stepper, (Moment){start}, route), NULL);
    free(start);
    begin_walkthrough(search, search->widths.width);
    search->work = try_route;
}

static void take_route(SlackSearch *search, int32_t branch)
{
    Script route = script_copy(&search->sound);
    branch_tree_add_route(&search->hops.tree, 0, branch, &route);
    end_look(search);
    begin_route(search, &route);
    script_free(&route);
}

static bool look(SlackSearch *search)
{
    int64_t idle_steps = search->stepper.steps - search->hops.news_at;
    Hop hop;
    if (idle_steps > widths_patience(&search->widths) || !hop_search_go_on(&search->hops, &hop)) {
        end_look(search);
        widths_fail(&search->widths);
        search->work = choose_width;
    } else if (hop.branch >= 0 && hop_passes(&search->hops, hop, search->widths.width)) {
        if (hop.floor == GOAL) {
            take_route(search, hop.branch);
        } else {
            hop_search_accept(&search->hops, hop);
        }
    }
    return true;
}

// The known route is tried last, since it may take a way that is too odd for the looks to find. If
// nothing wider can be shown, it still has a window of one tick for everything.
static bool choose_width(SlackSearch *search)
{
    Widths *widths = &search->widths;
    script_free(&search->sound);
    search->repairs = 0;
    if (!search->has_tried_known && has_effort_left(search) &&
        (widths_next(widths) || widths_look_closer(widths, search->stepper.steps))) {
        begin_look(search);
        return true;
    }
    if (!search->has_tried_known && widths->best < search->limits.widest) {
        search->has_tried_known = true;
        search->repairs = MOST_REPAIRS;
        widths->width = least_of_use(search);
        begin_route(search, &search->known);
        return true;
    }
    if (least_of_use(search) == 1 && wins_in_a_new_game(search->stepper.model, &search->known)) {
        search->result.width = 1;
        search->result.route = script_copy(&search->known);
    }
    return false;
}

static bool prepare(SlackSearch *search)
{
    Stepper *stepper = &search->stepper;
    Model *model = stepper->model;
    if (model->prepare && model->prepare(model, true, &stepper->budget)) {
        stepper->steps += STEPS_A_SLICE;
        return true;
    }
    if (model->guide) {
        search->bearings.field = model->guide->measure_distances(model);
    }
    stepper_reset(stepper);
    do {
        hash_set_add(&search->bearings.changes, hash_mix(0, stepper->seen.at.changes),
                     &stepper->budget);
    } while (stepper->tick < script_ticks(&search->known) &&
             stepper_step(stepper, script_input(&search->known, stepper->tick)));
    search->work = choose_width;
    return !stepper->budget.spent;
}

SlackSearch *model_slack_begin(Model *model, const Script *known, SlackLimits limits)
{
    SlackSearch *search = heap_alloc(1, sizeof *search);
    search->limits = limits;
    search->stepper =
        (Stepper){model, model->open(model), limits.second, {.limit = limits.most_bytes}};
    search->known = script_copy(known);
    search->widths = widths_begin(limits.second, limits.widest, limits.narrowest);
    search->work = prepare;
    return search;
}

bool model_slack_go_on(SlackSearch *search)
{
    int64_t until = search->stepper.steps + STEPS_A_SLICE;
    while (search->work && search->stepper.steps < until) {
        if (!search->work(search)) {
            search->work = NULL;
        }
    }
    return search->work;
}

ModelSlack model_slack_end(SlackSearch *search)
{
    Model *model = search->stepper.model;
    ModelSlack result = search->result;
    result.out_of_memory |= search->stepper.budget.spent;
    drop_route(search);
    hop_search_free(&search->hops);
    field_free(&search->bearings.field);
    hash_set_free(&search->bearings.changes, &search->stepper.budget);
    script_free(&search->known);
    script_free(&search->sound);
    model->close(search->stepper.game);
    if (model->destroy) {
        model->destroy(model);
    }
    free(search);
    return result;
}
