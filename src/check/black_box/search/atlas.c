#include "atlas.h"

#include "compass.h"
#include "heap.h"
#include "priority_queue.h"

#include <stdlib.h>

// Each press or release makes a link cost this many seconds more, since a plain jump is likelier to
// work again.
static const double CHANGE_SECONDS = 0.1;

enum { NEAR_PLACES = 6, SHUNNED_SECONDS = 20 };

Atlas *atlas_new(const GameInfo *info, size_t most_bytes)
{
    Atlas *atlas = heap_alloc(1, sizeof *atlas);
    *atlas = (Atlas){info, game_unit_px(info) / 2, .budget = {.limit = most_bytes},
                     .place_numbers = {true}, .link_numbers = {true}};
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    hash_set_free(&atlas->place_numbers, &atlas->budget);
    hash_set_free(&atlas->link_numbers, &atlas->budget);
    free(atlas->places);
    free(atlas->links);
    free(atlas->inputs);
    free(atlas);
}

static uint64_t place_hash(const Atlas *atlas, Sighting seen)
{
    Vec rounded = vec(seen.feet.x, seen.feet.y + atlas->place_px / 4);
    return key_mix_point(hash_start(seen.key), rounded, atlas->place_px);
}

Foothold atlas_foothold(Atlas *atlas, Sighting seen, int tick)
{
    int64_t place = hash_set_number(&atlas->place_numbers, place_hash(atlas, seen), &atlas->budget);
    if (place == atlas->place_count) {
        (void)TRY_APPEND(atlas->places, atlas->place_count, &atlas->budget,
                         (AtlasPlace){seen.feet, -1, -1, INFINITY});
    }
    return (Foothold){place < atlas->place_count ? (int32_t)place : -1, tick, seen};
}

static double cost_of(const Atlas *atlas, const Input *inputs, int count)
{
    double cost = count;
    for (int i = 1; i < count; i++) {
        cost += (inputs[i] != inputs[i - 1]) * CHANGE_SECONDS * atlas->info->tick_rate;
    }
    return cost;
}

// It takes the place of a costlier link between the same two.
static void add(Atlas *atlas, AtlasLink link, const Input *inputs)
{
    uint64_t hash = hash_mix(hash_mix(hash_start((uint64_t)link.from), (uint64_t)link.to),
                             (uint64_t)link.prize);
    int64_t number = hash_set_number(&atlas->link_numbers, hash, &atlas->budget);
    bool is_new = number == atlas->link_count;
    if (atlas->budget.spent || (!is_new && atlas->links[number].cost <= link.cost)) {
        return;
    }
    link.first_input = atlas->input_count;
    for (int i = 0; i < link.input_count; i++) {
        if (!TRY_APPEND(atlas->inputs, atlas->input_count, &atlas->budget, inputs[i])) {
            return;
        }
    }
    link.next_in = !is_new        ? atlas->links[number].next_in
                   : link.to >= 0 ? atlas->places[link.to].first_in
                                  : -1;
    if (!is_new) {
        atlas->links[number] = link;
    } else if (TRY_APPEND(atlas->links, atlas->link_count, &atlas->budget, link) && link.to >= 0) {
        atlas->places[link.to].first_in = (int32_t)number;
    }
    atlas->is_stale = true;
}

void atlas_link(Atlas *atlas, Foothold from, Foothold to, int prize, const Input *played)
{
    if (from.place < 0 || (prize != PRIZE_WIN && to.place < 0) ||
        (prize == PRIZE_NONE && from.place == to.place)) {
        return;
    }
    const Input *inputs = played + from.tick;
    int count = to.tick - from.tick;
    double moved = to.seen.feet.x - from.seen.feet.x;
    bool is_walk = count == 1 && from.seen.key == to.seen.key &&
                   inputs[0] & game_info_arrow(atlas->info, sign_of(moved));
    double cost = is_walk ? min_of(atlas->place_px / fabs(moved), atlas->info->tick_rate / 4)
                          : cost_of(atlas, inputs, count) + atlas->info->tick_rate / 4;
    add(atlas,
        (AtlasLink){from.place, to.place, prize, .input_count = count, .start_x = from.seen.feet.x,
                    .cost = cost, .walk = is_walk ? sign_of(moved) : 0},
        inputs);
    if (is_walk && prize == PRIZE_NONE) { // and so, most likely, one can walk back
        Input back = game_info_arrow(atlas->info, -sign_of(moved));
        add(atlas,
            (AtlasLink){to.place, from.place, PRIZE_NONE, .input_count = 1,
                        .start_x = to.seen.feet.x, .cost = cost + 1, .walk = -sign_of(moved)},
            &back);
    }
}

