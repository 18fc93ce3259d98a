#include "overlay.h"

#include "draw/font.h"
#include "draw/labels.h"
#include "graph.h"
#include "hit_boxes.h"

#define LONGEST_ARC_SECONDS 6
#define ONE_CHANGE_SECONDS 0.8 // nudges closer together than this count as one change

void overlay_reset(Overlay *overlay)
{
    overlay->has_origin = overlay->has_latest = overlay->has_before = false;
}

static void note_change(Overlay *overlay, const Tuning *tuning, bool dragging)
{
    if (overlay->has_latest && !tuning_equal(&overlay->latest, tuning)) {
        if (!overlay->has_before ||
            (overlay->seconds_since_change > ONE_CHANGE_SECONDS && !overlay->was_dragging)) {
            overlay->before_change = overlay->latest;
            overlay->has_before = true;
        }
        overlay->seconds_since_change = 0;
    }
    overlay->latest = *tuning;
    overlay->has_latest = true;
    overlay->was_dragging = dragging;
}

void overlay_update(Overlay *overlay, const Frame *frame, bool dragging, double elapsed_seconds)
{
    overlay->seconds_since_change += elapsed_seconds;
    note_change(overlay, frame->tuning, dragging);

    const Player *player = &frame->world->player;
    if (player_grounded(player) && player->state == PLAYER_ALIVE && player->windup_ticks == 0) {
        overlay->origin = *frame->world;
        overlay->has_origin = true;
    }
    if (!overlay->has_origin) {
        return;
    }
    const Level *level = &frame->file->level;
    ArcRequest request = {false, sign_of(overlay->origin.player.facing), LONGEST_ARC_SECONDS};
    arc_trace(&overlay->full, &overlay->origin, level, frame->tuning, request);
    if (overlay->has_before) {
        arc_trace(&overlay->earlier, &overlay->origin, level, &overlay->before_change, request);
    }
    request.tap = true;
    arc_trace(&overlay->tap, &overlay->origin, level, frame->tuning, request);
}

static void draw_arc(const Canvas *canvas, const View *view, const Arc *arc, SDL_Color colour,
                     bool bold)
{
    for (int i = 1; i < arc->point_count; i++) {
        SDL_Point from = view_point(view, arc->points[i - 1]);
        SDL_Point to = view_point(view, arc->points[i]);
        if (bold) {
            canvas_line(canvas, (SDL_Point){from.x + 1, from.y + 1},
                        (SDL_Point){to.x + 1, to.y + 1}, INK);
            canvas_line(canvas, (SDL_Point){from.x, from.y - 1}, (SDL_Point){to.x, to.y - 1},
                        colour);
        }
        canvas_line(canvas, from, to, colour);
    }
}

static void draw_legend_row(const Canvas *canvas, int y, const char *name, SDL_Color colour,
                            const Arc *arc, Vec tile)
{
    Pen pen = {CREAM};
    font_draw(canvas, 6, y, (Pen){colour}, name);
    if (!arc->ended) {
        font_print(canvas, 36, y, pen, "still in the air after %d s", LONGEST_ARC_SECONDS);
        return;
    }
    font_print(canvas, 36, y, pen, "↑ %.1f px (%.1f tiles)", arc->height, arc->height / tile.y);
    font_print(canvas, 170, y, pen, "→ %.1f px (%.1f tiles)", arc->distance,
               arc->distance / tile.x);
    font_print(canvas, 304, y, pen, "%.2f s in the air", arc->air_time);
}

// The panel's height is worked out from the other keys, as if time were smooth and nothing were in
// the way. The legend's is what the step really does. When they differ, a line says why.
static void explain_height(const Canvas *canvas, const View *view, int bottom, const Arc *full,
                           const Tuning *tuning)
{
    if (!full->ended || !isfinite(tuning->jump.height) ||
        fabs(full->height - tuning->jump.height) < 0.1) {
        return;
    }
    int top = bottom - FIGURES_HEIGHT - LINE_HEIGHT - 1;
    canvas_fill(canvas, (SDL_Rect){0, top, view->width, LINE_HEIGHT + 1}, with_alpha(INK, 0.85));
    labels_reserve(canvas, (SDL_Rect){0, top, view->width, LINE_HEIGHT + 1});
    font_print(canvas, 6, top + 2, (Pen){MIST},
               "The height row's %.4g px is by formula. A running jump from here gives:",
               tuning->jump.height);
}

static bool has_arcs(const Overlay *overlay)
{
    return overlay->has_origin && overlay->full.point_count > 1;
}

void overlay_draw_figures(const Overlay *overlay, const Canvas *canvas, const View *view,
                          int bottom, const Frame *frame, const Trail *trail)
{
    SDL_Rect graph = {view->width - 146, 30, 140, 68};
    labels_reserve(canvas, graph);
    draw_graph(canvas, graph, trail);
    if (has_arcs(overlay)) {
        Vec tile = frame->file->level.grid.cell_size;
        int top = bottom - FIGURES_HEIGHT;
        canvas_fill(canvas, (SDL_Rect){0, top, view->width, FIGURES_HEIGHT}, with_alpha(INK, 0.85));
        labels_reserve(canvas, (SDL_Rect){0, top, view->width, FIGURES_HEIGHT});
        draw_legend_row(canvas, top + 2, "Full", GOLD, &overlay->full, tile);
        draw_legend_row(canvas, top + 2 + LINE_HEIGHT, "Tap", SKY, &overlay->tap, tile);
        explain_height(canvas, view, bottom, &overlay->full, frame->tuning);
    }
}

void overlay_draw(const Overlay *overlay, const Canvas *canvas, const View *view,
                  const Frame *frame)
{
    if (overlay->shows_boxes) {
        draw_hit_boxes(canvas, view, frame);
    }
    if (has_arcs(overlay) && overlay->has_before) {
        draw_arc(canvas, view, &overlay->earlier, with_alpha(CREAM, 0.75), false);
    }
    if (has_arcs(overlay)) {
        draw_arc(canvas, view, &overlay->tap, SKY, true);
        draw_arc(canvas, view, &overlay->full, GOLD, true);
    }
    if (frame->world->player.state == PLAYER_ALIVE &&
        (2 * frame->world->player.body.half.x < tuning_player_size(frame->tuning).x ||
         2 * frame->world->player.body.half.y < tuning_player_size(frame->tuning).y)) {
        SDL_Point at = view_point(view, frame->world->player.body.position);
        font_bubble(canvas, (SDL_Point){at.x, at.y - 20}, view_screen(view), (Pen){ROSE},
                    "No room to grow here");
    }
}
