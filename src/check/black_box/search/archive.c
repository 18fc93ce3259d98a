#include "archive.h"

#include "hauls.h"
#include "heap.h"

#include <stdlib.h>

// A longer flight is a climb, or has had help, and says nothing of what a jump can reach.
enum { JUMP_SECONDS = 2 };

Archive *archive_new(const GameInfo *info, Atlas *atlas, const Compass *compass, size_t most_bytes,
                     bool is_tour)
{
    Archive *archive = heap_alloc(1, sizeof *archive);
    *archive = (Archive){info,
                         atlas,
                         compass,
                         {.limit = SIZE_MAX},
                         game_unit_px(info),
                         is_tour,
                         .lowest = info->has_goal_point ? info->goal_point.y : -INFINITY,
                         .cell_numbers = {true},
                         .square_numbers = {true},
                         .haul_numbers = {true},
                         .regions = {{true}},
                         .to_goal = INFINITY,
                         .win = -1,
                         .coin_nodes = heap_alloc((size_t)info->coin_count + 1, sizeof(int32_t))};
    for (int coin = 0; coin < info->coin_count; coin++) {
        archive->coin_nodes[coin] = -1;
        archive->lowest = max_of(archive->lowest, info->coins[coin].at.y);
    }
    haul_number(archive, &(CoinSet){0});
    archive->budget.limit = archive->budget.used + most_bytes;
    return archive;
}

void archive_free(Archive *archive)
{
    HashSet *sets[] = {&archive->cell_numbers, &archive->square_numbers, &archive->haul_numbers,
                       &archive->keys,         &archive->keyed_floors,   &archive->regions.numbers};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        hash_set_free(sets[i], &archive->budget);
    }
    free(archive->nodes);
    free(archive->inputs);
    free(archive->cells);
    free(archive->unqueued);
    free(archive->squares);
    free(archive->hauls);
    free(archive->haul_words);
    free(archive->regions.counts);
    free(archive->coin_nodes);
    free(archive);
}

GameNode archive_start(Archive *archive, Sighting seen, int tick, const CoinSet *coins)
{
    archive->lowest = max_of(archive->lowest, seen.feet.y);
    int32_t haul = haul_number(archive, coins);
    return (GameNode){seen,         .foothold = atlas_foothold(archive->atlas, seen, tick),
                      .tick = tick, .parent = -1,
                      .haul = haul, .foothold_haul = haul,
                      .cell = -1};
}

// Tells the atlas how the player got from its last foothold to this one.
static void take_foothold(Archive *archive, GameNode *at, const Input *played)
{
    Foothold here = atlas_foothold(archive->atlas, at->seen, at->tick);
    atlas_link(archive->atlas, at->foothold, here,
               at->seen.state == STATE_WON ? PRIZE_WIN : PRIZE_NONE, played);
    for (int coin = 0; at->haul != at->foothold_haul && coin < archive->info->coin_count; coin++) {
        if (haul_has(archive, at->haul, coin) && !haul_has(archive, at->foothold_haul, coin)) {
            atlas_link(archive->atlas, at->foothold, here, coin, played);
        }
    }
    at->foothold = here;
    at->foothold_haul = at->haul;
}

static void note_nearness_to_goal(Archive *archive, Vec feet)
{
    const GameInfo *info = archive->info;
    Vec size = info->player_size.y > 0 ? info->player_size : vec(0, archive->unit_px / 2);
    Box player = box_at(feet.x - size.x / 2, feet.y - size.y, size.x, size.y);
    Vec way = vec_sub(box_nearest(player, info->goal_point), info->goal_point);
    if (info->has_goal_point) {
        archive->to_goal = min_of(archive->to_goal, max_of(fabs(way.x), fabs(way.y)));
    }
}

void archive_advance(Archive *archive, GameNode *at, const Input *played, Sighting seen,
                     const CoinSet *coins)
{
    Input held = played[at->tick++];
    int side = game_info_side_held(archive->info, held);
    at->velocity = vec_sub(seen.feet, at->seen.feet);
    at->at_wall =
        side != 0 && at->velocity.x == 0 && side == game_info_side_held(archive->info, at->held);
    at->held = held;
    at->seen = seen;
    note_nearness_to_goal(archive, seen.feet);
    Vec flown = vec_sub(seen.feet, at->foothold.seen.feet);
    if (flown.y <= 0 && at->tick - at->foothold.tick < JUMP_SECONDS * archive->info->tick_rate) {
        archive->reach =
            vec(max_of(archive->reach.x, fabs(flown.x)), max_of(archive->reach.y, -flown.y));
    }
    at->haul = archive->info->coin_count > 0 ? haul_number(archive, coins) : 0;
    if (seen.state == STATE_GROUND || seen.state == STATE_WON) {
        take_foothold(archive, at, played);
    }
}

int32_t archive_keep(Archive *archive, GameNode *at, const Input *played)
{
    int32_t from = at->parent >= 0 ? archive->nodes[at->parent].tick : 0;
    if (at->parent >= 0 && from == at->tick) {
        return at->parent;
    }
    at->first_input = archive->input_count;
    for (int32_t tick = from; tick < at->tick; tick++) {
        if (!TRY_APPEND(archive->inputs, archive->input_count, &archive->budget, played[tick])) {
            return -1;
        }
    }
    if (!TRY_APPEND(archive->nodes, archive->node_count, &archive->budget, *at)) {
        return -1;
    }
    return at->parent = archive->node_count - 1;
}

void archive_write_inputs_after(const Archive *archive, int32_t ancestor, int32_t node,
                                Input *inputs)
{
    int32_t first = ancestor >= 0 ? archive->nodes[ancestor].tick : 0;
    for (; node != ancestor; node = archive->nodes[node].parent) {
        const GameNode *kept = &archive->nodes[node];
        int32_t from = kept->parent >= 0 ? archive->nodes[kept->parent].tick : 0;
        for (int32_t tick = from; tick < kept->tick; tick++) {
            inputs[tick - first] = archive->inputs[kept->first_input + tick - from];
        }
    }
}

void archive_write_inputs(const Archive *archive, int32_t node, Input *inputs)
{
    archive_write_inputs_after(archive, -1, node, inputs);
}

InputList archive_inputs(const Archive *archive, int32_t node)
{
    InputList list = {0};
    input_list_add(&list, 0, archive->nodes[node].tick);
    archive_write_inputs(archive, node, list.items);
    return list;
}
