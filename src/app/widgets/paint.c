#include "paint.h"

#include "draw/font.h"

void paint_label(const Canvas *canvas, SDL_Rect rect, SDL_Color colour, const char *text)
{
    font_draw(canvas, rect.x + rect.w / 2, rect.y + (rect.h - LINE_HEIGHT) / 2,
              (Pen){colour, ALIGN_CENTRE, .wrap = rect.w - 4, .most_lines = 1}, text);
}

void paint_button(const Canvas *canvas, const WidgetState *state, const Widget *widget)
{
    bool focused = state && widget_same(widget->id, state->focus);
    bool hovered = state && widget_same(widget->id, state->hover);
    SDL_Color unlit = focused || hovered ? SLATE : INK;
    if (focused && widget->lit) { // a pale border alone is lost on gold
        canvas_outline(canvas, rect_inset(widget->rect, -2, -2), CREAM);
    }
    canvas_panel(canvas, widget->rect, widget->lit ? GOLD : unlit, focused ? CREAM : SLATE);
    paint_label(canvas, widget->rect, widget->lit ? INK : CREAM, widget->label);
}

void paint_grip(const Canvas *canvas, SDL_Rect track, double position, SDL_Color colour)
{
    int half = track.w < 100 ? 2 : 3; // it must not hide a short bar
    SDL_Rect grip = {track_x(track, position) - half, track.y + track.h / 2 - 6, 2 * half + 1, 12};
    canvas_panel(canvas, grip, colour, INK);
}

void paint_slider(const Canvas *canvas, SDL_Rect track, double position, SDL_Color colour)
{
    SDL_Rect bar = rect_centred(track, track.w, 4);
    canvas_fill(canvas, bar, INK);
    bar.w = track_x(track, position) - track.x;
    canvas_fill(canvas, bar, with_alpha(colour, 0.6));
    paint_grip(canvas, track, position, colour);
}

void paint_text_field(const Canvas *canvas, SDL_Rect box, const TextField *field)
{
    canvas_fill(canvas, box, INK);
    canvas_outline(canvas, box, GOLD);
    Pen pen = {field->is_suggestion ? MIST : CREAM, .wrap = box.w - 8, .most_lines = 1};
    int y = box.y + (box.h - LINE_HEIGHT) / 2;
    int width = font_draw(canvas, box.x + 3, y, pen, field->typed.text).x;
    canvas_fill(canvas, (SDL_Rect){box.x + 5 + width, box.y + 2, 1, box.h - 4}, GOLD);
}

void paint_scroll_bar(const Canvas *canvas, const ScrollBar *bar)
{
    if (!SDL_RectEmpty(&bar->rect)) {
        SDL_Rect rect = rect_inset(bar->rect, 1, 0);
        canvas_fill(canvas, rect, INK);
        rect.y += rect.h * bar->first / bar->lines;
        rect.h = rect.h * bar->shown / bar->lines;
        canvas_fill(canvas, rect, MIST);
    }
}
