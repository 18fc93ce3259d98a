// It goes along the route a stretch at a time. It drops the presses that a stretch can do without,
// moves the others to the middles of their windows, and finds a new way on from there. Then it
// measures each window, and plays both of its ends to the goal.
#include "game_slack.h"

#include "change_window.h"
#include "heap.h"

#include <stdlib.h>

enum { MOST_CENTRINGS = 2, REDRAWS_A_STRETCH = 3 };

typedef struct {
    GameChecker *checker;
    Playthrough route;
    Stretch stretch;
    int width; // the narrowest so far
    bool is_tour;
} SlackWalk;

static InputList search_on(SlackWalk *walk, InputList start)
{
    GameChecker *checker = walk->checker;
    GameSearch *search = game_search_new((GameSearchPlan){checker->pool, checker->today.atlas,
                                                          checker->compass, start, walk->is_tour});
    search->bears_straying = true;
    SearchAim aim = {.win = true};
    aim.coins = walk->is_tour ? playthrough_coins_kept(&walk->route, checker->info) : aim.coins;
    InputList inputs = {0};
    if (game_search_run(search, &aim, hunt_patience(checker->pool, HUNT_QUICK)) == SEARCH_FOUND) {
        inputs = archive_inputs(search->archive, search->archive->win);
    }
    game_search_free(search);
    return inputs;
}

// Plays on to the goal as the route does, or else by a search. Zeroed if there is no way.
static Playthrough finish_from(SlackWalk *walk, InputList start)
{
    Driver *driver = &walk->checker->pool->drivers[0];
    InputList inputs = {0};
    input_list_extend(&inputs, start.items, start.count);
    input_list_extend(
        &inputs, walk->route.inputs.items + walk->stretch.last,
        (int)min_of(walk->route.inputs.count - walk->stretch.last, MOST_PLAY_TICKS - start.count));
    Playthrough play = {0};
    for (int attempt = 0; attempt < 2 && !playthrough_wins(&play); attempt++) {
        if (attempt > 0) {
            input_list_free(&inputs);
            inputs = search_on(walk, start);
        }
        playthrough_free(&play);
        driver_record(driver, inputs, &play);
    }
    input_list_free(&inputs);
    if (!playthrough_wins(&play)) {
        playthrough_free(&play);
    }
    return play;
}

static bool is_in_stretch(const SlackWalk *walk, const ButtonChanges *changes, int index)
{
    return changes->items[index].tick >= walk->stretch.first;
}

// Takes over `other` if the stretch still does its job with it.
static bool adopt(SlackWalk *walk, ButtonChanges *changes, ButtonChanges other)
{
    StretchArrival arrival = stretch_play(&walk->stretch, &other, &walk->checker->pool->drivers[0]);
    bool arrives = arrival.inputs.items != NULL;
    button_changes_free(arrives ? changes : &other);
    *changes = arrives ? other : *changes;
    input_list_free(&arrival.inputs);
    return arrives;
}

static bool simplify(SlackWalk *walk, ButtonChanges *changes)
{
    bool has_changed = false;
    for (int i = changes->count - 1; i >= 0 && is_in_stretch(walk, changes, i); i--) {
        ButtonChanges fewer = button_changes_copy(changes);
        button_changes_drop(&fewer, i);
        has_changed |= adopt(walk, changes, fewer);
    }
    return has_changed;
}

static int narrowest(SlackWalk *walk, const ButtonChanges *changes, int to_beat)
{
    int width = walk->width;
    for (int i = 0; i < changes->count && width > to_beat; i++) {
        if (is_in_stretch(walk, changes, i)) {
            width = change_window_width(
                change_window_of(walk->checker->pool, &walk->stretch, changes, i, width));
        }
    }
    return width;
}

// A press at the very edge of its window leaves the others little room.
static bool centre(SlackWalk *walk, ButtonChanges *changes)
{
    CopyPool *pool = walk->checker->pool;
    int width = narrowest(walk, changes, 0);
    bool has_changed = false;
    for (int n = 0; n < MOST_CENTRINGS * changes->count && width < walk->width; n++) {
        int i = n % changes->count;
        if (!is_in_stretch(walk, changes, i) || changes->items[i].tick == 0) {
            continue;
        }
        ChangeWindow window = change_window_of(pool, &walk->stretch, changes, i, walk->width);
        int by = (int)max_of((window.reach[1] - window.reach[0]) / 2.0,
                             walk->stretch.first - changes->items[i].tick);
        ButtonChanges moved = {0};
        StretchArrival arrival = {0};
        if (by != 0) {
            arrival = change_window_play(&walk->stretch, changes, i, by, &pool->drivers[0], &moved);
        }
        int moved_width = arrival.inputs.items ? narrowest(walk, &moved, width) : 0;
        bool is_better = moved_width > width;
        button_changes_free(is_better ? changes : &moved);
        *changes = is_better ? moved : *changes;
        width = is_better ? moved_width : width;
        has_changed |= is_better;
        input_list_free(&arrival.inputs);
    }
    return has_changed;
}

