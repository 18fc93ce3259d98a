#include "dial.h"

#include "font.h"
#include "labels.h"
#include "play/law_words.h"

enum { TOP = 2, PAD = 6, RADIUS = 14, GAUGE_WIDTH = 2 * RADIUS + 2 * PAD };
enum { NARROW_AREA = 400 }; // as beside the tuner, where the dial keeps to two lines

static SDL_Point on_gauge(SDL_Point hub, double lean, double radius)
{
    return (SDL_Point){hub.x + (int)lround(sin(lean * 1.35) * radius),
                       hub.y - (int)lround(cos(lean * 1.35) * radius)};
}

// The needle stands upright under the usual physics, and swings to the law's mark.
static void draw_gauge(const Canvas *canvas, SDL_Point hub, double lean, double bent, double alpha)
{
    enum { TICKS_A_SIDE = 4 };
    for (int tick = -TICKS_A_SIDE; tick <= TICKS_A_SIDE; tick++) {
        canvas_dot(canvas, on_gauge(hub, (double)tick / TICKS_A_SIDE, RADIUS), 2,
                   with_alpha(MIST, alpha));
    }
    canvas_dot(canvas, on_gauge(hub, lean, RADIUS), 4, with_alpha(LILAC, alpha));
    for (int along = 0; along < RADIUS - 2; along++) {
        canvas_dot(canvas, on_gauge(hub, lean * bent, along), along < 2 ? 4 : 2,
                   with_alpha(GOLD, alpha));
    }
}

static const char *advice(const Law *law, const Player *player)
{
    if (law->always) {
        return "always on";
    }
    if (player->bending) {
        return "on{bend:|: {key:bend} ends it}";
    }
    if (player->bend_used) {
        return "used: land first";
    }
    return "{bend:hold|press} {keys:bend}";
}

void draw_dial(const Canvas *canvas, const View *view, const Frame *frame, double bent,
               const Controls *controls, SDL_Rect area)
{
    LawWords words = law_words_here(frame);
    if (!words.law || frame->world->player.state == PLAYER_FINISHED) {
        return;
    }
    const Player *player = &frame->world->player;
    const char *name = *words.law->name ? words.law->name : "Law";
    bool on = words.law->always || player->bending;
    int widest_text = area.w - GAUGE_WIDTH - PAD;
    Pen pen = {.wrap = widest_text, .most_lines = 1};
    int name_width = font_measure(canvas, pen, name).x + 2 * PAD;
    int first_width = name_width + font_measure(canvas, pen, words.headline).x;

    // As wide as its longest advice, so that it keeps still. Beside the tuner the first line has no
    // room for that, and it shares the second.
    Prompt advised = prompt_fill(controls, advice(words.law, player));
    int advice_width = SDL_max(font_measure(canvas, pen, advised.text).x, 90) + 2 * PAD;
    bool advice_below = first_width + advice_width > widest_text;
    Pen others = {.wrap = widest_text - (advice_below ? advice_width : 0),
                  .most_lines = area.w < NARROW_AREA ? 1 : 4};
    SDL_Point size = font_measure(canvas, others, words.others);
    int text_width = advice_below ? SDL_max(first_width, size.x + advice_width)
                                  : SDL_max(first_width + advice_width, size.x);
    SDL_Rect panel = {.y = area.y + TOP,
                      .w = GAUGE_WIDTH + SDL_min(text_width, widest_text) + PAD,
                      .h = LINE_HEIGHT + SDL_max(size.y, LINE_HEIGHT) + 4};
    panel.x = area.x + (area.w - panel.w) / 2;
    labels_reserve(canvas, panel);

    SDL_Rect cat = view_rect(view, box_grown(body_box(&player->body), 10));
    double alpha = SDL_HasIntersection(&cat, &panel) ? 0.35 : 1;
    canvas_panel(canvas, panel, with_alpha(on ? PLUM : INK, 0.88 * alpha),
                 with_alpha(on ? CREAM : SLATE, alpha));
    draw_gauge(canvas, (SDL_Point){panel.x + GAUGE_WIDTH / 2, panel.y + RADIUS + 7}, words.lean,
               words.law->always ? 1 : bent, alpha);
    int x = panel.x + GAUGE_WIDTH;
    pen.colour = with_alpha(GOLD, alpha);
    font_draw(canvas, x, panel.y + 2, pen, name);
    pen.colour = with_alpha(CREAM, alpha);
    Pen headline = pen;
    headline.wrap = SDL_max(widest_text - name_width, 1);
    font_draw(canvas, x + name_width, panel.y + 2, headline, words.headline);
    others.colour = with_alpha(on ? LILAC : MIST, alpha);
    font_draw(canvas, x, panel.y + 2 + LINE_HEIGHT, others, words.others);
    pen.colour = with_alpha(on ? CREAM : player->bend_used ? MIST : MINT, alpha);
    pen.align = ALIGN_RIGHT;
    font_draw(canvas, panel.x + panel.w - PAD, panel.y + 2 + advice_below * LINE_HEIGHT, pen,
              advised.text);
}
