// Calls the whole interface in any order, with ordinary values and hostile ones. Most of what it
// holds is held by the sanitizers. HANGTIME_SEEDS is the number of seeds to run.
#include "scratch.h"
#include "stage.h"

#include <float.h>
#include <limits.h>

#define ANY(array) (array)[dice_below(&dice, COUNT_OF(array))]
#define OR_NULL(pointer) (one_in(12) ? NULL : (pointer))

enum { USUAL_SEEDS = 150 };

static Dice dice;
static unsigned char saved[1 << 16];
static int steps_taken, verdicts_given, things_added;

static bool one_in(int times)
{
    return dice_below(&dice, times) == 0;
}

static double number(double usual_most)
{
    static const double HOSTILE[] = {NAN,    INFINITY, -INFINITY, DBL_MAX, -DBL_MAX, DBL_MIN,
                                     5e-324, 1e300,    -1e300,    1e8,     -1e8,     9e7,
                                     -9e7,   50000,    -50000,    4096,    2000,     256,
                                     1,      -1,       0,         -0.0,    1e-7,     0.001};
    return one_in(7) ? ANY(HOSTILE) : dice_between(&dice, 0, usual_most);
}

static int whole(int usual_limit)
{
    static const int HOSTILE[] = {INT_MIN, INT_MAX, -1, 0, 64, 128, 255, 4096, 4097, 1 << 30};
    return one_in(7) ? ANY(HOSTILE) : dice_below(&dice, usual_limit);
}

static const char *text(void)
{
    // clang-format off
    static const char *const TEXTS[] = {
        NULL, "", "=", ",,", "%s%n", "\xff\xfe", ".", "a.txt", "a.txt#x", "t.ini", "no.ldtk#",
        "jump", "jump_height", "run.speed", "run.speed=nan", "run.speed=50000", "run.speed=*1e300",
        "jump.speed=0", "jump.height=0.01", "world.gravity=1000000", "world.gravity=*0",
        "world.tick_rate=5", "world.integrator=euler", "player.size=1", "player.size=60",
        "player.bounce=1", "player.control=gravity", "jump.air_jumps=2", "wall.jump_speed=300",
        "direction=left, always=true", "direction=up_left", "always=maybe", "fall.max_speed=*0"};
    // clang-format on
    return ANY(TEXTS);
}

static HangtimePoint point(void)
{
    return (HangtimePoint){number(160), number(160)};
}

static HangtimeBox box(void)
{
    return (HangtimeBox){number(160), number(160), number(60), number(60)};
}

// A count must be true of the array, or else be one that no array could have.
static int point_count(void)
{
    static const int HOSTILE[] = {INT_MIN, INT_MAX, -1, 0, 1 << 22};
    return one_in(7) ? ANY(HOSTILE) : 1 + dice_below(&dice, 4);
}

static bool add_thing(HangtimeLevel *to, HangtimeError *why)
{
    HangtimePoint points[] = {point(), point(), point(), point()};
    HangtimePlatform platform = {number(60), number(20), number(90), number(1),
                                 number(1),  one_in(2),  one_in(2)};
    HangtimeBall ball = {number(160), number(160), number(99), number(99), number(20), number(1)};
    switch (dice_below(&dice, 9)) {
    case 0:
        return hangtime_level_add_outline(to, one_in(2) ? 1 : (unsigned)whole(9), OR_NULL(points),
                                          point_count(), one_in(2), why);
    case 1:
    case 2:
        return hangtime_level_add_spring(to, box(), (HangtimeDirection)whole(5), number(600), why);
    case 3:
        return hangtime_level_add_zone(to, box(), (HangtimeDirection)whole(9), why);
    case 4:
        return hangtime_level_add_law(to, box(), text(), text(), why);
    case 5:
        return hangtime_level_add_platform(to, platform, OR_NULL(points), point_count(), why);
    case 6:
        return hangtime_level_add_walker(to, point(), number(90), whole(2), why);
    case 7:
        return hangtime_level_add_ball(to, ball, why);
    default:
        return hangtime_level_set_tile(to, whole(10), whole(10), (unsigned)whole(128), why);
    }
}

static void build(HangtimeLevel *to, HangtimeError *why)
{
    HangtimeBox any = box();
    if (one_in(8)) {
        hangtime_level_add_tile(to, (HangtimeKind)whole(8), whole(10), whole(10));
    } else if (one_in(4)) {
        hangtime_level_add_box(to, (HangtimeKind)whole(8), any.x, any.y, any.width, any.height);
    } else if (one_in(8)) {
        hangtime_level_set_spawn(to, any.x, any.y);
    } else {
        bool added = add_thing(to, why);
        assert_true(!why || added == !why->message[0]);
        things_added += added;
    }
}

