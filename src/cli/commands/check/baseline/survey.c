#include "survey.h"

#include "heap.h"
#include "level/shapes.h"

enum { PROBES_A_TILE = 4 };

// As in report_tile_of_player: a surface belongs to the tile that is this far under it.
static const double UNDER_FEET_PX = 0.01;

// Under a diagonal, the player stands on a floor or a ceiling.
static Direction floor_direction(Direction down)
{
    return direction_toward(HEADINGS[down].axis, HEADINGS[down].sign);
}

// One bit for each Direction.
static unsigned gravities_of(const Level *level)
{
    unsigned gravities = 1U << DIRECTION_DOWN;
    for (int i = 0; i < level->sets[BOXES_ZONE].count; i++) {
        gravities |= 1U << floor_direction(*(const Direction *)level_thing(level, BOXES_ZONE, i));
    }
    for (int i = 0; i < level->sets[BOXES_LAW].count; i++) {
        const Law *law = level_thing(level, BOXES_LAW, i);
        gravities |= (unsigned)law->turns_gravity << floor_direction(law->down);
    }
    return gravities;
}

static void note_cover(const LevelShape *shape, void *covered)
{
    *(bool *)covered |=
        shape->tile == TILE_HAZARD || shape->kind == BOXES_SPRING || shape->kind == BOXES_GOAL;
}

// Drops thin probes through the tile, side by side. Ground under a hazard, a spring or a goal is no
// ledge: whoever put that there did not mean it to be stood on.
static bool is_ledge(const Spot *spot, const Level *level)
{
    const Heading *heading = &HEADINGS[spot->down];
    Terrain terrain = terrain_of(level, NULL);
    Box tile = spot_box(spot, level->grid.cell_size);
    Axis along = spot_axis(spot);
    double width = box_size(tile).on[along] / PROBES_A_TILE;
    double depth = box_size(tile).on[heading->axis];
    Box probe = box_moved(box_face(tile, spot->down, UNDER_FEET_PX),
                          vec_scale(heading->unit, -2 * UNDER_FEET_PX));
    bool has_ground = false;
    bool covered = false;
    for (int i = 0; i < PROBES_A_TILE; i++) {
        probe.min.on[along] = tile.min.on[along] + i * width;
        probe.max.on[along] = probe.min.on[along] + width;
        double drop = terrain_overlaps(&terrain, probe)
                          ? INFINITY
                          : terrain_room(&terrain, &probe, heading->axis, heading->sign, depth);
        if (drop < depth) {
            has_ground = true;
            Box landed = box_moved(probe, vec_scale(heading->unit, drop - UNDER_FEET_PX));
            if (i > 0 && i + 1 < PROBES_A_TILE) { // what only overhangs an end leaves room
                level_visit_shapes(level, (ShapeVisitor){landed, false, note_cover, &covered});
            }
        }
    }
    return has_ground && !covered;
}

// The ground may lie just outside the map.
static void add_ledges(LevelRecord *record, const Level *level, Direction down)
{
    Spot first = spot_at(SPOT_LEDGE, level->bounds.min, level->grid.cell_size);
    Spot last = spot_at(SPOT_LEDGE, level->bounds.max, level->grid.cell_size);
    for (int32_t row = first.tile[AXIS_Y] - 1; row <= last.tile[AXIS_Y]; row++) {
        for (int32_t column = first.tile[AXIS_X] - 1; column <= last.tile[AXIS_X]; column++) {
            Spot spot = {{column, row}, SPOT_LEDGE, (uint8_t)down};
            if (is_ledge(&spot, level)) {
                *APPEND(record->spots, record->spot_count) = spot;
            }
        }
    }
}

LevelRecord survey_level(const Level *level)
{
    LevelRecord record = {0};
    *APPEND(record.spots, record.spot_count) =
        spot_at(SPOT_START, vec(level->spawn.x, level->spawn.y - 1), level->grid.cell_size);
    for (int i = 0; i < level->sets[BOXES_GOAL].count; i++) {
        *APPEND(record.spots, record.spot_count) =
            spot_at(SPOT_GOAL, box_centre(level->sets[BOXES_GOAL].boxes[i]), level->grid.cell_size);
    }
    for (int i = 0; i < level->sets[BOXES_COIN].count; i++) {
        Spot coin =
            spot_at(SPOT_COIN, box_centre(level->sets[BOXES_COIN].boxes[i]), level->grid.cell_size);
        coin.source = i;
        *APPEND(record.spots, record.spot_count) = coin;
    }
    unsigned gravities = gravities_of(level);
    for (Direction down = 0; down < DIRECTION_COUNT; down++) {
        if (gravities >> down & 1) {
            add_ledges(&record, level, down);
        }
    }
    record_sort(&record);
    return record;
}

int survey_find_place(const LevelRecord *record, const Place *place, const Report *report)
{
    Vec tile = report_tile_of_player(report, place->centre, place->down);
    Spot like = {
        {(int32_t)tile.x, (int32_t)tile.y}, SPOT_LEDGE, (uint8_t)floor_direction(place->down)};
    return record_find(record, like);
}

void survey_mark_reached(LevelRecord *record, const Report *report)
{
    const Reach *reach = &report->reach;
    record->verdict = !report->has.verdict         ? RECORDED_NO_GOAL
                      : report_is_beatable(report) ? RECORDED_BEATABLE
                                                   : RECORDED_NOT_FOUND;
    for (Spot *spot = record->spots; spot < record->spots + record->spot_count; spot++) {
        spot->reached = spot->kind == SPOT_COIN && spot->source < reach->coin_count &&
                        reach->coins[spot->source] == COIN_REACHED;
    }
    for (const Place *place = reach->places; place < reach->places + reach->place_count; place++) {
        int found = survey_find_place(record, place, report);
        if (found >= 0) {
            record->spots[found].reached = true;
        }
    }
    record_sort(record);
}
