#include "random_search.h"

#include "dice.h"
#include "hash_set.h"
#include "heap.h"
#include "priority_queue.h"

#include <stdlib.h>

enum { ROLLOUT_TICKS = 90, LONGEST_HOLD_TICKS = 24, CELLS_A_TILE = 2 };

typedef struct {
    int64_t tick;
    uint64_t visits;
} RandomCell;

typedef struct {
    BlackBox *box;
    GameCopy *copy;
    TickReport last;
    RandomCost cost;
    HashSet numbers;
    RandomCell *cells;
    int count;
    PriorityQueue queue;
    Budget budget;
} RandomSearch;

static void ask(RandomSearch *search, GameRequest request)
{
    search->cost.ticks += request.action == DO_STEP;
    search->box->exchange(search->copy, &request, 1, &search->last, &(Problems){0});
}

static void visit(RandomSearch *search, int64_t tick)
{
    uint64_t hash = key_mix_point(hash_mix(1, search->last.key), search->last.feet,
                                  search->box->info.tile_size / CELLS_A_TILE);
    int number = (int)hash_set_number(&search->numbers, hash, &search->budget);
    if (number == search->count) {
        APPEND(search->cells, search->count)->tick = tick;
        queue_push(&search->queue, (QueueEntry){0, number}, &search->budget);
        ask(search, (GameRequest){DO_SAVE, .slot = number});
    }
    search->cells[number].visits++;
}

static int least_visited(RandomSearch *search)
{
    for (QueueEntry entry; queue_pop(&search->queue, &entry);) {
        uint64_t visits = search->cells[entry.item].visits;
        queue_push(&search->queue, (QueueEntry){visits, entry.item}, &search->budget);
        if (visits == entry.rank) {
            return entry.item;
        }
    }
    return 0;
}

static void roll_out(RandomSearch *search, uint64_t *dice)
{
    int cell = least_visited(search);
    search->cells[cell].visits += CELLS_A_TILE;
    search->cost.replay_ticks += search->cells[cell].tick;
    ask(search, (GameRequest){DO_LOAD, .slot = cell});
    Input input = 0;
    for (int tick = 0, held = 0; tick < ROLLOUT_TICKS; tick++, held--) {
        input = held > 0 ? input : (Input)roll_dice(dice, 1 << search->box->info.buttons.count);
        held = held > 0 ? held : 1 + roll_dice(dice, LONGEST_HOLD_TICKS);
        ask(search, (GameRequest){DO_STEP, input});
        if (state_is_over(search->last.state)) {
            return;
        }
        visit(search, search->cells[cell].tick + tick + 1);
    }
}

RandomCost random_search(BlackBox *box, int64_t most_ticks, uint64_t seed)
{
    RandomSearch search = {box, box->open(box, &(Problems){0}), .numbers = {true},
                           .budget = {.limit = SIZE_MAX}};
    ask(&search, (GameRequest){DO_RESET});
    visit(&search, 0);
    uint64_t dice = hash_start(seed);
    while (search.last.state != STATE_WON && search.cost.ticks < most_ticks) {
        roll_out(&search, &dice);
    }
    free(search.cells);
    hash_set_free(&search.numbers, &search.budget);
    queue_free(&search.queue, &search.budget);
    box->close(search.copy);
    search.cost.wins = search.last.state == STATE_WON;
    return search.cost;
}
