#include "laws.h"

#include "font.h"
#include "play/forecast.h"
#include "player/bend.h"

#define TRAIL_SECONDS 0.8
#define TRAIL_STEP_SECONDS 0.05

// A law for the whole room needs no border. Its box may stop at the inside of the walls.
static bool fills_level(Box box, const Level *level)
{
    Vec size = box_size(box);
    Vec whole = box_size(level->bounds);
    return size.x > 0.85 * whole.x && size.y > 0.75 * whole.y;
}

// Dashes that march round the part of `rect` that is `seen`.
static void draw_dashes(const Canvas *canvas, SDL_Rect rect, SDL_Rect seen, int shift)
{
    enum { DASH = 6, PERIOD = 12 };
    SDL_RenderSetClipRect(canvas->renderer, &seen);
    canvas_outline(canvas, rect, PLUM); // dark between light, to show on any scenery
    canvas_outline(canvas, (SDL_Rect){rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2}, PLUM);
    for (int x = seen.x - (seen.x - rect.x) % PERIOD - PERIOD; x < seen.x + seen.w + PERIOD;
         x += PERIOD) {
        canvas_fill(canvas, (SDL_Rect){x + shift % PERIOD, rect.y, DASH, 2}, LILAC);
        canvas_fill(canvas, (SDL_Rect){x - shift % PERIOD, rect.y + rect.h - 2, DASH, 2}, LILAC);
    }
    for (int y = seen.y - (seen.y - rect.y) % PERIOD - PERIOD; y < seen.y + seen.h + PERIOD;
         y += PERIOD) {
        canvas_fill(canvas, (SDL_Rect){rect.x, y - shift % PERIOD, 2, DASH}, LILAC);
        canvas_fill(canvas, (SDL_Rect){rect.x + rect.w - 2, y + shift % PERIOD, 2, DASH}, LILAC);
    }
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}

// Water or ice: a pane with a bright surface, and ripples in it.
static void draw_pool(const Canvas *canvas, SDL_Rect rect, SDL_Rect seen, int shift)
{
    enum { ACROSS = 40, DOWN = 14, RIPPLE = 9 };
    canvas_fill(canvas, seen, with_alpha(SKY, 0.35));
    canvas_fill(canvas, (SDL_Rect){seen.x, rect.y, seen.w, 1}, with_alpha(CREAM, 0.8));
    for (int row = (seen.y - rect.y) / DOWN + 1; rect.y + row * DOWN < seen.y + seen.h; row++) {
        int x = seen.x - (seen.x - rect.x) % ACROSS + (row * 17 + shift / 2) % ACROSS;
        for (; x + RIPPLE < seen.x + seen.w; x += ACROSS) {
            canvas_fill(canvas, (SDL_Rect){x, rect.y + row * DOWN, RIPPLE, 1},
                        with_alpha(CREAM, 0.35));
        }
    }
}

// Graph paper shows through the scenery.
static void draw_bent_space(const Canvas *canvas, SDL_Rect rect, SDL_Rect seen, double bent)
{
    enum { SQUARE = 32 };
    SDL_Color line = with_alpha(CREAM, 0.2 * bent);
    canvas_fill(canvas, seen, with_alpha(VIOLET, 0.36 * bent));
    for (int x = seen.x + SQUARE - (seen.x - rect.x) % SQUARE; x < seen.x + seen.w; x += SQUARE) {
        canvas_fill(canvas, (SDL_Rect){x, seen.y, 1, seen.h}, line);
    }
    for (int y = seen.y + SQUARE - (seen.y - rect.y) % SQUARE; y < seen.y + seen.h; y += SQUARE) {
        canvas_fill(canvas, (SDL_Rect){seen.x, y, seen.w, 1}, line);
    }
}

