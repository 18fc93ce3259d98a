#include "handles.h"

#include "classes.h"
#include "heap.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)HANGTIME_DIRECTION_DOWN == DIRECTION_DOWN &&
                   (int)HANGTIME_DIRECTION_UP == DIRECTION_UP &&
                   (int)HANGTIME_DIRECTION_LEFT == DIRECTION_LEFT &&
                   (int)HANGTIME_DIRECTION_RIGHT == DIRECTION_RIGHT &&
                   (int)HANGTIME_DIRECTION_DOWN_LEFT == DIRECTION_DOWN_LEFT &&
                   (int)HANGTIME_DIRECTION_DOWN_RIGHT == DIRECTION_DOWN_RIGHT &&
                   (int)HANGTIME_DIRECTION_UP_LEFT == DIRECTION_UP_LEFT &&
                   (int)HANGTIME_DIRECTION_UP_RIGHT == DIRECTION_UP_RIGHT,
               "directions are passed straight through");

enum { MOST_LAW_BYTES = 4096 };

static bool is_open(Call call, const HangtimeLevel *level)
{
    return call_has(call, "level", level) &&
           (!level->in_use ||
            call_refuse(call, "a world uses the level, so only its tiles can change"));
}

static bool has_room(Call call, int64_t count, int most, const char *things)
{
    return count <= most || call_refuse(call, "too many %s: the limit is %d", things, most);
}

static bool is_point(Call call, double x, double y)
{
    return call_in_range(call, "x", x, -MAP_MOST_PX, MAP_MOST_PX) &&
           call_in_range(call, "y", y, -MAP_MOST_PX, MAP_MOST_PX);
}

static Box inner_box(HangtimeBox box)
{
    return box_at(box.x, box.y, box.width, box.height);
}

static bool can_add_box(Call call, const HangtimeLevel *level, BoxKind kind, HangtimeBox box)
{
    if (!is_open(call, level) || !is_point(call, box.x, box.y) ||
        !call_in_range(call, "width", box.width, 0.001, MAP_MOST_PX - box.x) ||
        !call_in_range(call, "height", box.height, 0.001, MAP_MOST_PX - box.y)) {
        return false;
    }
    if (!box_overlaps(inner_box(box), level->file.level.bounds)) {
        return call_refuse(call, "the box at x %g, y %g is outside the level", box.x, box.y);
    }
    int most = BOX_KINDS[kind].most ? BOX_KINDS[kind].most : MOST_BOXES;
    return has_room(call, level->file.level.sets[kind].count + 1, most, "of these");
}

static bool add_checked(Call call, HangtimeLevel *level, BoxKind kind, HangtimeBox box,
                        const void *data)
{
    bool good = can_add_box(call, level, kind, box);
    for (int i = 0; good && i < thing_field_count(kind); i++) {
        const ThingField *field = &BOX_KINDS[kind].fields[i];
        good = call_in_range(call, field->name, thing_field_get(data, field), field->least,
                             field->most);
    }
    if (good) {
        level_add_thing(open_level(level), kind, inner_box(box), data);
    }
    return good;
}

// A copy for the caller to free, or NULL. The count must have been checked.
static Vec *inner_points(Call call, const HangtimePoint *points, int count)
{
    bool good = call_has(call, "points", points);
    for (int i = 0; good && i < count; i++) {
        good = is_point(call, points[i].x, points[i].y);
    }
    Vec *copy = good ? heap_alloc((size_t)count, sizeof *copy) : NULL;
    for (int i = 0; copy && i < count; i++) {
        copy[i] = vec(points[i].x, points[i].y);
    }
    return copy;
}

bool hangtime_level_add_outline(HangtimeLevel *level, unsigned tile, const HangtimePoint *points,
                                int count, bool closed, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (tile == 0 || tile >= TILE_LADDER || (tile & (tile - 1))) {
        return call_refuse(call, "tile must be one flag: solid, hazard or one of the one-ways");
    }
    if (!is_open(call, level) || !call_in_range(call, "count", count, closed ? 3 : 2, MOST_EDGES) ||
        !has_room(call, level->outline_points + count, MOST_EDGES, "corners in outlines")) {
        return false;
    }
    Vec *corners = inner_points(call, points, count);
    if (!corners) {
        return false;
    }
    int edges = level->file.level.sets[BOXES_EDGE].count;
    level_add_outline(open_level(level), corners, count, closed, tile);
    free(corners);
    if (level->file.level.sets[BOXES_EDGE].count == edges) {
        return call_refuse(call, "the outline has no side that could stop anything");
    }
    level->outline_points += count;
    return true;
}

bool hangtime_level_add_spring(HangtimeLevel *level, HangtimeBox box, HangtimeDirection direction,
                               double speed, HangtimeError *error)
{
    return add_checked(call_begin(__func__, error), level, BOXES_SPRING, box,
                       &(Spring){(Direction)direction, speed});
}

