// Whole ledges and coins vote on how far the map has shifted, and those that agree are paired. The
// rest vote again, since columns put into the middle of a map shift only a part of it. Then come
// ledges that changed their length, tile by tile, and last those that moved a little by themselves.
#include "match.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>

enum { MOST_SHIFTS = 16, MOST_VOTERS = 64, MOST_VOTES = 1 << 18, NUDGE_TILES = 4 };

typedef struct {
    int32_t x, y;
} TileShift;

// A feature is a whole ledge, or any other spot.
typedef struct {
    const LevelRecord *record;
    int *lengths;  // for the first spot of each feature of which nothing is paired yet; else 0
    int *pairs;    // for each spot, the other side's; or -1
    int *unpaired; // the first spots of those features, as list_unpaired last found them
    int unpaired_count;
} MatchSide;

typedef struct {
    MatchSide before, now;
    TileShift shifts[MOST_SHIFTS]; // the first is that of most of the map
    int shift_count;
} Matcher;

static int list_unpaired(MatchSide *side)
{
    side->unpaired_count = 0;
    for (int i = 0; i < side->record->spot_count; i++) {
        if (side->lengths[i] > 0) {
            side->unpaired[side->unpaired_count++] = i;
        }
    }
    return side->unpaired_count;
}

static MatchSide side_new(const LevelRecord *record)
{
    size_t count = (size_t)record->spot_count;
    MatchSide side = {record, heap_alloc(count, sizeof(int)), heap_alloc(count, sizeof(int)),
                      heap_alloc(count, sizeof(int))};
    for (int i = 0, first = 0; i < record->spot_count; i++) {
        first = i > 0 && spot_is_followed_by(&record->spots[i - 1], &record->spots[i]) ? first : i;
        side.lengths[first]++;
        side.pairs[i] = -1;
    }
    return side;
}

static void side_pair(MatchSide *side, int spot, int other)
{
    const Spot *spots = side->record->spots;
    side->pairs[spot] = other;
    while (spot > 0 && side->pairs[spot - 1] < 0 &&
           spot_is_followed_by(&spots[spot - 1], &spots[spot])) {
        spot--;
    }
    side->lengths[spot] = 0;
}

static void pair(Matcher *matcher, int before, int now)
{
    side_pair(&matcher->before, before, now);
    side_pair(&matcher->now, now, before);
}

// The spot that is now where one of `before` would be after a shift, if it is not paired; or -1.
static int find_shifted(const Matcher *matcher, int before, TileShift shift)
{
    const LevelRecord *now = matcher->now.record;
    Spot like = matcher->before.record->spots[before];
    like.tile[AXIS_X] += shift.x;
    like.tile[AXIS_Y] += shift.y;
    int first = record_find(now, like);
    for (int i = first; i >= 0 && i < now->spot_count; i++) { // coins can share a tile
        if (matcher->now.pairs[i] < 0) {
            return record_find(now, now->spots[i]) == first ? i : -1;
        }
        if (like.kind == SPOT_LEDGE) {
            break;
        }
    }
    return -1;
}

typedef enum { PAIR_NONE, PAIR_LEDGES, PAIR_ALL } Pairing;

// Counts the features that a shift would put on one like them.
static int fit_features(Matcher *matcher, TileShift shift, Pairing pairing)
{
    const MatchSide *before = &matcher->before;
    int count = 0;
    for (const int *first = before->unpaired; first < before->unpaired + before->unpaired_count;
         first++) {
        int length = before->lengths[*first];
        int now = length > 0 ? find_shifted(matcher, *first, shift) : -1;
        if (now < 0 || matcher->now.lengths[now] != length) {
            continue;
        }
        count++;
        bool is_ledge = before->record->spots[*first].kind == SPOT_LEDGE;
        for (int i = 0; i < length && pairing >= (is_ledge ? PAIR_LEDGES : PAIR_ALL); i++) {
            pair(matcher, *first + i, now + i);
        }
    }
    return count;
}

static int by_size(const void *a, const void *b)
{
    const TileShift *first = a;
    const TileShift *second = b;
    int order = (abs(first->x) + abs(first->y)) - (abs(second->x) + abs(second->y));
    return order ? order : first->x != second->x ? first->x - second->x : first->y - second->y;
}

