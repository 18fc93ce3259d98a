// What the picture of a map of ours shows: its things, with the air that the player gets to above
// them, and no empty space beyond.
#include "../picture.h"
#include "level/shapes.h"
#include "output/level_svg.h"

#include <string.h>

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
static Box frame_of(const LevelReport *level)
{
    const Vec *route = level->route;
    Box bounds = level->file->level.bounds;
    Vec tile = level->file->level.grid.cell_size;
    Box frame = content_of(level->file);
    double highest = frame.min.y - max_of(box_size(frame).y / 2, 6 * tile.y);
    frame.min.y = clamp(top_of_area(&level->area), highest, frame.min.y);
    frame = box_grown_by(frame, tile);
    frame = (Box){box_nearest(bounds, frame.min), box_nearest(bounds, frame.max)};
    for (int i = 0; i < level->route_count; i++) {
        frame = box_union(frame, box_of_point(vec(route[i].x, max_of(route[i].y - 8, highest))));
    }
    return picture_whole_tiles(frame, tile);
}

static void draw_things(Picture *picture)
{
    const Level *level = &picture->level->file->level;
    svg_level(picture->out, level);
    for (int i = 0; picture->level->file->goal_edges && i < level->sets[BOXES_GOAL].count; i++) {
        svg_rect(picture->out, box_grown(level->sets[BOXES_GOAL].boxes[i], 4 / picture->scale),
                 svg_style_of(BOXES_GOAL)); // a side of the map is too thin to see
    }
}

// Only what this level has.
static void add_things_to_key(Picture *picture)
{
    const Level *level = picture->level->report->level;
    if (level->sets[BOXES_HAZARD].count || (level->grid.kinds & TILE_HAZARD) ||
        level->has_hazard_outlines) {
        picture_add_to_key(picture, svg_style_of(BOXES_HAZARD), "hazard");
    }
    if (level->sets[BOXES_ONE_WAY].count || (level->grid.kinds & TILE_ANY_ONE_WAY)) {
        picture_add_to_key(picture, svg_style_of(BOXES_ONE_WAY), "one-way");
    }
    if (level->track_count > 0) {
        picture_add_to_key(picture, SVG_PLATFORM, "platform");
    }
    if (level->walker_count > 0) {
        picture_add_to_key(picture, SVG_WALKER, "walker");
    }
    if (level->ball_count > 0) {
        picture_add_to_key(picture, SVG_BALL, "ball");
    }
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        if (BOX_KINDS[kind].effect != ACTS_AS_TERRAIN && level->sets[kind].count > 0) {
            picture_add_to_key(picture, svg_style_of(kind), BOX_KINDS[kind].name);
        }
    }
}

// Terrain hides a law's border, so that is drawn again on top, with its name where that fits.
static void draw_laws(const Picture *picture)
{
    const Level *level = &picture->level->file->level;
    const BoxSet *laws = &level->sets[BOXES_LAW];
    for (int i = 0; i < laws->count; i++) {
        const Law *law = level_thing(level, BOXES_LAW, i);
        Box box = {picture_on_page(picture, box_nearest(picture->frame, laws->boxes[i].min)),
                   picture_on_page(picture, box_nearest(picture->frame, laws->boxes[i].max))};
        box = box_grown(box, -1);
        Box tab = box_at(box.min.x, box.min.y, 6.4 * (double)strlen(law->name) + 10, 16);
        if (box_size(box).x > 0 && box_size(box).y > 0) {
            svg_rect(picture->out, box, "fill=\"none\" " SVG_LAW_BORDER);
        }
        if (*law->name && box_holds(box, tab)) {
            svg_rect(picture->out, tab, "fill=\"#e6d2f2\"");
            svg_text(picture->out, vec_add(tab.min, vec(5, 12)), "font-size=\"11\"", law->name);
        }
    }
}

const Scenery MAP_SCENERY = {frame_of, draw_things, add_things_to_key, draw_laws};
