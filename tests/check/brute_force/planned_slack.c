#include "planned_slack.h"

enum { MOST_INPUTS = 4, LONGEST_HOLD_SECONDS = 2, STEPS_FOR_EACH_TRY = 40000 };

typedef struct {
    int count;
    Input inputs[MOST_INPUTS];
} InputPlan;

static const InputPlan PLANS[] = {
    {2, {RIGHT, RIGHT | JUMP}},
    {3, {0, RIGHT, RIGHT | JUMP}},
    {3, {RIGHT, RIGHT | JUMP, RIGHT}},
    {3, {RIGHT, 0, RIGHT}},
    {3, {0, RIGHT, LEFT}},
    {3, {RIGHT, LEFT, RIGHT}},
    {4, {RIGHT, RIGHT | JUMP, RIGHT, RIGHT | JUMP}},
    {4, {RIGHT, RIGHT | JUMP, JUMP, RIGHT}},
    {4, {RIGHT, RIGHT | JUMP, 0, RIGHT | JUMP}},
    {4, {0, RIGHT, RIGHT | JUMP, RIGHT}},
};

// One plan, tried with windows of one width.
typedef struct {
    const Level *level;
    const Tuning *tuning;
    const InputPlan *plan;
    int width;
    int steps_left; // when they run out the try fails, which can only lower the bound

    World world;
    int longest_hold;
    char *snapshots;                  // for each input of the plan, one after each tick of holding
    TimedChange changes[MOST_INPUTS]; // of the last play that won
    int change_count;
} PlanTry;

static void *snapshot_of(const PlanTry *try, int index, int ticks)
{
    return try->snapshots + (size_t)(index * try->longest_hold + ticks) * snapshot_size(try->level);
}

// Returns how many snapshots it took: one for each tick that left the player alive.
static int hold_input(PlanTry *try, int index)
{
    int ticks = 0;
    for (; ticks < try->longest_hold && try->steps_left > 0; ticks++) {
        Events events;
        world_step(&try->world, try->level, try->tuning, try->plan->inputs[index], &events);
        try->steps_left--;
        if (try->world.player.state != PLAYER_ALIVE) {
            break;
        }
        snapshot_save(snapshot_of(try, index, ticks), &try->world, try->level);
    }
    return ticks;
}

// Whether the rest of the plan wins from `try->world`, whichever ticks the opponent picks.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a plan is long
static bool wins_from(PlanTry *try, int index)
{
    int start = (int)try->world.tick;
    int ticks = hold_input(try, index);
    if (try->world.player.state == PLAYER_FINISHED) {
        try->change_count = index + 1;
        return true;
    }
    if (index + 1 == MOST_INPUTS || index + 1 == try->plan->count) {
        return false;
    }
    // Each window is tried from its end, since a tick that loses rules out all that include it.
    int first = 0;
    int untried = 0;
    while (first + try->width <= ticks) {
        int end = first + try->width;
        int at = end - 1;
        for (; at >= untried; at--) {
            snapshot_restore(&try->world, snapshot_of(try, index, at), try->level);
            if (!wins_from(try, index + 1)) {
                break;
            }
        }
        if (at < untried) {
            try->changes[index + 1] = (TimedChange){
                try->plan->inputs[index + 1], start + 1 + untried, start + 1 + first, start + end};
            return true;
        }
        first = at + 1;
        untried = end;
    }
    return false;
}

// Replaces `best` if the plan wins with windows of this width.
static bool try_width(PlanTry *try, int width, TimedRoute *best)
{
    try->width = width;
    try->steps_left = STEPS_FOR_EACH_TRY;
    try->changes[0] = (TimedChange){try->plan->inputs[0]};
    world_start(&try->world, try->level, try->tuning);
    if (!wins_from(try, 0)) {
        return false;
    }
    timed_route_free(best);
    *best = (TimedRoute){width, heap_copy(try->changes, sizeof try->changes), try->change_count};
    return true;
}

TimedRoute planned_slack(const Level *level, const Tuning *tuning)
{
    PlanTry try = {level, tuning, .longest_hold = tuning_ticks(tuning, LONGEST_HOLD_SECONDS)};
    try.snapshots = heap_alloc((size_t)try.longest_hold * MOST_INPUTS, snapshot_size(level));
    TimedRoute best = {0};
    for (int i = 0; i < COUNT_OF(PLANS); i++) {
        try.plan = &PLANS[i];
        for (int too_wide = untimed_ticks(tuning) + 1; too_wide > best.slack_ticks + 1;) {
            int width = (best.slack_ticks + too_wide) / 2;
            too_wide = try_width(&try, width, &best) ? too_wide : width;
        }
    }
    free(try.snapshots);
    return best;
}