static void redraw(SlackWalk *walk)
{
    ButtonChanges changes = button_changes_of(walk->route.inputs.items, walk->stretch.last);
    bool has_changed = simplify(walk, &changes);
    has_changed |= centre(walk, &changes);
    if (has_changed) {
        StretchArrival arrival =
            stretch_play(&walk->stretch, &changes, &walk->checker->pool->drivers[0]);
        Playthrough route =
            arrival.inputs.items ? finish_from(walk, arrival.inputs) : (Playthrough){0};
        if (route.seen) {
            playthrough_free(&walk->route);
            walk->route = route;
            walk->stretch.last = (int)min_of(arrival.inputs.count, route.inputs.count);
        }
        input_list_free(&arrival.inputs);
    }
    button_changes_free(&changes);
}

// Draws in one end of a window until the goal can be had from there.
static int reach_to_goal(SlackWalk *walk, const ButtonChanges *changes, int index, int by)
{
    for (; by != 0 && copy_pool_may_go_on(walk->checker->pool); by /= 2) {
        StretchArrival arrival = change_window_play(&walk->stretch, changes, index, by,
                                                    &walk->checker->pool->drivers[0], NULL);
        bool finishes = arrival.inputs.items && arrival.seen.state == STATE_WON;
        if (arrival.inputs.items && !finishes) {
            Playthrough play = finish_from(walk, arrival.inputs);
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

static void note_hardest(SlackWalk *walk, ButtonChange change)
{
    const Playthrough *route = &walk->route;
    walk->checker->report->slack =
        (GameSlack){.button = change.button,
                    .is_press = change.is_press,
                    .at = route->seen[change.tick].feet,
                    .from = route->seen[playthrough_last_stand(route, change.tick)].feet,
                    .to = route->seen[playthrough_next_landing(route, change.tick)].feet};
}

static void measure(SlackWalk *walk)
{
    ButtonChanges changes = button_changes_of(walk->route.inputs.items, walk->stretch.last);
    for (int i = 0; i < changes.count && walk->width > 1; i++) {
        if (!is_in_stretch(walk, &changes, i) || changes.items[i].tick == 0) {
            continue;
        }
        ChangeWindow window =
            change_window_of(walk->checker->pool, &walk->stretch, &changes, i, walk->width);
        window.reach[0] = reach_to_goal(walk, &changes, i, -window.reach[0]);
        window.reach[1] = reach_to_goal(walk, &changes, i, window.reach[1]);
        if (change_window_width(window) < walk->width) {
            walk->width = change_window_width(window);
            note_hardest(walk, changes.items[i]);
        }
    }
    button_changes_free(&changes);
}

void game_slack(GameChecker *checker)
{
    const GameInfo *info = checker->info;
    CopyPool *pool = checker->pool;
    Hunt *today = &checker->today;
    int widest = ticks_in(info, max_of(1, checker->question->least_slack_ms / 1000));
    SlackWalk walk = {checker, .width = widest,
                      .is_tour = info->goal == GOAL_ALL_COINS || today->tour};
    copy_pool_set_values(pool, today->values);
    driver_record(&pool->drivers[0], today->plays[today->win].inputs, &walk.route);
    walk.stretch = (Stretch){&walk.route, .needs_coins = walk.is_tour};

    GameRoute known = playthrough_route(&walk.route);
    int redraws = REDRAWS_A_STRETCH * known.waypoint_count;
    game_route_free(&known);
    while (walk.stretch.last < walk.route.inputs.count && copy_pool_may_go_on(pool)) {
        walk.stretch.first = walk.stretch.last;
        walk.stretch.last = playthrough_next_landing(&walk.route, walk.stretch.first);
        if (redraws-- > 0) {
            redraw(&walk);
        }
        measure(&walk);
    }
    bool is_whole = copy_pool_may_go_on(pool) && playthrough_wins(&walk.route);
    checker->report->has.slack = is_whole ? ANSWER_WHOLE : ANSWER_CUT_SHORT;
    checker->report->slack.seconds = walk.width / info->tick_rate;
    if (!is_whole || walk.width == widest) {
        checker->report->slack = (GameSlack){is_whole ? INFINITY : 0};
    }
    playthrough_free(&walk.route);
}
