#include "hud.h"

#include "font.h"
#include "rooms.h"

#include <stdio.h>

enum { MARGIN = 6, PILL_HEIGHT = 20, ICON = 16 };

Word time_text(double seconds)
{
    int hundredths = (int)min_of(seconds * 100 + 1e-6, SDL_MAX_SINT32);
    Word word;
    snprintf(word.text, sizeof word.text, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60,
             hundredths % 100);
    return isinf(seconds) ? text_excerpt("-:--.--") : word;
}

static int pill_width(const Canvas *canvas, const char *text)
{
    return ICON + font_measure(canvas, (Pen){0}, text).x + 11;
}

// An icon and a few characters on a dark lozenge. `x` is its left edge, or its right if `align`
// says.
static void draw_pill(const Canvas *canvas, int x, Align align, Sprite icon, SDL_Color colour,
                      const char *text)
{
    Pen pen = {colour};
    int width = pill_width(canvas, text);
    x -= align == ALIGN_RIGHT ? width : 0;
    canvas_panel(canvas, (SDL_Rect){x, MARGIN, width, PILL_HEIGHT}, with_alpha(INK, 0.7),
                 with_alpha(INK, 0.7));
    canvas_sprite(canvas, icon, x + 2, MARGIN + 2);
    font_draw(canvas, x + ICON + 5, MARGIN + 4, pen, text);
}

// Each is taken at its widest, so that what lies between them keeps still.
SDL_Rect hud_between_pills(const Canvas *canvas, const View *view, const Level *level)
{
    int coins = level->sets[BOXES_COIN].count;
    const char *widest = coins < 10 ? "0/0" : coins < 100 ? "00/00" : "000/000";
    int left = MARGIN + (coins > 0 ? pill_width(canvas, widest) + 2 : 0);
    int right =
        MARGIN + (level->sets[BOXES_GOAL].count > 0 ? pill_width(canvas, "0:00.00") + 2 : 0);
    return (SDL_Rect){left, MARGIN, view->width - left - right, PILL_HEIGHT};
}

void draw_hud(const Canvas *canvas, const View *view, const Frame *frame, double seconds)
{
    const Level *level = &frame->file->level;
    int coins = level->sets[BOXES_COIN].count;
    if (coins > 0) {
        char text[32];
        snprintf(text, sizeof text, "%d/%d", frame->world->coins.count, coins);
        draw_pill(canvas, MARGIN, ALIGN_LEFT, is_room(frame->file) ? FISH(0) : THING(ROW_COIN, 0),
                  frame->world->coins.count == coins ? GOLD : CREAM, text);
    }
    if (level->sets[BOXES_GOAL].count > 0) {
        draw_pill(canvas, view->width - MARGIN, ALIGN_RIGHT, THING(ROW_ODDS, ODD_CLOCK), CREAM,
                  time_text(seconds).text);
    }
}

void draw_level_title(const Canvas *canvas, const View *view, const LevelFile *file,
                      double seconds_open)
{
    double alpha = min_of((seconds_open - 0.2) * 5, (2.6 - seconds_open) * 3);
    if (alpha > 0 && (!*file->hint || is_room(file))) {
        Pen pen = {with_alpha(CREAM, alpha), ALIGN_CENTRE,   .scale = 2, .outlined = true,
                   .wrap = view->width - 40, .most_lines = 1};
        font_draw(canvas, view->width / 2, 44, pen, file->title);
        pen.scale = 1;
        pen.colour = with_alpha(GOLD, alpha);
        font_draw(canvas, view->width / 2, 44 + 2 * LINE_HEIGHT + 2, pen, file->chapter);
    }
}

void draw_hint(const Canvas *canvas, const View *view, const LevelFile *file,
               const Controls *controls, double alpha)
{
    if (!*file->hint || alpha <= 0) {
        return;
    }
    SDL_Rect area = view_screen(view);
    area.h += is_room(file) ? MARGIN : 0; // on the very edge, clear of a room's lowest spikes
    Pen pen = {with_alpha(CREAM, alpha), ALIGN_CENTRE, .wrap = area.w - 20, .most_lines = 6};
    font_bubble(canvas, (SDL_Point){area.w / 2, area.h - (is_room(file) ? 0 : MARGIN)}, area, pen,
                prompt_fill(controls, file->hint).text);
}

void draw_room_result(const Canvas *canvas, const View *view, const LevelFile *file, Result result)
{
    bool on_par = result.seconds <= file->par_seconds;
    bool is_best =
        result.counts && result.seconds < result.best_before && !isinf(result.best_before);
    Pen pen = {on_par || is_best ? GOLD : CREAM, ALIGN_CENTRE, .scale = 2, .outlined = true};
    font_draw(canvas, view->width / 2, 44, pen, time_text(result.seconds).text);
    pen.scale = 1;
    if (file->par_seconds > 0) {
        font_print(canvas, view->width / 2, 44 + 2 * LINE_HEIGHT + 2, pen, "%s%spar %s",
                   is_best ? "A new best!   " : "", on_par ? "✓ " : "",
                   time_text(file->par_seconds).text);
    }
}

void draw_replay_label(const Canvas *canvas, const View *view, const Controls *controls)
{
    font_bubble(
        canvas, (SDL_Point){view->width / 2, 0}, view_screen(view), (Pen){SKY},
        prompt_fill(controls, "Replay.   {key:restart} starts again, {key:pause} pauses.").text);
}

void draw_iris(const Canvas *canvas, const View *view, SDL_Point centre, double openness)
{
    enum { BAND = 2 };
    double radius = openness * openness * hypot(view->width, view->height);
    for (int y = 0; openness < 1 && y < view->height; y += BAND) {
        double rise = (double)y - centre.y;
        int half = (int)sqrt(max_of(radius * radius - rise * rise, 0));
        canvas_fill(canvas, (SDL_Rect){0, y, centre.x - half, BAND}, INK);
        canvas_fill(canvas, (SDL_Rect){centre.x + half, y, view->width - centre.x - half, BAND},
                    INK);
    }
}
