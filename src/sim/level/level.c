#include "level.h"

#include "heap.h"
#include "things/track.h"

#include <stdlib.h>

Level level_new(Vec top_left, Vec tile_size, int columns, int rows)
{
    return (Level){
        .bounds = box_at(top_left.x, top_left.y, columns * tile_size.x, rows * tile_size.y),
        .ground_y = INFINITY,
        .grid = tile_grid_new(top_left, tile_size, columns, rows),
    };
}

Level level_flat(void)
{
    Level level = level_new(vec(0, 0), vec(16, 16), 0, 0);
    level.bounds = (Box){vec(-INFINITY, -INFINITY), vec(INFINITY, INFINITY)};
    level.ground_y = 0;
    return level;
}

void level_add_thing(Level *level, BoxKind kind, Box box, const void *data)
{
    box_set_add_with(&level->sets[kind], box, data, BOX_KINDS[kind].data_size);
}

// Of a one-way outline, only the edges that face what it stops are kept.
static void add_edge(Level *level, Vec from, Vec to, double side, unsigned flag)
{
    Vec run = vec_sub(to, from);
    double length = sqrt(vec_dot(run, run));
    Vec normal = vec(side * run.y / length, -side * run.x / length);
    if (length > SKIN && (!(flag & TILE_ANY_ONE_WAY) ||
                          vec_dot(normal, HEADINGS[one_way_direction(flag)].unit) < 0)) {
        int count = level->sets[BOXES_EDGE].count;
        *APPEND(level->edges, count) = (Edge){from, to, normal, flag};
        box_set_add(&level->sets[BOXES_EDGE], box_union(box_of_point(from), box_of_point(to)));
    }
}

void level_add_outline(Level *level, const Vec *points, int count, bool closed, unsigned flag)
{
    // The sign of its area says which way round a polygon goes, and so which side is its outside.
    Box box = box_nowhere();
    double area = 0;
    for (int i = 0; i < count; i++) {
        Vec from = vec_sub(points[i], points[0]);
        Vec to = vec_sub(points[(i + 1) % count], points[0]);
        area += from.x * to.y - to.x * from.y;
        box = box_union(box, box_of_point(points[i]));
    }
    closed = closed && fabs(area) > SKIN;
    Outline outline = {level->sets[BOXES_EDGE].count, 0, flag, closed};
    for (int i = 0; i < (closed ? count : count - 1); i++) {
        add_edge(level, points[i], points[(i + 1) % count], closed ? sign_of(area) : 1, flag);
        if (!closed) {
            add_edge(level, points[i], points[i + 1], -1, flag);
        }
    }
    outline.edge_count = level->sets[BOXES_EDGE].count - outline.first_edge;
    if (outline.edge_count > 0) {
        level->has_hazard_outlines |= flag == TILE_HAZARD;
        int outlines = level->sets[BOXES_OUTLINE].count;
        *APPEND(level->outlines, outlines) = outline;
        box_set_add(&level->sets[BOXES_OUTLINE], box);
    }
}

bool level_has_edge_in(const Level *level, Box area)
{
    return box_set_find(&level->sets[BOXES_EDGE], area) >= 0;
}

void level_add_track(Level *level, Track track, const Vec *points, int point_count, bool loop)
{
    track.points = NULL;
    track.point_count = 0;
    track.turn_point = loop ? 0 : point_count - 1;
    for (int i = 0; i < point_count; i++) {
        *APPEND(track.points, track.point_count) = points[i];
    }
    for (int i = loop ? 0 : point_count - 2; i >= 0; i--) {
        *APPEND(track.points, track.point_count) = points[i];
    }
    *APPEND(level->tracks, level->track_count) = track;
}

// A move passes along an edge that lies in its line, unless that edge is the end of an open line.
static void sort_edges(Level *level, Direction direction)
{
    BoxSet *set = &level->stopping[direction];
    for (int o = 0; o < level->sets[BOXES_OUTLINE].count; o++) {
        const Outline *outline = &level->outlines[o];
        for (int i = outline->first_edge; i < outline->first_edge + outline->edge_count; i++) {
            double facing = vec_dot(level->edges[i].normal, HEADINGS[direction].unit);
            if (outline->flag != TILE_HAZARD && (facing < 0 || (facing == 0 && !outline->closed))) {
                box_set_add_with(set, level->sets[BOXES_EDGE].boxes[i], &level->edges[i],
                                 sizeof(Edge));
            }
        }
    }
    box_set_index(set);
}

void level_finish(Level *level)
{
    box_set_index(&level->sets[BOXES_LADDER]);
    level_add_ladder_tops(level);
    for (int kind = 0; kind < BOXES_COUNT; kind++) {
        if (kind != BOXES_LADDER) {
            box_set_index(&level->sets[kind]);
        }
    }
    int others = level->sets[BOXES_SOLID].count + level->track_count;
    for (Direction direction = 0; direction <= DIRECTION_RIGHT; direction++) {
        sort_edges(level, direction);
        others += level->sets[one_way_stopping(direction).boxes].count;
    }
    level->has_blocking_boxes = others > 0;
    level_find_quiet(level);
    outside_find(level);
    for (int i = 0; i < level->track_count; i++) {
        level->tracks[i].cycle_seconds = track_cycle_seconds(&level->tracks[i]);
    }
}

static void forget_sorted_edges(Level *level)
{
    for (int i = 0; i < COUNT_OF(level->stopping); i++) {
        box_set_free(&level->stopping[i]);
    }
}

void level_reopen(Level *level)
{
    level_remove_ladder_tops(level);
    forget_sorted_edges(level);
}

void level_set_tile(Level *level, int column, int row, unsigned flags)
{
    unsigned changes = tile_grid_at(&level->grid, column, row) ^ flags;
    Box cell = tile_grid_box(&level->grid, column, row);
    level_set_tile_and_tops(level, column, row, flags);
    if (changes & TILE_HAZARD) {
        level_find_quiet_near(level, cell);
    }
    if (changes & (TILE_SOLID | TILE_HAZARD)) {
        outside_mend_near(level, cell);
    }
}

void level_free(Level *level)
{
    tile_grid_free(&level->grid);
    for (int kind = 0; kind < BOXES_COUNT; kind++) {
        box_set_free(&level->sets[kind]);
    }
    for (int i = 0; i < level->track_count; i++) {
        free(level->tracks[i].points);
    }
    forget_sorted_edges(level);
    box_set_free(&level->areas);
    outside_free(&level->outside);
    free(level->busy);
    free(level->outlines);
    free(level->edges);
    free(level->tracks);
    free(level->walkers);
    free(level->balls);
    *level = (Level){0};
}
