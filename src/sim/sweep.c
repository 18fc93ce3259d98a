#include "sweep.h"

// Seen from `b`, only `a` moves. They meet if there is a time at which they overlap on both axes.
bool sweeps_meet(Sweep a, Sweep b)
{
    double first = 0;
    double last = 1;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double move = a.move.on[axis] - b.move.on[axis];
        int sign = sign_of(move);
        if (sign != 0) {
            first = max_of(first, (box_gap(&a.box, &b.box, axis, sign) + SKIN) / fabs(move));
            last = min_of(last, (-box_gap(&a.box, &b.box, axis, -sign) - SKIN) / fabs(move));
        } else if (!box_overlaps_on(&a.box, &b.box, axis)) {
            return false;
        }
    }
    return first < last;
}