void draw_law_boxes(const Canvas *canvas, const View *view, const Frame *frame, double bent)
{
    const Level *level = &frame->file->level;
    const BoxSet *set = &level->sets[BOXES_LAW];
    const Law *here = set->count ? bend_law_here(&frame->world->player, level, false) : NULL;
    SDL_Rect screen = view_screen(view);
    int shift = frame_cycle(frame, 12, 240);
    for (int i = 0; i < set->count; i++) {
        const Law *law = level_thing(level, BOXES_LAW, i);
        bool whole = fills_level(set->boxes[i], level);
        SDL_Rect rect = view_rect(view, set->boxes[i]);
        SDL_Rect seen;
        if (!SDL_IntersectRect(&rect, &screen, &seen)) {
            continue;
        }
        if (law->always) {
            draw_pool(canvas, rect, seen, shift);
        } else if (!whole) {
            canvas_fill(canvas, seen, with_alpha(VIOLET, 0.2));
            draw_dashes(canvas, rect, seen, shift);
        }
        if (law == here && bent > 0.02) {
            draw_bent_space(canvas, rect, whole ? screen : seen, bent);
        }
    }
}

void draw_law_names(const Canvas *canvas, const View *view, const Level *level)
{
    const BoxSet *set = &level->sets[BOXES_LAW];
    SDL_Rect screen = view_screen(view);
    for (int i = 0; i < set->count; i++) {
        const Law *law = level_thing(level, BOXES_LAW, i);
        SDL_Rect rect = view_rect(view, set->boxes[i]);
        if (!fills_level(set->boxes[i], level) && SDL_IntersectRect(&rect, &screen, &rect)) {
            // The two kinds may share a box.
            int y = rect.y + SDL_min(rect.h / 4, 32) + (law->always ? LINE_HEIGHT + 2 : 0);
            Pen pen = {law->always ? SKY : CREAM, ALIGN_CENTRE, .outlined = true};
            font_draw(canvas, rect.x + rect.w / 2, y, pen, law->name);
        }
    }
}

// A mark for each even step of time, so their spacing is the speed: dots, or rings under a law.
static void draw_recent_path(const Canvas *canvas, const View *view, const Frame *frame,
                             const Trail *trail)
{
    int step = SDL_max(tuning_ticks(frame->tuning, TRAIL_STEP_SECONDS), 1);
    int length = SDL_min(trail_length(trail), tuning_ticks(frame->tuning, TRAIL_SECONDS));
    Box cat = box_grown(body_box(&frame->world->player.body), 4);
    for (int age = (int)(trail->count % step); age < length; age += step) {
        const Sample *sample = trail_sample(trail, age);
        SDL_Point at = view_point(view, sample->position);
        double fresh = 1 - (double)age / length;
        if (box_overlaps(cat, box_of_point(sample->position))) {
            continue;
        }
        if (sample->bending) {
            canvas_panel(canvas, (SDL_Rect){at.x - 3, at.y - 3, 7, 7},
                         with_alpha(VIOLET, 0.6 * fresh), with_alpha(CREAM, 1.3 * fresh));
        } else {
            canvas_dot(canvas, at, 2, with_alpha(GINGER, fresh));
        }
    }
}

static void draw_forecast(const Canvas *canvas, const View *view, const Frame *frame)
{
    Forecast forecast = forecast_law_change(frame);
    Box cat = box_grown(body_box(&frame->world->player.body), 4);
    for (int i = 0; i < forecast.count; i++) {
        SDL_Point at = view_point(view, forecast.points[i]);
        double alpha = 0.75 - 0.5 * i / FORECAST_MOST_POINTS;
        if (box_overlaps(cat, box_of_point(forecast.points[i]))) {
            continue;
        }
        if (forecast.dies && i + 1 == forecast.count) {
            font_draw(canvas, at.x, at.y - LINE_HEIGHT / 2,
                      (Pen){with_alpha(CREAM, 0.8), ALIGN_CENTRE, .outlined = true}, "✗");
        } else {
            canvas_dot(canvas, (SDL_Point){at.x + 1, at.y + 1}, 2, with_alpha(INK, alpha * 0.7));
            canvas_dot(canvas, at, 2, with_alpha(CREAM, alpha));
        }
    }
}

void draw_law_paths(const Canvas *canvas, const View *view, const Frame *frame, const Trail *trail)
{
    if (frame->file->level.sets[BOXES_LAW].count > 0 &&
        frame->world->player.state == PLAYER_ALIVE) {
        draw_recent_path(canvas, view, frame, trail);
        draw_forecast(canvas, view, frame);
    }
}
