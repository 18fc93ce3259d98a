#include "changes.h"

#include "heap.h"
#include "match.h"
#include "sort.h"
#include "survey.h"

#include <stdlib.h>

enum { NEIGHBOURS = 6 };

static bool was_reached(const Changes *changes, int spot)
{
    return changes->pairs[spot] >= 0 && changes->before->spots[changes->pairs[spot]].reached;
}

// With no terrain to go by, a ledge is taken to be where it was.
static void carry_ledges_over(LevelRecord *now, const LevelRecord *before)
{
    for (int i = 0; i < before->spot_count; i++) {
        Spot spot = before->spots[i];
        spot.reached = spot.barely = false;
        if (spot.kind == SPOT_LEDGE) {
            *APPEND(now->spots, now->spot_count) = spot;
        }
    }
    record_sort(now);
}

void changes_match_again(Changes *changes)
{
    const LevelRecord *now = &changes->now;
    free(changes->pairs);
    changes->pairs = changes->before ? match_spots(changes->before, now) : NULL;
    for (int i = 0; changes->pairs && changes->lacks_terrain && i < now->spot_count; i++) {
        if (now->spots[i].kind == SPOT_LEDGE) {
            changes->pairs[i] = record_find(changes->before, now->spots[i]);
        }
    }
}

// A coin that seems new may be one that has moved.
void changes_begin(Changes *changes, const LevelRecord *before)
{
    LevelRecord *now = &changes->now;
    changes->before = before;
    if (before && changes->lacks_terrain) {
        carry_ledges_over(now, before);
    }
    changes_match_again(changes);
    for (int i = 0; changes->pairs && i < now->spot_count; i++) {
        if (was_reached(changes, i) || (now->spots[i].kind == SPOT_COIN && changes->pairs[i] < 0)) {
            *APPEND(changes->expected, changes->expected_count) =
                box_centre(spot_box(&now->spots[i], changes->tile_size));
        }
    }
}

static SpotChange change_between(bool before, bool now)
{
    return before == now ? SPOT_SAME : now ? SPOT_GAINED : SPOT_LOST;
}

// Whether it is reached now and was not before, or the reverse. A spot that an edit added is
// neither.
static bool differs(const Changes *changes, int spot)
{
    return (changes->pairs[spot] >= 0 || changes->lacks_terrain) &&
           was_reached(changes, spot) != changes->now.spots[spot].reached;
}

// The tile of the same ledge that is `step` on, which is 1 or -1; or -1.
static int next_on_ledge(const LevelRecord *record, int spot, int step)
{
    int first = step > 0 ? spot : spot - 1;
    return first >= 0 && first + 1 < record->spot_count &&
                   spot_is_followed_by(&record->spots[first], &record->spots[first + 1])
               ? spot + step
               : -1;
}

// Where the player stops on a ledge, as against a wall, can shift by a tile with the least change
// to its size or speed. So a tile or two is no change, if the next is reached as it was before.
static bool is_fringe(const Changes *changes, int spot)
{
    int length = 1;
    bool has_reached_neighbour = false;
    for (int step = -1; step <= 1; step += 2) {
        int next = next_on_ledge(&changes->now, spot, step);
        for (; next >= 0 && differs(changes, next) && length <= changes->fringe_tiles; length++) {
            next = next_on_ledge(&changes->now, next, step);
        }
        has_reached_neighbour |=
            next >= 0 && changes->now.spots[next].reached && was_reached(changes, next);
    }
    return has_reached_neighbour && length <= changes->fringe_tiles;
}

// Coins are all alike, so those that left their tiles are taken to be those that came to new ones.
// Each is paired with one as reachable as itself while there is such a one, so that only a coin
// that must have moved out of reach is lost.
static void pair_moved_coins(Changes *changes, int left[2])
{
    const LevelRecord *now = &changes->now;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < now->spot_count; i++) {
            bool reached = now->spots[i].reached;
            bool before = pass == 0 ? reached : !reached;
            if (now->spots[i].kind == SPOT_COIN && changes->spots[i] == SPOT_ADDED &&
                left[before] > 0) {
                left[before]--;
                changes->spots[i] = change_between(before, reached);
            }
        }
    }
}

