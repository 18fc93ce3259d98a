#include "asking.h"
#include "random_level.h"

static const char WINDING[] = "G                         \n"
                              "####   ###   ###          \n"
                              "                   ###    \n"
                              "                         #\n"
                              "                     #####\n"
                              " @                  ######\n"
                              "#####^^^####   ###########\n";

// The coin on the shelf must be taken before the drop, though another is nearer.
static const char DROP[] = "#             o #\n"
                           "#    @     ######\n"
                           "#  ##############\n"
                           "#o #             \n"
                           "#  #             \n"
                           "#  #             \n"
                           "#  #             \n"
                           "#o #             \n"
                           "####             \n";

static void assert_beatable(Rig *rig, Asking *asking)
{
    const GameReport *report = ask(asking);
    assert_int_equal(report->verdict, VERDICT_BEATABLE);
    assert_true(route_wins(rig, &report->routes.items[0]));
}

TEST(a_route_is_found_whatever_the_game_leaves_unsaid)
{
    Rig *rig = rig_drawn(WINDING, PLAIN_JUMP);
    for (int i = 0; i < 8; i++) {
        Asking asking;
        asking_begin_rig(&asking, rig, (BlackBoxTraits){i & 1, i & 2, i & 4});
        assert_beatable(rig, &asking);
        asking_end(&asking);
    }
}

TEST(several_copies_find_the_same_on_every_run)
{
    Rig *rig = rig_drawn(WINDING, PLAIN_JUMP);
    for (int saves = 0; saves < 2; saves++) {
        Asking asking;
        asking_begin_rig(&asking, rig, (BlackBoxTraits){saves});
        asking.question.limits.threads = 3;
        assert_beatable(rig, &asking);
        int64_t ticks = asking.report.ticks;
        int path_count = asking.report.path_count;
        for (int run = 0; run < 4; run++) {
            assert_int_equal(ask(&asking)->ticks, ticks);
            assert_int_equal(asking.report.path_count, path_count);
        }
        asking_end(&asking);
    }
}

TEST(a_saved_route_is_only_replayed)
{
    Rig *rig = rig_drawn(WINDING, PLAIN_JUMP);
    Asking asking;
    asking_begin_rig(&asking, rig, SAVING);
    GameRoutes saved = ask(&asking)->routes;
    asking.report.routes = (GameRoutes){0};
    asking.question.saved = &saved;
    assert_beatable(rig, &asking);
    assert_true(asking.report.by_saved_route);
    assert_int_equal(asking.report.ticks, 2 * script_ticks(&saved.items[0].inputs));
    game_routes_free(&saved);
    asking_end(&asking);
}

TEST(every_coin_is_taken_in_an_order_that_works)
{
    Level level = level_drawn(DROP);
    level.needs_all_coins = true;
    Rig *rig = rig_start(level, PLAIN_JUMP);
    for (int saves = 0; saves < 2; saves++) {
        Asking asking;
        asking_begin_rig(&asking, rig, saves ? SAVING : REPLAYING);
        assert_beatable(rig, &asking);
        asking_end(&asking);
    }
}

TEST(each_coin_is_reached_or_costs_a_life_or_is_out_of_reach)
{
    Rig *rig = rig_drawn("# o          #\n"
                         "#            #\n"
                         "#            #\n"
                         "#            #\n"
                         "#            #\n"
                         "# @  o       #\n"
                         "########  ####\n"
                         "########  ####\n"
                         "########o ####\n"
                         "########^^####\n",
                         PLAIN_JUMP);
    Asking asking;
    asking_begin_rig(&asking, rig, SAVING);
    asking.question.coins = true;
    const GameReport *report = ask(&asking);
    assert_false(report->has.verdict);
    assert_int_equal(report->has.coins, ANSWER_WHOLE);
    assert_int_equal(report->coins_reached.words[0], 1 << 1);
    assert_int_equal(report->coins_only_by_dying.words[0], 1 << 2);
    asking_end(&asking);
}

TEST(a_limit_is_never_taken_for_an_answer)
{
    Rig *rig = rig_drawn(WINDING, PLAIN_JUMP);
    Asking asking;
    asking_begin_rig(&asking, rig, SAVING);
    asking.question.places = true;
    asking.question.limits.most_nodes = 200;
    assert_int_equal(ask(&asking)->verdict, VERDICT_OUT_OF_BUDGET);
    assert_int_equal(asking.report.has.places, ANSWER_CUT_SHORT);
    for (size_t bytes = 1; bytes < 1 << 16; bytes *= 3) {
        asking.question.limits = (SearchLimits){SEARCH_DEFAULT_NODES, bytes};
        assert_int_equal(ask(&asking)->verdict, VERDICT_OUT_OF_BUDGET);
        assert_true(asking.report.out_of_memory);
    }
    asking_end(&asking);
}

// The goal is at the far end of a random run, among lifts, springs, ladders and gravity zones.
TEST(nearly_every_random_level_is_beaten_and_every_route_is_true)
{
    int levels = 0;
    int beaten = 0;
    for (int seed = 0; seed < seed_count(30); seed++) {
        Rig *rig = random_level_beatable(seed);
        if (!rig) {
            continue;
        }
        Asking asking;
        asking_begin_rig(&asking, rig, SAVING);
        levels++;
        if (ask(&asking)->verdict == VERDICT_BEATABLE) {
            assert_true(route_wins(rig, &asking.report.routes.items[0]));
            beaten++;
        }
        asking_end(&asking);
    }
    print_message("%d of %d were beaten\n", beaten, levels);
    assert_true(beaten >= 0.95 * levels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_is_found_whatever_the_game_leaves_unsaid),
        cmocka_unit_test(several_copies_find_the_same_on_every_run),
        cmocka_unit_test(a_saved_route_is_only_replayed),
        cmocka_unit_test(every_coin_is_taken_in_an_order_that_works),
        cmocka_unit_test(each_coin_is_reached_or_costs_a_life_or_is_out_of_reach),
        cmocka_unit_test(a_limit_is_never_taken_for_an_answer),
        cmocka_unit_test(nearly_every_random_level_is_beaten_and_every_route_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