static void read_all(const HangtimeLevel *of, const HangtimeWorld *in)
{
    HangtimePlayer now = hangtime_world_player(in);
    HangtimeBox body = hangtime_world_player_box(in);
    HangtimeMover mover = {0};
    hangtime_world_mover(in, (HangtimeMoverKind)whole(4), whole(2), OR_NULL(&mover));
    assert_true(isfinite(now.x + now.y + now.vx + now.vy + body.x + mover.box.x + mover.box.y));
    assert_true(hangtime_world_mode(in) <= HANGTIME_MODE_LADDER);
    assert_true(hangtime_world_gravity(in) <= HANGTIME_DIRECTION_UP_RIGHT);
    assert_true(hangtime_world_tick(in) >= 0 && hangtime_world_checkpoint(in) >= -1);
    assert_true(hangtime_level_tile(of, whole(10), whole(10)) < 128);
    assert_true(hangtime_level_grid(of).columns >= 0 && hangtime_world_air_jumps_used(in) >= 0);
    hangtime_world_had(in, text());
    hangtime_world_coin_taken(in, whole(2));
    hangtime_world_bending(in);
    hangtime_world_law(in);
    hangtime_level_box(of, (HangtimePart)whole(14), whole(2), OR_NULL(&body));
    hangtime_level_edge(of, whole(4), OR_NULL(&(HangtimeEdge){0}));
    hangtime_level_warning(of, whole(2));
    hangtime_level_tuning_path(of);
    hangtime_tuning_get(OR_NULL(tuning), text());
}

static void analyse(HangtimeLevel *of, HangtimeError *why)
{
    // A search is quick only with few nodes, and with ticks that do not cover thousands of pixels.
    if (hangtime_tuning_get(tuning, "world.gravity") > 1e5 ||
        hangtime_tuning_get(tuning, "run.speed") > 1e4) {
        return;
    }
    HangtimeCheckOptions options = {one_in(9) ? INT64_MIN : 200,
                                    whole(9),
                                    number(9),
                                    one_in(9) ? INT_MAX : dice_below(&dice, 3),
                                    (HangtimeLawUse)whole(4),
                                    one_in(40)};
    HangtimeCheck *check = hangtime_check(of, OR_NULL(tuning), &options, why);
    verdicts_given += hangtime_check_verdict(check) != HANGTIME_NO_VERDICT;
    assert_true(hangtime_check_route_ticks(check) >= 0);
    assert_true(hangtime_check_route_buttons(check, whole(99)) < 64);
    hangtime_check_shut(check);
    hangtime_check_opening(check, &(HangtimeOpening){0});
    hangtime_check_opening(check, NULL);
    hangtime_check_blocked(check, OR_NULL(&(HangtimeBlocked){0}));
    hangtime_check_fix(check, whole(2), OR_NULL(&(HangtimeFix){0}));
    hangtime_check_free(check);
    hangtime_measure(OR_NULL(tuning), text(), why);
}

static void play(HangtimeWorld *in, HangtimeError *why)
{
    size_t size = one_in(4) ? (size_t)dice_below(&dice, 900) : hangtime_world_state_size(in);
    unsigned buttons = (unsigned)whole(64);
    switch (dice_below(&dice, 10)) {
    case 0:
        hangtime_world_set_position(in, number(160), number(160), why);
        break;
    case 1:
        hangtime_world_set_velocity(in, number(600) - 300, number(600) - 300, why);
        break;
    case 2:
        hangtime_world_throw(in, number(600), number(600), number(2), why);
        break;
    case 3:
        hangtime_world_save(in, OR_NULL(saved), size, why);
        break;
    case 4:
        saved[dice_below(&dice, 900)] ^= one_in(3);
        hangtime_world_restore(in, OR_NULL(saved), size, why);
        break;
    default:
        for (int i = 0; i < 8; i++) {
            hangtime_world_step(in, buttons);
            steps_taken += in != NULL;
        }
    }
}

// Frees one handle, whoever still uses it, and makes another.
static void replace_a_handle(HangtimeError *why)
{
    if (one_in(20)) {
        hangtime_tuning_free(tuning);
        tuning = hangtime_tuning_new();
    } else if (one_in(20)) {
        hangtime_level_free(level);
        level = one_in(2) ? hangtime_level_new(whole(12), whole(12), whole(32))
                          : hangtime_level_load(one_in(2) ? "a.txt" : text(),
                                                one_in(2) ? NULL : text(), why);
    } else {
        HangtimeWorld *next = one_in(4) ? hangtime_world_copy(OR_NULL(world))
                                        : hangtime_world_new(OR_NULL(level), OR_NULL(tuning), why);
        hangtime_world_free(world);
        world = next;
    }
}

TEST(no_call_in_any_order_aborts_or_spoils_a_world)
{
    scratch_write("a.txt", "S.H.o.G\n###^###\n");
    scratch_write("t.ini", "[jump]\ncoyote_time = 0.1\n");
    for (int seed = 1; seed <= seed_count(USUAL_SEEDS); seed++) {
        dice = (Dice){(uint64_t)seed << 32};
        draw("..........\n"
             "..........\n"
             "..........\n"
             "@.......oG\n"
             "####..####\n"
             "..........\n");
        for (int call = 0; call < 250; call++) {
            HangtimeError *why = OR_NULL(&error);
            if (call < 25 || one_in(6)) {
                build(OR_NULL(level), why);
            } else if (one_in(world ? 30 : 2)) {
                replace_a_handle(why);
            } else if (one_in(25)) {
                (one_in(6) ? hangtime_tuning_load : hangtime_tuning_set)(OR_NULL(tuning), text(),
                                                                         why);
            } else if (one_in(150)) {
                analyse(OR_NULL(level), why);
            } else {
                play(OR_NULL(world), why);
            }
            read_all(OR_NULL(level), OR_NULL(world));
        }
    }
    stage_clear(NULL);

    // It must have got past the guards often enough to mean something.
    assert_true(things_added > 5 * seed_count(USUAL_SEEDS) &&
                steps_taken > 100 * seed_count(USUAL_SEEDS));
    assert_true(verdicts_given > seed_count(USUAL_SEEDS) / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_call_in_any_order_aborts_or_spoils_a_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