bool hangtime_level_add_zone(HangtimeLevel *level, HangtimeBox box, HangtimeDirection direction,
                             HangtimeError *error)
{
    return add_checked(call_begin(__func__, error), level, BOXES_ZONE, box,
                       &(Direction){(Direction)direction});
}

// As an object in a map, so that the one reader says what a law can be. Cuts up `text`.
static Law law_of_text(const char *name, char *text, Location where, Problems *problems)
{
    MapObject object = {.label = {.name = name, .class_name = "", .where = where}};
    Property *properties = NULL;
    int count = 0;
    for (char *next = text; next;) {
        char *item = next;
        next = strchr(item, ',');
        if (next) {
            *next++ = '\0';
        }
        char *equals = strchr(item, '=');
        if (equals) {
            *equals = '\0';
            *APPEND(properties, count) =
                (Property){.name = text_trim(item), .value = text_trim(equals + 1), .where = where};
        } else if (*text_trim(item)) {
            problems_add(problems, where, "expected key=value, not '%s'",
                         text_excerpt(text_trim(item)).text);
        }
    }
    object.label.properties = properties;
    object.label.property_count = count;
    Law law = law_of_object(&(Map){0}, &object, problems);
    free(properties);
    return law;
}

bool hangtime_level_add_law(HangtimeLevel *level, HangtimeBox box, const char *name,
                            const char *properties, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!can_add_box(call, level, BOXES_LAW, box) || !call_has(call, "properties", properties) ||
        !has_room(call, (int64_t)strlen(properties), MOST_LAW_BYTES, "bytes of properties")) {
        return false;
    }
    Problems problems = {0};
    char *text = heap_string(properties);
    Law law = law_of_text(name ? name : "", text, whole_file(call.function), &problems);
    free(text);
    if (!call_hand_over(call, &problems)) {
        return false;
    }
    level_add_thing(open_level(level), BOXES_LAW, inner_box(box), &law);
    return true;
}

bool hangtime_level_add_platform(HangtimeLevel *level, HangtimePlatform platform,
                                 const HangtimePoint *points, int count, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!is_open(call, level) ||
        !has_room(call, level->file.level.track_count + 1, MAX_PLATFORMS, "platforms") ||
        !call_in_range(call, "width", platform.width, 1, MAP_MOST_TILE_PX) ||
        !call_in_range(call, "height", platform.height, 1, MAP_MOST_TILE_PX) ||
        !call_in_range(call, "speed", platform.speed, 0, FASTEST) ||
        !call_in_range(call, "wait_seconds", platform.wait_seconds, 0, LONGEST_WAIT_SECONDS) ||
        !call_in_range(call, "phase", platform.phase, 0, 1) ||
        !call_in_range(call, "count", count, 1, MAP_MOST_PARTS) ||
        !has_room(call, level->track_points + count, MAP_MOST_PARTS, "points in tracks")) {
        return false;
    }
    Vec *stops = inner_points(call, points, count);
    if (!stops) {
        return false;
    }
    Track track = {.size = vec(platform.width, platform.height),
                   .speed = platform.speed,
                   .wait_seconds = platform.wait_seconds,
                   .phase = platform.phase,
                   .one_way = platform.one_way};
    level_add_track(open_level(level), track, stops, count, platform.loop);
    level->track_points += count;
    free(stops);
    return true;
}

bool hangtime_level_add_walker(HangtimeLevel *level, HangtimePoint feet, double speed, int facing,
                               HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!is_open(call, level) ||
        !has_room(call, level->file.level.walker_count + 1, MAX_WALKERS, "walkers") ||
        !is_point(call, feet.x, feet.y) || !call_in_range(call, "speed", speed, 0, FASTEST_WALK)) {
        return false;
    }
    if (facing != -1 && facing != 1) {
        return call_refuse(call, "facing is %d, but must be -1 or 1", facing);
    }
    Level *open = open_level(level);
    *APPEND(open->walkers, open->walker_count) = (WalkerStart){vec(feet.x, feet.y), speed, facing};
    return true;
}

bool hangtime_level_add_ball(HangtimeLevel *level, HangtimeBall ball, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!is_open(call, level) ||
        !has_room(call, level->file.level.ball_count + 1, MAX_BALLS, "balls") ||
        !is_point(call, ball.x, ball.y) || !call_in_range(call, "vx", ball.vx, -FASTEST, FASTEST) ||
        !call_in_range(call, "vy", ball.vy, -FASTEST, FASTEST) ||
        !call_in_range(call, "size", ball.size, 1, LARGEST_BALL_PX) ||
        !call_in_range(call, "bounce", ball.bounce, 0, 1)) {
        return false;
    }
    Level *open = open_level(level);
    *APPEND(open->balls, open->ball_count) =
        (BallStart){vec(ball.x, ball.y), vec(ball.vx, ball.vy), ball.size, ball.bounce};
    return true;
}
