// Games that make no sense but for being deterministic, at the ends of every limit. Whatever is
// asked of them must end, and a route must be true.
#include "asking.h"
#include "dice.h"

enum { SLOTS = 1 << 14 };

typedef struct {
    uint64_t state;
    Vec feet;
} Nonsense;

typedef struct {
    Nonsense now, slots[SLOTS];
} NonsenseCopy;

static double stride_px;
static int coin_count;
static atomic_int exchanges_left; // before the game crashes

static GameCopy *open_copy(BlackBox *box, Problems *problems)
{
    (void)box;
    (void)problems;
    return heap_alloc(1, sizeof(NonsenseCopy));
}

static void close_copy(GameCopy *copy)
{
    free(copy);
}

static void step(Nonsense *game, Input buttons)
{
    uint64_t dice = game->state = hash_mix(game->state, buttons & 5U);
    game->feet.x = clamp(game->feet.x + (roll_dice(&dice, 3) - 1) * stride_px, -1e9, 1e9);
    game->feet.y = clamp(game->feet.y + (roll_dice(&dice, 3) - 1) * stride_px, -1e9, 1e9);
}

static TickReport report_of(const Nonsense *game)
{
    uint64_t dice = game->state;
    int luck = roll_dice(&dice, 600);
    TickReport report = {game->feet,
                         luck == 0  ? STATE_WON
                         : luck < 6 ? STATE_DEAD
                                    : (GameState)(luck % 2),
                         (uint64_t)roll_dice(&dice, 3)};
    if (coin_count > 0 && luck % 20 == 10) {
        bits_add(report.got.words, roll_dice(&dice, coin_count));
    }
    return report;
}

static bool exchange(GameCopy *opaque, const GameRequest *requests, int count, TickReport *reports,
                     Problems *problems)
{
    if (atomic_fetch_sub(&exchanges_left, 1) <= 0) {
        return problems_add(problems, whole_file("nonsense"), "it crashed");
    }
    NonsenseCopy *copy = (NonsenseCopy *)opaque;
    for (const GameRequest *request = requests; request < requests + count; request++) {
        if (request->action == DO_RESET) {
            copy->now = (Nonsense){hash_start((uint64_t)(int64_t)request->values[0])};
        } else if (request->action == DO_STEP) {
            step(&copy->now, request->buttons);
        } else if (request->action == DO_SAVE) {
            copy->slots[request->slot] = copy->now;
        } else {
            copy->now = copy->slots[request->slot];
        }
        reports[request - requests] = report_of(&copy->now);
    }
    return true;
}

static void destroy(BlackBox *box)
{
    game_info_free(&box->info);
}

static double one_of(Dice *dice, double a, double b, double c)
{
    return (double[]){a, b, c}[dice_below(dice, 3)];
}

static Vec somewhere(Dice *dice)
{
    double x = dice_between(dice, -1, 1) * min_of(30 * stride_px, 1e9);
    return vec(x, dice_between(dice, -1, 1) * min_of(30 * stride_px, 1e9));
}

static GameInfo nonsense_info(Dice *dice)
{
    static const char *const NAMES[] = {"jump", "left", "right", "up"};
    GameInfo info = {.tick_rate = one_of(dice, 1, 60, 10000)};
    info.tile_size = one_of(dice, 0.001, 16, 1e6);
    stride_px = one_of(dice, 0, 5, 3e8);
    info.can_save = dice_below(dice, 2);
    info.goal = (GameGoal)dice_below(dice, 3);
    info.has_goal_point = dice_below(dice, 2);
    info.goal_point = somewhere(dice);
    for (int i = 0, count = (int)one_of(dice, 1, 4, MOST_GAME_BUTTONS); i < count; i++) {
        names_add(&info.buttons, i < COUNT_OF(NAMES) ? NAMES[i] : word_format("b%d", i).text);
    }
    *APPEND(info.keys, info.key_count) = (GameKey){heap_string("jump"), one_of(dice, 0, -7, 1e13)};
    coin_count = (int)one_of(dice, info.goal == GOAL_ALL_COINS, 3, 70);
    for (int i = 0; i < coin_count; i++) {
        *APPEND(info.coins, info.coin_count) = (GameCoin){text_format("%d", i), somewhere(dice)};
    }
    for (int i = dice_below(dice, 2) * 4; i > 0; i--) {
        GameShape *shape = APPEND(info.shapes, info.shape_count);
        shape->kind = (GameShapeKind)dice_below(dice, SHAPE_KINDS);
        while (shape->count < 1 + i) {
            *APPEND(shape->points, shape->count) = somewhere(dice);
        }
    }
    return info;
}

static bool is_true_route(const GameInfo *info, const GameRoute *route, double value)
{
    Nonsense game = {hash_start((uint64_t)(int64_t)value)};
    TickReport report = report_of(&game);
    CoinSet coins = report.got;
    for (int64_t tick = 0; tick < script_ticks(&route->inputs); tick++) {
        assert_false(state_is_over(report.state));
        step(&game, script_input(&route->inputs, tick));
        report = report_of(&game);
        coin_set_join(&coins, report.got.words, coin_count);
    }
    return report.state == STATE_WON ||
           (info->goal == GOAL_ALL_COINS && coin_set_count(&coins, coin_count) == coin_count);
}

// The same question takes the same exchanges again, with two threads too.
static void crash_during(Asking *asking, int exchanges, Dice *dice)
{
    atomic_store(&exchanges_left, dice_below(dice, exchanges));
    Problems problems = {0};
    game_report_free(&asking->report);
    assert_false(game_check(asking->box, &asking->question, &asking->report, &problems));
    assert_int_equal(problems.errors, 1);
    problems_free(&problems);
}

TEST(every_question_ends_and_every_route_is_true_and_a_crash_is_one_error)
{
    int beaten = 0;
    for (int seed = 0; seed < seed_count(24); seed++) {
        Dice dice = {(uint64_t)seed};
        BlackBox box = {nonsense_info(&dice), 2, open_copy, close_copy, exchange, destroy};
        Asking asking;
        asking_begin(&asking, &box);
        GameQuestion *question = &asking.question;
        question->limits =
            (SearchLimits){1500, (size_t)one_of(&dice, 1e4, 1e6, 1e8), .threads = 1 + seed % 2};
        question->explain = question->coins = true;
        question->places = seed % 3 == 0;
        question->slack = seed % 4 == 1;
        question->margin = seed % 4 == 2 ? &box.info.keys[0] : NULL;
        atomic_store(&exchanges_left, INT32_MAX);
        const GameReport *report = ask(&asking);
        assert_int_not_equal(report->verdict, VERDICT_NOT_DETERMINISTIC);
        if (report->has.verdict && report->verdict == VERDICT_BEATABLE) {
            assert_true(is_true_route(&box.info, &report->routes.items[0], asking.values[0]));
            beaten++;
        }
        int exchanges = INT32_MAX - atomic_load(&exchanges_left);
        if (exchanges > 0) { // a game with no goal and no coins may leave nothing to ask
            crash_during(&asking, exchanges, &dice);
        }
        asking_end(&asking);
    }
    assert_true(beaten > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_question_ends_and_every_route_is_true_and_a_crash_is_one_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
