#include "array.h"
#include "hash_set.h"
#include "mix.h"
#include "priority_queue.h"
#include "test.h"
#include "thread_pool.h"

#include <stdatomic.h>

TEST(an_array_stops_at_its_budget_keeps_its_items_and_gives_all_back)
{
    Budget budget = {.limit = 100 * sizeof(int)};
    int *items = NULL;
    int count = 0;
    for (int i = 0; TRY_APPEND(items, count, &budget, 7 * i); i++) {
    }
    assert_true(budget.spent);
    assert_int_equal(count, 96);
    for (int i = 0; i < count; i++) {
        assert_int_equal(items[i], 7 * i);
    }
    ARRAY_RELEASE(items, count, &budget);
    assert_int_equal(budget.used, 0);
}

TEST(a_queue_gives_each_entry_once_and_the_lowest_rank_first)
{
    enum { ENTRIES = 500 };
    Budget budget = {.limit = SIZE_MAX};
    PriorityQueue queue = {0};
    Dice dice = {5};
    for (int i = 0; i < ENTRIES; i++) {
        assert_true(queue_push(&queue, (QueueEntry){(uint64_t)dice_below(&dice, 90), i}, &budget));
    }
    bool taken[ENTRIES] = {0};
    int count = 0;
    uint64_t last = 0;
    for (QueueEntry entry; queue_pop(&queue, &entry); count++) {
        assert_true(entry.rank >= last && !taken[entry.item]);
        last = entry.rank;
        taken[entry.item] = true;
    }
    assert_int_equal(count, ENTRIES);
    queue_free(&queue, &budget);
    assert_int_equal(budget.used, 0);
}

TEST(a_set_keeps_its_keys_and_their_numbers_while_it_grows)
{
    Budget budget = {.limit = SIZE_MAX};
    HashSet plain = {0};
    HashSet numbered = {.is_numbered = true};
    for (uint64_t i = 0; i < 6000; i++) {
        assert_false(hash_set_has(&plain, hash_mix(9, i)));
        assert_true(hash_set_add(&plain, hash_mix(9, i), &budget));
        assert_false(hash_set_add(&plain, hash_mix(9, i / 2), &budget));
        assert_true(hash_set_has(&plain, hash_mix(9, i / 3)));
        assert_int_equal(hash_set_number(&numbered, hash_mix(9, i), &budget), i);
        assert_int_equal(hash_set_number(&numbered, hash_mix(9, i / 2), &budget), i / 2);
    }
    hash_set_free(&plain, &budget);
    hash_set_free(&numbered, &budget);
    assert_int_equal(budget.used, 0);
}

enum { POOL_TASKS = 200 };

static void count_call(void *argument, int index, int worker)
{
    atomic_int *calls = argument;
    calls[index] += worker >= 0 && worker <= 3 ? 1 : 1000;
}

TEST(a_pool_does_each_task_once_each_time_even_with_no_threads)
{
    for (int threads = 0; threads <= 3; threads += 3) {
        atomic_int calls[POOL_TASKS] = {0};
        ThreadPool *pool = thread_pool_new(threads);
        for (int round = 1; round <= 3; round++) {
            assert_int_equal(thread_pool_start(pool, POOL_TASKS, count_call, calls), threads > 0);
            thread_pool_finish(pool);
            for (int i = 0; i < POOL_TASKS; i++) {
                assert_int_equal(calls[i], round);
            }
        }
        thread_pool_free(pool);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_array_stops_at_its_budget_keeps_its_items_and_gives_all_back),
        cmocka_unit_test(a_queue_gives_each_entry_once_and_the_lowest_rank_first),
        cmocka_unit_test(a_set_keeps_its_keys_and_their_numbers_while_it_grows),
        cmocka_unit_test(a_pool_does_each_task_once_each_time_even_with_no_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
