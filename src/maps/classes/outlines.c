// The geometry of an object: its turning, its box and its corners.
#include "classes.h"

#include "heap.h"

enum { POINT_SIZE = 16, QUARTER_SIDES = 6 };

Vec object_point(const MapObject *object, Vec point)
{
    if (object->rotation != 0) {
        // Rounded, so that a level's hash does not depend on the last bit of one libm's sine.
        double radians = object->rotation * acos(-1) / 180;
        point = vec(round(256 * (point.x * cos(radians) - point.y * sin(radians))) / 256,
                    round(256 * (point.x * sin(radians) + point.y * cos(radians))) / 256);
    }
    return vec_add(point, object->position);
}

Vec object_point_in_map(const Layer *layer, const MapObject *object, Vec point)
{
    return vec_add(object_point(object, point), layer->offset);
}

Box object_box(const Layer *layer, const MapObject *object)
{
    Box box = object->box;
    Vec corners[] = {box.min, box.max, vec(box.min.x, box.max.y), vec(box.max.x, box.min.y)};
    Box around = box_nowhere();
    for (int i = 0; i < COUNT_OF(corners); i++) {
        around = box_union(around, box_of_point(object_point_in_map(layer, object, corners[i])));
    }
    if (box_size(around).x == 0 && box_size(around).y == 0) {
        return box_at(around.min.x - POINT_SIZE / 2.0, around.min.y - POINT_SIZE, POINT_SIZE,
                      POINT_SIZE);
    }
    return around;
}

// A box with a quarter of an ellipse for each corner. It is flat where it touches the box, so that
// there is a level spot on top to stand on.
static void add_rounded_box(BareOutline *outline, Box box, Vec radius)
{
    static const double COSINES[QUARTER_SIDES] = {1,        0.931852, 0.800199,
                                                  0.614014, 0.385986, 0.131652};
    Vec straight = vec_sub(vec_scale(box_size(box), 0.5), radius); // half of each flat side
    for (int i = 0; i < 4 * QUARTER_SIDES; i++) {
        Vec unit = vec(COSINES[i % QUARTER_SIDES], COSINES[QUARTER_SIDES - 1 - i % QUARTER_SIDES]);
        for (int turns = i / QUARTER_SIDES; turns > 0; turns--) {
            unit = vec(-unit.y, unit.x);
        }
        Vec centre = vec_add(box_centre(box),
                             vec(sign_of(unit.x) * straight.x, sign_of(unit.y) * straight.y));
        *APPEND(outline->points, outline->point_count) =
            vec_add(centre, vec(unit.x * radius.x, unit.y * radius.y));
    }
}

BareOutline object_outline(const MapObject *object)
{
    BareOutline outline = {.closed = object->shape != SHAPE_POLYLINE};
    Box box = object->box;
    Vec size = box_size(box);
    bool has_area = size.x > 0 && size.y > 0;
    if (object->shape == SHAPE_RECTANGLE && has_area) {
        Vec corners[] = {box.min, vec(box.max.x, box.min.y), box.max, vec(box.min.x, box.max.y)};
        for (int i = 0; i < COUNT_OF(corners); i++) {
            *APPEND(outline.points, outline.point_count) = corners[i];
        }
    } else if (object->shape == SHAPE_ELLIPSE && has_area) {
        add_rounded_box(&outline, box, vec_scale(size, 0.5));
    } else if (object->shape == SHAPE_CAPSULE && has_area) {
        double radius = min_of(size.x, size.y) / 2;
        add_rounded_box(&outline, box, vec(radius, radius));
    } else if (size.x > 0 || size.y > 0) {
        outline.closed &= has_area && object->point_count > 2;
        for (int i = 0; i < object->point_count; i++) {
            *APPEND(outline.points, outline.point_count) = object->points[i];
        }
    }
    return outline;
}

bool outline_measure(BareOutline *outline)
{
    const Vec *points = outline->points;
    bool is_box = outline->closed && outline->point_count == 4;
    outline->box = box_nowhere();
    for (int i = 0; i < outline->point_count; i++) {
        outline->box = box_union(outline->box, box_of_point(points[i]));
        if (is_box) {
            Vec side = vec_sub(points[(i + 1) % 4], points[i]);
            Vec across = vec_sub(points[(i + 2) % 4], points[i]);
            is_box = (side.x == 0 || side.y == 0) && across.x != 0 && across.y != 0;
        }
    }
    return is_box;
}
