#include "notices.h"

#include "font.h"
#include "labels.h"

void draw_toast(const Toast *toast, const Canvas *canvas, SDL_Rect area)
{
    if (toast->seconds_left > 0) {
        const SDL_Color COLOURS[] = {[TONE_PLAIN] = CREAM,
                                     [TONE_SUCCESS] = MINT,
                                     [TONE_WARNING] = GOLD,
                                     [TONE_ERROR] = ROSE};
        Pen pen = {with_alpha(COLOURS[toast->tone], toast->seconds_left * 4), ALIGN_CENTRE,
                   .wrap = area.w - 40};
        font_bubble(canvas, (SDL_Point){area.x + area.w / 2, area.y + area.h}, area, pen,
                    toast->text);
    }
}

// The folders of a path would fill the banner; the terminal has them.
static const char *without_folders(const char *message)
{
    const char *start = message;
    for (const char *letter = message; *letter && !text_starts_with(letter, ": "); letter++) {
        start = *letter == '/' ? letter + 1 : start;
    }
    return start;
}

// Draws nothing if there is no error. Returns the rest of `area`.
static SDL_Rect draw_banner(const Canvas *canvas, const Problems *problems, const char *consequence,
                            SDL_Rect area)
{
    enum { MOST_SHOWN = 4, PAD = 8 };
    if (problems->errors == 0) {
        return area;
    }
    int y = area.y;
    int width = area.w;
    Pen pen = {CREAM, .wrap = width - 2 * PAD, .most_lines = 3};
    int shown = SDL_min(problems->count, MOST_SHOWN);
    int height = LINE_HEIGHT + PAD;
    for (int i = 0; i < shown; i++) {
        height += font_measure(canvas, pen, without_folders(problems->messages[i])).y;
    }
    labels_reserve(canvas, (SDL_Rect){0, y, width, height});
    canvas_fill(canvas, (SDL_Rect){0, y, width, height}, INK);
    canvas_fill(canvas, (SDL_Rect){0, y + height - 2, width, 2}, ROSE);

    int line_y = y + 3;
    font_print(canvas, PAD, line_y, (Pen){ROSE}, "✗ %s", consequence);
    if (problems->count > shown) {
        font_print(canvas, width - PAD, line_y, (Pen){MIST, ALIGN_RIGHT}, "and %d more",
                   problems->count - shown);
    }
    line_y += LINE_HEIGHT;
    for (int i = 0; i < shown; i++) {
        line_y += font_draw(canvas, PAD, line_y, pen, without_folders(problems->messages[i])).y;
    }
    return (SDL_Rect){area.x, y + height, width, area.h - height};
}

SDL_Rect draw_banners(const Game *game, const Canvas *canvas, SDL_Rect area)
{
    area = draw_banner(canvas, &tuning_files_active(&game->tunings)->problems,
                       "The tuning was not reloaded. The last good values stay.", area);
    return draw_banner(canvas, &game->problems,
                       "The level was not reloaded. The last good one stays.", area);
}
