#include "game_blocked.h"

#include "heap.h"

#include <stdlib.h>

static const double FLIGHT_SECONDS = 1.5;

// A floor that is reached only with a key of the game's that never is today, as with a key in hand,
// counts as out of reach.
static bool is_reached(const Archive *archive, Sighting seen, bool has_key)
{
    return archive_has_stood_near(archive, seen.feet) &&
           (!has_key || archive_has_seen_key(archive, seen.key));
}

// Walks back from a landing to the end of its ledge, which is all that a jump has to get to.
static Vec near_end_of_ledge(const Hunt *fix, const Playthrough *play, int landing, int side)
{
    CopyPool *pool = fix->pool;
    InputList inputs = {0};
    input_list_extend(&inputs, play->inputs.items, landing);
    input_list_add(&inputs, game_info_arrow(pool->info, side),
                   ticks_in(pool->info, FLIGHT_SECONDS));
    Playthrough back;
    copy_pool_set_values(pool, fix->values);
    driver_record(&pool->drivers[0], inputs, &back);
    Vec end = play->seen[landing].feet;
    for (int tick = landing; tick <= back.inputs.count; tick++) {
        Sighting seen = back.seen[tick];
        if (seen.state != STATE_GROUND) {
            break;
        }
        end = tick == back.inputs.count          ? play->seen[landing].feet
              : side * (seen.feet.x - end.x) > 0 ? seen.feet
                                                 : end;
    }
    playthrough_free(&back);
    input_list_free(&inputs);
    return end;
}

// A try that never rises to the ledge is too low, if it has come up beside it. One that does is too
// short by as much as is left when it falls past.
static void measure(GameBlocked *blocked, double unit_px)
{
    Vec to = blocked->to;
    int top = 0;
    double beside = INFINITY;
    double short_at_level = INFINITY;
    for (int i = 0; i < blocked->arc_count; i++) {
        const Vec *at = &blocked->arc[i];
        top = at->y < blocked->arc[top].y ? i : top;
        beside = min_of(beside, fabs(at->x - to.x));
        if (at->y <= to.y + SKIN) {
            bool falls_past = i + 1 < blocked->arc_count && at[1].y > to.y + SKIN;
            Vec last =
                falls_past ? vec_lerp(at[0], at[1], (to.y - at->y) / (at[1].y - at->y)) : *at;
            short_at_level = min_of(short_at_level, fabs(last.x - to.x));
        }
    }
    double below = blocked->arc[top].y - to.y;
    blocked->too_high = below > SKIN;
    blocked->short_by = !blocked->too_high ? short_at_level : beside < 0.5 * unit_px ? below : NAN;
    blocked->short_by = blocked->short_by < 0.005 ? NAN : blocked->short_by;
}

static void describe_best_try(GameChecker *checker, GameBlocked *blocked)
{
    const GameSearch *search = checker->today.search;
    InputList inputs = archive_inputs(search->archive, search->nearest_try.node);
    int nearest = inputs.count;
    input_list_add(&inputs, nearest > 0 ? inputs.items[nearest - 1] : 0,
                   ticks_in(checker->info, FLIGHT_SECONDS));
    Playthrough play;
    if (driver_record(&checker->pool->drivers[0], inputs, &play) && play.inputs.count >= nearest) {
        int first = playthrough_last_stand(&play, nearest);
        blocked->from = play.seen[first].feet;
        blocked->arc = playthrough_path(&play, first, playthrough_next_landing(&play, nearest),
                                        &blocked->arc_count);
        measure(blocked, search->archive->unit_px);
    }
    playthrough_free(&play);
    input_list_free(&inputs);
}

static void try_jump(GameChecker *checker, GameBlocked blocked)
{
    Hunt *today = &checker->today;
    bool is_floor = !blocked.to_goal && !blocked.to_coin;
    today->search->nearest_try = (NearestTry){true, blocked.to, INFINITY, -1};
    SearchAim aim = {.floors = &blocked.to, .floor_count = 1, .everything = !is_floor};
    bool was_beside = archive_has_stood_near(today->search->archive, blocked.to);
    aim.everything |= was_beside;
    if (hunt_search(today, &aim, HUNT_QUICK) != SEARCH_FOUND) {
        if (today->search->nearest_try.node >= 0) {
            describe_best_try(checker, &blocked);
        }
        checker->report->blocked = blocked;
    }
    today->search->nearest_try.is_on = false;
}

// The first tick at which it has some of the objective that today's hunt lacks; or -1.
static int tick_of_gain(const GameChecker *checker, const Playthrough *play,
                        const Objective *objective, bool *is_coin)
{
    bool needs_all = checker->info->goal == GOAL_ALL_COINS;
    const CoinSet *reached = &checker->today.search->archive->reached;
    bool wants_all = needs_all || checker->report->goal_is_locked;
    int first = INT32_MAX;
    for (int coin = 0; coin < checker->info->coin_count; coin++) {
        if ((wants_all || bits_have(objective->coins.words, coin)) &&
            !bits_have(checker->today.coins.words, coin) && !bits_have(reached->words, coin)) {
            first = (int)min_of(first, play->coin_ticks[coin]);
        }
    }
    *is_coin = first < INT32_MAX;
    return *is_coin                                                 ? first
           : objective->win && playthrough_wins(play) && !needs_all ? play->inputs.count
                                                                    : -1;
}

void game_blocked_by_fix(GameChecker *checker, const Hunt *fix, const Objective *objective)
{
    const Playthrough *play = NULL;
    int end = INT32_MAX;
    bool is_coin = false;
    for (int i = 0; i < fix->play_count; i++) {
        bool takes_coin = false;
        int tick = tick_of_gain(checker, &fix->plays[i], objective, &takes_coin);
        if (tick >= 0 && tick < end) {
            play = &fix->plays[i];
            end = tick;
            is_coin = takes_coin;
        }
    }
    if (!play) {
        return;
    }
    const Archive *archive = checker->today.search->archive;
    int from = playthrough_last_stand(play, end - 1);
    while (from > 0 && !is_reached(archive, play->seen[from], true)) {
        from = playthrough_last_stand(play, from - 1);
    }
    int landing = playthrough_next_landing(play, from);
    if (from < end && play->seen[from + 1].state == STATE_GROUND) {
        return; // it is no jump, as at a door that does not open
    }
    GameBlocked blocked = {true,
                           play->seen[from].feet,
                           play->seen[(int)min_of(landing, end)].feet,
                           .to_goal = landing >= end && !is_coin,
                           .to_coin = landing >= end && is_coin,
                           .short_by = NAN};
    if (landing < end) {
        blocked.to = near_end_of_ledge(fix, play, landing, sign_of(blocked.from.x - blocked.to.x));
    }
    try_jump(checker, blocked);
}

void game_blocked_by_route(GameChecker *checker, const GameRoute *route)
{
    const Archive *archive = checker->today.search->archive;
    for (int i = route->waypoint_count - 2; i >= 0; i--) {
        const Waypoint *from = &route->waypoints[i];
        const Waypoint *to = from + 1;
        if (is_reached(archive, (Sighting){from->feet}, false)) {
            bool is_take_off = i % 2 == (route->waypoints[0].state == STATE_GROUND);
            if (is_take_off && !is_reached(archive, (Sighting){to->feet}, false)) {
                try_jump(checker,
                         (GameBlocked){true, from->feet, to->feet, to->state == STATE_WON});
                checker->report->blocked.short_by = NAN; // nothing tells where the ledge now ends
            }
            return;
        }
    }
}
