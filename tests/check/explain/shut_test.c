// The proof that a way is shut, against drawn levels, a flood fill by pixels, and random play.
#include "explain/shut_search.h"
#include "rig.h"

static ShutSearch searched_with(const Rig *rig, LawUse law)
{
    ShutSearch search = {&rig->level, &rig->tuning, law, (size_t)64 << 20};
    while (shut_search_go_on(&search)) {
    }
    return search;
}

static ShutSearch searched(const Rig *rig)
{
    return searched_with(rig, LAW_FREE);
}

static bool is_shut(Level level, const char *settings)
{
    return searched(rig_start(level, settings)).shut.proved;
}

static void assert_opening(const Rig *rig, Misfit too, double short_by, int column, int row)
{
    ShutSearch search = searched(rig);
    assert_true(search.shut.proved && search.opening.known);
    assert_int_equal(search.opening.too, too);
    assert_near(search.opening.short_by, short_by, 0.0101);
    assert_near(floor(search.opening.inside.x / TILE), column, 0);
    assert_near(floor(search.opening.inside.y / TILE), row, 0);
}

static Level corridor(void)
{
    return level_drawn("############\n"
                       "............\n"
                       "............\n"
                       ".@........G.\n"
                       "############\n");
}

TEST(a_wall_or_a_floor_with_no_hole_shuts_the_way)
{
    const char *const levels[] = {"######\n@..#.G\n######\n", "@.....\n######\n..G...\n######\n",
                                  "######\n@..#..\n###..G\n######\n"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        ShutSearch search = searched(rig_drawn(levels[i], ""));
        assert_true(search.shut.proved && !search.opening.known && !search.shut.by_top_wall);
    }
}

TEST(a_wall_that_reaches_the_top_is_named)
{
    ShutSearch search = searched(rig_drawn(".....#...\n"
                                           ".....#...\n"
                                           ".@...#.G.\n"
                                           "#########\n",
                                           ""));
    assert_true(search.shut.proved && search.shut.by_top_wall);
    assert_near(floor(search.shut.top_wall.x / TILE), 5, 0);
    assert_false(is_shut(level_drawn(".........\n.....#...\n.@...#.G.\n#########\n"), ""));
}

TEST(an_opening_of_just_the_players_size_is_open_and_a_hair_less_is_not)
{
    const char *rows = "#########\n"
                       "....##...\n"
                       ".@.....G.\n"
                       "#########\n";
    assert_false(is_shut(level_drawn(rows), "player.size=16"));
    assert_opening(rig_drawn(rows, "player.size=16.001"), TOO_LOW, 0.001, 4, 2);
    assert_opening(rig_drawn(rows, "player.width=6 player.height=26"), TOO_LOW, 10, 4, 2);
}

TEST(the_opening_named_is_the_tightest_on_the_easiest_way)
{
    Level level = corridor();
    box_set_add(&level.sets[BOXES_SOLID], box_at(50, 16, 9, 48 - 13));
    box_set_add(&level.sets[BOXES_SOLID], box_at(100, 16 + 5, 9, 48 - 5 - 11.37));
    assert_opening(rig_start(level, ""), TOO_LOW, 14 - 11.37, 6, 3);
}

TEST(a_shaft_is_too_narrow_and_a_bent_one_too_small)
{
    assert_opening(rig_drawn("......\n.@....\n###.##\n......\n.G....\n######\n", "player.size=19"),
                   TOO_NARROW, 3, 3, 2);
    ShutSearch search = searched(rig_drawn("........\n.@......\n###.####\n###...##\n#####.##\n"
                                           "........\n.G......\n########\n",
                                           "player.size=19"));
    assert_int_equal(search.opening.too, TOO_SMALL);
    assert_near(search.opening.short_by, 3, 1e-9);
}

// A box between two slopes of 45° needs its width and its height, from one up to the other.
TEST(the_room_between_two_slopes_is_exact)
{
    for (int open = 0; open <= 1; open++) {
        double room = open ? 28.001 : 27.999;
        Level level = level_new(vec(0, 0), vec(TILE, TILE), 16, 12);
        level.spawn = vec(16, 176);
        box_set_add(&level.sets[BOXES_SOLID], box_at(0, 176, 256, 16));
        box_set_add(&level.sets[BOXES_GOAL], box_at(230, 60, 16, 16));
        level_add_outline(&level, (Vec[]){vec(64, 176), vec(164, 76), vec(164, 176)}, 3, true,
                          TILE_SOLID);
        level_add_outline(
            &level, (Vec[]){vec(0, 100), vec(80, 160 - room), vec(170, 70 - room), vec(256, 20)}, 4,
            false, TILE_SOLID);
        assert_int_equal(is_shut(level, ""), !open);
    }
}

