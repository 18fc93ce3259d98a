#include "level_svg.h"

#include "heap.h"
#include "level/shapes.h"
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
    int rungs = (int)clamp(box_size(box).y / max_of(box_size(box).x / 2, RUNG_PX), 1, 1000);
    for (int i = 0; i < rungs; i++) {
        double y = box.min.y + (i + 0.5) * box_size(box).y / rungs;
        svg_line(out, vec(box.min.x, y), vec(box.max.x, y), LADDER);
    }
}

const char *svg_style_of(BoxKind kind)
{
    static const char *const STYLES[BOXES_COUNT] = {
        [BOXES_SOLID] = "fill=\"#4b4470\"",
        [BOXES_ONE_WAY] = "fill=\"#b58a5a\"",
        [BOXES_HAZARD] = "fill=\"#e84f6b\"",
        [BOXES_GOAL] = "fill=\"#2e9960\" stroke=\"#17603a\" rx=\"2\"",
        [BOXES_CHECKPOINT] = "fill=\"#ffffff\" fill-opacity=\"0.6\" stroke=\"#2e9960\" rx=\"2\"",
        [BOXES_COIN] = "fill=\"#ffc94d\" stroke=\"#b07d10\" rx=\"99\"",
        [BOXES_SPRING] = "fill=\"#2a7fbf\" rx=\"2\"",
        [BOXES_ZONE] = "fill=\"#6ec3f0\" fill-opacity=\"0.25\"",
        // A law often fills its room, so it is little more than an outline.
        [BOXES_LAW] = ("fill=\"#9b59b6\" fill-opacity=\"0.08\" " SVG_LAW_BORDER),
    };
    return STYLES[kind] ? STYLES[kind] : "fill=\"#9b59b6\" fill-opacity=\"0.4\" stroke=\"#6c3483\"";
}

static void draw_outline(FILE *out, const LevelShape *shape)
{
    if (shape->closed && !(shape->tile & TILE_ANY_ONE_WAY)) {
        Vec *points = heap_alloc((size_t)shape->edge_count, sizeof *points);
        for (int i = 0; i < shape->edge_count; i++) {
            points[i] = shape->edges[i].from;
        }
        svg_polygon(out, points, shape->edge_count,
                    svg_style_of(shape->tile == TILE_SOLID ? BOXES_SOLID : BOXES_HAZARD));
        free(points);
        return;
    }
    const char *style = shape->tile == TILE_SOLID    ? SVG_SOLID_LINE
                        : shape->tile == TILE_HAZARD ? SVG_HAZARD_LINE
                                                     : SVG_ONE_WAY_LINE;
    for (int i = 0; i < shape->edge_count; i++) {
        svg_line(out, shape->edges[i].from, shape->edges[i].to, style);
    }
}

typedef struct {
    FILE *out;
    bool crisp;
} SvgPainter;

// Upright terrain is drawn with no smoothing, or seams would show between its rows.
static void set_crisp(SvgPainter *painter, bool crisp)
{
    if (crisp != painter->crisp) {
        fputs(crisp ? "<g shape-rendering=\"crispEdges\">\n" : "</g>\n", painter->out);
    }
    painter->crisp = crisp;
}

static void draw_shape(const LevelShape *shape, void *context)
{
    SvgPainter *painter = context;
    set_crisp(painter, shape->tile && !shape->edges);
    if (shape->edges) {
        draw_outline(painter->out, shape);
    } else if (shape->tile == TILE_LADDER) {
        draw_ladder(painter->out, shape->box);
    } else if (shape->tile & TILE_ANY_ONE_WAY) { // as the face that stops the player
        svg_rect(painter->out, box_face(shape->box, one_way_direction(shape->tile), ONE_WAY_DEPTH),
                 svg_style_of(BOXES_ONE_WAY));
    } else if (shape->tile || BOX_KINDS[shape->kind].effect != ACTS_AS_TERRAIN) {
        svg_rect(painter->out, shape->box, svg_style_of(shape->kind));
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
    for (const BallStart *ball = level->balls; ball < level->balls + level->ball_count; ball++) {
        svg_circle(out, vec(ball->feet.x, ball->feet.y - ball->size / 2), ball->size / 2, SVG_BALL);
    }
}

void svg_level(FILE *out, const Level *level)
{
    if (level->ground_y <= level->bounds.max.y) {
        svg_rect(out,
                 (Box){vec(level->bounds.min.x, level->ground_y),
                       vec(level->bounds.max.x, level->bounds.max.y + 2)},
                 svg_style_of(BOXES_SOLID));
    }
    SvgPainter painter = {out};
    Box everywhere = {vec(-INFINITY, -INFINITY), vec(INFINITY, INFINITY)};
    level_visit_shapes(level, (ShapeVisitor){everywhere, true, draw_shape, &painter});
    set_crisp(&painter, false);
    draw_movers(out, level);
}
