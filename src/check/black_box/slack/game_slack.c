// It eases the route a stretch at a time, and then looks for ways round its hardest stretch. All of
// that goes by guesses. The figure comes last, from replays of every tick of every window.
#include "game_slack.h"

#include "change_window.h"
#include "easing.h"
#include "heap.h"

#include <stdlib.h>

enum { DETOURS = 8, FEW_DETOURS = 2, MOST_STRETCHES_BACK = 3 };

typedef struct {
    int first, last, width;
} EasedStretch;

typedef struct {
    Playthrough route;
    EasedStretch *stretches;
    int count;
    int hardest; // of those: the first that is narrowest
} EasedRoute;

static void eased_route_free(EasedRoute *eased)
{
    playthrough_free(&eased->route);
    free(eased->stretches);
}

static int width_of(const EasedRoute *eased, int widest)
{
    return eased->count > 0 ? eased->stretches[eased->hardest].width : widest;
}

static void add_stretch(EasedRoute *eased, EasedStretch stretch)
{
    eased->hardest = stretch.width < width_of(eased, INT32_MAX) ? eased->count : eased->hardest;
    *APPEND(eased->stretches, eased->count) = stretch;
}

// Eases what is left of the route. It gives up, and is false, if a stretch is below `least`.
static bool ease(GameChecker *checker, EasedRoute *eased, int widest, int least)
{
    SlackWalk walk;
    slack_walk_begin(&walk, checker, eased->route,
                     eased->count > 0 ? eased->stretches[eased->count - 1].last : 0);
    int64_t most_ticks = 4 * (int64_t)walk.route.inputs.count + ticks_in(checker->info, 30);
    bool holds = true;
    while (holds && stretch_next(&walk.stretch)) {
        // A width of 1 asks for nothing, so a route that keeps growing does come to an end.
        int wanted = walk.stretch.last < most_ticks ? width_of(eased, widest) : 1;
        int width = easing_of_stretch(&walk, wanted);
        add_stretch(eased, (EasedStretch){walk.stretch.first, walk.stretch.last, width});
        holds = width >= least && copy_pool_may_go_on(checker->pool);
    }
    eased->route = walk.route;
    return holds;
}

// Has the atlas shun the hardest stretch, and searches again from a little before it.
static void try_detour(GameChecker *checker, EasedRoute *best, int widest, int round)
{
    EasedStretch hardest = best->stretches[best->hardest];
    const Sighting *seen = best->route.seen;
    atlas_shun(checker->today.atlas,
               seen[playthrough_last_stand(&best->route, hardest.last - 1)].feet,
               seen[hardest.last].feet);
    EasedRoute other = {0};
    for (int i = 0; i < best->hardest - round % MOST_STRETCHES_BACK; i++) {
        add_stretch(&other, best->stretches[i]);
    }
    SlackWalk walk;
    slack_walk_begin(&walk, checker, best->route, 0);
    walk.dice += (uint64_t)round;
    other.route = slack_walk_search(
        &walk, (InputList){best->route.inputs.items, best->stretches[other.count].first});
    bool is_better = other.route.seen && ease(checker, &other, widest, hardest.width);
    eased_route_free(is_better ? best : &other);
    *best = is_better ? other : *best;
}

// Draws in one end of a window until the goal can be had from there.
static int reach_to_goal(const SlackWalk *walk, const ButtonChanges *changes, int index, int by)
{
    CopyPool *pool = walk->checker->pool;
    for (; by != 0 && copy_pool_may_go_on(pool); by /= 2) {
        StretchArrival arrival =
            change_window_play(&walk->stretch, changes, index, by, &pool->drivers[0], NULL);
        bool finishes = arrival.inputs.items && arrival.seen.state == STATE_WON;
        if (arrival.inputs.items && !finishes) {
            Playthrough play = slack_walk_finish(walk, arrival.inputs);
            finishes = play.seen != NULL;
            playthrough_free(&play);
        }
        input_list_free(&arrival.inputs);
        if (finishes) {
            return abs(by);
        }
    }
    return 0;
}

static GameSlack slack_at(const Playthrough *route, ButtonChange change)
{
    return (GameSlack){.button = change.button,
                       .is_press = change.is_press,
                       .at = route->seen[change.tick].feet,
                       .from = route->seen[playthrough_last_stand(route, change.tick)].feet,
                       .to = route->seen[playthrough_next_landing(route, change.tick)].feet};
}

// Gives the narrowest window of the walk's stretch, or `width` if none is narrower.
static int show_stretch(const SlackWalk *walk, int width)
{
    ButtonChanges changes = slack_walk_changes(walk);
    for (int i = 0; i < changes.count && width > 1; i++) {
        if (!stretch_times(&walk->stretch, &changes.items[i])) {
            continue;
        }
        ChangeWindow window =
            change_window_of(walk->checker->pool, &walk->stretch, &changes, i, width);
        window.reach[0] = reach_to_goal(walk, &changes, i, -window.reach[0]);
        window.reach[1] = reach_to_goal(walk, &changes, i, window.reach[1]);
        if (change_window_width(window) < width) {
            width = change_window_width(window);
            walk->checker->report->slack = slack_at(&walk->route, changes.items[i]);
        }
    }
    button_changes_free(&changes);
    return width;
}

// The hardest stretch comes first, so that no other has to be shown any wider.
static int show(GameChecker *checker, const EasedRoute *eased, int widest)
{
    SlackWalk walk;
    slack_walk_begin(&walk, checker, eased->route, 0);
    int width = widest;
    for (int i = 0; i < eased->count; i++) {
        EasedStretch stretch = eased->stretches[(eased->hardest + i) % eased->count];
        walk.stretch.first = stretch.first;
        walk.stretch.last = stretch.last;
        width = show_stretch(&walk, width);
    }
    return width;
}

void game_slack(GameChecker *checker)
{
    const GameInfo *info = checker->info;
    CopyPool *pool = checker->pool;
    const Hunt *today = &checker->today;
    int widest = ticks_in(info, max_of(1, checker->question->least_slack_ms / 1000));
    EasedRoute eased = {0};
    copy_pool_set_values(pool, today->values);
    driver_record(&pool->drivers[0], today->plays[today->win].inputs, &eased.route);
    bool is_whole = playthrough_wins(&eased.route) && ease(checker, &eased, widest, 0);
    for (int round = 0; is_whole && round < (copy_pool_is_costly(pool) ? FEW_DETOURS : DETOURS) &&
                        width_of(&eased, widest) < widest;
         round++) {
        try_detour(checker, &eased, widest, round);
    }
    int width = is_whole ? show(checker, &eased, widest) : 0;
    is_whole &= copy_pool_may_go_on(pool);
    GameReport *report = checker->report;
    report->has.slack = is_whole ? ANSWER_WHOLE : ANSWER_CUT_SHORT;
    report->slack.seconds = width / info->tick_rate;
    if (!is_whole || width == widest) {
        report->slack = (GameSlack){is_whole ? INFINITY : 0};
    }
    eased_route_free(&eased);
}
