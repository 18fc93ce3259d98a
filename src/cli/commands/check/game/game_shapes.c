#include "game_shapes.h"

#include "array.h"

enum { ENDLESS_TILES = 2048 };

Box game_shape_box(const GameShape *shape)
{
    Box box = box_nowhere();
    for (int i = 0; i < shape->count; i++) {
        box = box_union(box, box_of_point(shape->points[i]));
    }
    return box;
}

// A ray to the right crosses the outline an odd number of times.
bool game_shape_holds(const GameShape *shape, Vec point)
{
    bool holds = false;
    for (int i = 0; shape->count > 2 && i < shape->count; i++) {
        Vec from = shape->points[i];
        Vec to = shape->points[(i + 1) % shape->count];
        holds ^= (from.y > point.y) != (to.y > point.y) &&
                 point.x < vec_lerp(from, to, (point.y - from.y) / (to.y - from.y)).x;
    }
    return holds;
}

bool game_shape_is_terrain(const GameShape *shape)
{
    return shape->kind == SHAPE_SOLID || shape->kind == SHAPE_ONE_WAY;
}

bool game_has_terrain(const GameInfo *info)
{
    bool has = false;
    for (int i = 0; i < info->shape_count; i++) {
        has |= game_shape_is_terrain(&info->shapes[i]);
    }
    return has;
}

Box game_extent(const GameInfo *info)
{
    Box extent = info->has_goal_point ? box_of_point(info->goal_point) : box_nowhere();
    for (int i = 0; i < info->coin_count; i++) {
        extent = box_union(extent, box_of_point(info->coins[i].at));
    }
    for (int i = 0; i < info->shape_count; i++) {
        Box box = game_shape_box(&info->shapes[i]);
        if (max_of(box_size(box).x, box_size(box).y) < ENDLESS_TILES * info->tile_size) {
            extent = box_union(extent, box);
        }
    }
    return extent;
}

static bool has_terrain_under(const GameInfo *info, Vec feet)
{
    Vec point = vec(feet.x, feet.y + info->tile_size / 8);
    bool has = false;
    for (int i = 0; i < info->shape_count && !has; i++) {
        has = game_shape_is_terrain(&info->shapes[i]) && game_shape_holds(&info->shapes[i], point);
    }
    return has;
}

Vec game_tile_stood_on(const GameInfo *info, Vec feet)
{
    static const int SIDES[] = {0, -1, 1};
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        Vec foot = vec(feet.x + SIDES[i] * (info->player_size.x / 2 - SKIN), feet.y);
        if (has_terrain_under(info, foot)) {
            return game_info_tile_of_feet(info, foot);
        }
    }
    return game_info_tile_of_feet(info, feet);
}
