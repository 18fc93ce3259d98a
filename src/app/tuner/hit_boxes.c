#include "hit_boxes.h"

#include "bits.h"
#include "level/shapes.h"
#include "things/creatures.h"
#include "things/hazard.h"

static void draw_box(const Canvas *canvas, const View *view, Box box, SDL_Color colour)
{
    if (box_overlaps(box, view_box(view))) {
        canvas_outline(canvas, view_rect(view, box), colour);
    }
}

typedef struct {
    const Canvas *canvas;
    const View *view;
    Vec player_size;
} HitBoxPainter;

static void draw_shape(const LevelShape *shape, void *context)
{
    const HitBoxPainter *painter = context;
    const View *view = painter->view;
    SDL_Color colour = shape->tile == TILE_SOLID    ? with_alpha(CREAM, shape->edges ? 0.8 : 0.3)
                       : shape->tile == TILE_HAZARD ? ROSE
                       : shape->tile == TILE_LADDER ? GINGER
                       : shape->tile                ? SKY
                                                    : GOLD;
    if (shape->edges) {
        for (const Edge *edge = shape->edges; edge < shape->edges + shape->edge_count; edge++) {
            canvas_line(painter->canvas, view_point(view, edge->from), view_point(view, edge->to),
                        colour);
        }
        return;
    }
    Box box = shape->box;
    if (shape->tile == TILE_HAZARD) {
        box = hazard_hurting_box(box, painter->player_size);
    } else if (shape->tile & TILE_ANY_ONE_WAY) {
        box = box_face(box, one_way_direction(shape->tile), 2);
    }
    draw_box(painter->canvas, view, box, colour);
}

void draw_hit_boxes(const Canvas *canvas, const View *view, const Frame *frame)
{
    const Level *level = &frame->file->level;
    const World *world = frame->world;
    HitBoxPainter painter = {canvas, view, body_size(&world->player.body)};
    level_visit_shapes(level, (ShapeVisitor){view_box(view), false, draw_shape, &painter});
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
