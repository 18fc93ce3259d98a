// Several threads use one level and one tuning from the moment that they are made. CI also runs
// this under ThreadSanitizer, which sees a race even when it does no harm.
#include "scratch.h"
#include "stage.h"
#include "system.h"
#include "thread.h"

#include <stdatomic.h>

enum { THREADS = 4, ROUNDS = 25, COLUMNS = 200 };

// cmocka's assertions are for the main thread, so a worker only notes what it saw.
typedef struct {
    const HangtimeTuning *tuning;
    HangtimePlayer player;
    HangtimeVerdict verdict;
    int ladders, one_ways;
} LevelUser;

static LevelUser workers[THREADS];
static void (*job)(LevelUser *worker);
static atomic_int ready;

static void run_worker(void *worker)
{
    atomic_fetch_add(&ready, 1);
    while (atomic_load(&ready) < THREADS) { // so that all begin together
        system_sleep_ms(0);
    }
    job(worker);
}

static void run_together(void (*each)(LevelUser *worker))
{
    Thread *threads[THREADS];
    job = each;
    atomic_store(&ready, 0);
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (LevelUser){.tuning = workers[i].tuning ? workers[i].tuning : tuning};
        threads[i] = thread_start(run_worker, &workers[i]);
        assert_non_null(threads[i]);
    }
    for (int i = 0; i < THREADS; i++) {
        thread_join(threads[i]);
        workers[i].tuning = NULL;
    }
}

static void read_level(LevelUser *worker)
{
    HangtimeBox box;
    for (int column = 0; column < COLUMNS; column++) {
        worker->ladders += hangtime_level_tile(level, column, 2) == HANGTIME_TILE_LADDER;
        worker->one_ways += hangtime_level_box(level, HANGTIME_PART_ONE_WAY, column, &box);
    }
}

static void play(LevelUser *worker)
{
    HangtimeWorld *own = hangtime_world_new(level, worker->tuning, NULL);
    for (int tick = 0; tick < 60; tick++) {
        hangtime_world_step(own, HANGTIME_RIGHT);
    }
    char state[1 << 16];
    if (hangtime_world_save(own, state, sizeof state, NULL) &&
        hangtime_world_restore(own, state, sizeof state, NULL)) {
        worker->player = hangtime_world_player(own);
    }
    hangtime_world_free(own);
}

static void read_and_play(LevelUser *worker)
{
    bool reads_first = (worker - workers) % 2;
    (reads_first ? read_level : play)(worker);
    (reads_first ? play : read_level)(worker);
}

TEST(threads_make_the_first_worlds_of_a_level_while_others_read_it)
{
    for (int round = 0; round < ROUNDS; round++) {
        stage_clear(NULL);
        tuning = hangtime_tuning_new();
        level = hangtime_level_new(COLUMNS, 5, 16);
        for (int column = 0; column < COLUMNS; column++) {
            hangtime_level_set_tile(level, column, 4, HANGTIME_TILE_SOLID, NULL);
            hangtime_level_set_tile(level, column, 2, column % 2 ? HANGTIME_TILE_LADDER : 0, NULL);
            hangtime_level_add_box(level, HANGTIME_ONE_WAY, 16 * column, 8, 8, 4);
        }
        hangtime_level_set_spawn(level, 8, 64);
        run_together(read_and_play);
        for (int i = 0; i < THREADS; i++) {
            assert_near(workers[i].player.x, 83, 1e-9);
            assert_int_equal(workers[i].ladders, COLUMNS / 2);
            assert_int_equal(workers[i].one_ways, COLUMNS);
        }
    }
}

static void check(LevelUser *worker)
{
    HangtimeCheck *found =
        hangtime_check(level, worker->tuning, &(HangtimeCheckOptions){.threads = 2}, NULL);
    worker->verdict = hangtime_check_verdict(found);
    hangtime_check_free(found);
}

// The spawn is beside a wall, so each size of player starts at a different place.
TEST(threads_check_one_map_for_players_of_different_sizes)
{
    scratch_write("a.txt", "#.......\n#.......\n#S.....G\n########\n");
    level = hangtime_level_load("a.txt", NULL, NULL);
    HangtimeTuning *tunings[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i].tuning = tunings[i] = hangtime_tuning_new();
        assert_true(hangtime_tuning_set(
            tunings[i], scratch_keep(text_format("player.size=%d", 16 + 4 * i)), NULL));
    }
    run_together(check);
    for (int i = 0; i < THREADS; i++) {
        hangtime_tuning_free(tunings[i]);
        assert_int_equal(workers[i].verdict, HANGTIME_BEATABLE);
    }
    stage_clear(NULL);
}

static void load_and_play(LevelUser *worker)
{
    HangtimeTuning *own_tuning = hangtime_tuning_new();
    HangtimeLevel *own_level = hangtime_level_load("a.tmx", NULL, NULL);
    HangtimeWorld *own = hangtime_tuning_load(own_tuning, "a.ini", NULL)
                             ? hangtime_world_new(own_level, own_tuning, NULL)
                             : NULL;
    hangtime_world_step(own, HANGTIME_RIGHT);
    worker->player = hangtime_world_player(own);
    hangtime_world_free(own);
    hangtime_level_free(own_level);
    hangtime_tuning_free(own_tuning);
}

TEST(threads_load_maps_and_tunings_of_their_own)
{
    scratch_write_map("a.tmx", "@..G\n####\n");
    scratch_write("a.ini", "[run]\nspeed = 62.5\n");
    run_together(load_and_play);
    for (int i = 0; i < THREADS; i++) {
        assert_near(workers[i].player.vx, 62.5, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(threads_make_the_first_worlds_of_a_level_while_others_read_it),
        scratch_test(threads_check_one_map_for_players_of_different_sizes),
        scratch_test(threads_load_maps_and_tunings_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
