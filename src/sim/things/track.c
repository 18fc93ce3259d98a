#include "track.h"

static double leg_seconds(const Track *track, int leg)
{
    Vec along = vec_sub(track->points[leg + 1], track->points[leg]);
    return sqrt(vec_dot(along, along)) / track->speed;
}

static double wait_before_leg(const Track *track, int leg)
{
    return leg == 0 || leg == track->turn_point ? track->wait_seconds : 0;
}

double track_cycle_seconds(const Track *track)
{
    double seconds = 0;
    for (int leg = 0; track->speed > 0 && leg + 1 < track->point_count; leg++) {
        seconds += wait_before_leg(track, leg) + leg_seconds(track, leg);
    }
    return seconds;
}

double track_cycle_time(const Track *track, double time)
{
    if (track->cycle_seconds == 0) {
        return 0;
    }
    double cycles = time / track->cycle_seconds + track->phase;
    return (cycles - floor(cycles)) * track->cycle_seconds;
}

static Vec track_point(const Track *track, double time)
{
    double seconds = track_cycle_time(track, time);
    for (int leg = 0; leg + 1 < track->point_count; leg++) {
        seconds -= wait_before_leg(track, leg);
        if (seconds <= 0) {
            return track->points[leg];
        }
        double duration = leg_seconds(track, leg);
        if (seconds < duration) {
            return vec_lerp(track->points[leg], track->points[leg + 1], seconds / duration);
        }
        seconds -= duration;
    }
    return track->points[0];
}

static Box platform_box(const Track *track, Vec top_centre)
{
    // Both sides are rounded alike, so that a mirrored level plays exactly as the mirror image.
    double half_width = track->size.x / 2;
    return (Box){vec(top_centre.x - half_width, top_centre.y),
                 vec(top_centre.x + half_width, top_centre.y + track->size.y)};
}

Box track_extent(const Track *track)
{
    Box extent = platform_box(track, track->points[0]);
    for (int i = 1; i < track->point_count; i++) {
        extent = box_union(extent, platform_box(track, track->points[i]));
    }
    return extent;
}

Platform platform_start(const Track *track)
{
    return (Platform){.box = platform_box(track, track_point(track, 0)), .one_way = track->one_way};
}

void platform_step(Platform *platform, const Track *track, double time)
{
    Box box = platform_box(track, track_point(track, time));
    platform->moved = vec_sub(box_centre(box), box_centre(platform->box));
    platform->box = box;
}
