#include "practice.h"

#include "cat.h"
#include "font.h"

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

void draw_saved_ghost(const Canvas *canvas, const View *view, const Game *game)
{
    enum { CLEAR_AT_PX = 12, PAD = 3, OVER_EARS = 6 };
    if (!game->saved_ghost.running || game->saved_ghost.lost) {
        return;
    }
    Frame frame = game_frame(game);
    Frame ghost =
        saved_ghost_frame(&game->saved_ghost, &frame, &tuning_files_active(&game->tunings)->saved);

    // It fades as it meets the player, whom it would only hide.
    Vec at = frame_player_position(&ghost);
    Vec apart = vec_sub(at, frame_player_position(&frame));
    double alpha = min_of(hypot(apart.x, apart.y) * view->zoom / CLEAR_AT_PX, 1);
    draw_shadow(canvas, view, &ghost, alpha);
    alpha = max_of(4 * alpha - 3, 0); // a faint tag is only a smudge

    SDL_Point head = view_point(view, vec(at.x, at.y - ghost.world->player.body.half.y));
    Pen pen = {with_alpha(SKY, alpha)};
    SDL_Rect tag = {.w = font_measure(canvas, pen, "saved").x + 2 * PAD, .h = LINE_HEIGHT};
    tag.x = SDL_clamp(head.x - tag.w / 2, 0, view->width - tag.w);
    tag.y = head.y - OVER_EARS - tag.h;
    SDL_Rect cat = view_rect(view, box_grown(body_box(&frame.world->player.body), PAD));
    if (SDL_HasIntersection(&tag, &cat) && apart.y > 0) { // then it goes under the ghost's feet
        tag.y = view_point(view, vec(at.x, at.y + ghost.world->player.body.half.y)).y + PAD;
    }
    tag.y = SDL_clamp(tag.y, 0, view->height - tag.h);
    canvas_panel(canvas, tag, with_alpha(INK, 0.85 * alpha), with_alpha(INK, 0.85 * alpha));
    font_draw(canvas, tag.x + PAD, tag.y, pen, "saved");
}

// The words hang under the spot and keep still, clear of the jump that has just begun there.
void draw_callouts(const Canvas *canvas, const View *view, const Assists *assists, SDL_Rect area)
{
    enum { DROP = 66, ROW = LINE_HEIGHT + 7, FADES_A_SECOND = 4 };
    int shown = 0;
    for (int i = 0; i < ASSIST_COUNT; i++) {
        shown += assists->callouts[i].seconds_left > 0;
    }
    int lowest = area.y;
    for (int i = 0; i < ASSIST_COUNT; i++) {
        const Callout *callout = &assists->callouts[i];
        if (callout->seconds_left <= 0) {
            continue;
        }
        SDL_Color colour = with_alpha(MINT, callout->seconds_left * FADES_A_SECOND);
        SDL_Point spot = view_point(view, callout->at);
        SDL_Rect within = {area.x, lowest, area.w, area.y + area.h - --shown * ROW - lowest};
        SDL_Rect bubble = font_bubble(canvas, (SDL_Point){spot.x, spot.y + DROP}, within,
                                      (Pen){colour}, callout->text);
        lowest = bubble.y + bubble.h - 2;
        if (SDL_PointInRect(&spot, &area) && spot.y < bubble.y) {
            int x = SDL_clamp(spot.x, bubble.x + 2, bubble.x + bubble.w - 3);
            canvas_line(canvas, spot, (SDL_Point){x, bubble.y}, colour);
            canvas_dot(canvas, spot, 6, with_alpha(INK, colour.a / 255.0));
            canvas_dot(canvas, spot, 4, colour);
        }
    }
}
