// The arc's top and its landing point, which can be dragged. A drag goes by how far the pointer has
// moved, so it is as steady under a low ceiling, or onto a ledge, as in the open.
#include "draw/font.h"
#include "draw/labels.h"
#include "layout.h"

enum { REACH_PX = 9 };

static const Arc *arc_of(const Ui *ui)
{
    const Overlay *overlay = &ui->tuner->overlay;
    bool shows = overlay->has_origin && overlay->full.ended && overlay->full.point_count > 1;
    return shows ? &overlay->full : NULL;
}

// The part of the picture that the game has.
static SDL_Rect stage(const Ui *ui)
{
    int bottom = TUNER_FOOTER_HEIGHT + (ui->tuner->page == PAGE_KEYS ? FIGURES_HEIGHT : 0);
    return (SDL_Rect){0, 0, PANEL_LEFT, PICTURE_HEIGHT - bottom};
}

// One that is out of sight waits at the edge.
SDL_Rect handle_rect(const Ui *ui, Knob knob)
{
    const Arc *arc = arc_of(ui);
    if (!arc) {
        return (SDL_Rect){0};
    }
    Vec point = knob == KNOB_JUMP_HEIGHT ? arc->apex : arc->points[arc->point_count - 1];
    SDL_Point at = view_point(&ui->scene.camera.view, point);
    SDL_Point top = view_point(&ui->scene.camera.view, arc->apex);
    if (knob == KNOB_AIR_TIME && abs(at.x - top.x) + abs(at.y - top.y) < 2 * REACH_PX) {
        at.x =
            top.x + 2 * REACH_PX * ui->tuner->overlay.origin.player.facing; // it ends on the way up
    }
    SDL_Rect room = stage(ui);
    return (SDL_Rect){SDL_clamp(at.x - REACH_PX, 0, room.w - 2 * REACH_PX),
                      SDL_clamp(at.y - REACH_PX, 0, room.h - 2 * REACH_PX), 2 * REACH_PX,
                      2 * REACH_PX};
}

double handle_dragged_value(const Ui *ui, SDL_Point to)
{
    const Drag *drag = &ui->tuner->drag;
    const Player *player = &ui->tuner->overlay.origin.player;
    Vec moved =
        vec_scale(vec(to.x - drag->from.x, to.y - drag->from.y), 1 / ui->scene.camera.view.zoom);
    if (drag->widget.index == KNOB_JUMP_HEIGHT) {
        return drag->value - vec_dot(moved, HEADINGS[player->down].unit);
    }
    double further = moved.on[player_run_axis(player)] * player->facing;
    return drag->value + further / max_of(game_tuning(&ui->game)->run.speed, 1);
}

static bool is_active(const Tuner *tuner, Knob knob)
{
    WidgetId handle = {WIDGET_HANDLE, knob};
    WidgetId slider = {WIDGET_SLIDER, knob};
    return tuner->holds_arc || widget_same(tuner->hover, handle) ||
           widget_same(tuner->drag.widget, handle) || widget_same(tuner->drag.widget, slider);
}

// A knob with an arrowhead on each side of it, along `axis`.
static void draw_handle(const Canvas *canvas, SDL_Point at, Axis axis, SDL_Color colour)
{
    for (int outline = 1; outline >= 0; outline--) {
        SDL_Color paint = outline ? INK : colour;
        for (int out = -9; out <= 9; out++) {
            int half = abs(out) > 5 ? 9 - abs(out) : abs(out) > 3 ? -9 : 3 - (abs(out) == 3);
            SDL_Rect line = {-half - outline, out - outline, 2 * (half + outline) + 1,
                             1 + 2 * outline};
            line = axis == AXIS_Y ? line : (SDL_Rect){line.y, line.x, line.h, line.w};
            if (half >= 0) {
                canvas_fill(canvas, (SDL_Rect){at.x + line.x, at.y + line.y, line.w, line.h},
                            paint);
            }
        }
    }
}

// The slider's height is from standing, and the arc is taken at a run.
static void describe(char *text, size_t size, const Ui *ui, Knob knob, const Arc *arc)
{
    Vec tile = ui->game.file.level.grid.cell_size;
    double height = value_in_force(ui, KNOB_JUMP_HEIGHT);
    if (knob == KNOB_AIR_TIME) {
        SDL_snprintf(text, size, "%.1f tiles in %.2f s", arc->distance / tile.x, arc->air_time);
    } else if (arc->height > height + tile.y / 20) {
        SDL_snprintf(text, size, "%.2f tiles high, %.1f at a run", height / tile.y,
                     arc->height / tile.y);
    } else {
        SDL_snprintf(text, size, "%.2f tiles high", height / tile.y);
    }
}

void handles_draw(const Ui *ui)
{
    const Arc *arc = arc_of(ui);
    // A handle would hide a jump that is being made, and a label one that falls short too.
    bool grounded = player_grounded(&ui->game.attempt.world.player);
    for (Knob knob = KNOB_JUMP_HEIGHT; arc && knob <= KNOB_AIR_TIME; knob++) {
        SDL_Rect rect = handle_rect(ui, knob); // its reach, which is more than is drawn
        labels_reserve(&ui->canvas, (SDL_Rect){rect.x, rect.y + 5, rect.w, rect.h - 10});
    }
    for (Knob knob = KNOB_JUMP_HEIGHT; arc && knob <= KNOB_AIR_TIME; knob++) {
        SDL_Rect rect = handle_rect(ui, knob);
        SDL_Point at = {rect.x + rect.w / 2, rect.y + rect.h / 2};
        Axis along = player_run_axis(&ui->tuner->overlay.origin.player);
        bool active = is_active(ui->tuner, knob);
        SDL_Color colour = active ? CREAM : GOLD;
        char text[64];
        describe(text, sizeof text, ui, knob, arc);
        if (active || (grounded && !ui->scene.looks_away)) {
            font_bubble(&ui->canvas, (SDL_Point){at.x, at.y + (knob == KNOB_AIR_TIME ? 26 : -12)},
                        stage(ui), (Pen){colour, ALIGN_CENTRE}, text);
        }
        if (active || grounded) {
            draw_handle(&ui->canvas, at, knob == KNOB_AIR_TIME ? along : axis_across(along),
                        colour);
        }
    }
}