static void compare_spots(Changes *changes)
{
    const LevelRecord *now = &changes->now;
    int left[SPOT_KINDS][2] = {{0}}; // of `before`, and not paired: unreached, and reached
    for (int i = 0; i < changes->before->spot_count; i++) {
        left[changes->before->spots[i].kind][changes->before->spots[i].reached]++;
    }
    for (int i = 0; i < now->spot_count; i++) {
        if (changes->pairs[i] < 0 && changes->lacks_terrain && now->spots[i].kind == SPOT_LEDGE) {
            bool is_gain = !now->spots[i].barely && !is_fringe(changes, i);
            changes->spots[i] = is_gain ? SPOT_GAINED : SPOT_SAME;
            continue;
        }
        if (changes->pairs[i] < 0) {
            changes->spots[i] = SPOT_ADDED;
            continue;
        }
        left[now->spots[i].kind][was_reached(changes, i)]--;
        changes->spots[i] = is_fringe(changes, i)
                                ? SPOT_SAME
                                : change_between(was_reached(changes, i), now->spots[i].reached);
        if (changes->spots[i] == SPOT_LOST && changes->before->spots[changes->pairs[i]].barely) {
            changes->spots[i] = SPOT_MISSED;
        }
    }
    pair_moved_coins(changes, left[SPOT_COIN]);
    for (SpotKind kind = 0; kind < SPOT_KINDS; kind++) {
        changes->removed[kind] = left[kind][0] + left[kind][1];
    }
}

void changes_finish(Changes *changes, bool knows_goal, bool knows_spots)
{
    const LevelRecord *now = &changes->now;
    changes->is_whole = knows_goal && knows_spots;
    changes->spots = heap_alloc((size_t)now->spot_count, sizeof *changes->spots);
    if (!changes->before) {
        for (int i = 0; i < now->spot_count; i++) {
            changes->spots[i] = SPOT_ADDED;
        }
        return;
    }
    if (knows_goal) {
        changes->goal = change_between(changes->before->verdict == RECORDED_BEATABLE,
                                       now->verdict == RECORDED_BEATABLE);
    }
    compare_spots(changes);
    for (int i = 0; !knows_spots && i < now->spot_count; i++) {
        changes->spots[i] = changes->spots[i] == SPOT_LOST ? SPOT_SAME : changes->spots[i];
    }
}

// One of the six tiles that are side by side with a spot, or a step up or down from that; or -1.
static int neighbour_of(const LevelRecord *record, Spot spot, int which)
{
    Axis along = spot_axis(&spot);
    spot.tile[along] += which < NEIGHBOURS / 2 ? -1 : 1;
    spot.tile[axis_across(along)] += which % 3 - 1;
    return record_find(record, spot);
}

// A plain search stops on only some tiles, so each vouches for its whole ledge, and a tile of a
// slope for the next.
static void doubt_other_ledges(LevelRecord *now, const bool *stood)
{
    for (int last = 0; last < now->spot_count; last++) {
        int first = last;
        bool is_found = stood[first];
        for (; last + 1 < now->spot_count &&
               spot_is_followed_by(&now->spots[last], &now->spots[last + 1]);
             last++) {
            is_found |= stood[last + 1];
        }
        for (int i = 0; first == last && i < NEIGHBOURS; i++) {
            int next = neighbour_of(now, now->spots[first], i);
            is_found |= next >= 0 && stood[next];
        }
        for (Spot *spot = &now->spots[first]; spot <= &now->spots[last]; spot++) {
            spot->barely |= spot->kind == SPOT_LEDGE && spot->reached && !is_found;
        }
    }
}