TEST(a_one_way_shuts_the_way_only_against_itself_and_where_it_is_never_a_floor)
{
    const Box door = box_at(90, 16, 4, 48);
    for (int i = 0; i < 3; i++) {
        Level level = corridor();
        box_set_add(&level.sets[i == 0 ? BOXES_ONE_WAY_LEFT : BOXES_ONE_WAY_RIGHT], door);
        if (i == 2) {
            level_add_zone(&level, box_at(64, 16, 26, 48), DIRECTION_RIGHT);
        }
        assert_int_equal(is_shut(level, ""), i == 1);
    }
    assert_false(is_shut(level_drawn("@...\n====\n..G.\n####\n"), ""));
}

TEST(a_platform_shuts_the_way_only_if_it_never_moves)
{
    for (int moves = 0; moves <= 1; moves++) {
        Level level = corridor();
        level_add_track(&level, (Track){.size = vec(16, 48), .speed = 20},
                        (Vec[]){vec(96, 16), vec(96, moves ? -40 : 16)}, 2, false);
        assert_int_equal(is_shut(level, ""), !moves);
    }
}

TEST(a_law_that_shrinks_the_player_counts_if_it_can_be_reached_and_used)
{
    const Law shrink = {.changes = {{tuning_find("player.size"), 0.5, true}}, .change_count = 1};
    for (int beyond = 0; beyond <= 1; beyond++) {
        Level level = corridor();
        box_set_add(&level.sets[BOXES_SOLID], box_at(80, 16, 16, 40));
        level_add_law(&level, box_at(beyond ? 100 : 0, 16, 78, 48), &shrink);
        Rig *rig = rig_start(level, "");
        assert_int_equal(searched(rig).shut.proved, beyond);
        assert_near(searched_with(rig, LAW_NEVER).opening.short_by, 6, 1e-9);
    }
}

TEST(a_checkpoint_that_reaches_through_a_wall_is_a_way_through)
{
    Level level = corridor();
    box_set_add(&level.sets[BOXES_SOLID], box_at(80, 16, 4, 48));
    box_set_add(&level.sets[BOXES_CHECKPOINT], box_at(76, 48, 48, 16));
    assert_false(is_shut(level, ""));
}

TEST(there_is_no_way_under_the_map_or_between_the_areas_of_a_world)
{
    assert_true(is_shut(level_drawn("#######\n@..#..G\n#..#..#\n"), ""));
    for (int apart = 0; apart <= 1; apart++) {
        Level level = level_drawn("..........\n.@......G.\n##########\n");
        box_set_add(&level.areas, box_at(0, 0, apart ? 64 : 96, 48));
        box_set_add(&level.areas, box_at(96, 0, 64, 48));
        ShutSearch search = searched(rig_start(level, ""));
        assert_int_equal(search.shut.proved, apart);
        assert_false(search.shut.by_top_wall);
    }
}

TEST(a_level_that_needs_all_its_coins_is_shut_by_any_one)
{
    Level level = level_drawn("#######\n@.o.#o.\n#######\n");
    level.needs_all_coins = true;
    Shut shut = searched(rig_start(level, "")).shut;
    assert_true(shut.proved);
    assert_near(floor(shut.goal.x / TILE), 5, 0);
}

enum { COLUMNS = 12, ROWS = 8, SKY_PX = 40, WIDTH = COLUMNS * TILE };
enum { HEIGHT = SKY_PX + ROWS * TILE + 1 };

typedef enum { SQUARE, WITH_SLOPES, WITH_EVERYTHING } Furniture;

static Box random_box(Dice *dice, int most)
{
    Vec at = {.x = 48 + dice_below(dice, WIDTH - 48)};
    at.y = dice_below(dice, ROWS * TILE - 8);
    int width = 9 + dice_below(dice, most);
    return box_at(at.x, at.y, width, 9 + dice_below(dice, most));
}

