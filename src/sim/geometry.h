// Points, boxes and directions. Units are pixels and seconds, and y points down.
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>

// A replay is exact only if every operation rounds to a double. The x87 keeps extra bits.
#if FLT_EVAL_METHOD < 0 || FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD > 64
#error "doubles have excess precision, so replays would drift; on x86 use -msse2 -mfpmath=sse"
#endif

// Two surfaces this close are touching. It is far above rounding error and far below a pixel, so
// a box that stopped flush against a wall never counts as inside it.
#define SKIN (1.0 / (1 << 20))

typedef enum { AXIS_X, AXIS_Y } Axis;

// `on[axis]` lets one piece of code serve both axes.
typedef union {
    struct {
        double x, y;
    };
    double on[2];
} Vec;

typedef struct {
    Vec min, max;
} Box;

enum { SIDE_LEFT = 1, SIDE_RIGHT = 2, SIDE_TOP = 4, SIDE_BOTTOM = 8 };
typedef unsigned Sides;

typedef enum {
    DIRECTION_DOWN,
    DIRECTION_UP,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
    DIRECTION_DOWN_LEFT,
    DIRECTION_DOWN_RIGHT,
    DIRECTION_UP_LEFT,
    DIRECTION_UP_RIGHT,
    DIRECTION_COUNT
} Direction;

typedef struct {
    const char *name;
    Vec unit;  // of length 1, so a diagonal pulls no harder
    Axis axis; // where the floor is when gravity points this way...
    int sign;  // ...and at which end of that axis
    Sides floor, ceiling;
} Heading;

extern const Heading HEADINGS[DIRECTION_COUNT];

// The direction with these signs (-1, 0 or 1), or `otherwise` when both are 0.
Direction direction_from_signs(int x, int y, Direction otherwise);

static inline double min_of(double a, double b)
{
    return a < b ? a : b;
}

static inline double max_of(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return min_of(max_of(value, low), high);
}

static inline int sign_of(double value)
{
    return (value > 0) - (value < 0);
}

static inline Axis axis_across(Axis axis)
{
    return (Axis)(AXIS_Y - axis);
}

static inline Sides side_toward(Axis axis, int sign)
{
    return 1U << (2 * axis + (sign > 0));
}

static inline Direction direction_toward(Axis axis, int sign)
{
    if (axis == AXIS_X) {
        return sign > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    }
    return sign > 0 ? DIRECTION_DOWN : DIRECTION_UP;
}

static inline Direction direction_opposite(Direction direction)
{
    return direction_toward(HEADINGS[direction].axis, -HEADINGS[direction].sign);
}

static inline Vec vec(double x, double y)
{
    return (Vec){.x = x, .y = y};
}

// For a vector that has just been written an axis at a time. Copying both at once would stall the
// processor until those writes had finished.
static inline void vec_copy(Vec *to, const Vec *from)
{
    to->x = from->x;
    to->y = from->y;
}

static inline Vec vec_add(Vec a, Vec b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline Vec vec_scale(Vec v, double factor)
{
    return vec(v.x * factor, v.y * factor);
}

static inline Vec vec_lerp(Vec from, Vec to, double fraction)
{
    return vec_add(from, vec_scale(vec_sub(to, from), fraction));
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline Box box_at(double x, double y, double width, double height)
{
    return (Box){vec(x, y), vec(x + width, y + height)};
}

static inline Box box_of_point(Vec point)
{
    return (Box){vec(point.x, point.y), vec(point.x, point.y)};
}

// Inside out, so that it overlaps nothing.
static inline Box box_nowhere(void)
{
    return (Box){vec(INFINITY, INFINITY), vec(-INFINITY, -INFINITY)};
}

static inline Vec box_size(Box box)
{
    return vec_sub(box.max, box.min);
}

static inline Vec box_centre(Box box)
{
    return vec_scale(vec_add(box.min, box.max), 0.5);
}

static inline Vec box_bottom_centre(Box box)
{
    return vec(box_centre(box).x, box.max.y);
}

static inline Box box_moved(Box box, Vec by)
{
    return (Box){vec_add(box.min, by), vec_add(box.max, by)};
}

static inline Box box_grown(Box box, double margin)
{
    return (Box){vec_sub(box.min, vec(margin, margin)), vec_add(box.max, vec(margin, margin))};
}

static inline Box box_grown_by(Box box, Vec margin)
{
    return (Box){vec_sub(box.min, margin), vec_add(box.max, margin)};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){vec(min_of(a.min.x, b.min.x), min_of(a.min.y, b.min.y)),
                 vec(max_of(a.max.x, b.max.x), max_of(a.max.y, b.max.y))};
}

static inline bool box_overlaps_on(const Box *a, const Box *b, Axis axis)
{
    return a->min.on[axis] + SKIN < b->max.on[axis] && b->min.on[axis] + SKIN < a->max.on[axis];
}

static inline Vec box_nearest(Box box, Vec point)
{
    return vec(clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y));
}

static inline bool box_holds(Box box, Box part)
{
    return box.min.x <= part.min.x && box.min.y <= part.min.y && box.max.x >= part.max.x &&
           box.max.y >= part.max.y;
}

// Boxes that only touch do not overlap.
static inline bool box_overlaps(Box a, Box b)
{
    return a.min.x + SKIN < b.max.x && b.min.x + SKIN < a.max.x && a.min.y + SKIN < b.max.y &&
           b.min.y + SKIN < a.max.y;
}

// The coordinate of the side that leads when the box moves along `axis` toward `sign`.
static inline double box_edge(const Box *box, Axis axis, int sign)
{
    return sign > 0 ? box->max.on[axis] : box->min.on[axis];
}

// How far `box` can move before it meets the near side of `other`; negative once past that side.
static inline double box_gap(const Box *box, const Box *other, Axis axis, int sign)
{
    return sign * (box_edge(other, axis, -sign) - box_edge(box, axis, sign));
}

// The strip of a box that something moving in `direction` meets first.
static inline Box box_face(Box box, Direction direction, double depth)
{
    Axis axis = HEADINGS[direction].axis;
    if (HEADINGS[direction].sign > 0) {
        box.max.on[axis] = box.min.on[axis] + depth;
    } else {
        box.min.on[axis] = box.max.on[axis] - depth;
    }
    return box;
}

// Turns a body's own terms (along its floor, toward its floor) into x and y.
static inline Vec floor_frame(Direction down, double along, double downward)
{
    if (down == DIRECTION_DOWN) {
        return vec(along, downward);
    }
    const Heading *heading = &HEADINGS[down];
    return heading->axis == AXIS_Y ? vec(along, heading->sign * downward)
                                   : vec(heading->sign * downward, along);
}
