#include "slider.h"

#include "font.h"

int slider_x_of(SDL_Rect rect, double position)
{
    return rect.x + (int)lround(clamp(position, 0, 1) * rect.w);
}

double slider_position_at(SDL_Rect rect, int x)
{
    return clamp((double)(x - rect.x) / rect.w, 0, 1);
}

void draw_slider_grip(const Canvas *canvas, SDL_Rect rect, double position, SDL_Color colour)
{
    int half = rect.w < 100 ? 2 : 3; // it must not hide a short bar
    SDL_Rect grip = {slider_x_of(rect, position) - half, rect.y + rect.h / 2 - 6, 2 * half + 1, 12};
    canvas_panel(canvas, grip, colour, INK);
}

void draw_slider(const Canvas *canvas, SDL_Rect rect, double position, SDL_Color colour)
{
    SDL_Rect bar = {rect.x, rect.y + rect.h / 2 - 2, rect.w, 4};
    canvas_fill(canvas, bar, INK);
    bar.w = slider_x_of(rect, position) - rect.x;
    canvas_fill(canvas, bar, with_alpha(colour, 0.6));
    draw_slider_grip(canvas, rect, position, colour);
}

void draw_button(const Canvas *canvas, SDL_Rect rect, ButtonLook look, const char *label)
{
    canvas_panel(canvas, rect,
                 look.lit       ? GOLD
                 : look.hovered ? SLATE
                                : INK,
                 look.focused ? CREAM : SLATE);
    font_draw(canvas, rect.x + rect.w / 2, rect.y + (rect.h - LINE_HEIGHT) / 2,
              (Pen){look.lit ? INK : CREAM, ALIGN_CENTRE, .wrap = rect.w - 4, .most_lines = 1},
              label);
}
