#include "practice.h"

#include "cat.h"
#include "font.h"
#include "labels.h"

// The best time's ghost is a pale cat. This one is a blue shadow with a name.
static void draw_shadow(const Canvas *canvas, const View *view, const Frame *ghost, double alpha)
{
    static const Sheet TINTED[] = {SHEET_CAT, SHEET_COLLAR, SHEET_THINGS};
    for (size_t i = 0; i < SDL_arraysize(TINTED); i++) {
        SDL_SetTextureColorMod(canvas->sheets[TINTED[i]], 0x30, 0x90, 0xff);
    }
    draw_player(canvas, view, ghost, &(CatMotion){.stride = frame_time(ghost) * 150},
                1 - 0.8 * alpha);
    for (size_t i = 0; i < SDL_arraysize(TINTED); i++) {
        SDL_SetTextureColorMod(canvas->sheets[TINTED[i]], 0xff, 0xff, 0xff);
    }
}

static bool has_ghost(const Game *game)
{
    return game->saved_ghost.running && !game->saved_ghost.lost;
}

static Frame ghost_frame(const Game *game)
{
    Frame frame = game_frame(game);
    return saved_ghost_frame(&game->saved_ghost, &frame,
                             &tuning_files_active(&game->tunings)->saved);
}

// It fades as it meets the player, whom it would only hide.
static double ghost_alpha(const View *view, const Game *game, const Frame *ghost)
{
    enum { CLEAR_AT_PX = 12 };
    Frame frame = game_frame(game);
    Vec apart = vec_sub(frame_player_position(ghost), frame_player_position(&frame));
    return min_of(hypot(apart.x, apart.y) * view->zoom / CLEAR_AT_PX, 1);
}

void draw_saved_ghost(const Canvas *canvas, const View *view, const Game *game)
{
    if (has_ghost(game)) {
        Frame ghost = ghost_frame(game);
        draw_shadow(canvas, view, &ghost, ghost_alpha(view, game, &ghost));
    }
}

static void draw_ghost_tag(const Canvas *canvas, const View *view, const Game *game, SDL_Rect area)
{
    enum { PAD = 3, OVER_EARS = 6 };
    Frame ghost = ghost_frame(game);
    double alpha = 4 * ghost_alpha(view, game, &ghost) - 3; // a faint tag is only a smudge
    if (alpha <= 0) {
        return;
    }
    SDL_Rect body =
        view_rect_round(view, frame_player_position(&ghost), ghost.world->player.body.half);
    labels_reserve(canvas, body);
    Pen pen = {with_alpha(SKY, alpha)};
    int width = font_measure(canvas, pen, "saved").x + 2 * PAD;
    SDL_Rect tag = {body.x + (body.w - width) / 2, body.y - OVER_EARS - LINE_HEIGHT, width,
                    LINE_HEIGHT};
    tag = labels_place(canvas, tag, area);
    canvas_panel(canvas, tag, with_alpha(INK, 0.85 * alpha), with_alpha(INK, 0.85 * alpha));
    font_draw(canvas, tag.x + PAD, tag.y, pen, "saved");
}

// The words hang under the spot, clear of the jump that has just begun there.
static void draw_callout(const Canvas *canvas, const View *view, const Callout *callout,
                         SDL_Rect area)
{
    enum { DROP = 66, FADES_A_SECOND = 4 };
    SDL_Color colour = with_alpha(MINT, callout->seconds_left * FADES_A_SECOND);
    SDL_Point spot = view_point(view, callout->at);
    SDL_Rect bubble =
        font_bubble(canvas, (SDL_Point){spot.x, spot.y + DROP}, area, (Pen){colour}, callout->text);
    if (SDL_PointInRect(&spot, &area) && !SDL_PointInRect(&spot, &bubble)) {
        SDL_Point end = {SDL_clamp(spot.x, bubble.x + 2, bubble.x + bubble.w - 3),
                         SDL_clamp(spot.y, bubble.y, bubble.y + bubble.h - 1)};
        int steps = SDL_max(abs(end.x - spot.x), abs(end.y - spot.y));
        for (int i = 0; i < steps; i++) { // the line passes behind other labels
            SDL_Point at = {spot.x + (end.x - spot.x) * i / steps,
                            spot.y + (end.y - spot.y) * i / steps};
            if (labels_is_free(canvas, (SDL_Rect){at.x, at.y, 1, 1})) {
                canvas_dot(canvas, at, 1, colour);
            }
        }
        if (labels_is_free(canvas, (SDL_Rect){spot.x - 3, spot.y - 3, 6, 6})) {
            canvas_dot(canvas, spot, 6, with_alpha(INK, colour.a / 255.0));
            canvas_dot(canvas, spot, 4, colour);
        }
    }
}

void draw_practice_labels(const Canvas *canvas, const View *view, const Game *game, SDL_Rect area)
{
    for (int i = 0; i < ASSIST_COUNT; i++) {
        if (game->assists.callouts[i].seconds_left > 0) {
            draw_callout(canvas, view, &game->assists.callouts[i], area);
        }
    }
    if (has_ghost(game)) {
        draw_ghost_tag(canvas, view, game, area);
    }
}
