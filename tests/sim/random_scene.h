// Seeded random levels, tunings and inputs. A level is centred on x = 0, and the same dice with
// `flip` = -1 give its mirror image.
#pragma once

#include "level/zones.h"
#include "rig.h"

enum { COLUMNS = 20, ROWS = 14, HALF_WIDTH = COLUMNS * TILE / 2, HEIGHT = ROWS * TILE };

static inline bool one_in(Dice *dice, int chances)
{
    return dice_below(dice, chances) == 0;
}

// Half are whole half-tiles, so that edges often line up exactly, as they do in real maps.
static inline double random_px(Dice *dice, double least, double most)
{
    double px = dice_between(dice, least, most);
    return one_in(dice, 2) ? px : ceil(px / 8) * 8;
}

static inline double random_speed(Dice *dice, double fastest)
{
    return random_px(dice, 0, one_in(dice, 6) ? fastest : 300);
}

static inline Vec random_point(Dice *dice, int flip)
{
    double x = random_px(dice, -HALF_WIDTH, HALF_WIDTH);
    return vec(flip * x, random_px(dice, 0, HEIGHT));
}

static inline Box random_box(Dice *dice, int flip, double largest)
{
    Vec centre = random_point(dice, flip);
    double half_width = random_px(dice, 0.1, largest / 2);
    Vec half = vec(half_width, random_px(dice, 0.1, largest / 2));
    return (Box){vec_sub(centre, half), vec_add(centre, half)};
}

static inline Direction random_direction(Dice *dice, int flip, int choices)
{
    Vec unit = HEADINGS[dice_below(dice, choices)].unit;
    return direction_from_signs(flip * sign_of(unit.x), sign_of(unit.y), DIRECTION_DOWN);
}

static inline void add_random_tiles(Level *level, Dice *dice, int flip)
{
    bool has_floor = !one_in(dice, 3);
    int rarity = 6 + dice_below(dice, 40);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            Vec centre = vec(flip * ((column + 0.5) * TILE - HALF_WIDTH), (row + 0.5) * TILE);
            if (one_in(dice, rarity) || (has_floor && row == ROWS - 1)) {
                tile_grid_mark(&level->grid, centre, TILE_SOLID);
            } else if (one_in(dice, rarity)) {
                tile_grid_mark(&level->grid, centre, one_in(dice, 8) ? TILE_HAZARD : TILE_ONE_WAY);
            }
        }
    }
}

static inline void add_random_track(Level *level, Dice *dice, int flip)
{
    Vec points[4];
    int count = 2 + dice_below(dice, 3);
    for (int i = 0; i < count; i++) {
        points[i] = random_point(dice, flip);
        if (i > 0 && !one_in(dice, 3)) {
            int shared = dice_below(dice, 2);
            points[i].on[shared] = points[i - 1].on[shared];
        }
    }
    Track track = {.size = box_size(random_box(dice, 1, 64))};
    track.speed = random_speed(dice, 50000);
    track.wait_seconds = one_in(dice, 2) ? 0 : dice_between(dice, 0, 0.5);
    track.phase = one_in(dice, 2) ? 0 : dice_between(dice, 0, 1);
    track.one_way = one_in(dice, 3);
    level_add_track(level, track, points, count, one_in(dice, 2));
}

// A triangle, or a line of two edges.
static inline void add_random_outline(Level *level, Dice *dice, int flip)
{
    const unsigned flags[] = {TILE_SOLID, TILE_SOLID, TILE_SOLID, TILE_ONE_WAY, TILE_HAZARD};
    Vec points[3] = {random_point(dice, flip)};
    for (int i = 1; i < COUNT_OF(points); i++) {
        double x = flip * random_px(dice, -80, 80);
        points[i] = vec_add(points[0], vec(x, random_px(dice, -48, 48)));
    }
    unsigned flag = flags[dice_below(dice, COUNT_OF(flags))];
    level_add_outline(level, points, COUNT_OF(points), !one_in(dice, 3), flag);
}

