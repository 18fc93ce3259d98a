#include "walkthrough.h"

#include "heap.h"

#include <stdlib.h>

enum { MOST_STALLS = 16 };

static const Patience PATIENCE = {1, 100000};

Walkthrough walkthrough_begin(Solver *solver, int width, int least)
{
    return (Walkthrough){solver, width, least,
                         .turn = {plan_moment_before(&solver->plan, 0), 0, MOST_SLIPS},
                         heap_alloc(1, solver->plan.state_size)};
}

void walkthrough_free(Walkthrough *walkthrough)
{
    free(walkthrough->state);
    free(walkthrough->decisions);
    script_free(&walkthrough->route);
    *walkthrough = (Walkthrough){0};
}

// Most walkthroughs that must narrow their windows are of no use, so the least width comes first.
static int width_to_try(const Walkthrough *walkthrough)
{
    return walkthrough->fails == 0 ? walkthrough->width
           : walkthrough->passes < walkthrough->least && walkthrough->least > 1
               ? walkthrough->least
               : (walkthrough->passes + walkthrough->fails) / 2;
}

// Tries one width in this turn. True once it knows the widest that works.
static bool narrow(Walkthrough *walkthrough)
{
    Solver *solver = walkthrough->solver;
    Decision decision;
    bool is_near_end = plan_is_near_end(&solver->plan, walkthrough->turn.next);
    solver->width = width_to_try(walkthrough);
    if (solver_solve(solver, walkthrough->turn, is_near_end ? SOLVE_AFRESH : SOLVE_AS_KNOWN,
                     PATIENCE, &decision)) {
        walkthrough->passes = solver->width;
        walkthrough->found = decision;
    } else {
        walkthrough->passes = walkthrough->fails > 0 ? walkthrough->passes : walkthrough->least - 1;
        walkthrough->fails = solver->width;
    }
    if (walkthrough->fails - walkthrough->passes > 1) {
        return false;
    }
    walkthrough->width = walkthrough->passes;
    walkthrough->fails = 0;
    return true;
}

// A player who goes round in circles is relying on an answer that was only nearly right.
static void note_progress(Walkthrough *walkthrough, int next)
{
    walkthrough->stalls = next > walkthrough->furthest ? 0 : walkthrough->stalls + 1;
    walkthrough->furthest = (int)max_of(walkthrough->furthest, next);
    if (walkthrough->stalls > 0 && walkthrough->stalls % MOST_STALLS == 0) {
        walkthrough->width -= 1 + walkthrough->width / 12;
        memo_free(&walkthrough->solver->won, &walkthrough->solver->stepper->budget);
    }
}

static void follow(Walkthrough *walkthrough, Decision decision)
{
    const Solver *solver = walkthrough->solver;
    *APPEND(walkthrough->decisions, walkthrough->count) = decision;
    script_add(&walkthrough->route, walkthrough->turn.moment.held, decision.ticks);
    if (!solver_play(solver, &walkthrough->turn, decision, decision.ticks, walkthrough->state) ||
        decision.wins) {
        walkthrough->is_whole = stepper_has_won(solver->stepper);
        walkthrough->width = walkthrough->is_whole ? walkthrough->width : 0;
        return;
    }
    if (walkthrough->width >= walkthrough->wanted) {
        walkthrough->sound_ticks = script_ticks(&walkthrough->route);
    }
    note_progress(walkthrough, decision.next);
}

bool walkthrough_go_on(Walkthrough *walkthrough)
{
    if (narrow(walkthrough) && walkthrough->width >= walkthrough->least) {
        follow(walkthrough, walkthrough->found);
    }
    return !walkthrough->is_whole && walkthrough->width >= walkthrough->least;
}
