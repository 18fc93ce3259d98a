#include "bare_terrain.h"

#include "level/shapes.h"
#include "level/terrain.h"

enum { CELL = 16, PLANK_PX = 5, MOST_CROSSINGS = 64 };

static void draw_ladder(const Canvas *canvas, const View *view, Box box)
{
    SDL_Rect rect = view_rect(view, box);
    int step = SDL_max((int)lround(view->sprite_px * view->zoom), 1);
    int inset = rect.w / 8;
    // Rungs are counted from the world's origin, so that they run on from one tile to the next.
    int origin = view_coordinate(view, AXIS_Y, 0);
    for (int y = SDL_max(rect.y, -step); y < SDL_min(rect.y + rect.h, view->height); y++) {
        int row = ((y - origin) % (8 * step) + 8 * step) / step % 8;
        if (row >= 1 && row <= 4) {
            canvas_fill(canvas, (SDL_Rect){rect.x + inset, y, rect.w - 2 * inset, 1},
                        row == 1 || row == 4 ? INK : SAND);
        }
    }
    int rails[] = {rect.x + inset - step, rect.x + rect.w - inset - 3 * step};
    for (int i = 0; i < 2; i++) {
        canvas_fill(canvas, (SDL_Rect){rails[i], rect.y, 4 * step, rect.h}, INK);
        canvas_fill(canvas, (SDL_Rect){rails[i] + step, rect.y, 2 * step, rect.h}, SAND);
    }
}

// Along the side of `box` that stops what moves toward `stopped`.
static void draw_plank(const Canvas *canvas, const View *view, Box box, Direction stopped)
{
    SDL_Rect rect = view_rect(view, box);
    if (stopped == DIRECTION_DOWN) {
        canvas_sprite_tiled(canvas, THING(ROW_ODDS, ODD_PLANK),
                            (SDL_Rect){rect.x, rect.y, rect.w, CELL});
        return;
    }
    rect = view_rect(view, box_face(box, stopped, PLANK_PX / view->zoom));
    canvas_fill(canvas, rect, SAND);
    canvas_fill(canvas, view_rect(view, box_face(box, stopped, 2 / view->zoom)), CREAM);
    canvas_outline(canvas, rect, INK);
}

// Everything but solid, which is drawn in two ways.
static void draw_fitting(const Canvas *canvas, const View *view, Box box, unsigned tile)
{
    if (tile == TILE_LADDER) {
        draw_ladder(canvas, view, box);
    } else if (tile & TILE_ANY_ONE_WAY) {
        draw_plank(canvas, view, box, one_way_direction(tile));
    } else if (tile == TILE_HAZARD) {
        SDL_Rect rect = view_rect(view, box);
        int height = (rect.h + CELL - 1) / CELL * CELL;
        canvas_sprite_tiled(canvas, THING(ROW_ODDS, ODD_SPIKES),
                            (SDL_Rect){rect.x, rect.y + rect.h - height, rect.w, height});
    }
}

// The sides of a shape, from its corners or else from a level's edges.
typedef struct {
    const Vec *points;
    const Edge *edges;
    int count;
    bool closed;
    Box box;
    unsigned flag;
} OutlineSides;

static Edge side_of(const OutlineSides *outline, int index)
{
    return outline->edges
               ? outline->edges[index]
               : (Edge){outline->points[index], outline->points[(index + 1) % outline->count]};
}

// Row by row, between each pair of the sides that cross the row.
static void fill_outline(const Canvas *canvas, const View *view, const OutlineSides *outline,
                         SDL_Color colour)
{
    SDL_Rect rect = view_rect(view, outline->box);
    for (int y = SDL_max(rect.y, 0); y < SDL_min(rect.y + rect.h, view->height); y++) {
        int crossings[MOST_CROSSINGS];
        int count = 0;
        for (int i = 0; i < outline->count && count < MOST_CROSSINGS; i++) {
            SDL_Point from = view_point(view, side_of(outline, i).from);
            SDL_Point to = view_point(view, side_of(outline, i).to);
            if ((from.y <= y) != (to.y <= y)) {
                int x =
                    from.x + (int)lround((y + 0.5 - from.y) * (to.x - from.x) / (to.y - from.y));
                int at = count++;
                for (; at > 0 && crossings[at - 1] > x; at--) {
                    crossings[at] = crossings[at - 1];
                }
                crossings[at] = x;
            }
        }
        for (int i = 0; i + 1 < count; i += 2) {
            canvas_fill(canvas, (SDL_Rect){crossings[i], y, crossings[i + 1] - crossings[i], 1},
                        colour);
        }
    }
}