// A sample of the old features each vote for every new one that is like it. The least shift wins a
// tie.
static TileShift vote(const Matcher *matcher)
{
    const MatchSide *before = &matcher->before;
    const MatchSide *now = &matcher->now;
    TileShift *votes = NULL;
    int count = 0;
    int step = before->unpaired_count / MOST_VOTERS + 1;
    for (int i = 0; i < before->unpaired_count && count < MOST_VOTES; i += step) {
        const Spot *from = &before->record->spots[before->unpaired[i]];
        for (int j = 0; j < now->unpaired_count; j++) {
            const Spot *to = &now->record->spots[now->unpaired[j]];
            if (to->kind == from->kind && to->down == from->down &&
                now->lengths[now->unpaired[j]] == before->lengths[before->unpaired[i]]) {
                *APPEND(votes, count) = (TileShift){to->tile[AXIS_X] - from->tile[AXIS_X],
                                                    to->tile[AXIS_Y] - from->tile[AXIS_Y]};
            }
        }
    }
    sort_stably(votes, (size_t)count, sizeof *votes, by_size);
    TileShift best = {0};
    for (int i = 0, run = 0, longest = 0; i < count; i++) {
        run = i > 0 && by_size(&votes[i - 1], &votes[i]) == 0 ? run + 1 : 1;
        if (run > longest) {
            longest = run;
            best = votes[i];
        }
    }
    free(votes);
    return best;
}

// One feature fits any shift, and among many a few will fit one by chance.
static void pair_shifted_parts(Matcher *matcher)
{
    while (matcher->shift_count < MOST_SHIFTS && list_unpaired(&matcher->before) > 0 &&
           list_unpaired(&matcher->now) > 0) {
        TileShift shift = vote(matcher);
        int fits = fit_features(matcher, shift, PAIR_NONE);
        if (matcher->shift_count == 0) {
            bool has_shifted = fits >= 2 && fits > fit_features(matcher, (TileShift){0}, PAIR_NONE);
            shift = has_shifted ? shift : (TileShift){0};
        } else if (fits < 3 || fits < matcher->before.unpaired_count / 8) {
            break;
        }
        fit_features(matcher, shift, PAIR_ALL);
        matcher->shifts[matcher->shift_count++] = shift;
    }
}

// Each goes by the shift under which most of it is still there.
static void pair_resized_ledges(Matcher *matcher)
{
    MatchSide *before = &matcher->before;
    list_unpaired(before);
    for (const int *first = before->unpaired; first < before->unpaired + before->unpaired_count;
         first++) {
        int end = *first + before->lengths[*first];
        TileShift best = {0};
        int most = 0;
        for (int s = 0; s < matcher->shift_count; s++) {
            int fits = 0;
            for (int i = *first; i < end; i++) {
                fits += find_shifted(matcher, i, matcher->shifts[s]) >= 0;
            }
            best = fits > most ? matcher->shifts[s] : best;
            most = fits > most ? fits : most;
        }
        for (int i = *first; i < end && most > 0; i++) {
            int now = find_shifted(matcher, i, best);
            if (now >= 0) {
                pair(matcher, i, now);
            }
        }
    }
}

// The nearest go first.
static void pair_nudged_ledges(Matcher *matcher)
{
    TileShift nudges[(2 * NUDGE_TILES + 1) * (2 * NUDGE_TILES + 1)];
    for (int i = 0; i < COUNT_OF(nudges); i++) {
        nudges[i] = (TileShift){i % (2 * NUDGE_TILES + 1) - NUDGE_TILES,
                                i / (2 * NUDGE_TILES + 1) - NUDGE_TILES};
    }
    sort_stably(nudges, COUNT_OF(nudges), sizeof *nudges, by_size);
    list_unpaired(&matcher->before);
    for (int i = 0; i < COUNT_OF(nudges); i++) {
        for (int s = 0; s < matcher->shift_count; s++) {
            TileShift shift = {matcher->shifts[s].x + nudges[i].x,
                               matcher->shifts[s].y + nudges[i].y};
            fit_features(matcher, shift, PAIR_LEDGES);
        }
    }
}

int *match_spots(const LevelRecord *before, const LevelRecord *now)
{
    Matcher matcher = {side_new(before), side_new(now)};
    pair_shifted_parts(&matcher);
    pair_resized_ledges(&matcher);
    pair_nudged_ledges(&matcher);
    free(matcher.before.lengths);
    free(matcher.before.pairs);
    free(matcher.before.unpaired);
    free(matcher.now.lengths);
    free(matcher.now.unpaired);
    return matcher.now.pairs;
}

double match_likeness(const LevelRecord *before, const LevelRecord *now, bool may_shift)
{
    int *pairs = may_shift ? match_spots(before, now) : NULL;
    double shared = 0;
    for (int i = 0; i < now->spot_count; i++) {
        shared += record_find(before, now->spots[i]) >= 0 ? 1 : pairs && pairs[i] >= 0 ? 0.95 : 0;
    }
    free(pairs);
    return shared / max_of(max_of(before->spot_count, now->spot_count), 1);
}
