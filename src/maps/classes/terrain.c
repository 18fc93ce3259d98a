// Cells and objects that are solid, one-way, hazards or ladders.
#include "classes.h"

#include "heap.h"

#include <stdlib.h>

Direction direction_as_drawn(const LevelFile *file, Direction direction, uint32_t gid)
{
    Vec unit = HEADINGS[direction].unit;
    gid = file->quirks & QUIRK_FLIPS_ARE_PAINT ? 0 : gid;
    unit = gid & GID_FLIP_DIAGONAL ? vec(unit.y, unit.x) : unit;
    return direction_from_signs(sign_of(gid & GID_FLIP_X ? -unit.x : unit.x),
                                sign_of(gid & GID_FLIP_Y ? -unit.y : unit.y), direction);
}

Direction direction_turned(Direction direction, double degrees)
{
    for (long turns = lround(degrees / 90) & 3; turns > 0; turns--) {
        Vec unit = HEADINGS[direction].unit;
        direction = direction_from_signs(-sign_of(unit.y), sign_of(unit.x), DIRECTION_UP);
    }
    return direction;
}

// A one-way tile blocks from the side that is drawn as its top. One that is only tilted is a slope.
static BoxKind kind_of(const LevelFile *file, Role role, uint32_t gid, double degrees)
{
    if (role != ROLE_ONE_WAY) {
        return ROLES[role].boxes;
    }
    Direction down = direction_as_drawn(file, DIRECTION_DOWN, gid);
    return one_way_stopping(gid && fmod(degrees, 90) == 0 ? direction_turned(down, degrees) : down)
        .boxes;
}

static void add_box(LevelBuilder *builder, BoxKind kind, Box box, Location where)
{
    BoxSet *set = &builder->file->level.sets[kind];
    if (set->count < MOST_BOXES) {
        box_set_add(set, box);
    } else if (builder->problems->errors == 0) {
        problems_add(builder->problems, where, "too many shaped or offset tiles: the limit is %d",
                     MOST_BOXES);
    }
}

// Takes over the points. A ladder is climbed anywhere in the box round it.
static void add_outline(LevelBuilder *builder, BoxKind kind, BareOutline outline, bool bare,
                        Location where)
{
    LevelFile *file = builder->file;
    bool is_box = outline_measure(&outline) || BOX_KINDS[kind].tile == TILE_LADDER;
    if (is_box) {
        Box box = outline.box;
        if (box_size(box).x == 0) { // a rope drawn as a line
            box = (Box){vec(box.min.x - 1, box.min.y), vec(box.max.x + 1, box.max.y)};
        }
        add_box(builder, kind, box, where);
        if (bare) {
            *APPEND(file->blocks, file->block_count) = (Block){box, BOX_KINDS[kind].tile};
        }
    } else if (builder->outline_edges + outline.point_count <= MOST_EDGES) {
        builder->outline_edges += outline.point_count;
        level_add_outline(&file->level, outline.points, outline.point_count, outline.closed,
                          BOX_KINDS[kind].tile);
        if (bare) {
            outline.flag = BOX_KINDS[kind].tile;
            *APPEND(file->outlines, file->outline_count) = outline;
            return;
        }
    } else if (builder->problems->errors == 0) {
        problems_add(builder->problems, where, "too many corners in outlines: the limit is %d",
                     MOST_EDGES);
    }
    free(outline.points);
}

// Where a point in a tile's picture is, when that is flipped by `gid` and lies at `drawn`.
static Vec point_as_drawn(Vec point, const TileInfo *tile, uint32_t gid, Box drawn)
{
    Vec size = vec(max_of(tile->size.x, 1), max_of(tile->size.y, 1));
    if (gid & GID_FLIP_DIAGONAL) {
        point = vec(point.y, point.x);
        size = vec(size.y, size.x);
    }
    point.x = gid & GID_FLIP_X ? size.x - point.x : point.x;
    point.y = gid & GID_FLIP_Y ? size.y - point.y : point.y;
    return vec(point.x * (box_size(drawn).x / size.x) + drawn.min.x,
               point.y * (box_size(drawn).y / size.y) + drawn.min.y);
}

// A tile's picture in the map. If its object is `turned`, `drawn` is from that object's position.
typedef struct {
    Piece piece;
    uint32_t gid;
    Box drawn;
    bool turned;
} PlacedTile;

// A polyline that ends where it began is filled, or a spawn could be placed inside the tile.
static void close_if_ring(BareOutline *outline)
{
    Vec gap = vec_sub(outline->points[0], outline->points[outline->point_count - 1]);
    if (!outline->closed && outline->point_count > 3 && gap.x == 0 && gap.y == 0) {
        outline->closed = true;
        outline->point_count--;
    }
}

