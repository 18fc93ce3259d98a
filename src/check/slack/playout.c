#include "playout.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TURNS_IN_A_STAGE = 32 }; // any more, and it is going round in circles

static const Patience BRIEF = {1, 8000}, LONG_LOOK = {2, 40000};

// The answers for states that are all but the same nearly always serve, and are much quicker. A
// player who allows for slips keeps to the middle of its windows, and meets fewer dead ends. Going
// back costs less than a long look at a dead end, so that comes last.
static const struct {
    int stages_back, slips;
    Solving how;
    const Patience *patience;
} CARE[] = {{0, 0, SOLVE_AS_KNOWN, &BRIEF},    {1, 0, SOLVE_AFRESH, &BRIEF},
            {1, 1, SOLVE_AS_KNOWN, &BRIEF},    {2, 0, SOLVE_AFRESH, &BRIEF},
            {3, 1, SOLVE_AFRESH, &BRIEF},      {1, 0, SOLVE_AFRESH, &LONG_LOOK},
            {6, 1, SOLVE_AS_KNOWN, &LONG_LOOK}};

typedef struct {
    Solver *solver;
    int width;
    int care; // a row of CARE
    Turn turn;
    void *state; // the turn's

    // The turn with which each stage on the way began, and its state.
    Turn *marks;
    char *marked_states;
    int mark_count;
    int turns; // since the last of those
} Playout;

static int stage_of(const Playout *playout, Turn turn)
{
    return playout->solver->plan.changes[turn.next].stage;
}

static void mark_if_new_stage(Playout *playout)
{
    size_t size = playout->solver->plan.state_size;
    int count = playout->mark_count;
    if (count == 0 ||
        stage_of(playout, playout->turn) > stage_of(playout, playout->marks[count - 1])) {
        playout->marked_states = heap_resize(playout->marked_states, (size_t)(count + 1) * size);
        memcpy(playout->marked_states + (size_t)count * size, playout->turn.moment.state, size);
        playout->marks = heap_resize(playout->marks, (size_t)(count + 1) * sizeof(Turn));
        playout->marks[playout->mark_count++] = playout->turn;
        playout->turns = 0;
    }
}

static void go_back(Playout *playout, int stages)
{
    size_t size = playout->solver->plan.state_size;
    int mark = (int)max_of(playout->mark_count - 1 - stages, 0);
    playout->mark_count = mark + 1;
    playout->turns = 0;
    playout->turn = playout->marks[mark];
    playout->turn.moment.state =
        memcpy(playout->state, playout->marked_states + (size_t)mark * size, size);
}

// Any way on will do, so if need be the solver looks more closely, as for a narrower window.
static bool find_way_on(const Playout *playout, Decision *decision)
{
    Solver *solver = playout->solver;
    Solving how = CARE[playout->care].how;
    Patience patience = *CARE[playout->care].patience;
    Turn turn = playout->turn;
    turn.slips = CARE[playout->care].slips;
    solver->width = playout->width;
    if (solver_solve(solver, turn, how, patience, decision)) {
        return true;
    }
    solver->width = (solver->width + 2) / 3;
    if (solver_solve(solver, turn, how, patience, decision)) {
        return true;
    }
    turn.slips = 1;
    return solver_solve(solver, turn, how, patience, decision);
}

// False at a dead end, and at the goal.
static bool play_turn(Playout *playout, bool *has_won)
{
    const Solver *solver = playout->solver;
    Decision decision;
    if (playout->turns++ == MOST_TURNS_IN_A_STAGE || !find_way_on(playout, &decision)) {
        return false;
    }
    int ticks = decision.ticks + (decision.wins ? solver->stepper->second : 0);
    bool goes_on = solver_play(solver, &playout->turn, decision, ticks, playout->state);
    *has_won = stepper_has_won(solver->stepper);
    return goes_on && !decision.wins;
}

bool playout_gets_on(Solver *solver, Turn turn, int width, int last_stage)
{
    Playout playout = {solver, width, .turn = turn, heap_alloc(1, solver->plan.state_size)};
    bool gets_on = false;
    int furthest = -1; // of the stages that it has had a turn in
    while (!gets_on) {
        mark_if_new_stage(&playout);
        int stage = stage_of(&playout, playout.turn);
        bool is_new_ground = stage > furthest;
        furthest = is_new_ground ? stage : furthest;
        if (play_turn(&playout, &gets_on)) {
            gets_on = stage > last_stage;
            playout.care = is_new_ground ? 0 : playout.care;
        } else if (!gets_on && ++playout.care < COUNT_OF(CARE)) {
            go_back(&playout, CARE[playout.care].stages_back);
        } else {
            break;
        }
    }
    free(playout.state);
    free(playout.marks);
    free(playout.marked_states);
    return gets_on;
}
