// The boxes that the simulation really uses.
#include "overlay.h"

#include "bits.h"
#include "draw/bare_terrain.h"
#include "things/creatures.h"
#include "things/hazard.h"

static void draw_box(const Canvas *canvas, const View *view, Box box, SDL_Color colour)
{
    if (box_overlaps(box, view_box(view))) {
        canvas_outline(canvas, view_rect(view, box), colour);
    }
}

static void draw_terrain(const Canvas *canvas, const View *view, Box box, unsigned flags,
                         Vec player_size)
{
    if (flags & TILE_SOLID) {
        draw_box(canvas, view, box, with_alpha(CREAM, 0.3));
    }
    for (Direction direction = 0; direction <= DIRECTION_RIGHT; direction++) {
        if (flags & one_way_stopping(direction).tile) {
            draw_box(canvas, view, box_face(box, direction, 2), SKY);
        }
    }
    if (flags & TILE_LADDER) {
        draw_box(canvas, view, box, GINGER);
    }
    if (flags & TILE_HAZARD) {
        draw_box(canvas, view, hazard_hurting_box(box, player_size), ROSE);
    }
}

static void draw_edge(const Canvas *canvas, const View *view, const Edge *edge)
{
    SDL_Color passable = edge->flag == TILE_HAZARD ? ROSE : SKY;
    canvas_line(canvas, view_point(view, edge->from), view_point(view, edge->to),
                edge->flag == TILE_SOLID ? with_alpha(CREAM, 0.8) : passable);
}

static void draw_fixed(const Canvas *canvas, const View *view, const Level *level, Vec player_size)
{
    CellRange cells = tile_grid_under(&level->grid, view_box(view));
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            draw_terrain(canvas, view, tile_grid_box(&level->grid, column, row),
                         tile_grid_at(&level->grid, column, row), player_size);
        }
    }
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        Nearby nearby = box_set_near(&level->sets[kind], view_box(view));
        for (int i = 0; i < nearby.count; i++) {
            Box box = level->sets[kind].boxes[nearby.index[i]];
            if (terrain_flag_of(kind)) {
                draw_terrain(canvas, view, box, terrain_flag_of(kind), player_size);
            } else if (kind == BOXES_EDGE) {
                draw_edge(canvas, view, &level->edges[nearby.index[i]]);
            } else if (kind != BOXES_OUTLINE) {
                draw_box(canvas, view, box, GOLD);
            }
        }
    }
}

void draw_hit_boxes(const Canvas *canvas, const View *view, const Frame *frame)
{
    const Level *level = &frame->file->level;
    const World *world = frame->world;
    draw_fixed(canvas, view, level, body_size(&world->player.body));
    for (int i = 0; i < level->track_count; i++) {
        draw_box(canvas, view, world->movers.platforms[i].box, SKY);
    }
    for (int i = 0; i < level->walker_count; i++) {
        const Walker *walker = &world->movers.walkers[i];
        if (!walker->gone && !bits_have(world->player.stomped, i)) {
            draw_box(canvas, view, body_box(&walker->body), GOLD);
            draw_box(canvas, view,
                     creature_hurting_box(box_of_point(walker->body.position), &walker->body),
                     ROSE);
        }
    }
    for (int i = 0; i < level->ball_count; i++) {
        const Ball *ball = &world->movers.balls[i];
        if (!ball->gone) {
            draw_box(canvas, view, creature_hurting_box(ball->path, &ball->body), ROSE);
        }
    }
    draw_box(canvas, view, body_box(&world->player.body), MINT);
}
