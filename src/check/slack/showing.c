#include "showing.h"

#include "heap.h"
#include "playout.h"

#include <limits.h>
#include <stdlib.h>

enum { ROUTE_STATE, TRIED_STATE, STATE_COUNT };
enum { EARLY, LATE };

static const Patience FOR_MEASURING = {0, 5000};

// The ticks of a window that is being opened, on each side of the route's own.
typedef struct {
    Decision decision;
    int ticks[2];
    bool is_shut[2]; // it goes no further
    bool is_shown[2];
} OpenWindow;

static char *state_of(const Showing *showing, int which)
{
    return showing->states + (size_t)which * showing->walkthrough->solver->plan.state_size;
}

Showing showing_begin(const Walkthrough *walkthrough)
{
    Solver *solver = walkthrough->solver;
    solver->any_way_will_do = true;
    return (Showing){walkthrough, walkthrough->width,
                     .turn = {plan_moment_before(&solver->plan, 0)},
                     heap_alloc(STATE_COUNT, solver->plan.state_size)};
}

void showing_free(Showing *showing)
{
    free(showing->states);
    *showing = (Showing){0};
}

// The turn after the change, made so many ticks early or late. False if it cannot be made then.
static bool slip(const Showing *showing, const OpenWindow *window, int side, int ticks, Turn *turn)
{
    int tick = window->decision.ticks + (side == EARLY ? -ticks : ticks);
    *turn = showing->turn;
    turn->has_slipped = true;
    return tick >= 0 && solver_play(showing->walkthrough->solver, turn, window->decision, tick,
                                    state_of(showing, TRIED_STATE));
}

static bool show_tick(const Showing *showing, const OpenWindow *window, int side, int ticks,
                      int last_stage)
{
    const Walkthrough *walkthrough = showing->walkthrough;
    Turn turn;
    return ticks == 0 ||
           (slip(showing, window, side, ticks, &turn) &&
            playout_gets_on(walkthrough->solver, turn, walkthrough->width, last_stage));
}

static int width_of(const OpenWindow *window)
{
    return window->ticks[EARLY] + 1 + window->ticks[LATE];
}

// Each tick is played to the next floor, since a window can have a hole of a single tick.
static void open_window(const Showing *showing, OpenWindow *window)
{
    int stage = showing->walkthrough->solver->plan.changes[showing->turn.next].stage;
    while (width_of(window) < showing->width &&
           !(window->is_shut[EARLY] && window->is_shut[LATE])) {
        int side = window->is_shut[EARLY] ||
                   (!window->is_shut[LATE] && window->ticks[LATE] < window->ticks[EARLY]);
        bool is_good = show_tick(showing, window, side, window->ticks[side] + 1, stage);
        window->ticks[side] += is_good;
        window->is_shut[side] = !is_good;
        window->is_shown[side] &= !is_good;
    }
}

// An end that does not play out is drawn in, and the other side makes up for it if it can.
static void show_window(const Showing *showing, OpenWindow *window)
{
    for (int step = 1; !window->is_shown[EARLY] || !window->is_shown[LATE];) {
        open_window(showing, window);
        int side = window->is_shown[EARLY];
        window->is_shown[side] = show_tick(showing, window, side, window->ticks[side], INT_MAX);
        if (!window->is_shown[side]) {
            window->ticks[side] = (int)max_of(window->ticks[side] - step, 0);
            window->is_shut[side] = true;
            step *= 2;
        }
    }
}

// Only to tell which is the narrowest, so it halves its way there and shows nothing.
static void open_further(const Showing *showing, OpenWindow *window, int side, int most_width)
{
    int good = window->ticks[side];
    int bad = window->is_shut[side] ? good + 1 : good + most_width - width_of(window) + 1;
    showing->walkthrough->solver->width = showing->walkthrough->width;
    for (int ticks = bad - 1; bad - good > 1; ticks = (good + bad) / 2) {
        Turn turn;
        bool is_good = slip(showing, window, side, ticks, &turn) &&
                       solver_solve(showing->walkthrough->solver, turn, SOLVE_AS_KNOWN,
                                    FOR_MEASURING, &(Decision){0});
        *(is_good ? &good : &bad) = ticks;
    }
    window->ticks[side] = good;
}

static Vec position_at_end(const Showing *showing, const OpenWindow *window, int side)
{
    slip(showing, window, side, window->ticks[side], &(Turn){0});
    return showing->walkthrough->solver->stepper->seen.at.position;
}

static void note_if_narrowest(Showing *showing, OpenWindow window)
{
    int least = showing->narrowest.width > 0 ? showing->narrowest.width : 2 * showing->width + 1;
    open_further(showing, &window, LATE, least);
    open_further(showing, &window, EARLY, least);
    if (showing->narrowest.width == 0 || width_of(&window) < least) {
        Moment now = showing->turn.moment;
        showing->narrowest = (ShownWindow){now.tick + window.decision.ticks,
                                           width_of(&window),
                                           now.held,
                                           window.decision.held,
                                           position_at_end(showing, &window, EARLY),
                                           position_at_end(showing, &window, LATE)};
    }
}

bool showing_go_on(Showing *showing)
{
    const Walkthrough *walkthrough = showing->walkthrough;
    OpenWindow window = {walkthrough->decisions[showing->done++]};
    if (window.decision.wins) {
        return false;
    }
    show_window(showing, &window);
    showing->width = (int)min_of(showing->width, width_of(&window));
    note_if_narrowest(showing, window);
    return solver_play(walkthrough->solver, &showing->turn, window.decision, window.decision.ticks,
                       state_of(showing, ROUTE_STATE));
}
