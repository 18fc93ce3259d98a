#include "reach_map.h"

#include "body.h"
#include "file_out.h"
#include "heap.h"
#include "svg.h"
#include "things/track.h"

#include <stdlib.h>

#define REACHED "fill=\"#bfe8cf\""
#define SOLID "fill=\"#4b4470\""
#define ONE_WAY "fill=\"#b58a5a\""
#define HAZARD "fill=\"#e84f6b\""
#define GOAL ("fill=\"#ffc94d\" stroke=\"" SVG_INK "\"")
#define MOVING "fill=\"none\" stroke=\"#4b4470\" stroke-dasharray=\"3 3\""
#define PLAYER ("fill=\"#f28b3c\" stroke=\"" SVG_INK "\"")
#define CLOSEST "fill=\"none\" stroke=\"#c9345a\" stroke-width=\"3\""

// Neighbours in a row are joined, which keeps a large map's file small.
static void print_reached(FILE *out, const Field *field)
{
    for (int cell = 0; cell < field->columns * field->rows; cell++) {
        int first = cell;
        while (field->visits[cell] && (cell + 1) % field->columns != 0 && field->visits[cell + 1]) {
            cell++;
        }
        if (field->visits[first]) {
            svg_rect(out, box_union(field_box(field, first), field_box(field, cell)), REACHED);
        }
    }
}

static void print_tiles(FILE *out, const TileGrid *grid, unsigned flag, const char *style)
{
    for (int row = 0; row < grid->count[AXIS_Y]; row++) {
        for (int column = 0; column < grid->count[AXIS_X]; column++) {
            int first = column;
            while (tile_grid_at(grid, column, row) & flag) { // the grid's ring ends every run
                column++;
            }
            if (column > first) {
                Box run = box_union(tile_grid_box(grid, first, row),
                                    tile_grid_box(grid, column - 1, row));
                run.max.y = flag == TILE_ONE_WAY ? run.min.y + grid->cell_size.y / 4 : run.max.y;
                svg_rect(out, run, style);
            }
        }
    }
}

static void print_level(FILE *out, const Level *level)
{
    static const char *const STYLES[BOXES_COUNT] = {
        [BOXES_SOLID] = SOLID,
        [BOXES_ONE_WAY] = ONE_WAY,
        [BOXES_ONE_WAY_UP] = ONE_WAY,
        [BOXES_ONE_WAY_LEFT] = ONE_WAY,
        [BOXES_ONE_WAY_RIGHT] = ONE_WAY,
        [BOXES_HAZARD] = HAZARD,
        [BOXES_GOAL] = GOAL,
        [BOXES_SPRING] = "fill=\"#2a7fbf\"",
        [BOXES_ZONE] = "fill=\"#6ec3f0\" fill-opacity=\"0.25\"",
    };
    print_tiles(out, &level->grid, TILE_SOLID, SOLID);
    print_tiles(out, &level->grid, TILE_ONE_WAY, ONE_WAY);
    print_tiles(out, &level->grid, TILE_ANY_ONE_WAY & ~TILE_ONE_WAY, ONE_WAY);
    print_tiles(out, &level->grid, TILE_HAZARD, HAZARD);
    if (level->ground_y <= level->bounds.max.y) {
        svg_rect(out,
                 (Box){vec(level->bounds.min.x, level->ground_y),
                       vec(level->bounds.max.x, level->bounds.max.y + 2)},
                 SOLID);
    }
    for (int kind = 0; kind < BOXES_COUNT; kind++) {
        for (int i = 0; STYLES[kind] && i < level->sets[kind].count; i++) {
            svg_rect(out, level->sets[kind].boxes[i], STYLES[kind]);
        }
    }
    for (int i = 0; i < level->track_count; i++) {
        svg_rect(out, track_extent(&level->tracks[i]), MOVING);
    }
}

static void print_legend(FILE *out, Vec corner)
{
    static const char *const ENTRIES[][2] = {{REACHED, "reached"}, {PLAYER, "spawn"},
                                             {GOAL, "goal"},       {HAZARD, "hazard"},
                                             {MOVING, "platform"}, {CLOSEST, "closest"}};
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        svg_rect(out, box_at(corner.x + 90 * i, corner.y, 12, 12), ENTRIES[i][0]);
        svg_text(out, vec(corner.x + 90 * i + 17, corner.y + 11), "", ENTRIES[i][1]);
    }
}

bool reach_map_save(const char *path, const LevelFile *file, const BatchJob *job,
                    Problems *problems)
{
    enum { MOST_POINTS = 2048, MARGIN = 12, BAND = 26, LEAST_WIDTH = 540 };
    FileOut out;
    if (!file_out_open(&out, path, problems)) {
        return false;
    }
    Box bounds = file->level.bounds;
    Box view = box_grown(box_union(bounds, box_at(bounds.min.x, bounds.min.y - BAND, LEAST_WIDTH,
                                                  box_size(bounds).y + 2 * BAND)),
                         MARGIN);
    svg_open(out.stream, view);
    print_reached(out.stream, &job->finding.field);
    print_level(out.stream, &file->level);

    Body spawn = body_standing_at(file->level.spawn, tuning_player_size(&job->tuning));
    svg_rect(out.stream, body_box(&spawn), PLAYER);
    if (job->finding.verdict == VERDICT_BEATABLE) {
        Vec points[MOST_POINTS];
        int count =
            route_points(&file->level, &job->tuning, &job->finding.route, points, MOST_POINTS);
        svg_polyline(out.stream, points, count, "stroke=\"#d9661a\" stroke-width=\"2\"");
    } else {
        svg_rect(out.stream, box_grown(box_of_point(job->finding.closest), 10), CLOSEST);
    }

    char *heading = text_format("%s: %s", file->title, VERDICT_NAMES[job->finding.verdict]);
    svg_text(out.stream, vec(bounds.min.x, bounds.min.y - 12),
             "font-size=\"15\" font-weight=\"bold\"", heading);
    free(heading);
    print_legend(out.stream, vec(bounds.min.x, bounds.max.y + 14));
    svg_close(out.stream);
    return file_out_commit(&out, problems);
}
