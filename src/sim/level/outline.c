#include "outline.h"

#include "level.h"

// On a shallow slope, a rounding error in height is a much larger one along the floor.
static double edge_tolerance(const Edge *edge, Axis axis)
{
    return 2 * SKIN / max_of(fabs(edge->normal.on[axis]), 1e-3);
}

void edge_meet(const Edge *edge, const Box *box, Axis axis, int sign, Contact *nearest)
{
    Axis across = axis_across(axis);
    // The box meets the end of the edge that comes first, if that is in its lane. Otherwise one of
    // its corners meets the edge, where the edge enters the lane.
    bool from_is_first = sign * edge->from.on[axis] < sign * edge->to.on[axis];
    Vec first = from_is_first ? edge->from : edge->to;
    Vec last = from_is_first ? edge->to : edge->from;
    double entry = clamp(first.on[across], box->min.on[across], box->max.on[across]);
    double met = first.on[axis];
    if (entry != first.on[across] && last.on[axis] != met) {
        met += (entry - first.on[across]) / (last.on[across] - first.on[across]) *
               (last.on[axis] - first.on[axis]);
    }
    bool head_on = first.on[across] > box->min.on[across] + SKIN &&
                   first.on[across] < box->max.on[across] - SKIN;
    double room = sign * (met - box_edge(box, axis, sign));
    bool catches = edge->flag == TILE_SOLID || !head_on ||
                   edge->flag == one_way_stopping(direction_toward(axis, sign)).tile;
    if (!catches || room < -edge_tolerance(edge, axis) || room > nearest->room + SKIN) {
        return;
    }
    Contact contact = {max_of(room, 0), edge->normal, edge};
    if (head_on) {
        contact.normal = HEADINGS[direction_toward(axis, -sign)].unit;
    }
    // Of two surfaces that are met together, the one that is more in the way counts.
    if (contact.room < nearest->room - SKIN ||
        fabs(contact.normal.on[axis]) > fabs(nearest->normal.on[axis])) {
        *nearest = contact;
    }
}

// A box and a line cross unless there is a gap between them along x, along y, or along the line's
// normal. Each of the three leaves a span of time in which there is none.
bool edge_crosses(const Edge *edge, Sweep sweep)
{
    const Vec directions[] = {vec(1, 0), vec(0, 1), edge->normal};
    Vec half = vec_scale(box_size(sweep.box), 0.5);
    Vec half_edge = vec_scale(vec_sub(edge->to, edge->from), 0.5);
    Vec apart = vec_sub(vec_scale(vec_add(edge->from, edge->to), 0.5), box_centre(sweep.box));
    double first = 0;
    double last = 1;
    for (int i = 0; i < 3; i++) {
        Vec way = directions[i];
        double reach =
            half.x * fabs(way.x) + half.y * fabs(way.y) + fabs(vec_dot(half_edge, way)) - 2 * SKIN;
        double distance = vec_dot(apart, way);
        double move = vec_dot(sweep.move, way);
        if (move != 0) {
            first = max_of(first, distance / move - reach / fabs(move));
            last = min_of(last, distance / move + reach / fabs(move));
        } else if (fabs(distance) >= reach) {
            return false;
        }
    }
    return first < last;
}

// A point is inside if a line straight up from it passes an odd number of edges.
bool outline_overlaps(const Outline *outline, const Edge *edges, Sweep sweep)
{
    Vec point = box_centre(sweep.box);
    bool inside = false;
    for (int i = 0; i < outline->edge_count; i++) {
        const Edge *edge = &edges[outline->first_edge + i];
        if (edge_crosses(edge, sweep)) {
            return true;
        }
        if ((edge->from.x < point.x) != (edge->to.x < point.x)) {
            double share = (point.x - edge->from.x) / (edge->to.x - edge->from.x);
            inside ^= vec_lerp(edge->from, edge->to, share).y < point.y;
        }
    }
    return inside && outline->closed;
}
