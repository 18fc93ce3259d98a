#include "route_failure.h"

#include "../play/copy_pool.h"
#include "../search/compass.h"

// A changed jump lands a little sooner or later than it did, and may still do its job.
static const double LEEWAY_SECONDS = 0.4, LEEWAY_UNITS = 1.5;

// The tick at which the play comes nearest to standing as the waypoint does, or -1.
static int tick_of_match(const Waypoint *waypoint, const Playthrough *play, const GameInfo *info)
{
    int leeway = ticks_in(info, LEEWAY_SECONDS);
    double unit = game_unit_px(info);
    double nearest = LEEWAY_UNITS * unit;
    int match = -1;
    for (int tick = (int)max_of(waypoint->tick - leeway, 0);
         tick <= play->inputs.count && tick - leeway <= waypoint->tick; tick++) {
        Vec off = vec_sub(play->seen[tick].feet, waypoint->feet);
        double distance = fabs(off.x) + 0.001 * fabs((double)tick - waypoint->tick);
        if (play->seen[tick].state == waypoint->state && fabs(off.y) < unit / 2 &&
            distance < nearest) {
            nearest = distance;
            match = tick;
        }
    }
    return match;
}

RouteFailure route_failure_of(const GameRoute *route, const Playthrough *play, const GameInfo *info)
{
    int last = route->waypoint_count - 1;
    int tick = -1;
    while (last >= 0 && (tick = tick_of_match(&route->waypoints[last], play, info)) < 0) {
        last--;
    }
    if (last == route->waypoint_count - 1) {
        return (RouteFailure){0};
    }
    const Waypoint *meant = &route->waypoints[last + 1];
    tick = tick < 0 ? 0 : tick;
    int end = playthrough_next_landing(play, tick);
    RouteFailure failure = {true,        meant->tick,          play->seen[tick].feet,
                            meant->feet, play->seen[end].feet, play->seen[end].state};
    failure.path = playthrough_path(play, tick, end, &failure.path_count);
    return failure;
}
