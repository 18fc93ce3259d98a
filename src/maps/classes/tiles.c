#include "classes.h"

enum { MOST_BOXES = 1 << 20 };

unsigned terrain_class(const char *name)
{
    if (text_same(name, "solid") || text_same(name, "collision")) {
        return TILE_SOLID;
    }
    if (text_same(name, "one_way")) {
        return TILE_ONE_WAY;
    }
    return text_same(name, "hazard") ? TILE_HAZARD : 0;
}

unsigned terrain_class_of_layer(const Layer *layer)
{
    unsigned flag = 0;
    for (const Label *label = &layer->label; !flag && label; label = label->parent) {
        flag = terrain_class(label->class_name);
        flag = flag ? flag : terrain_class(label->name);
    }
    return flag;
}

BoxSet *terrain_class_set(Level *level, unsigned flag)
{
    if (flag == TILE_SOLID) {
        return &level->sets[BOXES_SOLID];
    }
    for (Direction direction = 0; direction <= DIRECTION_RIGHT; direction++) {
        if (flag == one_way_stopping(direction).tile) {
            return &level->sets[one_way_stopping(direction).boxes];
        }
    }
    return &level->sets[BOXES_HAZARD];
}

Direction direction_as_drawn(const LevelFile *file, Direction direction, uint32_t gid)
{
    Vec unit = HEADINGS[direction].unit;
    gid = file->quirks & QUIRK_FLIPS_ARE_PAINT ? 0 : gid;
    unit = gid & GID_FLIP_DIAGONAL ? vec(unit.y, unit.x) : unit;
    return direction_from_signs(sign_of(gid & GID_FLIP_X ? -unit.x : unit.x),
                                sign_of(gid & GID_FLIP_Y ? -unit.y : unit.y), direction);
}

unsigned terrain_class_as_drawn(const LevelFile *file, unsigned flag, uint32_t gid)
{
    return flag == TILE_ONE_WAY
               ? one_way_stopping(direction_as_drawn(file, DIRECTION_DOWN, gid)).tile
               : flag;
}

bool require_no_parallax(const Layer *layer, Problems *problems)
{
    return (layer->parallax.x == 1 && layer->parallax.y == 1) ||
           problems_add(problems, layer->label.where,
                        "the layer '%s' has parallax but is part of the level; set its Parallax "
                        "Factor to 1",
                        text_excerpt(layer->label.name).text);
}

// A box inside a tile of `size`, after the flips in `gid`. Updates `size` if it was turned.
static Box flip_box(Box box, Vec *size, uint32_t gid)
{
    if (gid & GID_FLIP_DIAGONAL) {
        box = (Box){vec(box.min.y, box.min.x), vec(box.max.y, box.max.x)};
        *size = vec(size->y, size->x);
    }
    if (gid & GID_FLIP_X) {
        box = (Box){vec(size->x - box.max.x, box.min.y), vec(size->x - box.min.x, box.max.y)};
    }
    if (gid & GID_FLIP_Y) {
        box = (Box){vec(box.min.x, size->y - box.max.y), vec(box.max.x, size->y - box.min.y)};
    }
    return box;
}

static bool add_box(BoxSet *set, Box box, Location where, Problems *problems)
{
    box_set_add(set, box);
    return set->count <= MOST_BOXES ||
           problems_add(problems, where, "too many shaped or offset tiles: the limit is %d",
                        MOST_BOXES);
}

bool add_tile_shapes(BoxSet *set, const TileInfo *tile, uint32_t gid, Box drawn, Problems *problems)
{
    problems_repeat(problems, &tile->shape_faults);
    for (const MapObject *shape = tile->shapes; shape < tile->shapes + tile->shape_count; shape++) {
        Vec extent = box_size(shape->box);
        if (shape->shape != SHAPE_RECTANGLE || extent.x <= 0 || extent.y <= 0 ||
            shape->rotation != 0) {
            return problems_add(
                problems, shape->label.where,
                "this tile collides, but its collision shape is rotated, empty or not a "
                "rectangle; draw plain rectangles in Tiled's collision editor");
        }
        Vec size = vec(max_of(tile->size.x, 1), max_of(tile->size.y, 1));
        Box box = flip_box(box_moved(shape->box, shape->position), &size, gid);
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            box.min.on[axis] *= box_size(drawn).on[axis] / size.on[axis];
            box.max.on[axis] *= box_size(drawn).on[axis] / size.on[axis];
        }
        if (!add_box(set, box_moved(box, drawn.min), shape->label.where, problems)) {
            return false;
        }
    }
    return problems->errors == 0;
}

static bool add_tile(LevelFile *file, const Layer *layer, unsigned layer_flag, int index,
                     Problems *problems)
{
    const Map *map = &file->map;
    uint32_t gid = layer->gids[index];
    const TileInfo *tile = map_tile(map, gid);
    unsigned own_flag = tile ? terrain_class(tile->label.class_name) : 0;

    // Spikes painted on the collision layer are still spikes. A distant layer is only a picture.
    bool distant = layer->parallax.x != 1 || layer->parallax.y != 1;
    unsigned flag = layer_flag && !(layer_flag == TILE_SOLID && own_flag) ? layer_flag : own_flag;
    if (!flag || distant) {
        return true;
    }
    flag = terrain_class_as_drawn(file, flag, gid);
    int column = layer->cells.x + index % layer->cells.width;
    int row = layer->cells.y + index / layer->cells.width;
    Box cell =
        box_at((double)column * map->tile_width + layer->offset.x,
               (double)row * map->tile_height + layer->offset.y, map->tile_width, map->tile_height);

    BoxSet *set = terrain_class_set(&file->level, flag);
    if (tile && tile->shape_count > 0) {
        Box drawn = map_fit_in_cell(map, map_tileset(map, gid), gid, tile->size,
                                    vec(cell.min.x, cell.max.y));
        return add_tile_shapes(set, tile, gid, drawn, problems);
    }
    if (layer->offset.x != 0 || layer->offset.y != 0) {
        return add_box(set, cell, layer->label.where, problems);
    }
    if (box_overlaps(cell, file->level.bounds)) {
        tile_grid_mark(&file->level.grid, box_centre(cell), flag);
    }
    return true;
}

void add_tile_layer(LevelFile *file, const Layer *layer, Problems *problems)
{
    unsigned layer_flag = terrain_class_of_layer(layer);
    bool going = !layer_flag || require_no_parallax(layer, problems);
    for (int i = 0; going && i < layer->cells.width * layer->cells.height; i++) {
        going = !(layer->gids[i] & GID_ID_MASK) || add_tile(file, layer, layer_flag, i, problems);
    }
}
