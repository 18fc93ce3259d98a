// Levels that are won by taking every coin.
#include "hangtime/level_model.h"
#include "hash.h"
#include "heap.h"
#include "random_level.h"
#include "search.h"

#include <stdlib.h>
#include <string.h>

// A jump is a little over 3 tiles high, and 5 long.
#define FEEL "world.gravity=1100 jump.speed=340 run.speed=140"

static const SearchLimits LIMITS = {SEARCH_DEFAULT_NODES, (size_t)256 << 20};

static Rig *rig_for_all_coins(Level level, const char *settings)
{
    level.needs_all_coins = true;
    box_set_free(&level.sets[BOXES_GOAL]);
    return rig_start(level, settings);
}

static void assert_route_takes_all(Rig *rig, const Script *route)
{
    world_start(&rig->world, &rig->level, &rig->tuning);
    for (int64_t tick = 0; tick < script_ticks(route); tick++) {
        assert_int_equal(rig->world.player.state, PLAYER_ALIVE);
        rig_run(rig, script_input(route, tick), 1);
    }
    assert_int_equal(rig->world.player.state, PLAYER_FINISHED);
    assert_int_equal(rig->world.coins.count, rig->level.sets[BOXES_COIN].count);
}

// Returns the nodes that it took.
static int64_t assert_beatable(const char *rows, const char *settings)
{
    Rig *rig = rig_for_all_coins(level_drawn(rows), settings);
    SearchResult result = search_level(&rig->level, &rig->tuning, LIMITS);
    assert_int_equal(result.verdict, VERDICT_BEATABLE);
    assert_route_takes_all(rig, &result.route);
    search_result_free(&result);
    return result.nodes;
}

// A letter for each coin: taken by the best route, left by it, or unreached.
static Word fates_in(const char *rows)
{
    Rig *rig = rig_for_all_coins(level_drawn(rows), FEEL);
    SearchResult result = search_level(&rig->level, &rig->tuning, LIMITS);
    assert_int_equal(result.verdict, VERDICT_NOT_FOUND);
    Word fates = {0};
    for (int i = 0; i < rig->level.sets[BOXES_COIN].count; i++) {
        fates.text[i] = "tlu"[result.pickups[i]];
    }
    search_result_free(&result);
    return fates;
}

TEST(the_last_coin_wins_and_a_death_loses_none)
{
    Rig *rig = rig_for_all_coins(level_drawn("o @ o ^\n#######\n"), FEEL);
    rig_run_until(rig, RIGHT, EVENT_DEATH);
    assert_int_equal(rig->counts[EVENT_GOAL], 0);
    rig_run_until(rig, LEFT, EVENT_GOAL);
    assert_true(events_have(rig->events, EVENT_COIN));
    assert_int_equal(rig->world.player.state, PLAYER_FINISHED);

    uint64_t hash = level_hash(&rig->level);
    rig->level.needs_all_coins = false;
    assert_int_not_equal(level_hash(&rig->level), hash);
}

TEST(the_coins_taken_are_in_the_state_only_where_they_are_the_goal)
{
    Rig *rig = rig_for_all_coins(level_drawn("@ o  o\n######\n"), FEEL);
    Model *model = &level_model_new(&rig->level, &rig->tuning, LAW_FREE)->model;
    void *game = model->open(model);
    void *saved = heap_alloc(1, model->state_size);
    Observation seen;
    for (model->reset(game, &seen); seen.at.changes == 0;) {
        model->step(game, RIGHT, &seen);
    }
    uint32_t changes = seen.at.changes;
    model->save(game, saved);
    model->reset(game, &seen);
    assert_int_equal(seen.at.changes, 0);
    for (model->load(game, saved, &seen); seen.at.fate == FATE_ALIVE;) {
        assert_int_equal(seen.at.changes, changes);
        model->step(game, RIGHT, &seen);
    }
    assert_int_equal(seen.at.fate, FATE_WON);
    free(saved);
    model->close(game);
    model->destroy(model);

    rig->level.needs_all_coins = false;
    model = &level_model_new(&rig->level, &rig->tuning, LAW_FREE)->model;
    assert_int_equal(model->state_size, sizeof(LevelState));
    model->destroy(model);
}

TEST(a_near_coin_below_a_drop_is_left_for_last)
{
    assert_beatable("o                     @   \n"
                    "#######################  #\n"
                    "#######################  #\n"
                    "####################### o#\n"
                    "#######################  #\n"
                    "#o                       #\n"
                    "##########################\n",
                    FEEL);
}

