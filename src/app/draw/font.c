#include "font.h"

#include "labels.h"

#include <stdio.h>

enum {
    FIRST_CODE = 32,
    PLACEHOLDER = 127,
    FIRST_SYMBOL = 128,
    ELLIPSIS = 134,
    FIRST_LATIN_1 = 160
};

// The code in the font of the next character.
static int next_code(const char **text)
{
    static const uint32_t SYMBOLS[] = {0x2190, 0x2191, 0x2192, 0x2193, 0x2713, 0x2717, 0x2026};
    uint32_t code = (unsigned char)*(*text)++;
    if (code >= 0xC0) {
        code &= code >= 0xE0 ? 0x0F : 0x1F;
        for (; (**text & 0xC0) == 0x80; (*text)++) {
            code = code << 6 | (**text & 0x3F);
        }
    }
    for (int i = 0; i < (int)SDL_arraysize(SYMBOLS); i++) {
        if (code == SYMBOLS[i]) {
            return FIRST_SYMBOL + i;
        }
    }
    bool known = code < PLACEHOLDER || (code >= FIRST_LATIN_1 && code <= 0xFF);
    return known ? SDL_max((int)code, FIRST_CODE) : PLACEHOLDER;
}

static int advance(const Canvas *canvas, int code)
{
    return canvas->glyph_advances[code - FIRST_CODE];
}

typedef struct {
    const char *start, *end, *next;
    int width;
    bool shortened;
} TextLine;

// Breaks after the last space that fits, or inside a word that is wider than the line.
static TextLine next_line(const Canvas *canvas, const char *text, int wrap, bool at_spaces)
{
    TextLine line = {.start = text, .end = text};
    TextLine at_space = {0};
    while (*line.end && *line.end != '\n') {
        const char *after = line.end;
        int code = next_code(&after);
        if (code == ' ' && at_spaces) {
            at_space = (TextLine){text, line.end, after, line.width, false};
        }
        if (wrap > 0 && line.width > 0 && line.width + advance(canvas, code) - 1 > wrap) {
            line.next = line.end;
            return at_space.start ? at_space : line;
        }
        line.width += advance(canvas, code);
        line.end = after;
    }
    line.next = line.end + (*line.end == '\n');
    return line;
}

// It ends in an ellipsis. Half of a word can be guessed, but half of a number is another number.
static TextLine shortened_line(const Canvas *canvas, const char *text, int wrap)
{
    TextLine line = next_line(canvas, text, wrap - advance(canvas, ELLIPSIS), false);
    while (line.end > text && SDL_isdigit(line.end[0]) && SDL_isdigit(line.end[-1])) {
        line.width -= advance(canvas, *--line.end);
    }
    line.width += advance(canvas, ELLIPSIS);
    line.shortened = true;
    return line;
}

static int draw_glyph(const Canvas *canvas, int code, int x, int y, int scale)
{
    int cell = code - FIRST_CODE;
    SDL_Rect from = {cell % GLYPHS_PER_ROW * GLYPH_WIDTH, cell / GLYPHS_PER_ROW * GLYPH_HEIGHT,
                     advance(canvas, code) - 1, GLYPH_HEIGHT};
    if (code != ' ') {
        SDL_RenderCopy(canvas->renderer, canvas->sheets[SHEET_FONT], &from,
                       &(SDL_Rect){x, y, from.w * scale, from.h * scale});
    }
    return advance(canvas, code) * scale;
}

static void draw_line(const Canvas *canvas, TextLine line, int x, int y, int scale,
                      SDL_Color colour)
{
    SDL_SetTextureColorMod(canvas->sheets[SHEET_FONT], colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(canvas->sheets[SHEET_FONT], colour.a);
    for (const char *text = line.start; text < line.end;) {
        x += draw_glyph(canvas, next_code(&text), x, y, scale);
    }
    if (line.shortened) {
        draw_glyph(canvas, ELLIPSIS, x, y, scale);
    }
}

static void draw_aligned(const Canvas *canvas, TextLine line, SDL_Point at, int scale, Pen pen)
{
    static const SDL_Point AROUND[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}, {-1, 1}};
    int x = at.x - (line.width - 1) * scale * (int)pen.align / 2;
    for (size_t i = 0; pen.outlined && i < SDL_arraysize(AROUND); i++) {
        draw_line(canvas, line, x + AROUND[i].x * scale, at.y + AROUND[i].y * scale, scale,
                  with_alpha(INK, pen.colour.a / 255.0));
    }
    draw_line(canvas, line, x, at.y, scale, pen.colour);
}

// Draws it too, unless `at` is NULL.
static SDL_Point lay_out(const Canvas *canvas, const SDL_Point *at, Pen pen, const char *text)
{
    int scale = SDL_max(pen.scale, 1);
    int wrap = pen.wrap / scale;
    SDL_Point size = {0};
    for (int count = 1; *text; count++) {
        TextLine line = next_line(canvas, text, wrap, true);
        if (count == pen.most_lines && *line.next) {
            line = shortened_line(canvas, text, wrap);
        }
        if (at) {
            draw_aligned(canvas, line, (SDL_Point){at->x, at->y + size.y}, scale, pen);
        }
        size = (SDL_Point){SDL_max(size.x, (line.width - 1) * scale), size.y + LINE_HEIGHT * scale};
        text = line.shortened ? "" : line.next;
    }
    return size;
}

SDL_Point font_draw(const Canvas *canvas, int x, int y, Pen pen, const char *text)
{
    return lay_out(canvas, &(SDL_Point){x, y}, pen, text);
}

SDL_Point font_measure(const Canvas *canvas, Pen pen, const char *text)
{
    return lay_out(canvas, NULL, pen, text);
}

SDL_Point font_print(const Canvas *canvas, int x, int y, Pen pen, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return font_draw(canvas, x, y, pen, text);
}

static SDL_Rect inside_margin(SDL_Rect area)
{
    return (SDL_Rect){area.x + BUBBLE_MARGIN, area.y + BUBBLE_MARGIN, area.w - 2 * BUBBLE_MARGIN,
                      area.h - 2 * BUBBLE_MARGIN};
}

SDL_Rect font_bubble_rect(const Canvas *canvas, SDL_Point foot, SDL_Rect within, Pen pen,
                          const char *text)
{
    SDL_Point size = font_measure(canvas, pen, text);
    SDL_Rect rect = {.w = size.x + 2 * BUBBLE_PAD_X, .h = size.y + 2 * BUBBLE_PAD_Y + 1};
    rect.x = foot.x - rect.w / 2;
    rect.y = SDL_min(foot.y, within.y + within.h - BUBBLE_MARGIN) - rect.h;
    return rect;
}

SDL_Rect font_bubble(const Canvas *canvas, SDL_Point foot, SDL_Rect within, Pen pen,
                     const char *text)
{
    SDL_Rect rect = labels_place(canvas, font_bubble_rect(canvas, foot, within, pen, text),
                                 inside_margin(within));
    double alpha = pen.colour.a / 255.0;
    canvas_panel(canvas, rect, with_alpha(INK, 0.88 * alpha), with_alpha(SLATE, alpha));
    font_draw(canvas, rect.x + BUBBLE_PAD_X + (rect.w - 2 * BUBBLE_PAD_X) * (int)pen.align / 2,
              rect.y + BUBBLE_PAD_Y, pen, text);
    return rect;
}