// One with properties of its own can act differently from the rest of its tile.
static Role role_of_shape(LevelBuilder *builder, Piece piece, const MapObject *shape)
{
    piece.shape = shape;
    Role role = piece_meaning(&piece, &builder->file->legend, builder->file->quirks).role;
    if (role > ROLE_SCENERY && !role_is_terrain(role)) {
        builder_warn(builder, shape->label.where,
                     "a collision shape cannot be a %s while its tile is terrain, and is skipped",
                     role_name(role));
    }
    return role;
}

// A tile that was given collision shapes acts by those. False if it has none to act by.
static bool add_tile_shapes(LevelBuilder *builder, Role tile_role, PlacedTile placed)
{
    const TileInfo *tile = placed.piece.tile;
    const MapObject *object = placed.piece.object;
    bool may_differ = piece_part_count(&placed.piece) > 1;
    bool added = false;
    problems_repeat(builder->problems, &tile->shape_faults);
    for (const MapObject *shape = tile->shapes; shape < tile->shapes + tile->shape_count; shape++) {
        Role role = may_differ ? role_of_shape(builder, placed.piece, shape) : tile_role;
        if (!role_is_terrain(role)) {
            continue;
        }
        BareOutline outline = object_outline(shape);
        if (outline.point_count == 0) {
            builder_warn(builder, shape->label.where,
                         "a tile's collision shape that is empty, or a point, is skipped");
            continue;
        }
        close_if_ring(&outline);
        for (int i = 0; i < outline.point_count; i++) {
            Vec point = point_as_drawn(object_point(shape, outline.points[i]), tile, placed.gid,
                                       placed.drawn);
            outline.points[i] =
                placed.turned ? object_point_in_map(placed.piece.layer, object, point) : point;
        }
        BoxKind kind = kind_of(builder->file, role, placed.gid, object ? object->rotation : 0);
        add_outline(builder, kind, outline, false, shape->label.where);
        added = true;
    }
    return added;
}

void add_terrain_cell(LevelBuilder *builder, const Layer *layer, uint32_t gid, Box cell, Role role)
{
    LevelFile *file = builder->file;
    const Map *map = &file->map;
    const TileInfo *tile = map_tile(map, gid);
    BoxKind kind = kind_of(file, role, gid, 0);
    if (tile && tile->shape_count > 0) {
        Box drawn = map_fit_in_cell(map, map_tileset(map, gid), gid, tile->size,
                                    vec(cell.min.x, cell.max.y));
        if (add_tile_shapes(builder, role,
                            (PlacedTile){piece_of_cell(map, layer, gid), gid, drawn})) {
            return;
        }
    }
    if (layer->offset.x != 0 || layer->offset.y != 0) {
        add_box(builder, kind, cell, layer->label.where);
    } else if (box_overlaps(cell, file->level.bounds)) {
        tile_grid_mark(&file->level.grid, box_centre(cell), BOX_KINDS[kind].tile);
    }
}

void add_terrain_object(LevelBuilder *builder, const Layer *layer, const MapObject *object,
                        Role role)
{
    const TileInfo *tile = map_tile(&builder->file->map, object->gid);
    uint32_t gid = object->gid & ~GID_FLIP_DIAGONAL;
    BoxKind kind = kind_of(builder->file, role, gid, object->rotation);
    bool turned = fmod(object->rotation, 360) != 0;
    if (tile && tile->shape_count > 0 &&
        add_tile_shapes(builder, role,
                        (PlacedTile){piece_of_object(&builder->file->map, layer, object), gid,
                                     turned ? object->box : object_box(layer, object), turned})) {
        return;
    }
    // A saw or a flame is often just a point, to which its game gives a size.
    bool by_box = object->shape == SHAPE_POINT && role >= ROLE_HAZARD;
    BareOutline outline =
        object_outline(by_box ? &(MapObject){.box = object_box(layer, object)} : object);
    if (outline.point_count == 0) {
        builder_warn(builder, object->label.where, "%s %s is skipped, as it has no size to be %s",
                     object->shape == SHAPE_POINT || object->shape == SHAPE_TEXT ? "a" : "an empty",
                     SHAPE_WORDS[object->shape], role_name(role));
        return;
    }
    for (int i = 0; !by_box && i < outline.point_count; i++) {
        outline.points[i] = object_point_in_map(layer, object, outline.points[i]);
    }
    add_outline(builder, kind, outline, object->gid == 0 && object->visible && layer->visible,
                object->label.where);
}
