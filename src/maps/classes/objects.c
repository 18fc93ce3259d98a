#include "classes.h"

#include "heap.h"

#include <math.h>
#include <stdlib.h>

enum { POINT_SIZE = 16, FASTEST = 50000, FASTEST_WALK = 2000, FOUR_DIRECTIONS = 4 };

// One object on its way into the level.
typedef struct {
    LevelFile *file;
    Level *level;
    const Layer *layer;
    const MapObject *object;
    Box box;
    Location where;
    Problems *problems;
} Adding;

static Vec point_in_map(const Layer *layer, const MapObject *object, Vec point)
{
    if (object->rotation != 0) {
        // Rounded, so that a level's hash does not depend on the last bit of one libm's sine.
        double radians = object->rotation * acos(-1) / 180;
        point = vec(round(256 * (point.x * cos(radians) - point.y * sin(radians))) / 256,
                    round(256 * (point.x * sin(radians) + point.y * cos(radians))) / 256);
    }
    return vec_add(vec_add(point, object->position), layer->offset);
}

Box object_box(const Layer *layer, const MapObject *object)
{
    Box box = object->box;
    Vec corners[] = {box.min, box.max, vec(box.min.x, box.max.y), vec(box.max.x, box.min.y)};
    Box around = {vec(INFINITY, INFINITY), vec(-INFINITY, -INFINITY)};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Vec corner = point_in_map(layer, object, corners[i]);
        around = box_union(around, box_of_point(corner));
    }
    if (box_size(around).x == 0 && box_size(around).y == 0) {
        return box_at(around.min.x - POINT_SIZE / 2.0, around.min.y - POINT_SIZE, POINT_SIZE,
                      POINT_SIZE);
    }
    return around;
}

static const Property *property(const Adding *adding, const char *name)
{
    return map_object_property(&adding->file->map, adding->object, name);
}

static double number(const Adding *adding, const char *name, double otherwise, double least,
                     double most)
{
    return property_number(property(adding, name), otherwise, least, most, adding->problems);
}

static Direction direction(const Adding *adding, Direction otherwise, int count)
{
    return property_direction(property(adding, "direction"), otherwise, count, adding->problems);
}

static bool has_room(const Adding *adding, int count, int most, const char *things)
{
    return count < most || problems_add(adding->problems, adding->where,
                                        "too many %s: the limit is %d", things, most);
}

static void add_spawn(const Adding *adding)
{
    if (adding->file->spawn_location.line > 0) {
        problems_add(adding->problems, adding->where,
                     "there is another spawn on line %d; delete one of them",
                     adding->file->spawn_location.line);
    }
    adding->level->spawn = box_bottom_centre(adding->box);
    adding->file->spawn_location = adding->where;
}

static void add_goal(const Adding *adding)
{
    box_set_add(&adding->level->sets[BOXES_GOAL], adding->box);
}

static void add_checkpoint(const Adding *adding)
{
    box_set_add(&adding->level->sets[BOXES_CHECKPOINT], adding->box);
}

static void add_coin(const Adding *adding)
{
    BoxSet *coins = &adding->level->sets[BOXES_COIN];
    if (has_room(adding, coins->count, MAX_COINS, "coins")) {
        box_set_add(coins, adding->box);
    }
}

// A direction that belongs to the picture is flipped and turned with it. One that was set on the
// object itself is final.
static void add_spring(const Adding *adding)
{
    const MapObject *object = adding->object;
    Spring spring = {direction(adding, DIRECTION_UP, FOUR_DIRECTIONS),
                     number(adding, "speed", 480, 0, FASTEST)};
    if (adding->file->quirks & QUIRK_FLIPS_ARE_PAINT
            ? !property(adding, "direction")
            : !label_property(&object->label, "direction")) {
        spring.direction =
            direction_as_drawn(adding->file, spring.direction, object->gid & ~GID_FLIP_DIAGONAL);
        for (long turns = lround(object->rotation / 90) & 3; turns > 0; turns--) {
            Vec unit = HEADINGS[spring.direction].unit;
            spring.direction =
                direction_from_signs(-sign_of(unit.y), sign_of(unit.x), DIRECTION_UP);
        }
    }
    level_add_spring(adding->level, adding->box, spring);
}

