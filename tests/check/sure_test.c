// How often the search misses a route that is known to exist. A random run plays a random map, and
// the goal is put at the farthest point that it got to. Set HANGTIME_SEEDS to try more maps.
#include "rig.h"
#include "search.h"

#include <stdio.h>

enum { COLUMNS = 22, ROWS = 16, USUAL_SEEDS = 250, RUN_SECONDS = 60 };

static const char *const TUNINGS[] = {
    ASSISTED,
    ASSISTED "jump.speed=260 player.stomp_speed=400 player.stomp_held_speed=480",
    ASSISTED "jump.air_jumps=1 player.width=10 player.height=26",
    "jump.speed=400",
    "world.gravity=450 world.tick_rate=60 world.integrator=euler jump.speed=240 jump.run_bonus=60 "
    "jump.release_gravity=3.5 run.acceleration=200 run.braking=183 run.turning=366 "
    "run.air_acceleration=200 run.air_braking=0 run.air_turning=366 fall.gravity_multiplier=3.5 "
    "fall.max_speed=255 player.stomp_speed=240",
    ASSISTED "jump.speed=200 jump.hold_time=0.2 jump.windup_time=0.03 world.tick_rate=60",
};

static Vec random_corner(Dice *dice)
{
    int column = 1 + dice_below(dice, COLUMNS - 2);
    return vec(column * TILE, (3 + dice_below(dice, ROWS - 3)) * TILE);
}

static void add_tiles(Level *level, Dice *dice)
{
    for (int column = 0; column < COLUMNS; column++) {
        if (column < 4 || dice_below(dice, 8) > 0) {
            tile_grid_mark(&level->grid, vec(column * TILE, (ROWS - 1) * TILE), TILE_SOLID);
        }
    }
    const unsigned kinds[] = {TILE_SOLID,   TILE_SOLID,   TILE_SOLID,  TILE_SOLID,
                              TILE_ONE_WAY, TILE_ONE_WAY, TILE_HAZARD, TILE_LADDER};
    for (int left = 4 + dice_below(dice, 14); left > 0; left--) {
        unsigned kind = kinds[dice_below(dice, COUNT_OF(kinds))];
        bool upright = kind == TILE_LADDER || (kind != TILE_ONE_WAY && dice_below(dice, 3) == 0);
        Vec at = vec_add(random_corner(dice), vec(8, -8));
        for (int length = 1 + dice_below(dice, 5); length > 0; length--) {
            if (at.x < COLUMNS * TILE && at.y > 0 &&
                (at.x > 4 * TILE || at.y < (ROWS - 4) * TILE)) {
                tile_grid_mark(&level->grid, at, kind);
            }
            at = vec_add(at, upright ? vec(0, -TILE) : vec(TILE, 0));
        }
    }
}

static void add_thing(Level *level, Dice *dice)
{
    Vec at = random_corner(dice);
    Vec other = random_corner(dice);
    Direction direction = (Direction)dice_below(dice, 4);
    double amount = dice_between(dice, 0, 1);
    switch (dice_below(dice, 6)) {
    case 0:
        level_add_spring(level, box_at(at.x, at.y - 8, TILE, 8),
                         (Spring){amount < 0.7 ? DIRECTION_UP : direction, 200 + 500 * amount});
        break;
    case 1:
        level_add_zone(level, box_at(at.x, at.y - 48, 48 + 48 * amount, 48), direction);
        break;
    case 2:
        level_add_track(
            level, (Track){.size = vec(48, 8), .speed = 10 + 80 * amount, .one_way = direction % 2},
            (Vec[]){at, other}, 2, false);
        break;
    case 3:
        *APPEND(level->walkers, level->walker_count) = (WalkerStart){at, 10 + 50 * amount, -1};
        break;
    case 4:
        *APPEND(level->balls, level->ball_count) = (BallStart){at, vec(90 * amount, 0), 14, 1};
        break;
    default:
        other = vec(at.x + (direction % 2 ? 48 : -48), at.y - 70 * amount);
        level_add_outline(level, (Vec[]){at, other, vec(other.x, at.y)}, 3, true, TILE_SOLID);
    }
}

// False if the player starts in a wall, or gets nowhere.
static bool add_goal_by_a_random_run(Rig *rig, Dice *dice)
{
    const Input runs[] = {0, LEFT, RIGHT, RIGHT};
    const Player *player = &rig->world.player;
    Terrain terrain = terrain_of(&rig->level, rig->world.movers.platforms);
    Vec start = player->body.position;
    Vec far = vec(0, 0);
    Input input = 0;
    for (int left = 0; rig->world.movers.time < RUN_SECONDS && player->state == PLAYER_ALIVE &&
                       !terrain_overlaps(&terrain, body_box(&player->body));
         left--) {
        if (left <= 0) {
            input = runs[dice_below(dice, COUNT_OF(runs))];
            input |= dice_below(dice, 2) ? JUMP : 0;
            input |= dice_below(dice, 5) ? 0 : DOWN;
            input |= dice_below(dice, 8) ? 0 : UP;
            left = 1 + dice_below(dice, dice_below(dice, 4) ? 50 : 3);
        }
        Vec off = vec_sub(player->body.position, start);
        if (vec_dot(off, off) > vec_dot(far, far) &&
            box_holds(rig->level.bounds, body_box(&player->body))) {
            far = off;
        }
        rig_run(rig, input, 1);
    }
    BoxSet *goals = &rig->level.sets[BOXES_GOAL];
    box_set_add(goals, box_grown(box_of_point(vec_add(start, far)), dice_below(dice, 2) ? 8 : 1));
    box_set_index(goals);
    level_find_quiet(&rig->level);
    return vec_dot(far, far) > 48 * 48;
}

TEST(at_most_one_goal_in_a_thousand_is_missed)
{
    int count = seed_count(USUAL_SEEDS);
    int missed = 0;
    for (int seed = 0, tried = 0; tried < count; seed++) {
        Dice dice = {(uint64_t)seed << 32};
        Level level = level_new(vec(0, 0), vec(TILE, TILE), COLUMNS, ROWS);
        level.spawn = vec(40, (ROWS - 1) * TILE);
        add_tiles(&level, &dice);
        for (int left = dice_below(&dice, 8); left > 0; left--) {
            add_thing(&level, &dice);
        }
        Rig *rig = rig_start(level, TUNINGS[seed % COUNT_OF(TUNINGS)]);
        if (!add_goal_by_a_random_run(rig, &dice)) {
            continue;
        }
        SearchLimits limits = {SEARCH_DEFAULT_NODES, (size_t)SEARCH_DEFAULT_MIB << 20};
        SearchResult finding = search_level(&rig->level, &rig->tuning, limits);
        if (finding.verdict != VERDICT_BEATABLE ||
            (count != USUAL_SEEDS && finding.nodes > 100000)) {
            printf("seed %d: %s after %d nodes\n", seed, VERDICT_NAMES[finding.verdict],
                   (int)finding.nodes);
        }
        missed += finding.verdict != VERDICT_BEATABLE;
        tried++;
        search_result_free(&finding);
    }
    printf("%d of %d missed\n", missed, count);
    assert_true(missed <= count / 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_most_one_goal_in_a_thousand_is_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
