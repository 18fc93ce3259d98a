#include "hud.h"

#include "dial.h"
#include "font.h"
#include "labels.h"
#include "play/rooms.h"

#include <stdio.h>

enum { MARGIN = 6, PILL_HEIGHT = 20, ICON = 16, HEADLINE_Y = 44 };

Word time_text(double seconds)
{
    int hundredths = (int)min_of(seconds * 100 + 1e-6, SDL_MAX_SINT32);
    Word word =
        word_format("%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
    return isinf(seconds) ? text_excerpt("-:--.--") : word;
}

static int pill_width(const Canvas *canvas, const char *text)
{
    return ICON + font_measure(canvas, (Pen){0}, text).x + 11;
}

// An icon and a few characters on a dark lozenge, with its top left at `corner`.
static void draw_pill(const Canvas *canvas, SDL_Point corner, Sprite icon, SDL_Color colour,
                      const char *text)
{
    SDL_Rect rect = {corner.x, corner.y, pill_width(canvas, text), PILL_HEIGHT};
    labels_reserve(canvas, rect);
    canvas_panel(canvas, rect, with_alpha(INK, 0.7), with_alpha(INK, 0.7));
    canvas_sprite(canvas, icon, rect.x + 2, rect.y + 2);
    font_draw(canvas, rect.x + ICON + 5, rect.y + 4, (Pen){colour}, text);
}

// The dial has what the pills leave. Each is taken at its widest, so that the dial keeps still.
void draw_hud(const Game *game, const Scene *scene, const Canvas *canvas, const Controls *controls,
              SDL_Rect area)
{
    Frame frame = game_frame(game);
    const Level *level = &frame.file->level;
    int coins = level->sets[BOXES_COIN].count;
    int left = area.x + MARGIN;
    int right = area.x + area.w - MARGIN;
    if (coins > 0) {
        Word taken = word_format("%d/%d", frame.world->coins.count, coins);
        draw_pill(canvas, (SDL_Point){left, area.y + MARGIN},
                  is_room(frame.file) ? FISH(0) : THING(ROW_COIN, 0),
                  frame.world->coins.count == coins ? GOLD : CREAM, taken.text);
        left += pill_width(canvas, coins < 10 ? "0/0" : coins < 100 ? "00/00" : "000/000") + 2;
    }
    if (level_has_goal(level)) {
        Word time = time_text(game_is_over(game) ? game->result.seconds : frame.world->movers.time);
        draw_pill(canvas, (SDL_Point){right - pill_width(canvas, time.text), area.y + MARGIN},
                  THING(ROW_ODDS, ODD_CLOCK), CREAM, time.text);
        right -= pill_width(canvas, "0:00.00") + 2;
    }
    draw_dial(canvas, &scene->camera.view, &frame, scene->bent, controls,
              (SDL_Rect){left, area.y, right - left, area.h});
}

// A line in large letters, and one in small letters under it.
static void draw_headline(const Canvas *canvas, const View *view, SDL_Color colour,
                          const char *text, SDL_Color small_colour, const char *small_text)
{
    Pen large = {
        colour,         ALIGN_CENTRE, .scale = 2, .outlined = true, .wrap = view->width - 40,
        .most_lines = 1};
    Pen small = large;
    small.colour = small_colour;
    small.scale = 1;
    SDL_Point size = font_measure(canvas, large, text);
    SDL_Point small_size = font_measure(canvas, small, small_text);
    int width = SDL_max(size.x, small_size.x);
    SDL_Rect rect = {(view->width - width) / 2, HEADLINE_Y, width, size.y + 2 + small_size.y};
    rect = labels_place(canvas, rect, view_screen(view));
    font_draw(canvas, view->width / 2, rect.y, large, text);
    font_draw(canvas, view->width / 2, rect.y + size.y + 2, small, small_text);
}

void draw_level_title(const Canvas *canvas, const View *view, const LevelFile *file,
                      double seconds_open)
{
    double alpha = min_of((seconds_open - 0.2) * 5, (2.6 - seconds_open) * 3);
    if (alpha > 0 && (!*file->hint || is_room(file))) {
        draw_headline(canvas, view, with_alpha(CREAM, alpha), file->title, with_alpha(GOLD, alpha),
                      file->chapter);
    }
}

// A room has no space to spare, so its hint gives way while the cat is on the move.
static double hint_alpha(const Game *game)
{
    int still_ticks = tuning_ticks(game_tuning(game), 0.75);
    double fade_ticks = 1 + still_ticks / 5.0;
    const Trail *trail = &game->attempt.trail;
    int length = SDL_min(trail_length(trail), still_ticks);
    int still = 0;
    while (still < length && fabs(trail_sample(trail, still)->velocity.x) +
                                     fabs(trail_sample(trail, still)->velocity.y) <
                                 1) {
        still++;
    }
    double just_started = (2.0 * still_ticks - (double)trail->count) / fade_ticks;
    return is_room(&game->file) ? max_of(just_started, (still - still_ticks) / fade_ticks + 1) : 1;
}

// A hint that has faded keeps its place, so that a toast over it does not bob up and down. In a
// room it gives way to a sign or the cat, as anywhere else it would hide part of the puzzle.
void draw_hint(const Game *game, const Canvas *canvas, const View *view, const Controls *controls)
{
    const char *replay = "Replay.   {key:restart} starts again, {key:pause} pauses.";
    Prompt words = prompt_fill(controls, game->shown_replay ? replay : game->file.hint);
    bool in_room = is_room(&game->file);
    SDL_Rect area = in_room ? down_to_edge(view_screen(view)) : view_screen(view);
    Pen pen = {game->shown_replay ? SKY : with_alpha(CREAM, hint_alpha(game)), ALIGN_CENTRE,
               .wrap = area.w - 20, .most_lines = 6};
    SDL_Point foot = {area.w / 2, area.h};
    if (*words.text && (!in_room || labels_is_free(canvas, font_bubble_rect(canvas, foot, area, pen,
                                                                            words.text)))) {
        font_bubble(canvas, foot, area, pen, words.text);
    }
}

const char *no_record_text(const Attempt *attempt)
{
    return attempt->moved                     ? "Did not count: begun partway"
           : attempt->reloaded                ? "Did not count: the level changed"
           : attempt->replay.retune_count > 1 ? "Did not count: the tuning changed"
                                              : "Did not count: paused, slowed or rewound";
}

void draw_room_result(const Game *game, const Canvas *canvas, const View *view)
{
    Result result = game->result;
    double par = game->file.par_seconds;
    bool on_par = result.counts && result.seconds <= par;
    bool is_best =
        result.counts && result.seconds < result.best_before && !isinf(result.best_before);
    char against_par[96] = "";
    if (par > 0) {
        snprintf(against_par, sizeof against_par, "%s%spar %.12s", is_best ? "A new best!   " : "",
                 on_par ? "✓ " : "", time_text(par).text);
    }
    SDL_Color colour = on_par || is_best ? GOLD : CREAM;
    draw_headline(canvas, view, colour, time_text(result.seconds).text, colour,
                  result.counts ? against_par : no_record_text(&game->attempt));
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