static void add_gravity(const Adding *adding)
{
    level_add_zone(adding->level, adding->box, direction(adding, DIRECTION_UP, DIRECTION_COUNT));
}

static void add_sign(const Adding *adding)
{
    const MapObject *object = adding->object;
    const char *otherwise = object->text ? object->text : object->label.name;
    *APPEND(adding->file->signs, adding->file->sign_count) =
        (Sign){adding->box, property_text(property(adding, "text"), otherwise)};
}

static void add_walker(const Adding *adding)
{
    Level *level = adding->level;
    const Heading *heading = &HEADINGS[direction(adding, DIRECTION_LEFT, FOUR_DIRECTIONS)];
    WalkerStart walker = {box_bottom_centre(adding->box),
                          number(adding, "speed", 30, 0, FASTEST_WALK), heading->sign};
    if (has_room(adding, level->walker_count, MAX_WALKERS, "walkers")) {
        *APPEND(level->walkers, level->walker_count) = walker;
    }
}

static void add_ball(const Adding *adding)
{
    Level *level = adding->level;
    double drawn = box_size(adding->object->box).x;
    BallStart ball = {
        .feet = box_bottom_centre(adding->box),
        .velocity = vec(number(adding, "vx", 0, -FASTEST, FASTEST),
                        number(adding, "vy", 0, -FASTEST, FASTEST)),
        .size = number(adding, "size", drawn >= 1 ? min_of(drawn, 256) : 14, 1, 256),
        .bounce = number(adding, "bounce", 1, 0, 1),
    };
    if (has_room(adding, level->ball_count, MAX_BALLS, "balls")) {
        *APPEND(level->balls, level->ball_count) = ball;
    }
}

// The polyline that a platform's `path` property points to, and its layer; or NULL.
static const MapObject *find_path(const Adding *adding, const Layer **layer)
{
    const Map *map = &adding->file->map;
    int id = (int)number(adding, "path", 0, 0, INT32_MAX);
    for (*layer = map->layers; id != 0 && *layer < map->layers + map->layer_count; (*layer)++) {
        for (int i = 0; i < (*layer)->object_count; i++) {
            if ((*layer)->objects[i].id == id && (*layer)->objects[i].point_count > 0) {
                return &(*layer)->objects[i];
            }
        }
    }
    if (id != 0) {
        problems_add(adding->problems, adding->where,
                     "the platform's path, object %d, is not a polyline in this map", id);
    }
    return NULL;
}

// A platform is a polyline that its top centre follows. Or it is a rectangle, which starts where
// it was drawn and follows the shape of its `path`, if it has one.
static void add_platform(const Adding *adding)
{
    if (!has_room(adding, adding->level->track_count, MAX_PLATFORMS, "platforms")) {
        return;
    }
    bool is_line = adding->object->point_count > 0;
    Vec size = is_line ? vec(48, 8) : box_size(adding->box);
    Track track = {
        .size = vec(number(adding, "width", size.x, 1, MAP_MOST_TILE_PX),
                    number(adding, "height", size.y, 1, MAP_MOST_TILE_PX)),
        .speed = number(adding, "speed", 40, 0, FASTEST),
        .wait_seconds = number(adding, "wait", 0, 0, 3600),
        .phase = number(adding, "phase", 0, 0, 1),
        .one_way = property_flag(property(adding, "one_way"), false, adding->problems),
    };
    const Layer *layer = adding->layer;
    const MapObject *path = is_line ? adding->object : find_path(adding, &layer);
    Vec start = vec(box_centre(adding->box).x, adding->box.min.y);
    if (!path) {
        level_add_track(adding->level, track, &start, 1, false);
        return;
    }
    Vec shift = is_line ? vec(0, 0) : vec_sub(start, point_in_map(layer, path, path->points[0]));
    Vec *points = heap_alloc((size_t)path->point_count, sizeof *points);
    for (int i = 0; i < path->point_count; i++) {
        points[i] = vec_add(point_in_map(layer, path, path->points[i]), shift);
    }
    level_add_track(adding->level, track, points, path->point_count, path->shape == SHAPE_POLYGON);
    free(points);
}

