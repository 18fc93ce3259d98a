#include "next_moves.h"

enum { MOST_PASSED_OVER = 3, MOST_SKIPPED = 4, MOST_REPEATED = 8, LOOKS_AT_CHOICES = 6 };

static void add(NextMoves *moves, NextMove move)
{
    for (const NextMove *old = moves->items; old < moves->items + moves->count; old++) {
        if (old->held == move.held && old->next == move.next && old->like == move.like) {
            return;
        }
    }
    if (moves->count < MOST_NEXT_MOVES) {
        moves->items[moves->count++] = move;
    }
}

static NextMove like_change(const Plan *plan, int index, Input held, bool strays)
{
    const Change *change = &plan->changes[index];
    return (NextMove){with_finger(held, change->finger, change->held), index + 1, index, strays};
}

void next_moves_in_plan(const Plan *plan, int next, Input held, NextMoves *moves)
{
    for (int i = next; i < plan->count && i <= next + MOST_PASSED_OVER; i++) {
        NextMove move = like_change(plan, i, held, false);
        if (move.held != held) {
            add(moves, move);
            if (!plan->changes[i].can_wait) {
                break;
            }
        }
    }
    // A finger that has been left behind, or has strayed, may come back to the plan at any time.
    Input planned = plan_moment_before(plan, next).held;
    for (Input astray = held ^ planned; astray; astray &= (Input)~first_finger(astray)) {
        add(moves, (NextMove){with_finger(held, first_finger(astray), planned), next, ANYWHERE});
    }
}

// The buttons that the model thinks are worth pressing somewhere along the trajectory.
static Input useful_buttons(Trajectory *trajectory)
{
    Input buttons = 0;
    trajectory_reach_stop(trajectory);
    for (int look = 0; look < LOOKS_AT_CHOICES; look++) {
        trajectory_seek(trajectory, trajectory->length * look / (LOOKS_AT_CHOICES - 1));
        buttons |= stepper_offers(trajectory->stepper);
    }
    return buttons;
}

void next_moves_that_stray(const Plan *plan, int next, Trajectory *trajectory, NextMoves *moves)
{
    Input held = trajectory->held;
    int planned = moves->count;
    for (int step = 1; step <= MOST_SKIPPED + MOST_REPEATED; step++) {
        int i = step <= MOST_SKIPPED ? next + step : next + MOST_SKIPPED - step;
        if (i >= 0 && i < plan->count && like_change(plan, i, held, true).held != held) {
            add(moves, like_change(plan, i, held, true));
        }
    }
    Input buttons = useful_buttons(trajectory) | held;
    for (Input button = 1; button; button = (Input)(button << 1)) {
        Input after = with_finger(held, finger_of(button), button & (Input)~held);
        bool is_planned = false;
        for (int i = 0; i < planned; i++) {
            is_planned |= moves->items[i].held == after;
        }
        if ((buttons & button) && !is_planned) {
            add(moves, (NextMove){after, next, ANYWHERE, true});
        }
    }
}

bool next_move_to_ladder(const Plan *plan, int next, Trajectory *trajectory, NextMove *move)
{
    const Change *hold = &plan->changes[next];
    const Change *stop = next > 0 ? hold - 1 : hold;
    if (next == 0 || !stop->stops_to_climb || (trajectory->held & stop->finger) ||
        !trajectory_reach_stop(trajectory)) {
        return false;
    }
    trajectory_seek(trajectory, trajectory->stopped);
    Axis axis = stop->finger & BUTTON_LEFT ? AXIS_X : AXIS_Y;
    double off = hold->position.on[axis] - trajectory->positions[trajectory->stopped].on[axis];
    *move = (NextMove){trajectory->held | input_toward(axis, sign_of(off)), next - 1,
                       BACK_TO_LADDER, .tick = trajectory->stopped};
    return !(stepper_offers(trajectory->stepper) & hold->held & hold->finger);
}
