#include "random_level.h"

enum { COLUMNS = 22, ROWS = 16, RUN_SECONDS = 60 };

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

typedef enum { A_SPRING, A_ZONE, A_LIFT, A_WALKER, A_BALL, A_SLOPE, THING_KINDS } ThingKind;

static void add_thing(Level *level, Dice *dice)
{
    Vec at = random_corner(dice);
    Vec other = random_corner(dice);
    Direction direction = (Direction)dice_below(dice, 4);
    double amount = dice_between(dice, 0, 1);
    switch (dice_below(dice, THING_KINDS)) {
    case A_SPRING:
        level_add_spring(level, box_at(at.x, at.y - 8, TILE, 8),
                         (Spring){amount < 0.7 ? DIRECTION_UP : direction, 200 + 500 * amount});
        break;
    case A_ZONE:
        level_add_zone(level, box_at(at.x, at.y - 48, 48 + 48 * amount, 48), direction);
        break;
    case A_LIFT:
        level_add_track(
            level, (Track){.size = vec(48, 8), .speed = 10 + 80 * amount, .one_way = direction % 2},
            (Vec[]){at, other}, 2, false);
        break;
    case A_WALKER:
        *APPEND(level->walkers, level->walker_count) = (WalkerStart){at, 10 + 50 * amount, -1};
        break;
    case A_BALL:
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

const char *random_level_tuning(int seed)
{
    return TUNINGS[seed % COUNT_OF(TUNINGS)];
}

Rig *random_level_beatable(int seed)
{
    Dice dice = {(uint64_t)seed << 32};
    Level level = level_new(vec(0, 0), vec(TILE, TILE), COLUMNS, ROWS);
    level.spawn = vec(40, (ROWS - 1) * TILE);
    add_tiles(&level, &dice);
    for (int left = dice_below(&dice, 8); left > 0; left--) {
        add_thing(&level, &dice);
    }
    Rig *rig = rig_start(level, random_level_tuning(seed));
    if (!add_goal_by_a_random_run(rig, &dice)) {
        return NULL;
    }
    world_start(&rig->world, &rig->level, &rig->tuning);
    return rig;
}

enum { ROOM_COLUMNS = 20, ROOM_ROWS = 12, FLOOR_ROW = ROOM_ROWS - 1, CLEAR_COLUMNS = 3 };

// The letters of level_drawn; each row ends in a newline.
typedef struct {
    char rows[ROOM_ROWS + 1][ROOM_COLUMNS + 1];
} Sketch;

static void draw_row(Sketch *sketch, int row, int column, int length, char letter)
{
    for (; length > 0 && column < ROOM_COLUMNS; length--, column++) {
        sketch->rows[row][column] = letter;
    }
}

static int column_past_spawn(Dice *dice)
{
    return CLEAR_COLUMNS + dice_below(dice, ROOM_COLUMNS - CLEAR_COLUMNS);
}

// In an empty cell, which has a floor under it if `standing`.
static void draw_somewhere(Sketch *sketch, Dice *dice, char letter, bool standing)
{
    for (int tries = 0; tries < 1000; tries++) {
        int column = column_past_spawn(dice);
        int row = dice_below(dice, FLOOR_ROW);
        if (sketch->rows[row][column] == '.' &&
            (!standing || strchr("#=", sketch->rows[row + 1][column]))) {
            sketch->rows[row][column] = letter;
            return;
        }
    }
}

static void draw_terrain(Sketch *sketch, Dice *dice)
{
    for (int row = 0; row < ROOM_ROWS; row++) {
        draw_row(sketch, row, 0, ROOM_COLUMNS, row == FLOOR_ROW ? '#' : '.');
        sketch->rows[row][ROOM_COLUMNS] = '\n';
    }
    sketch->rows[FLOOR_ROW - 1][1] = '@';
    for (int left = 1 + dice_below(dice, 4); left > 0; left--) {
        int row = FLOOR_ROW - 2 - dice_below(dice, 6);
        int column = column_past_spawn(dice);
        int length = 2 + dice_below(dice, 3);
        draw_row(sketch, row, column, length, dice_below(dice, 3) ? '#' : '=');
    }

    int column = CLEAR_COLUMNS + 2 + dice_below(dice, 9);
    int width = 2 + dice_below(dice, 3);
    int pit = dice_below(dice, 4);
    if (pit == 0) { // one to die in
        draw_row(sketch, FLOOR_ROW, column, width, '.');
    } else if (pit == 1) { // one between two walls, which may be too high to leave
        for (int row = FLOOR_ROW - 2 - dice_below(dice, 6); row < FLOOR_ROW; row++) {
            sketch->rows[row][column] = sketch->rows[row][column + width + 1] = '#';
        }
    }

    int ledge_row = FLOOR_ROW - 2 - dice_below(dice, 6);
    draw_row(sketch, ledge_row, ROOM_COLUMNS - 3, 3, '#');
    sketch->rows[ledge_row - 1][ROOM_COLUMNS - 1] = 'G';
}

static void add_lift(Level *level, Dice *dice)
{
    Vec from = vec(column_past_spawn(dice) * TILE, (FLOOR_ROW - 1) * TILE);
    Vec to = vec_add(from, vec(0, -TILE * (3 + dice_below(dice, 5))));
    Track track = {.size = vec(32, 8), .speed = dice_between(dice, 20, 70), .one_way = true};
    level_add_track(level, track, (Vec[]){from, to}, 2, false);
}

Level random_level_room(int seed, RoomMovers movers)
{
    Dice dice = {(uint64_t)seed << 32};
    Sketch sketch = {0};
    draw_terrain(&sketch, &dice);
    for (int left = 1 + dice_below(&dice, 4); left > 0; left--) {
        draw_somewhere(&sketch, &dice, 'o', dice_below(&dice, 2));
    }
    for (const char *letter = "C^^S"; *letter; letter++) {
        if (dice_below(&dice, 3) == 0) {
            draw_somewhere(&sketch, &dice, *letter, true);
        }
    }
    bool has_lift = false;
    for (int left = movers == ROOM_WITH_MOVERS ? 1 + dice_below(&dice, 3) : 0; left > 0; left--) {
        int kind = dice_below(&dice, 3);
        has_lift |= kind == 0;
        if (kind > 0) {
            draw_somewhere(&sketch, &dice, kind == 1 ? 'w' : 'b', kind == 1);
        }
    }
    Level level = level_drawn((const char *)&sketch);
    if (has_lift) {
        add_lift(&level, &dice);
    }
    return level;
}