static const struct {
    const char *name;
    void (*add)(const Adding *adding);
} THINGS[] = {
    {"spawn", add_spawn},       {"goal", add_goal},     {"checkpoint", add_checkpoint},
    {"coin", add_coin},         {"spring", add_spring}, {"gravity", add_gravity},
    {"sign", add_sign},         {"walker", add_walker}, {"ball", add_ball},
    {"platform", add_platform},
};

static int thing_index(const MapObject *object)
{
    for (int i = 0; i < COUNT_OF(THINGS); i++) {
        if (text_same(object->label.class_name, THINGS[i].name)) {
            return i;
        }
    }
    return -1;
}

bool object_is_thing(const MapObject *object)
{
    return thing_index(object) >= 0;
}

static void add_terrain(const Adding *adding, unsigned flag)
{
    const MapObject *object = adding->object;
    Vec size = box_size(object->box);
    const char *name = *object->label.class_name ? object->label.class_name : "collision";
    const TileInfo *tile = map_tile(&adding->file->map, object->gid);
    flag = terrain_class_as_drawn(adding->file, flag, object->gid & ~GID_FLIP_DIAGONAL);
    BoxSet *set = terrain_class_set(adding->level, flag);
    if (fmod(object->rotation, 360) != 0) {
        problems_add(adding->problems, adding->where,
                     "a %s object cannot be rotated; set its Rotation to 0 and resize it", name);
    } else if (object->shape != SHAPE_RECTANGLE || size.x == 0 || size.y == 0) {
        problems_add(
            adding->problems, adding->where,
            "a %s object must be a rectangle with a size, not a point, ellipse or polygon; "
            "redraw it with rectangles",
            name);
    } else if (tile && tile->shape_count > 0) {
        add_tile_shapes(set, tile, object->gid & ~GID_FLIP_DIAGONAL, adding->box, adding->problems);
    } else {
        box_set_add(set, adding->box);
    }
    if (object->gid == 0 && object->visible && adding->layer->visible) {
        *APPEND(adding->file->blocks, adding->file->block_count) = (Block){adding->box, flag};
    }
}

static void warn_of_unknown_class(const Adding *adding)
{
    static const char *const TERRAIN[] = {"solid", "one_way", "hazard"};
    Suggestion suggestion = {.typed = adding->object->label.class_name};
    for (int i = 0; i < COUNT_OF(THINGS); i++) {
        suggestion_offer(&suggestion, THINGS[i].name, THINGS[i].name);
    }
    for (int i = 0; i < COUNT_OF(TERRAIN); i++) {
        suggestion_offer(&suggestion, TERRAIN[i], TERRAIN[i]);
    }
    problems_warn(adding->problems, adding->where, "unknown object class '%s' is ignored%s%s%s",
                  text_excerpt(suggestion.typed).text, suggestion.best ? "; did you mean '" : "",
                  suggestion.best ? suggestion.best : "", suggestion.best ? "'?" : "");
}

void add_object(LevelFile *file, const Layer *layer, const MapObject *object, Problems *problems)
{
    Adding adding = {
        file,    &file->level, layer, object, object_box(layer, object), object->label.where,
        problems};
    int thing = thing_index(object);
    unsigned flag = *object->label.class_name ? terrain_class(object->label.class_name)
                                              : terrain_class_of_layer(layer);
    if (thing < 0 && !flag) {
        if (*object->label.class_name) {
            warn_of_unknown_class(&adding);
        }
    } else if (!require_no_parallax(layer, problems)) {
        return;
    } else if (flag) {
        add_terrain(&adding, flag);
    } else {
        THINGS[thing].add(&adding);
    }
}