// A band of one colour a pixel, which hangs below a line, or to the right of a steep one.
static void draw_band(const Canvas *canvas, const View *view, Edge side, const SDL_Color *colours,
                      int count)
{
    SDL_Point from = view_point(view, side.from);
    SDL_Point to = view_point(view, side.to);
    int steep = abs(to.y - from.y) > abs(to.x - from.x) + 1;
    for (int i = 0; i < count; i++) {
        SDL_Point by = {steep * (i - count / 2), !steep * i};
        canvas_line(canvas, (SDL_Point){from.x + by.x, from.y + by.y},
                    (SDL_Point){to.x + by.x, to.y + by.y}, colours[i]);
    }
}

static bool is_solid_at(const Level *level, Vec point)
{
    Terrain terrain = terrain_of(level, NULL);
    return terrain_overlaps(&terrain, box_grown(box_of_point(point), 0.1));
}

// A rim goes only where solid meets air, so that tiles and slopes join into one shape.
static void draw_rim(const Canvas *canvas, const View *view, const Level *level, Edge side)
{
    Vec along = vec_sub(side.to, side.from);
    Vec out = vec_scale(vec(along.y, -along.x), 0.5 / max_of(hypot(along.x, along.y), SKIN));
    Vec middle = vec_lerp(side.from, side.to, 0.5);
    if (!is_solid_at(level, vec_add(middle, out)) || !is_solid_at(level, vec_sub(middle, out))) {
        draw_band(canvas, view, side, (SDL_Color[]){MIST, HAZE}, 2);
    }
}

static void draw_outline(const Canvas *canvas, const View *view, const Level *level,
                         const OutlineSides *outline)
{
    if (!box_overlaps(box_grown(outline->box, PLANK_PX / view->zoom), view_box(view))) {
        return;
    }
    if (outline->closed && !(outline->flag & TILE_ANY_ONE_WAY)) {
        fill_outline(canvas, view, outline,
                     outline->flag == TILE_SOLID ? SLATE : with_alpha(ROSE, 0.6));
    }
    for (int i = 0; i < outline->count - (outline->points && !outline->closed); i++) {
        Edge side = side_of(outline, i);
        if (outline->flag == TILE_SOLID) {
            draw_rim(canvas, view, level, side);
        } else if (outline->flag == TILE_HAZARD) {
            draw_band(canvas, view, side, (SDL_Color[]){ROSE, ROSE}, 2);
        } else {
            draw_band(canvas, view, side, (SDL_Color[]){INK, CREAM, SAND, SAND, INK}, PLANK_PX);
        }
    }
}

void draw_bare_terrain(const Canvas *canvas, const View *view, const LevelFile *file)
{
    Box seen = box_grown(view_box(view), CELL / view->zoom);
    for (const Block *block = file->blocks; block < file->blocks + file->block_count; block++) {
        if (block->flag == TILE_SOLID) {
            canvas_sprite_tiled(canvas, THING(ROW_ODDS, ODD_BLOCK), view_rect(view, block->box));
        } else if (box_overlaps(block->box, seen)) {
            draw_fitting(canvas, view, block->box, block->flag);
        }
    }
    for (int i = 0; i < file->outline_count; i++) {
        const BareOutline *bare = &file->outlines[i];
        draw_outline(canvas, view, &file->level,
                     &(OutlineSides){bare->points, NULL, bare->point_count, bare->closed, bare->box,
                                     bare->flag});
    }
}

static void draw_solid_box(const Canvas *canvas, const View *view, const Level *level, Box box)
{
    canvas_fill(canvas, view_rect(view, box), SLATE);
    for (Direction inward = 0; inward <= DIRECTION_RIGHT; inward++) {
        Vec beyond = vec_sub(box_centre(box_face(box, inward, 1)), HEADINGS[inward].unit);
        if (!is_solid_at(level, beyond)) {
            canvas_fill(canvas, view_rect(view, box_face(box, inward, 2 / view->zoom)), HAZE);
            canvas_fill(canvas, view_rect(view, box_face(box, inward, 1 / view->zoom)), MIST);
        }
    }
}

typedef struct {
    const Canvas *canvas;
    const View *view;
    const Level *level;
} TerrainPainter;

static void draw_shape(const LevelShape *shape, void *context)
{
    const TerrainPainter *painter = context;
    if (shape->edges) {
        draw_outline(painter->canvas, painter->view, painter->level,
                     &(OutlineSides){NULL, shape->edges, shape->edge_count, shape->closed,
                                     shape->box, shape->tile});
    } else if (shape->tile == TILE_SOLID) {
        draw_solid_box(painter->canvas, painter->view, painter->level, shape->box);
    } else {
        draw_fitting(painter->canvas, painter->view, shape->box, shape->tile);
    }
}

void draw_all_terrain(const Canvas *canvas, const View *view, const Level *level)
{
    Box seen = box_grown(view_box(view), PLANK_PX / view->zoom);
    TerrainPainter painter = {canvas, view, level};
    level_visit_shapes(level, (ShapeVisitor){seen, false, draw_shape, &painter});
}