TEST(coins_on_the_way_down_are_taken_in_the_one_fall)
{
    assert_beatable("  @      \n"
                    "###     #\n"
                    "###o    #\n"
                    "###     #\n"
                    "###     #\n"
                    "###     #\n"
                    "###   o #\n"
                    "###     #\n"
                    "###     #\n"
                    "###     #\n"
                    "###     #\n"
                    "###     #\n"
                    "###     #\n"
                    "###o    #\n"
                    "#########\n",
                    FEEL);
}

TEST(a_coin_that_costs_the_players_life_is_taken_last)
{
    assert_beatable("#  @             o\n"
                    "# ################\n"
                    "# ################\n"
                    "# ################\n"
                    "#o################\n",
                    FEEL);
}

TEST(coins_that_no_route_reaches_are_named)
{
    assert_string_equal(fates_in("o       #o#\n"
                                 "        ###\n"
                                 "           \n"
                                 "           \n"
                                 "           \n"
                                 "           \n"
                                 " o  @   o  \n"
                                 "###########\n")
                            .text,
                        "uutt");
}

TEST(of_two_pits_with_no_way_out_only_one_can_be_had)
{
    Word fates = fates_in("   @o    \n"
                          "# ##### #\n"
                          "# ##### #\n"
                          "# ##### #\n"
                          "# ##### #\n"
                          "#o##### #\n"
                          "#o#####o#\n"
                          "#########\n");
    assert_string_equal(fates.text, "tttl");
}

// Each floor has a hole near where the last one lands, with a coin right under it, and its other
// coins far from that. There is no way back up.
static char *tower_rows(int floors, int coins_a_floor)
{
    enum { FLOOR_ROWS = 6 };
    int width = 2 * coins_a_floor + 12;
    char *rows = heap_alloc((size_t)(floors * FLOOR_ROWS) * (size_t)(width + 1) + 1, 1);
    for (int row = 0; row < floors * FLOOR_ROWS; row++) {
        char *line = rows + (ptrdiff_t)row * (width + 1);
        int floor = row / FLOOR_ROWS;
        memset(line, row % FLOOR_ROWS == FLOOR_ROWS - 1 ? '#' : ' ', (size_t)width);
        line[width] = '\n';
        if (row % FLOOR_ROWS == FLOOR_ROWS - 1 && floor + 1 < floors) {
            line[floor % 2 ? 1 : 4] = ' ';
        } else if (row % FLOOR_ROWS == FLOOR_ROWS - 2) {
            line[floor % 2 ? 4 : 1] = floor == 0 ? '@' : 'o';
        }
        for (int i = floor > 0; i < coins_a_floor; i++) {
            if (row % FLOOR_ROWS == 2 + i % 3) {
                line[width - 1 - 2 * i + (floor > 0 ? 2 : 0)] = 'o';
            }
        }
    }
    return rows;
}

TEST(five_hundred_coins_on_ten_floors_cost_in_proportion_to_thirty_on_three)
{
    char *small = tower_rows(3, 10);
    char *large = tower_rows(10, 50);
    int64_t nodes = assert_beatable(small, ASSISTED "wall.jump_speed=0");
    assert_true(assert_beatable(large, ASSISTED "wall.jump_speed=0") < 2 * nodes * 500 / 30);
    free(small);
    free(large);
}

TEST(the_route_does_not_depend_on_the_threads_and_a_limit_is_said)
{
    char *rows = tower_rows(3, 4);
    Rig *rig = rig_for_all_coins(level_drawn(rows), FEEL);
    free(rows);
    SearchLimits limits = LIMITS;
    SearchResult one = search_level(&rig->level, &rig->tuning, limits);
    limits.threads = 3;
    SearchResult three = search_level(&rig->level, &rig->tuning, limits);
    assert_int_equal(one.verdict, VERDICT_BEATABLE);
    assert_int_equal(one.nodes, three.nodes);
    assert_int_equal(script_ticks(&one.route), script_ticks(&three.route));

    limits.most_nodes = one.nodes / 2;
    SearchResult few_nodes = search_level(&rig->level, &rig->tuning, limits);
    assert_int_equal(few_nodes.verdict, VERDICT_OUT_OF_BUDGET);
    SearchResult no_room = search_level(&rig->level, &rig->tuning, (SearchLimits){one.nodes, 1000});
    assert_true(no_room.verdict == VERDICT_OUT_OF_BUDGET && no_room.out_of_memory);
    search_result_free(&one);
    search_result_free(&three);
    search_result_free(&few_nodes);
    search_result_free(&no_room);
}