void atlas_learn(Atlas *atlas, const Playthrough *play)
{
    Foothold from = atlas_foothold(atlas, play->seen[0], 0);
    for (int tick = 1; tick <= play->inputs.count; tick++) {
        Sighting seen = play->seen[tick];
        if (seen.state != STATE_GROUND && seen.state != STATE_WON) {
            continue;
        }
        Foothold to = atlas_foothold(atlas, seen, tick);
        atlas_link(atlas, from, to, seen.state == STATE_WON ? PRIZE_WIN : PRIZE_NONE,
                   play->inputs.items);
        for (int coin = 0; coin < atlas->info->coin_count; coin++) {
            if (play->coin_ticks[coin] > from.tick && play->coin_ticks[coin] <= tick) {
                atlas_link(atlas, from, to, coin, play->inputs.items);
            }
        }
        from = to;
    }
}

void atlas_doubt(Atlas *atlas, int link)
{
    atlas->links[link].cost += atlas->info->tick_rate / 2;
    atlas->is_stale = true;
}

static bool is_near(const Atlas *atlas, int place, Vec point)
{
    Vec off = vec_sub(atlas->places[place].feet, point);
    return fabs(off.x) < NEAR_PLACES * atlas->place_px && fabs(off.y) < atlas->place_px;
}

void atlas_shun(Atlas *atlas, Vec from, Vec to)
{
    for (AtlasLink *link = atlas->links; link < atlas->links + atlas->link_count; link++) {
        if (link->walk == 0 && link->to >= 0 && is_near(atlas, link->from, from) &&
            is_near(atlas, link->to, to)) {
            link->cost += SHUNNED_SECONDS * atlas->info->tick_rate;
            atlas->is_stale = true;
        }
    }
}

static void offer(Atlas *atlas, int link, double cost, PriorityQueue *queue, Budget *budget)
{
    int from = atlas->links[link].from;
    cost += atlas->links[link].cost;
    if (cost < atlas->places[from].cost) {
        atlas->places[from].cost = cost;
        atlas->places[from].lead = link;
        queue_push(queue, (QueueEntry){(uint64_t)cost, from, link}, budget);
    }
}

// Dijkstra's algorithm, backward from the prizes.
bool atlas_solve(Atlas *atlas, bool wants_win, const CoinSet *coins)
{
    Budget budget = {.limit = SIZE_MAX};
    PriorityQueue queue = {0};
    for (int i = 0; i < atlas->place_count; i++) {
        atlas->places[i].lead = -1;
        atlas->places[i].cost = INFINITY;
    }
    for (int i = 0; i < atlas->link_count; i++) {
        int prize = atlas->links[i].prize;
        if (prize == PRIZE_WIN ? wants_win : prize >= 0 && bits_have(coins->words, prize)) {
            offer(atlas, i, 0, &queue, &budget);
        }
    }
    bool any = queue.count > 0;
    for (QueueEntry entry; queue_pop(&queue, &entry);) {
        const AtlasPlace *place = &atlas->places[entry.item];
        for (int link = place->first_in; link >= 0 && place->lead == entry.detail;
             link = atlas->links[link].next_in) {
            if (atlas->links[link].prize == PRIZE_NONE) {
                offer(atlas, link, place->cost, &queue, &budget);
            }
        }
    }
    queue_free(&queue, &budget);
    atlas->is_stale = false;
    return any;
}

int atlas_near(const Atlas *atlas, Sighting seen)
{
    double x = seen.feet.x;
    for (int i = 0; i <= 2 * NEAR_PLACES; i++) {
        int step = i % 2 ? (i + 1) / 2 : -i / 2;
        seen.feet.x = x + step * atlas->place_px;
        int64_t place = hash_set_find(&atlas->place_numbers, place_hash(atlas, seen));
        if (place >= 0 && place < atlas->place_count && atlas->places[place].lead >= 0) {
            return (int)place;
        }
    }
    return -1;
}

int atlas_lead(const Atlas *atlas, int place)
{
    int link = atlas->places[place].lead;
    int walk = atlas->links[link].walk;
    while (walk != 0 && atlas->links[link].walk == walk && atlas->links[link].prize == PRIZE_NONE) {
        link = atlas->places[atlas->links[link].to].lead;
    }
    return link;
}

CoinSet *atlas_coins_beyond(Atlas *atlas)
{
    CoinSet *beyond = heap_alloc((size_t)atlas->info->coin_count + 1, sizeof *beyond);
    for (int coin = 0; coin < atlas->info->coin_count; coin++) {
        CoinSet one = {0};
        bits_add(one.words, coin);
        atlas_solve(atlas, false, &one);
        for (const AtlasLink *link = atlas->links; link < atlas->links + atlas->link_count;
             link++) {
            if (link->prize >= 0 && (link->prize == coin || atlas->places[link->to].lead >= 0)) {
                bits_add(beyond[link->prize].words, coin);
            }
        }
    }
    atlas->is_stale = true;
    return beyond;
}
