#include "rulers.h"

#include "font.h"
#include "labels.h"

enum { END_ARM = 3, PAD = 3, CAPTION_WIDTH = 150, DASH = 4, LONGEST_DRAWN = 1 << 15 };

// The tuner labels a jump's landing just under the floor, so a gap's words hang below that.
enum { GAP_ABOVE = 5, GAP_BELOW = 13 };

static SDL_Point moved(SDL_Point point, Vec along, int px)
{
    return (SDL_Point){point.x + (int)lround(along.x * px), point.y + (int)lround(along.y * px)};
}

// Light on a dark shadow, to show against sky and earth alike. It is dashed, or across a gap it
// would look like a bridge.
static void draw_dimension_line(const Canvas *canvas, SDL_Point from, SDL_Point to, Vec along)
{
    SDL_Point arm = {(int)lround(-along.y * END_ARM), (int)lround(along.x * END_ARM)};
    int length = (int)min_of(hypot(to.x - from.x, to.y - from.y), LONGEST_DRAWN);
    for (int shift = 1; shift >= 0; shift--) {
        SDL_Color colour = shift ? INK : CREAM;
        SDL_Point ends[] = {{from.x + shift, from.y + shift}, {to.x + shift, to.y + shift}};
        for (int px = DASH / 2; px + DASH <= length; px += 2 * DASH) {
            canvas_line(canvas, moved(ends[0], along, px), moved(ends[0], along, px + DASH - 1),
                        colour);
        }
        for (int i = 0; i < 2; i++) {
            canvas_line(canvas, (SDL_Point){ends[i].x - arm.x, ends[i].y - arm.y},
                        (SDL_Point){ends[i].x + arm.x, ends[i].y + arm.y}, colour);
        }
    }
}

// The words go over an upright ruler and under a level one, where no jump passes through them.
static void draw_ruler(const Canvas *canvas, const View *view, const Level *level,
                       const Ruler *ruler)
{
    SDL_Point from = view_point(view, ruler->from);
    SDL_Point to = view_point(view, ruler->to);
    SDL_Rect near = {SDL_min(from.x, to.x) - CAPTION_WIDTH, SDL_min(from.y, to.y) - CAPTION_WIDTH,
                     abs(to.x - from.x) + 2 * CAPTION_WIDTH,
                     abs(to.y - from.y) + 2 * CAPTION_WIDTH};
    SDL_Rect screen = view_screen(view);
    if (!SDL_HasIntersection(&near, &screen)) {
        return;
    }
    Vec along = vec_scale(vec_sub(ruler->to, ruler->from), 1 / ruler_length(ruler));
    draw_dimension_line(canvas, from, to, along);

    Word length = ruler_text(ruler, level);
    Pen pen = {CREAM, ALIGN_CENTRE, .wrap = CAPTION_WIDTH, .most_lines = 3};
    SDL_Point caption =
        *ruler->caption ? font_measure(canvas, pen, ruler->caption) : (SDL_Point){0};
    SDL_Rect panel = {.w = SDL_max(font_measure(canvas, pen, length.text).x, caption.x) + 2 * PAD,
                      .h = LINE_HEIGHT + caption.y + 1};
    bool upright = fabs(along.y) > fabs(along.x);
    SDL_Point top = from.y < to.y ? from : to;
    int middle = upright ? top.x : (from.x + to.x) / 2;
    panel.x = middle - panel.w / 2;
    panel.y = upright ? top.y - GAP_ABOVE - panel.h : (from.y + to.y) / 2 + GAP_BELOW;
    labels_reserve(canvas, panel);
    canvas_panel(canvas, panel, with_alpha(INK, 0.7), with_alpha(INK, 0.7));
    font_draw(canvas, middle, panel.y + (upright ? caption.y : 0), pen, length.text);
    pen.colour = GOLD;
    font_draw(canvas, middle, panel.y + (upright ? 0 : LINE_HEIGHT), pen, ruler->caption);
}

void draw_rulers(const Canvas *canvas, const View *view, const LevelFile *file)
{
    for (int i = 0; i < file->ruler_count; i++) {
        draw_ruler(canvas, view, &file->level, &file->rulers[i]);
    }
}