// Any of the bodies may start inside a wall, which the map reader would refuse.
static inline Level random_level(Dice *dice, int flip)
{
    Level level = level_new(vec(-HALF_WIDTH, 0), vec(TILE, TILE), COLUMNS, ROWS);
    add_random_tiles(&level, dice, flip);
    level.spawn = random_point(dice, flip);
    level.ground_y = one_in(dice, 3) ? random_px(dice, HEIGHT - 40, HEIGHT) : INFINITY;
    const BoxKind kinds[] = {BOXES_SOLID,  BOXES_SOLID, BOXES_ONE_WAY,
                             BOXES_HAZARD, BOXES_COIN,  BOXES_CHECKPOINT};
    for (int left = dice_below(dice, 10); left > 0; left--) {
        BoxKind kind = kinds[dice_below(dice, COUNT_OF(kinds))];
        box_set_add(&level.sets[kind], random_box(dice, flip, 48));
    }
    for (int left = dice_below(dice, 3); left > 0; left--) {
        Spring spring = {.direction = random_direction(dice, flip, 4)};
        spring.speed = random_speed(dice, 50000);
        level_add_spring(&level, random_box(dice, flip, 24), spring);
    }
    for (int left = dice_below(dice, 4); left > 0; left--) {
        Direction direction = random_direction(dice, flip, DIRECTION_COUNT);
        level_add_zone(&level, random_box(dice, flip, 200), direction);
    }
    for (int left = dice_below(dice, 6); left > 0; left--) {
        add_random_track(&level, dice, flip);
    }
    for (int left = one_in(dice, 2) * dice_below(dice, 8); left > 0; left--) {
        add_random_outline(&level, dice, flip);
    }
    if (one_in(dice, 3)) {
        box_set_add(&level.sets[BOXES_LADDER], random_box(dice, flip, 160));
    }
    for (int left = dice_below(dice, 3); left > 0; left--) {
        const char *keys[] = {"world.gravity", "player.size", "run.speed", "player.bounce"};
        Law law = {.changes = {{tuning_find(keys[dice_below(dice, COUNT_OF(keys))]), 0, true}}, 1};
        law.changes[0].value = dice_between(dice, 0, 2);
        law.always = one_in(dice, 3);
        law.turns_gravity = one_in(dice, 3);
        law.down = random_direction(dice, flip, 4);
        level_add_law(&level, random_box(dice, flip, 300), &law);
    }
    level_finish(&level);
    for (int left = dice_below(dice, 3); left > 0; left--) {
        WalkerStart *walker = APPEND(level.walkers, level.walker_count);
        walker->feet = random_point(dice, flip);
        walker->speed = random_speed(dice, 1000);
        Vec centre = body_standing_at(walker->feet, vec(WALKER_SIZE, WALKER_SIZE)).position;
        bool on_a_wall = HEADINGS[zones_down_at(&level, centre, false)].axis == AXIS_X;
        walker->facing = (one_in(dice, 2) ? 1 : -1) * (on_a_wall ? 1 : flip);
    }
    for (int left = dice_below(dice, 3); left > 0; left--) {
        BallStart *ball = APPEND(level.balls, level.ball_count);
        ball->feet = random_point(dice, flip);
        ball->velocity.x = flip * random_speed(dice, 50000);
        ball->velocity.y = -random_speed(dice, 50000);
        ball->size = random_px(dice, 1, 24);
        ball->bounce = clamp(dice_between(dice, -0.2, 1.5), 0, 1);
    }
    return level;
}

// A wild value is anywhere in the key's range, and often at one of its ends.
static inline double random_value(Dice *dice, const TuningKey *key, bool wild)
{
    if (key->choices || key->whole) {
        return dice_below(dice, (int)(wild ? key->max : key->slider_max) + 1);
    }
    if (wild && one_in(dice, 2)) {
        return one_in(dice, 2) ? key->min : key->max;
    }
    return wild ? dice_between(dice, key->min, key->max)
                : dice_between(dice, max_of(key->min, -key->slider_max), key->slider_max);
}

static inline Tuning random_tuning(Dice *dice, int flip)
{
    Tuning tuning = tuning_defaults();
    int calm = one_in(dice, 2) ? 1000 : 1 + dice_below(dice, 8);
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        const TuningKey *key = &TUNING_KEYS[i];
        Tuning changed = tuning;
        tuning_set(&changed, key, random_value(dice, key, one_in(dice, calm)));
        if (one_in(dice, 2) && !tuning_key_out_of_range(&changed)) {
            tuning = changed;
        }
    }
    tuning.player.start_vx *= flip;
    return tuning;
}

// Keeps the buttons for a few ticks at a time, as a person does.
static inline Input random_input(Dice *dice, Input held, int flip)
{
    if (!one_in(dice, 10)) {
        return held;
    }
    Input input = (Input)dice_below(dice, 1 << BUTTON_COUNT);
    Input sideways = input_toward(AXIS_X, flip * input_along(input, AXIS_X));
    return (Input)((input & (UP | DOWN | JUMP | BUTTON_BEND)) | sideways);
}
