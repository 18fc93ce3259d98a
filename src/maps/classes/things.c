// The spawn, the goal, and all else that is not terrain.
#include "classes.h"

#include "heap.h"

#include <math.h>
#include <stdlib.h>

enum { FOUR_DIRECTIONS = 4 };

// One object on its way into the level.
typedef struct {
    Builder *builder;
    LevelFile *file;
    Level *level;
    const Layer *layer;
    const MapObject *object;
    const LegendLine *line; // that gave it its role; or NULL
    Box box;
    Location where;
    Problems *faults; // of its properties
} Adding;

static const Property *property(const Adding *adding, const char *name)
{
    return map_object_property(&adding->file->map, adding->object, name);
}

static double number(const Adding *adding, const char *name, double otherwise, double least,
                     double most)
{
    return property_number(property(adding, name), otherwise, least, most, adding->faults);
}

static Direction direction(const Adding *adding, Direction otherwise, int count)
{
    return property_direction(property(adding, "direction"), otherwise, count, adding->faults);
}

static bool has_room(const Adding *adding, int count, int most, const char *things)
{
    return count < most || problems_add(adding->builder->problems, adding->where,
                                        "too many %s: the limit is %d", things, most);
}

static void add_spawn(const Adding *adding)
{
    offer_spawn(adding->builder, adding->box, adding->line, adding->where);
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
        spring.direction = direction_turned(
            direction_as_drawn(adding->file, spring.direction, object->gid & ~GID_FLIP_DIAGONAL),
            object->rotation);
    }
    level_add_spring(adding->level, adding->box, spring);
}

static void add_gravity(const Adding *adding)
{
    level_add_zone(adding->level, adding->box, direction(adding, DIRECTION_UP, DIRECTION_COUNT));
}

static void add_law(const Adding *adding)
{
    Law law = law_of_object(&adding->file->map, adding->object, adding->builder->problems);
    if (has_room(adding, adding->level->sets[BOXES_LAW].count, MAX_LAWS, "laws")) {
        level_add_law(adding->level, adding->box, &law);
    }
}

static void add_sign(const Adding *adding)
{
    const MapObject *object = adding->object;
    const char *otherwise = object->text ? object->text : object->label.name;
    *APPEND(adding->file->signs, adding->file->sign_count) =
        (Sign){adding->box, property_text(property(adding, "text"), otherwise)};
}

// A line is measured from its first point to its last, and any other shape along its longer side.
static void add_ruler(const Adding *adding)
{
    const MapObject *object = adding->object;
    Vec size = box_size(adding->box);
    Vec half = size.x >= size.y ? vec(size.x / 2, 0) : vec(0, size.y / 2);
    Vec centre = box_centre(adding->box);
    Ruler ruler = {vec_sub(centre, half), vec_add(centre, half), object->label.name};
    if (object->shape == SHAPE_POLYLINE && object->point_count > 0) {
        ruler.from = object_point_in_map(adding->layer, object, object->points[0]);
        ruler.to =
            object_point_in_map(adding->layer, object, object->points[object->point_count - 1]);
    }
    if (object->shape == SHAPE_POINT || ruler_length(&ruler) < 1) {
        builder_warn(adding->builder, adding->where,
                     "this ruler has no length, so it is not shown; draw it as a line");
        return;
    }
    *APPEND(adding->file->rulers, adding->file->ruler_count) = ruler;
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
        .size = number(adding, "size", drawn >= 1 ? min_of(drawn, LARGEST_BALL_PX) : 14, 1,
                       LARGEST_BALL_PX),
        .bounce = number(adding, "bounce", 1, 0, 1),
    };
    if (has_room(adding, level->ball_count, MAX_BALLS, "balls")) {
        *APPEND(level->balls, level->ball_count) = ball;
    }
}

// The polyline or point that a platform's `path` property points to, and its layer; or NULL.
static const MapObject *find_path(const Adding *adding, const Layer **layer)
{
    const Map *map = &adding->file->map;
    int id = (int)number(adding, "path", 0, 0, INT32_MAX);
    for (*layer = map->layers; id != 0 && *layer < map->layers + map->layer_count; (*layer)++) {
        for (int i = 0; i < (*layer)->object_count; i++) {
            const MapObject *path = &(*layer)->objects[i];
            if (path->id == id && (path->point_count > 0 || path->shape == SHAPE_POINT)) {
                return path;
            }
        }
    }
    if (id != 0) {
        problems_add(adding->faults, adding->where,
                     "the platform's path, object %d, is not a polyline or point in this map", id);
    }
    return NULL;
}

static void add_track_along(Level *level, Track track, Vec start, const MapPath *path)
{
    Vec *points = heap_alloc((size_t)path->count, sizeof *points);
    for (int i = 0; i < path->count; i++) {
        points[i] = vec_add(start, path->moves[i]);
    }
    level_add_track(level, track, points, path->count, path->loops);
    free(points);
}

// A platform is a polyline that its top centre follows. Or it is a rectangle, which starts where
// it was drawn and follows the shape of its `path`, if it has one. A path that is a point is
// where its top left corner goes.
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
        .wait_seconds = number(adding, "wait", 0, 0, LONGEST_WAIT_SECONDS),
        .phase = number(adding, "phase", 0, 0, 1),
        .one_way = property_flag(property(adding, "one_way"), false, adding->faults),
    };
    Vec start = vec(box_centre(adding->box).x, adding->box.min.y);
    if (adding->object->path) {
        add_track_along(adding->level, track, start, adding->object->path);
        return;
    }
    const Layer *layer = adding->layer;
    const MapObject *path = is_line ? adding->object : find_path(adding, &layer);
    if (!path) {
        level_add_track(adding->level, track, &start, 1, false);
        return;
    }
    if (path->shape == SHAPE_POINT) {
        Vec move = vec_sub(object_point_in_map(layer, path, vec(0, 0)), adding->box.min);
        level_add_track(adding->level, track, (Vec[]){start, vec_add(start, move)}, 2, false);
        return;
    }
    Vec shift =
        is_line ? vec(0, 0) : vec_sub(start, object_point_in_map(layer, path, path->points[0]));
    Vec *points = heap_alloc((size_t)path->point_count, sizeof *points);
    for (int i = 0; i < path->point_count; i++) {
        points[i] = vec_add(object_point_in_map(layer, path, path->points[i]), shift);
    }
    level_add_track(adding->level, track, points, path->point_count, path->shape == SHAPE_POLYGON);
    free(points);
}

void add_thing(Builder *builder, const Layer *layer, const MapObject *object, Meaning meaning)
{
    static void (*const ADDERS[ROLE_COUNT])(const Adding *adding) = {
        [ROLE_SPAWN] = add_spawn,
        [ROLE_GOAL] = add_goal,
        [ROLE_CHECKPOINT] = add_checkpoint,
        [ROLE_COIN] = add_coin,
        [ROLE_SPRING] = add_spring,
        [ROLE_GRAVITY] = add_gravity,
        [ROLE_SIGN] = add_sign,
        [ROLE_WALKER] = add_walker,
        [ROLE_BALL] = add_ball,
        [ROLE_PLATFORM] = add_platform,
        [ROLE_LAW] = add_law,
        [ROLE_RULER] = add_ruler,
    };
    LevelFile *file = builder->file;
    Problems faults = {0};
    ADDERS[meaning.role](&(Adding){builder, file, &file->level, layer, object, meaning.line,
                                   object_box(layer, object), object->label.where, &faults});
    report_property_faults(&faults, file, meaning.line != NULL, builder->problems);
}
