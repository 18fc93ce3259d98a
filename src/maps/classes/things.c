// The spawn, the goal, and all else that is not terrain.
#include "classes.h"

#include "heap.h"

#include <math.h>
#include <stdlib.h>

// One object on its way into the level.
typedef struct {
    LevelBuilder *builder;
    LevelFile *file;
    Level *level;
    const Layer *layer;
    const MapObject *object;
    const LegendLine *line; // that gave it its role; or NULL
    Box box;
    Location where;
    Problems *faults; // of its properties
} ThingSource;

static const Property *property(const ThingSource *source, const char *name)
{
    return map_object_property(&source->file->map, source->object, name);
}

static double number(const ThingSource *source, const char *name, double otherwise, double least,
                     double most)
{
    return property_number(property(source, name), otherwise, least, most, source->faults);
}

// Another game keeps its speeds in its code, where ours has a default.
static void note_default_speed(const ThingSource *source, const char *does, double speed)
{
    if (source->file->legend.path && !property(source, "speed")) {
        assume_of_object(source->builder, source->layer, source->object,
                         "%s at Hangtime's default of %g px/s, as it has no property `speed`", does,
                         speed);
    }
}

static bool has_room(const ThingSource *source, int count, int most, const char *name)
{
    return count < most || problems_add(source->builder->problems, source->where,
                                        "too many %ss: the limit is %d", name, most);
}

static void add_spawn(const ThingSource *source)
{
    offer_spawn(source->builder, source->box, source->line, &source->object->label);
}

static void add_box(const ThingSource *source, BoxKind kind, const void *data)
{
    const BoxKindInfo *info = &BOX_KINDS[kind];
    if (!info->most || has_room(source, source->level->sets[kind].count, info->most, info->name)) {
        level_add_thing(source->level, kind, source->box, data);
    }
}

// A direction that belongs to the picture is flipped and turned with it. One that was set on the
// object itself is final.
static double read_field(const ThingSource *source, const ThingField *field)
{
    if (field->type == FIELD_NUMBER) {
        if (text_same(field->name, "speed")) {
            note_default_speed(source, "throws the player", field->by_default);
        }
        return number(source, field->name, field->by_default, field->least, field->most);
    }
    const MapObject *object = source->object;
    const Property *given = property(source, field->name);
    Direction way = property_direction(given, (Direction)field->by_default, (int)field->most + 1,
                                       source->faults);
    bool is_final = source->file->quirks & QUIRK_FLIPS_ARE_PAINT
                        ? given
                        : label_property(&object->label, field->name);
    if (field->type == FIELD_DIRECTION || is_final) {
        return way;
    }
    return direction_turned(direction_as_drawn(source->file, way, object->gid & ~GID_FLIP_DIAGONAL),
                            object->rotation);
}

// For a kind whose row in BOX_KINDS says all that there is to read.
static void add_plain_thing(const ThingSource *source, BoxKind kind)
{
    const BoxKindInfo *info = &BOX_KINDS[kind];
    void *data = info->data_size > 0 ? heap_alloc(1, info->data_size) : NULL;
    for (int i = 0; data && i < thing_field_count(kind); i++) {
        thing_field_set(data, &info->fields[i], read_field(source, &info->fields[i]));
    }
    add_box(source, kind, data);
    free(data);
}

static void add_law(const ThingSource *source)
{
    Law law = law_of_object(&source->file->map, source->object, source->builder->problems);
    add_box(source, BOXES_LAW, &law);
}

static void add_sign(const ThingSource *source)
{
    const MapObject *object = source->object;
    const char *otherwise = object->text ? object->text : object->label.name;
    *APPEND(source->file->signs, source->file->sign_count) =
        (Sign){source->box, property_text(property(source, "text"), otherwise)};
}

// A line is measured from its first point to its last, and any other shape along its longer side.
static void add_ruler(const ThingSource *source)
{
    const MapObject *object = source->object;
    Vec size = box_size(source->box);
    Vec half = size.x >= size.y ? vec(size.x / 2, 0) : vec(0, size.y / 2);
    Vec centre = box_centre(source->box);
    Ruler ruler = {vec_sub(centre, half), vec_add(centre, half), object->label.name};
    if (object->shape == SHAPE_POLYLINE && object->point_count > 0) {
        ruler.from = object_point_in_map(source->layer, object, object->points[0]);
        ruler.to =
            object_point_in_map(source->layer, object, object->points[object->point_count - 1]);
    }
    if (object->shape == SHAPE_POINT || ruler_length(&ruler) < 1) {
        builder_warn(source->builder, source->where,
                     "this ruler has no length, so it is not shown; draw it as a line");
        return;
    }
    *APPEND(source->file->rulers, source->file->ruler_count) = ruler;
}

static void add_walker(const ThingSource *source)
{
    Level *level = source->level;
    Direction way = property_direction(property(source, "direction"), DIRECTION_LEFT,
                                       DIRECTION_RIGHT + 1, source->faults);
    WalkerStart walker = {box_bottom_centre(source->box),
                          number(source, "speed", 30, 0, FASTEST_WALK), HEADINGS[way].sign};
    note_default_speed(source, "walks to and fro", walker.speed);
    if (has_room(source, level->walker_count, MAX_WALKERS, "walker")) {
        *APPEND(level->walkers, level->walker_count) = walker;
    }
}