// With at most four coins, one search over all the sets of them is an independent answer.
TEST(a_tour_finds_what_a_search_over_every_set_of_coins_does)
{
    int seeds = seed_count(12);
    int beatable = 0;
    int missed = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Level room = random_level_room(seed, seed % 2 ? ROOM_WITH_MOVERS : ROOM_WITHOUT_MOVERS);
        Rig *rig = rig_for_all_coins(room, random_level_tuning(seed / 2));
        SearchResult tour = search_level(&rig->level, &rig->tuning, LIMITS);
        if (tour.verdict == VERDICT_BEATABLE) {
            assert_route_takes_all(rig, &tour.route);
            beatable++;
        } else {
            Search *search = search_begin(&rig->level, &rig->tuning, LIMITS);
            while (search_go_on(search)) {
            }
            SearchResult blind = search_end(search);
            if (blind.verdict == VERDICT_BEATABLE) {
                print_message("seed %d was missed\n", seed);
                missed++;
            }
            search_result_free(&blind);
        }
        search_result_free(&tour);
    }
    print_message("%d of %d have a tour, and %d more were missed\n", beatable, seeds, missed);
    assert_true(beatable > 0 && missed <= seeds / 100);
}

// Puts a coin wherever a run of random buttons is, time after time. A stretch that dies is undone.
static void strew_coins(Rig *rig, int seed)
{
    enum { MOST_COINS = 30 };
    static const Input HELD[] = {LEFT, RIGHT, LEFT | JUMP, RIGHT | JUMP, JUMP, UP, DOWN, 0};
    Dice dice = {(uint64_t)seed};
    Vec points[MOST_COINS];
    int count = 0;
    box_set_free(&rig->level.sets[BOXES_GOAL]);
    world_start(&rig->world, &rig->level, &rig->tuning);
    for (int tries = 0; count < MOST_COINS && tries < 10 * MOST_COINS; tries++) {
        World before = rig->world;
        for (int span = 0; span < 4 && rig->world.player.state == PLAYER_ALIVE; span++) {
            rig_run(rig, HELD[dice_below(&dice, COUNT_OF(HELD))], tuning_ticks(&rig->tuning, 0.2));
        }
        if (rig->world.player.state != PLAYER_ALIVE) {
            rig->world = before;
        } else if (box_holds(rig->level.bounds, body_box(&rig->world.player.body))) {
            points[count++] = rig->world.player.body.position;
        }
    }
    level_reopen(&rig->level);
    for (int i = 0; i < count; i++) {
        box_set_add(&rig->level.sets[BOXES_COIN], box_grown(box_of_point(points[i]), 4));
    }
    rig->level.needs_all_coins = true;
    level_finish(&rig->level);
}

TEST(a_tour_is_found_where_random_buttons_have_shown_that_there_is_one)
{
    int seeds = seed_count(100);
    int tried = 0;
    int coins = 0;
    int missed = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Rig *rig = random_level_beatable(seed);
        if (!rig || rig->level.sets[BOXES_COIN].count > 0) {
            continue;
        }
        strew_coins(rig, seed);
        int count = rig->level.sets[BOXES_COIN].count;
        if (count == 0) {
            continue;
        }
        coins += count;
        SearchResult tour = search_level(&rig->level, &rig->tuning, LIMITS);
        tried++;
        if (tour.verdict == VERDICT_BEATABLE) {
            assert_route_takes_all(rig, &tour.route);
        } else {
            print_message("seed %d was missed\n", seed);
            missed++;
        }
        search_result_free(&tour);
    }
    print_message("%d of %d were missed, with %d coins\n", missed, tried, coins);
    assert_true(tried > 0 && missed <= tried / 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_coin_wins_and_a_death_loses_none),
        cmocka_unit_test(the_coins_taken_are_in_the_state_only_where_they_are_the_goal),
        cmocka_unit_test(a_near_coin_below_a_drop_is_left_for_last),
        cmocka_unit_test(coins_on_the_way_down_are_taken_in_the_one_fall),
        cmocka_unit_test(a_coin_that_costs_the_players_life_is_taken_last),
        cmocka_unit_test(coins_that_no_route_reaches_are_named),
        cmocka_unit_test(of_two_pits_with_no_way_out_only_one_can_be_had),
        cmocka_unit_test(five_hundred_coins_on_ten_floors_cost_in_proportion_to_thirty_on_three),
        cmocka_unit_test(the_route_does_not_depend_on_the_threads_and_a_limit_is_said),
        cmocka_unit_test(a_tour_finds_what_a_search_over_every_set_of_coins_does),
        cmocka_unit_test(a_tour_is_found_where_random_buttons_have_shown_that_there_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
