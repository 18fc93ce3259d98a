#include "overlay.h"

#include "draw/font.h"
#include "tuner.h"
#include "tuning_value.h"

#define LONGEST_ARC_SECONDS 6
#define ONE_CHANGE_SECONDS 0.8 // nudges closer together than this count as one change

void overlay_reset(Overlay *overlay)
{
    overlay->has_origin = overlay->has_latest = overlay->has_before = false;
    overlay->assist_seconds_left = 0;
}

void overlay_react(Overlay *overlay, const World *world, Events events)
{
    static const char *const ASSISTS[EVENT_COUNT] = {[EVENT_COYOTE] = "coyote time!",
                                                     [EVENT_BUFFER] = "buffered!",
                                                     [EVENT_CORNER] = "corner corrected!"};
    for (Event event = 0; events.bits && event < EVENT_COUNT; event++) {
        if (ASSISTS[event] && events_have(events, event)) {
            overlay->assist = ASSISTS[event];
            overlay->assist_at = world->player.body.position;
            overlay->assist_seconds_left = 1.2;
        }
    }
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
    overlay->assist_seconds_left -= elapsed_seconds;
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

static void draw_arc_labels(const Canvas *canvas, const View *view, const Arc *arc, Vec tile)
{
    enum { ABOVE_PX = 5, BELOW_PX = 24 };
    Pen pen = {GOLD, ALIGN_CENTRE};
    SDL_Rect room = {0, 0, view->width, view->height - TUNER_LEGEND_HEIGHT};
    SDL_Point apex = view_point(view, arc->apex);
    SDL_Point end = view_point(view, arc->points[arc->point_count - 1]);
    char text[64];
    SDL_snprintf(text, sizeof text, "↑ %.1f tiles", arc->height / tile.y);
    if (arc->ended) {
        font_bubble(canvas, (SDL_Point){apex.x, apex.y - ABOVE_PX}, room, pen, text);
        SDL_snprintf(text, sizeof text, "%.1f tiles in %.2f s", arc->distance / tile.x,
                     arc->air_time);
        canvas_dot(canvas, end, 4, GOLD);
        font_bubble(canvas, (SDL_Point){end.x, end.y + BELOW_PX}, room, pen, text);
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
static void explain_height(const Canvas *canvas, const View *view, const Arc *full,
                           const Tuning *tuning)
{
    if (!full->ended || !isfinite(tuning->jump.height) ||
        fabs(full->height - tuning->jump.height) < 0.1) {
        return;
    }
    const TuningKey *integrator = tuning_find("world.integrator");
    int top = view->height - TUNER_LEGEND_HEIGHT - LINE_HEIGHT - 1;
    canvas_fill(canvas, (SDL_Rect){0, top, view->width, LINE_HEIGHT + 1}, with_alpha(INK, 0.85));
    font_print(
        canvas, 6, top + 2, (Pen){MIST},
        "height %.4g is a formula's. Stepped from here, by %s at %.4g Hz:", tuning->jump.height,
        tuning_value_text(integrator, tuning_get(tuning, integrator)).text,
        tuning->world.tick_rate);
}

static void draw_arcs(const Overlay *overlay, const Canvas *canvas, const View *view, Vec tile)
{
    if (overlay->has_before) {

        draw_arc(canvas, view, &overlay->earlier, with_alpha(CREAM, 0.75), false);
    }
    draw_arc(canvas, view, &overlay->tap, ROSE, true);
    draw_arc(canvas, view, &overlay->full, GOLD, true);
    draw_arc_labels(canvas, view, &overlay->full, tile);

    int top = view->height - TUNER_LEGEND_HEIGHT;
    canvas_fill(canvas, (SDL_Rect){0, top, view->width, TUNER_LEGEND_HEIGHT},
                with_alpha(INK, 0.85));
    draw_legend_row(canvas, top + 2, "Full", GOLD, &overlay->full, tile);
    draw_legend_row(canvas, top + 2 + LINE_HEIGHT, "Tap", ROSE, &overlay->tap, tile);
}

void overlay_draw(const Overlay *overlay, const Canvas *canvas, const View *view,
                  const Frame *frame, const Trail *trail)
{
    if (overlay->shows_boxes) {
        draw_hit_boxes(canvas, view, frame);
    }
    if (overlay->has_origin && overlay->full.point_count > 1) {
        draw_arcs(overlay, canvas, view, frame->file->level.grid.cell_size);
        explain_height(canvas, view, &overlay->full, frame->tuning);
    }
    if (overlay->assist_seconds_left > 0) {
        SDL_Point at = view_point(view, overlay->assist_at);
        Pen pen = {with_alpha(MINT, overlay->assist_seconds_left * 3), ALIGN_CENTRE,
                   .outlined = true};
        font_draw(canvas, at.x, at.y - 36 + (int)(overlay->assist_seconds_left * 10), pen,
                  overlay->assist);
    }
    if (frame->world->player.state == PLAYER_ALIVE &&
        (2 * frame->world->player.body.half.x < tuning_player_size(frame->tuning).x ||
         2 * frame->world->player.body.half.y < tuning_player_size(frame->tuning).y)) {
        SDL_Point at = view_point(view, frame->world->player.body.position);
        font_bubble(canvas, (SDL_Point){at.x, at.y - 20}, view_screen(view), (Pen){ROSE},
                    "No room to grow here");
    }
    draw_graph(canvas, (SDL_Rect){view->width - 146, 30, 140, 68}, trail);
}