static void add_furniture(Level *level, Dice *dice, Furniture furniture)
{
    Box box = random_box(dice, 50);
    Direction direction = (Direction)dice_below(dice, 4);
    Law law = {.changes = {{tuning_find("player.size"), direction % 2 ? 0.5 : 2, true}},
               .change_count = 1,
               .always = direction / 2};
    switch (dice_below(dice, furniture == SQUARE ? 2 : furniture == WITH_SLOPES ? 3 : 7)) {
    case 0:
        box_set_add(&level->sets[BOXES_SOLID], box);
        break;
    case 1:
        box_set_add(&level->sets[one_way_stopping(direction).boxes], box);
        break;
    case 2:
        level_add_outline(level, (Vec[]){box.min, random_box(dice, 1).min, box.max}, 3,
                          direction % 2, TILE_SOLID);
        break;
    case 3:
        level_add_zone(level, box_grown(box, 24), direction);
        break;
    case 4:
        level_add_law(level, box_grown(box, 24), &law);
        break;
    case 5:
        level_add_spring(level, box, (Spring){direction, 1500});
        break;
    default:
        level_add_track(level, (Track){.size = vec(24, 8), .speed = 90}, (Vec[]){box.min, box.max},
                        2, false);
    }
}

// Walls with holes in them, to the right of a clear spawn. All corners are on whole pixels.
static Rig *random_maze(Dice *dice, Furniture furniture)
{
    Level level = level_new(vec(0, 0), vec(TILE, TILE), COLUMNS, ROWS);
    level.spawn = vec(24, (ROWS - 1) * TILE);
    int density = 1 + dice_below(dice, 4);
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        int column = cell % COLUMNS;
        int row = cell / COLUMNS;
        int chance = column < 3 ? 0 : column == 6 ? 10 + density : density;
        if (dice_below(dice, 16) < chance || (row == ROWS - 1 && column < 8)) {
            tile_grid_mark(&level.grid, vec(column * TILE, row * TILE), TILE_SOLID);
        }
    }
    for (int left = dice_below(dice, furniture == WITH_EVERYTHING ? 9 : 4); left > 0; left--) {
        add_furniture(&level, dice, furniture);
    }
    int column = 8 + dice_below(dice, 4);
    int row = 1 + dice_below(dice, ROWS - 2);
    tile_grid_set(&level.grid, column + 1, row + 1, 0);
    box_set_add(&level.sets[BOXES_GOAL], box_at(column * TILE, row * TILE, TILE, TILE));
    int width = 6 + dice_below(dice, 16);
    return rig_start(level, assisted_with("jump.air_jumps=100 player.size=%d player.height=%d",
                                          width, 6 + dice_below(dice, 20)));
}

// Moves a box by the step's own sweep, a pixel at a time. It drops through planks, as a player can.
static bool pixels_join(const Level *level, Vec size, Vec reach)
{
    static bool seen[HEIGHT][WIDTH];
    static Vec corners[HEIGHT * WIDTH];
    memset(seen, 0, sizeof seen);
    Vec half = vec_scale(size, 0.5);
    corners[0] = vec(floor(level->spawn.x - half.x), level->spawn.y - size.y);
    for (int next = 0, count = 1; next < count; next++) {
        Body body = {vec_add(corners[next], half), .half = half};
        if (box_set_find(&level->sets[BOXES_GOAL], box_grown_by(body_box(&body), reach)) >= 0) {
            return true;
        }
        for (Direction way = 0; way <= DIRECTION_RIGHT; way++) {
            Terrain terrain = terrain_of(level, NULL);
            terrain.ignore_one_ways = way == DIRECTION_DOWN;
            Box box = body_box(&body);
            Vec to = vec_add(corners[next], HEADINGS[way].unit);
            if (to.y >= -SKY_PX && to.y < ROWS * TILE &&
                terrain_room(&terrain, &box, HEADINGS[way].axis, HEADINGS[way].sign, 1) >
                    1 - SKIN &&
                !seen[(int)to.y + SKY_PX][(int)to.x]) {
                seen[(int)to.y + SKY_PX][(int)to.x] = true;
                corners[count++] = to;
            }
        }
    }
    return false;
}

