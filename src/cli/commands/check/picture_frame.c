#include "picture_frame.h"

#include "level/shapes.h"

enum { LEAST_TILE_PX = 16, MOST_TILE_PX = 32, TALLEST_ENLARGED_PX = 640 };

typedef struct {
    const LevelFile *file;
    Box box;
} Content;

// A zone, a law or a goal that is a side of the map says nothing of where the level is.
static void add_shape(const LevelShape *shape, void *context)
{
    Content *content = context;
    Box box = shape->box;
    if (shape->kind == BOXES_GOAL && content->file->goal_edges) {
        box = box_of_point(box_nearest(box, content->file->level.spawn));
    }
    if (BOX_KINDS[shape->kind].effect != ACTS_INSIDE) {
        content->box = box_union(content->box, box);
    }
}

static Box content_of(const LevelFile *file)
{
    const Level *level = &file->level;
    Content content = {file, box_of_point(level->spawn)};
    level_visit_shapes(level, (ShapeVisitor){level->bounds, true, add_shape, &content});
    Box box = content.box;
    for (const Track *track = level->tracks; track < level->tracks + level->track_count; track++) {
        for (int i = 0; i < track->point_count; i++) {
            box = box_union(box, box_grown_by(box_of_point(track->points[i]), track->size));
        }
    }
    for (int i = 0; i < level->ball_count; i++) {
        box = box_union(box, box_grown(box_of_point(level->balls[i].feet), level->balls[i].size));
    }
    return box;
}

static double top_of_area(const ReachedArea *area)
{
    for (int cell = 0; cell < area->columns * area->rows; cell++) {
        if (area->cells[cell]) {
            int row = cell / area->columns;
            return area->origin.y + row * area->cell_px;
        }
    }
    return INFINITY;
}

// A high flight may add at most half as much again, or the level would be lost under it.
Box picture_frame(const LevelReport *level, const Vec *route, int count)
{
    Box bounds = level->file->level.bounds;
    Vec tile = level->file->level.grid.cell_size;
    Box frame = content_of(level->file);
    double highest = frame.min.y - max_of(box_size(frame).y / 2, 6 * tile.y);
    frame.min.y = clamp(top_of_area(&level->area), highest, frame.min.y);
    frame = box_grown_by(frame, tile);
    frame = (Box){box_nearest(bounds, frame.min), box_nearest(bounds, frame.max)};
    for (int i = 0; i < count; i++) {
        frame = box_union(frame, box_of_point(vec(route[i].x, max_of(route[i].y - 8, highest))));
    }
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        frame.min.on[axis] = floor(frame.min.on[axis] / tile.on[axis]) * tile.on[axis];
        frame.max.on[axis] = ceil(frame.max.on[axis] / tile.on[axis]) * tile.on[axis];
    }
    return frame;
}

// A tile is a whole number of pixels, so that its edges are sharp.
double picture_scale(const Level *level, Box frame, double least_width)
{
    double tile = level->grid.cell_size.x;
    Vec size = box_size(frame);
    double to_fill = min_of(least_width / size.x, TALLEST_ENLARGED_PX / size.y);
    return max_of(floor(to_fill * tile), round(clamp(tile, LEAST_TILE_PX, MOST_TILE_PX))) / tile;
}
