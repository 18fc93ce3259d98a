#include "level_svg.h"

#include "heap.h"
#include "things/walker.h"

#include <stdlib.h>

#define LADDER "stroke=\"#8a6d1f\" stroke-width=\"1.5\""
#define TRACK "stroke=\"#4b4470\" stroke-dasharray=\"2 3\""

enum { ONE_WAY_DEPTH = 4, RUNG_PX = 5 };

static void draw_ladder(FILE *out, Box box)
{
    box = box_grown_by(box, vec(-box_size(box).x / 6, 0));
    svg_line(out, box.min, vec(box.min.x, box.max.y), LADDER);
    svg_line(out, vec(box.max.x, box.min.y), box.max, LADDER);
    int rungs = (int)clamp(box_size(box).y / RUNG_PX, 1, 1000);
    for (int i = 0; i < rungs; i++) {
        double y = box.min.y + (i + 0.5) * box_size(box).y / rungs;
        svg_line(out, vec(box.min.x, y), vec(box.max.x, y), LADDER);
    }
}

// A one-way is drawn as the face that stops the player.
static void draw_terrain(FILE *out, Box box, unsigned flag)
{
    for (Direction direction = DIRECTION_DOWN; direction <= DIRECTION_RIGHT; direction++) {
        if (flag == one_way_stopping(direction).tile) {
            svg_rect(out, box_face(box, direction, ONE_WAY_DEPTH), SVG_ONE_WAY);
        }
    }
    if (flag == TILE_LADDER) {
        draw_ladder(out, box);
    } else if (flag == TILE_SOLID || flag == TILE_HAZARD) {
        svg_rect(out, box, flag == TILE_SOLID ? SVG_SOLID : SVG_HAZARD);
    }
}

// Neighbours in a row are joined where that looks the same, which keeps a large map's file small.
static void draw_tiles(FILE *out, const TileGrid *grid, unsigned flag)
{
    bool joins = !(flag & (TILE_LADDER | TILE_ONE_WAY_LEFT | TILE_ONE_WAY_RIGHT));
    for (int row = 0; (grid->kinds & flag) && row < grid->count[AXIS_Y]; row++) {
        for (int column = 0; column < grid->count[AXIS_X]; column++) {
            if (!(tile_grid_at(grid, column, row) & flag)) {
                continue;
            }
            Box first = tile_grid_box(grid, column, row);
            while (joins && (tile_grid_at(grid, column + 1, row) & flag)) { // the ring ends a run
                column++;
            }
            draw_terrain(out, box_union(first, tile_grid_box(grid, column, row)), flag);
        }
    }
}

static void draw_outline(FILE *out, const Outline *outline, const Edge *edges)
{
    const Edge *own = edges + outline->first_edge;
    if (outline->closed && !(outline->flag & TILE_ANY_ONE_WAY)) {
        Vec *points = heap_alloc((size_t)outline->edge_count, sizeof *points);
        for (int i = 0; i < outline->edge_count; i++) {
            points[i] = own[i].from;
        }
        svg_polygon(out, points, outline->edge_count,
                    outline->flag == TILE_SOLID ? SVG_SOLID : SVG_HAZARD);
        free(points);
        return;
    }
    const char *style = outline->flag == TILE_SOLID    ? "stroke=\"#4b4470\" stroke-width=\"3\""
                        : outline->flag == TILE_HAZARD ? "stroke=\"#e84f6b\" stroke-width=\"3\""
                                                       : "stroke=\"#b58a5a\" stroke-width=\"3\"";
    for (int i = 0; i < outline->edge_count; i++) {
        svg_line(out, own[i].from, own[i].to, style);
    }
}

static void draw_set(FILE *out, const BoxSet *set, const char *style)
{
    for (int i = 0; i < set->count; i++) {
        svg_rect(out, set->boxes[i], style);
    }
}

static void draw_movers(FILE *out, const Level *level)
{
    for (const Track *track = level->tracks; track < level->tracks + level->track_count; track++) {
        for (int i = 1; i < track->point_count; i++) {
            if (track->turn_point == 0 || i <= track->turn_point) {
                svg_line(out, track->points[i - 1], track->points[i], TRACK);
            }
        }
        Vec top = track->points[0];
        svg_rect(out, box_at(top.x - track->size.x / 2, top.y, track->size.x, track->size.y),
                 SVG_PLATFORM);
    }
    for (int i = 0; i < level->walker_count; i++) {
        Body body = body_standing_at(level->walkers[i].feet, vec(WALKER_SIZE, WALKER_SIZE));
        svg_rect(out, body_box(&body), SVG_WALKER);
    }
}

void svg_level(FILE *out, const Level *level)
{
    static const struct {
        unsigned flag;
        BoxKind boxes;
    } TERRAIN[] = {{TILE_LADDER, BOXES_LADDER},
                   {TILE_HAZARD, BOXES_HAZARD},
                   {TILE_ONE_WAY, BOXES_ONE_WAY},
                   {TILE_ONE_WAY_UP, BOXES_ONE_WAY_UP},
                   {TILE_ONE_WAY_LEFT, BOXES_ONE_WAY_LEFT},
                   {TILE_ONE_WAY_RIGHT, BOXES_ONE_WAY_RIGHT},
                   {TILE_SOLID, BOXES_SOLID}};
    draw_set(out, &level->sets[BOXES_ZONE], SVG_ZONE);
    fputs("<g shape-rendering=\"crispEdges\">\n", out); // or seams show between the rows
    for (int kind = 0; kind < COUNT_OF(TERRAIN); kind++) {
        const BoxSet *set = &level->sets[TERRAIN[kind].boxes];
        draw_tiles(out, &level->grid, TERRAIN[kind].flag);
        for (int i = 0; i < set->count; i++) {
            draw_terrain(out, set->boxes[i], TERRAIN[kind].flag);
        }
    }
    fputs("</g>\n", out);
    for (int i = 0; i < level->sets[BOXES_OUTLINE].count; i++) {
        draw_outline(out, &level->outlines[i], level->edges);
    }
    if (level->ground_y <= level->bounds.max.y) {
        svg_rect(out,
                 (Box){vec(level->bounds.min.x, level->ground_y),
                       vec(level->bounds.max.x, level->bounds.max.y + 2)},
                 SVG_SOLID);
    }
    draw_set(out, &level->sets[BOXES_SPRING], SVG_SPRING);
    draw_set(out, &level->sets[BOXES_CHECKPOINT], SVG_CHECKPOINT);
    draw_set(out, &level->sets[BOXES_GOAL], SVG_GOAL);
    draw_set(out, &level->sets[BOXES_COIN], SVG_COIN);
    draw_movers(out, level);
}
