#include "report.h"

#include "heap.h"
#include "level/zones.h"

double report_slack_ms(const Report *report)
{
    return report->slack.found ? round(report->slack.seconds * 1e4) / 10 : 0;
}

Box report_lost_coin(const Report *report, int index)
{
    int coin = 0;
    while (report->reach.coins[coin] != COIN_UNREACHED || index-- > 0) {
        coin++;
    }
    return report->level->sets[BOXES_COIN].boxes[coin];
}

Vec report_tile_at(const Report *report, Vec point)
{
    Vec size = report->level->grid.cell_size;
    return vec(floor(point.x / size.x), floor(point.y / size.y));
}

// A box can stand on a ledge with its middle over the drop. The tile to name is the ledge's.
static Vec onto_ledge(Vec centre, Direction down, const Level *level, Vec half)
{
    const Heading *heading = &HEADINGS[down];
    Terrain terrain = terrain_of(level, NULL);
    double side = half.on[axis_across(heading->axis)];
    half.on[axis_across(heading->axis)] = 2 * SKIN;
    const double shifts[] = {0, side - 0.001, 0.001 - side, side + 0.1, -side - 0.1};
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        Vec shifted = vec_add(centre, floor_frame(down, shifts[i], 0));
        if (terrain_within(&terrain, box_grown_by(box_of_point(shifted), half), heading->axis,
                           heading->sign, 0.1)) {
            return shifted;
        }
    }
    return centre;
}

Vec report_tile_of_player(const Report *report, Vec centre, Direction down)
{
    Vec half = vec_scale(tuning_player_size(&report->question->tuning), 0.5);
    Vec to_feet = floor_frame(down, 0, half.on[HEADINGS[down].axis] + 0.01);
    return report_tile_at(report, vec_add(onto_ledge(centre, down, report->level, half), to_feet));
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
