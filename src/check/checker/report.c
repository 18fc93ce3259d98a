#include "report.h"

#include "hangtime/level_reach.h"
#include "level/zones.h"

Vec report_tile_at(const Report *report, Vec point)
{
    Vec size = report->level->grid.cell_size;
    return vec(floor(point.x / size.x), floor(point.y / size.y));
}

Vec report_tile_of_player(const Report *report, Vec centre, Direction down)
{
    Vec half = vec_scale(tuning_player_size(&report->question->tuning), 0.5);
    return report_tile_at(report, point_under_feet(report->level, centre, half, down));
}

Vec report_tile_of_jump(const Report *report, Vec centre)
{
    return report_tile_of_player(report, centre, zones_down_at(report->level, centre, false));
}

Vec report_tile_of_destination(const Report *report)
{
    const Blocked *blocked = &report->cause.blocked;
    return blocked->what == TO_PLACE || blocked->what == TO_PLATFORM
               ? report_tile_of_player(report, blocked->to, blocked->to_down)
               : report_tile_at(report, blocked->thing);
}

Vec report_tile_of_opening(const Report *report)
{
    return report_tile_at(report, report->cause.opening.inside);
}