// Among slopes, a way may run between the pixels. There only a smaller box proves that none does.
TEST(it_agrees_with_a_flood_fill_by_pixels)
{
    int shut = 0, openings = 0, by_corner = 0, seeds = seed_count(60);
    for (int seed = 0; seed < seeds; seed++) {
        Furniture furniture = seed % 3 ? SQUARE : WITH_SLOPES;
        Rig *rig = random_maze(&(Dice){(uint64_t)seed << 32}, furniture);
        const Level *level = &rig->level;
        Vec size = tuning_player_size(&rig->tuning);
        Vec give = furniture == SQUARE ? vec(0, 0) : vec(2, 2);
        ShutSearch search = searched(rig);
        if (search.shut.proved) {
            assert_false(pixels_join(level, size, vec(0, 0)));
        } else if (!pixels_join(level, vec_sub(size, give), give)) {
            by_corner++; // a fast move round a corner may touch the goal
            assert_true(pixels_join(level, vec_sub(size, give), vec(8 + give.x, give.y)));
            assert_true(pixels_join(level, vec_sub(size, give), vec(give.x, 8 + give.y)));
        }
        if (search.opening.known && furniture == SQUARE) {
            Vec fits = search.opening.fits;
            Vec larger = vec(fits.x + (fits.x < size.x), fits.y + (fits.y < size.y));
            assert_false(pixels_join(level, vec(floor(larger.x), floor(larger.y)), vec(0, 0)));
            assert_true(pixels_join(level, vec(floor(fits.x), floor(fits.y)), vec(8, 8)));
            openings++;
        }
        shut += search.shut.proved;
    }
    print_message("%d levels: %d shut, %d openings held to the pixels, %d in doubt by a corner\n",
                  seeds, shut, openings, by_corner);
    assert_true(shut > seeds / 5 && shut < seeds * 4 / 5 && openings > 0);
}

// The goal is moved to each farthest point of a run, to the right, that could fly.
TEST(nowhere_that_random_buttons_get_to_is_called_shut)
{
    int points = 0, seeds = seed_count(60);
    for (int seed = 0; seed < seeds; seed++) {
        Dice dice = {(uint64_t)seed << 32};
        Rig *rig = random_maze(&dice, WITH_EVERYTHING);
        Terrain terrain = terrain_of(&rig->level, rig->world.movers.platforms);
        BoxSet *goals = &rig->level.sets[BOXES_GOAL];
        box_set_free(goals);
        const Player *player = &rig->world.player;
        Vec farthest[8];
        for (int run = 0; run < COUNT_OF(farthest); run++) {
            world_start(&rig->world, &rig->level, &rig->tuning);
            farthest[run] = player->body.position;
            for (int move = 0; move < 100 && !terrain_overlaps(&terrain, body_box(&player->body)) &&
                               player->state == PLAYER_ALIVE;
                 move++) {
                const Input inputs[] = {RIGHT, RIGHT, RIGHT | JUMP, RIGHT | JUMP, LEFT,
                                        JUMP,  UP,    DOWN | JUMP,  DOWN};
                farthest[run] = player->body.position.x > farthest[run].x ? player->body.position
                                                                          : farthest[run];
                Input input = inputs[dice_below(&dice, COUNT_OF(inputs))];
                input |= dice_below(&dice, 2) ? BEND : 0;
                rig_run(rig, input, 1 + dice_below(&dice, 20));
            }
        }
        for (int run = 0; run < COUNT_OF(farthest); run++, points++) {
            box_set_add(goals, box_grown(box_of_point(farthest[run]), 0.01));
            box_set_index(goals);
            assert_false(
                shut_is_proved((ShutSearch){&rig->level, &rig->tuning, LAW_FREE, 1 << 26}));
            box_set_free(goals);
        }
    }
    print_message("%d levels, %d points\n", seeds, points);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_or_a_floor_with_no_hole_shuts_the_way),
        cmocka_unit_test(a_wall_that_reaches_the_top_is_named),
        cmocka_unit_test(an_opening_of_just_the_players_size_is_open_and_a_hair_less_is_not),
        cmocka_unit_test(the_opening_named_is_the_tightest_on_the_easiest_way),
        cmocka_unit_test(a_shaft_is_too_narrow_and_a_bent_one_too_small),
        cmocka_unit_test(the_room_between_two_slopes_is_exact),
        cmocka_unit_test(a_one_way_shuts_the_way_only_against_itself_and_where_it_is_never_a_floor),
        cmocka_unit_test(a_platform_shuts_the_way_only_if_it_never_moves),
        cmocka_unit_test(a_law_that_shrinks_the_player_counts_if_it_can_be_reached_and_used),
        cmocka_unit_test(a_checkpoint_that_reaches_through_a_wall_is_a_way_through),
        cmocka_unit_test(there_is_no_way_under_the_map_or_between_the_areas_of_a_world),
        cmocka_unit_test(a_level_that_needs_all_its_coins_is_shut_by_any_one),
        cmocka_unit_test(it_agrees_with_a_flood_fill_by_pixels),
        cmocka_unit_test(nowhere_that_random_buttons_get_to_is_called_shut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
