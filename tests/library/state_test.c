#include "stage.h"

// The linker sends the library's calls of malloc and its kin through these.
static int allocations;
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define COUNTED(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        allocations++;                                                                             \
        return __real_##name arguments;                                                            \
    }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *memory, size_t size), (memory, size))
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

enum { ROOM = 2048, TICKS = 900, DELAY = 7 };

static void start_busy_room(void)
{
    draw("............\n"
         "....o..o....\n"
         "............\n"
         ".@.o....o...\n"
         "#####^######\n");
    tune("jump.buffer_time=0.1");
    HangtimePlatform deck = {.width = 32, .height = 4, .speed = 30};
    hangtime_level_add_platform(level, deck, (HangtimePoint[]){{40, 36}, {150, 20}}, 2, NULL);
    hangtime_level_add_walker(level, (HangtimePoint){150, 64}, 30, -1, NULL);
    hangtime_level_add_ball(level, (HangtimeBall){180, 20, -20, 0, 6, 1}, NULL);
    start();
}

static void assert_same(const HangtimeWorld *a, const HangtimeWorld *b)
{
    HangtimePlayer p = hangtime_world_player(a);
    HangtimePlayer q = hangtime_world_player(b);
    assert_true(p.x == q.x && p.y == q.y && p.vx == q.vx && p.vy == q.vy && p.dead == q.dead);
    assert_true(hangtime_world_tick(a) == hangtime_world_tick(b));
    for (Event event = 0; event < EVENT_COUNT; event++) {
        assert_true(hangtime_world_had(a, EVENT_NAMES[event]) ==
                    hangtime_world_had(b, EVENT_NAMES[event]));
    }
    for (int i = 0; i < 4; i++) {
        assert_true(hangtime_world_coin_taken(a, i) == hangtime_world_coin_taken(b, i));
    }
    for (HangtimeMoverKind kind = 0; kind <= HANGTIME_MOVER_BALL; kind++) {
        HangtimeMover m;
        HangtimeMover n;
        assert_true(hangtime_world_mover(a, kind, 0, &m));
        assert_true(hangtime_world_mover(b, kind, 0, &n));
        assert_true(m.box.x == n.box.x && m.box.y == n.box.y && m.gone == n.gone);
    }
}

// As over a network: it runs ahead on a wrong guess, and goes back when the real buttons come.
TEST(a_rollback_ends_where_straight_play_does_and_allocates_nothing)
{
    start_busy_room();
    allocations = 0;
    HangtimeWorld *straight = hangtime_world_copy(world);
    assert_int_equal(allocations, 1);

    char room[ROOM];
    char *unaligned = room + 1;
    size_t size = hangtime_world_state_size(world);
    assert_in_range(size, 1, ROOM - 1);
    Dice dice = {5};
    unsigned buttons = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        buttons = tick % 20 == 0 ? (unsigned)dice_below(&dice, 32) | HANGTIME_RIGHT : buttons;
        assert_true(hangtime_world_save(world, unaligned, size, &error));
        hold((unsigned)dice_below(&dice, 32), DELAY);
        assert_false(hangtime_world_restore(world, unaligned, size - 1, &error));
        assert_true(hangtime_world_restore(world, unaligned, size, &error));
        assert_same(world, straight);
        hold(buttons, 1);
        hangtime_world_step(straight, buttons);
    }
    assert_int_equal(allocations, 1);
    assert_true(player().coins > 0 && hangtime_world_tick(world) == TICKS);
    hangtime_world_free(straight);
}

TEST(a_state_fits_a_like_level_and_no_other)
{
    char saved[ROOM];
    start_busy_room();
    hold(HANGTIME_RIGHT, 10);
    assert_true(hangtime_world_save(world, saved, sizeof saved, &error));
    start_busy_room();
    assert_true(hangtime_world_restore(world, saved, sizeof saved, &error));
    assert_near(player().x, 24 + 12.5, 1e-9);

    draw("@.\n"
         "##\n");
    start();
    assert_refused(hangtime_world_restore(world, saved, sizeof saved, &error), "of this level");
    assert_near(player().x, 8, 0);
}

TEST(a_buffer_that_is_short_or_damaged_is_refused)
{
    char saved[ROOM];
    start_busy_room();
    size_t size = hangtime_world_state_size(world);
    assert_refused(hangtime_world_save(world, saved, 10, &error), "the buffer has 10 bytes");
    assert_true(hangtime_world_save(world, saved, size, &error));
    for (size_t i = 0; i < size; i++) {
        saved[i] ^= 4;
        assert_false(hangtime_world_restore(world, saved, size, &error));
        saved[i] ^= 4;
    }
    assert_true(hangtime_world_restore(world, saved, size, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(a_rollback_ends_where_straight_play_does_and_allocates_nothing),
        stage_test(a_state_fits_a_like_level_and_no_other),
        stage_test(a_buffer_that_is_short_or_damaged_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