void changes_take_opinion(Changes *changes, const ReachedArea *area, const Report *report)
{
    LevelRecord *now = &changes->now;
    bool *stood = heap_alloc((size_t)now->spot_count, sizeof *stood);
    for (int i = 0; i < area->place_count; i++) {
        int spot = survey_find_place(now, &area->places[i], report);
        if (spot >= 0) {
            stood[spot] = true;
        }
    }
    for (int i = 0; i < now->spot_count; i++) {
        if (stood[i] && changes->spots[i] == SPOT_LOST) {
            changes->spots[i] = SPOT_SAME;
            now->spots[i].reached = now->spots[i].barely = true;
        }
    }
    for (int i = 0; i < now->spot_count; i++) {
        if (changes->spots[i] == SPOT_LOST && is_fringe(changes, i)) {
            changes->spots[i] = SPOT_SAME;
        }
    }
    if (area->finished) {
        doubt_other_ledges(now, stood);
    }
    free(stood);
}

void changes_free(Changes *changes)
{
    record_free(&changes->now);
    free(changes->real_name);
    free(changes->expected);
    free(changes->pairs);
    free(changes->spots);
    *changes = (Changes){0};
}

int changes_count(const Changes *changes, SpotKind kind, SpotChange change)
{
    int count = 0;
    for (int i = 0; i < changes->now.spot_count; i++) {
        count += changes->now.spots[i].kind == kind && changes->spots[i] == change;
    }
    return count;
}

bool changes_have(const Changes *changes, SpotChange change)
{
    return changes->goal == change || changes_count(changes, SPOT_COIN, change) > 0 ||
           changes_count(changes, SPOT_LEDGE, change) > 0;
}

// A flood fill. `stack` has room for every spot.
static Ledge gather_ledge(const Changes *changes, int seed, bool *gathered, int *stack)
{
    const LevelRecord *now = &changes->now;
    const Spot *start = &now->spots[0];
    Ledge ledge = {&now->spots[seed], &now->spots[seed], INFINITY};
    Axis along = spot_axis(ledge.first);
    gathered[seed] = true;
    stack[0] = seed;
    for (int count = 1; count > 0;) {
        const Spot *spot = &now->spots[stack[--count]];
        ledge.first = spot->tile[along] < ledge.first->tile[along] ? spot : ledge.first;
        ledge.last = spot->tile[along] > ledge.last->tile[along] ? spot : ledge.last;
        Vec away =
            vec(spot->tile[AXIS_X] - start->tile[AXIS_X], spot->tile[AXIS_Y] - start->tile[AXIS_Y]);
        ledge.distance = min_of(ledge.distance, sqrt(vec_dot(away, away)));
        for (int i = 0; i < NEIGHBOURS; i++) {
            int next = neighbour_of(now, *spot, i);
            if (next >= 0 && !gathered[next] && changes->spots[next] == changes->spots[seed]) {
                gathered[next] = true;
                stack[count++] = next;
            }
        }
    }
    return ledge;
}

static int by_distance(const void *a, const void *b)
{
    return sign_of(((const Ledge *)a)->distance - ((const Ledge *)b)->distance);
}

Ledge *changes_ledges(const Changes *changes, SpotChange change, int *count)
{
    const LevelRecord *now = &changes->now;
    bool *gathered = heap_alloc((size_t)now->spot_count, sizeof *gathered);
    int *stack = heap_alloc((size_t)now->spot_count, sizeof *stack);
    Ledge *ledges = NULL;
    *count = 0;
    for (int i = 0; i < now->spot_count; i++) {
        if (now->spots[i].kind == SPOT_LEDGE && changes->spots[i] == change && !gathered[i]) {
            Ledge ledge = gather_ledge(changes, i, gathered, stack);
            *APPEND(ledges, *count) = ledge;
        }
    }
    sort_stably(ledges, (size_t)*count, sizeof *ledges, by_distance);
    free(gathered);
    free(stack);
    return ledges;
}