static void add_ball(const ThingSource *source)
{
    Level *level = source->level;
    double drawn = box_size(source->object->box).x;
    BallStart ball = {
        .feet = box_bottom_centre(source->box),
        .velocity = vec(number(source, "vx", 0, -FASTEST, FASTEST),
                        number(source, "vy", 0, -FASTEST, FASTEST)),
        .size = number(source, "size", drawn >= 1 ? min_of(drawn, LARGEST_BALL_PX) : 14, 1,
                       LARGEST_BALL_PX),
        .bounce = number(source, "bounce", 1, 0, 1),
    };
    if (has_room(source, level->ball_count, MAX_BALLS, "ball")) {
        *APPEND(level->balls, level->ball_count) = ball;
    }
}

// The polyline or point that a platform's `path` property points to, and its layer; or NULL.
static const MapObject *find_path(const ThingSource *source, const Layer **layer)
{
    const Map *map = &source->file->map;
    int id = (int)number(source, "path", 0, 0, INT32_MAX);
    for (*layer = map->layers; id != 0 && *layer < map->layers + map->layer_count; (*layer)++) {
        for (int i = 0; i < (*layer)->object_count; i++) {
            const MapObject *path = &(*layer)->objects[i];
            if (path->id == id && (path->point_count > 0 || path->shape == SHAPE_POINT)) {
                return path;
            }
        }
    }
    if (id != 0) {
        problems_add(source->faults, source->where,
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
static void add_track(const ThingSource *source)
{
    bool is_line = source->object->point_count > 0;
    Vec size = is_line ? vec(48, 8) : box_size(source->box);
    Track track = {
        .size = vec(number(source, "width", size.x, 1, MAP_MOST_TILE_PX),
                    number(source, "height", size.y, 1, MAP_MOST_TILE_PX)),
        .speed = number(source, "speed", 40, 0, FASTEST),
        .wait_seconds = number(source, "wait", 0, 0, LONGEST_WAIT_SECONDS),
        .phase = number(source, "phase", 0, 0, 1),
        .one_way = property_flag(property(source, "one_way"), false, source->faults),
    };
    Vec start = vec(box_centre(source->box).x, source->box.min.y);
    if (source->object->path) {
        add_track_along(source->level, track, start, source->object->path);
        return;
    }
    const Layer *layer = source->layer;
    const MapObject *path = is_line ? source->object : find_path(source, &layer);
    if (!path) {
        level_add_track(source->level, track, &start, 1, false);
        return;
    }
    if (path->shape == SHAPE_POINT) {
        Vec move = vec_sub(object_point_in_map(layer, path, vec(0, 0)), source->box.min);
        level_add_track(source->level, track, (Vec[]){start, vec_add(start, move)}, 2, false);
        return;
    }
    Vec shift =
        is_line ? vec(0, 0) : vec_sub(start, object_point_in_map(layer, path, path->points[0]));
    Vec *points = heap_alloc((size_t)path->point_count, sizeof *points);
    for (int i = 0; i < path->point_count; i++) {
        points[i] = vec_add(object_point_in_map(layer, path, path->points[i]), shift);
    }
    level_add_track(source->level, track, points, path->point_count, path->shape == SHAPE_POLYGON);
    free(points);
}

static void add_platform(const ThingSource *source)
{
    const Level *level = source->level;
    if (!has_room(source, level->track_count, MAX_PLATFORMS, "platform")) {
        return;
    }
    add_track(source);
    const Track *track = &level->tracks[level->track_count - 1];
    if (track->point_count > 1 && track->speed > 0) {
        note_default_speed(source, "is a platform that moves", track->speed);
    } else if (!source->file->shipped) {
        assume_of_object(source->builder, source->layer, source->object,
                         "is a platform that stands still, as %s",
                         track->speed > 0 ? "no property `path` points to a line for it to follow"
                                          : "its speed is 0");
    }
}

void add_thing(LevelBuilder *builder, const Layer *layer, const MapObject *object,
               PieceMeaning meaning)
{
    static void (*const READERS[ROLE_COUNT])(const ThingSource *source) = {
        [ROLE_SPAWN] = add_spawn, [ROLE_SIGN] = add_sign,         [ROLE_WALKER] = add_walker,
        [ROLE_BALL] = add_ball,   [ROLE_PLATFORM] = add_platform, [ROLE_LAW] = add_law,
        [ROLE_RULER] = add_ruler,
    };
    LevelFile *file = builder->file;
    Problems faults = {0};
    ThingSource source = {builder,
                          file,
                          &file->level,
                          layer,
                          object,
                          meaning.line,
                          object_box(layer, object),
                          object->label.where,
                          &faults};
    if (READERS[meaning.role]) {
        READERS[meaning.role](&source);
    } else {
        add_plain_thing(&source, ROLES[meaning.role].boxes);
    }
    report_property_faults(&faults, file, meaning.line != NULL, builder->problems);
}
