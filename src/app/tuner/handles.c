#include "handles.h"

#include "draw/font.h"
#include "draw/labels.h"
#include "values.h"

double handle_dragged_value(const Ui *ui, Knob knob, SDL_Point pointer_moved)
{
    double start = ui->tuner->value_when_grabbed;
    const Player *player = &ui->tuner->overlay.origin.player;
    Vec moved = vec_scale(vec(pointer_moved.x, pointer_moved.y), 1 / ui->scene.camera.view.zoom);
    if (knob == KNOB_JUMP_HEIGHT) {
        return start - vec_dot(moved, HEADINGS[player->down].unit);
    }
    double further = moved.on[player_run_axis(player)] * player->facing;
    return start + further / max_of(game_tuning(&ui->game)->run.speed, 1);
}

static bool is_active(const Ui *ui, WidgetId handle)
{
    const WidgetState *state = &ui->widgets;
    return ui->tuner->holds_arc || widget_same(state->hover, handle) ||
           (state->dragged.kind && state->dragged.index == handle.index); // or its slider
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
static Word describe(const Ui *ui, Knob knob, const Arc *arc)
{
    Vec tile = ui->game.file.level.grid.cell_size;
    double height = value_in_force(ui, KNOB_JUMP_HEIGHT);
    if (knob == KNOB_AIR_TIME) {
        return word_format("%.1f tiles in %.2f s", arc->distance / tile.x, arc->air_time);
    }
    if (arc->height > height + tile.y / 20) {
        return word_format("%.2f tiles high, %.1f at a run", height / tile.y, arc->height / tile.y);
    }
    return word_format("%.2f tiles high", height / tile.y);
}

void handles_draw(const Ui *ui, const TunerLayout *layout)
{
    const Widget *handles =
        widgets_find(&layout->widgets, (WidgetId){TUNER_HANDLE, KNOB_JUMP_HEIGHT});
    // A handle would hide a jump that is being made, and a label one that falls short too.
    bool grounded = player_grounded(&ui->game.attempt.world.player);
    for (int i = 0; handles && i < 2; i++) { // each reaches further than it is drawn
        labels_reserve(&ui->canvas, rect_inset(handles[i].rect, 0, 5));
    }
    for (int i = 0; handles && i < 2; i++) {
        Knob knob = handles[i].id.index;
        SDL_Rect rect = handles[i].rect;
        SDL_Point at = {rect.x + rect.w / 2, rect.y + rect.h / 2};
        Axis along = player_run_axis(&ui->tuner->overlay.origin.player);
        bool active = is_active(ui, handles[i].id);
        SDL_Color colour = active ? CREAM : GOLD;
        Word label = describe(ui, knob, &ui->tuner->overlay.full);
        if (active || (grounded && !ui->scene.looks_away)) {
            font_bubble(&ui->canvas, (SDL_Point){at.x, at.y + (knob == KNOB_AIR_TIME ? 26 : -12)},
                        layout->stage, (Pen){colour, ALIGN_CENTRE}, label.text);
        }
        if (active || grounded) {
            draw_handle(&ui->canvas, at, knob == KNOB_AIR_TIME ? along : axis_across(along),
                        colour);
        }
    }
}
