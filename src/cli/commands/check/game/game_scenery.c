// What the picture of another game shows: its shapes, or with none the places that were stood on;
// and its coins and goal.
#include "../picture.h"
#include "game_shapes.h"
#include "output/level_svg.h"

static const char *fill_of(GameShapeKind kind)
{
    return kind == SHAPE_MOVING ? SVG_PLATFORM
                                : svg_style_of(kind == SHAPE_SOLID     ? BOXES_SOLID
                                               : kind == SHAPE_ONE_WAY ? BOXES_ONE_WAY
                                                                       : BOXES_HAZARD);
}

static Box frame_of(const LevelReport *level)
{
    return level->bounds;
}

// Solids get an outline of their own colour, or seams would show between them.
static void draw_shape(FILE *out, const GameShape *shape)
{
    static const char *const LINES[SHAPE_KINDS] = {
        SVG_SOLID_LINE, SVG_ONE_WAY_LINE, "stroke=\"#9a92c4\" stroke-width=\"3\"", SVG_HAZARD_LINE};
    if (shape->count <= 2) {
        svg_polyline(out, shape->points, shape->count, LINES[shape->kind]);
    } else if (shape->kind == SHAPE_SOLID) {
        svg_polygon(out, shape->points, shape->count, SVG_SOLID_JOINED);
    } else {
        svg_polygon(out, shape->points, shape->count, fill_of(shape->kind));
    }
}

static void draw_floor(const Picture *picture, Vec feet)
{
    double tile = picture->level->tile_size.x;
    svg_rect(picture->out, box_at(floor(feet.x / tile) * tile, feet.y, tile, tile / 4),
             SVG_SOLID_JOINED);
}

static void draw_floors(const Picture *picture, const GameReport *game)
{
    for (int i = 0; i < game->place_count; i++) {
        draw_floor(picture, game->places[i].feet);
    }
}

static void draw_things(Picture *picture)
{
    const LevelReport *level = picture->level;
    const GameInfo *info = level->game->info;
    if (!game_has_terrain(info)) {
        draw_floors(picture, level->game);
    }
    for (GameShapeKind kind = 0; kind < SHAPE_KINDS; kind++) {
        for (int i = 0; i < info->shape_count; i++) {
            if (info->shapes[i].kind == kind) {
                draw_shape(picture->out, &info->shapes[i]);
            }
        }
    }
    for (int i = 0; i < level->goal_count; i++) {
        svg_rect(picture->out, level->goals[i], svg_style_of(BOXES_GOAL));
    }
    for (int i = 0; i < level->coin_count; i++) {
        svg_rect(picture->out, level->coins[i].box, svg_style_of(BOXES_COIN));
    }
}

static void add_things_to_key(Picture *picture)
{
    static const char *const NAMES[SHAPE_KINDS] = {NULL, "one-way", "moving", "hazard"};
    const LevelReport *level = picture->level;
    const GameInfo *info = level->game->info;
    if (level->has.explain && blocked_has_try(&level->cause.blocked)) {
        picture_add_to_key(picture,
                           "fill=\"" PICTURE_RED "\" fill-opacity=\"0.3\" stroke=\"" PICTURE_RED
                           "\" rx=\"2\"",
                           "best try");
    }
    if (!game_has_terrain(info)) {
        picture_add_to_key(picture, svg_style_of(BOXES_SOLID), "stood on");
    }
    bool is_listed[SHAPE_KINDS] = {[SHAPE_SOLID] = true};
    for (int i = 0; i < info->shape_count; i++) {
        GameShapeKind kind = info->shapes[i].kind;
        if (!is_listed[kind]) {
            picture_add_to_key(picture, fill_of(kind), NAMES[kind]);
        }
        is_listed[kind] = true;
    }
    if (level->goal_count > 0) {
        picture_add_to_key(picture, svg_style_of(BOXES_GOAL), "goal");
    }
    if (level->coin_count > 0) {
        picture_add_to_key(picture, svg_style_of(BOXES_COIN), "coin");
    }
}

const Scenery GAME_SCENERY = {frame_of, draw_things, add_things_to_key};
