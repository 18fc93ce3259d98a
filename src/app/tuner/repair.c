#include "repair.h"

#include "draw/font.h"
#include "findings.h"
#include "tuning/tuning_edit.h"
#include "values.h"
#include "widgets/interact.h"
#include "widgets/paint.h"

#include <stdio.h>

#define FIXED "Fixed: "

Request repair_visit(Ui *ui, int mark)
{
    Tuner *tuner = ui->tuner;
    if (mark >= tuner->findings.verdict_count) {
        return STAY;
    }
    tuner->seeks_jump = mark_is_broken(ui, mark);
    if (tuner->seeks_jump) {
        widgets_focus(&ui->widgets, (WidgetId){TUNER_FIX, 0});
    }
    return text_same(mark_level(ui, mark), ui->game.file.name) ? STAY : PLAY(mark_level(ui, mark));
}

// The cat is put at the take-off, so that the jump can be tried. If there is nowhere safe to stand
// there, the camera goes alone, until the cat is moved.
static void go_to_jump(Ui *ui, const Blocked *blocked)
{
    Game *game = &ui->game;
    bool stands = !game->recorder.replay_path &&
                  attempt_move_player(&game->attempt, &game->file.level, game_tuning(game),
                                      blocked->arc[0], blocked->to);
    if (stands) {
        ui_reset_scene(ui);
        overlay_reset(&ui->tuner->overlay);
    }
    ui->scene.looks_at = vec_lerp(blocked->arc[0], blocked->to, 0.5);
    ui->scene.looks_away = true;
    ui->tuner->seeks_jump = false;
}

void repair_update(Ui *ui)
{
    Tuner *tuner = ui->tuner;
    const Blocked *blocked = &tuner->findings.blocked;
    if (tuner->seeks_jump && mark_is_broken(ui, 0) && blocked->known) {
        go_to_jump(ui, blocked);
    } else if (ui->game.attempt.world.player.held) {
        tuner->seeks_jump = ui->scene.looks_away = false;
    }
    Toast *toast = &ui->game.toast;
    if (text_starts_with(toast->text, FIXED) &&
        !tuning_equal(&tuner->fixed, game_tuning(&ui->game))) {
        toast->seconds_left = 0; // the fix has been undone, or flipped away from
    }
}

void repair_apply(Ui *ui, int fix)
{
    Tuner *tuner = ui->tuner;
    if (!mark_is_broken(ui, 0) || fix >= tuner->findings.fix_count) {
        return;
    }
    const Fix *chosen = &tuner->findings.fixes[fix];
    edit_adopt(&ui->game, &chosen->tuning);
    tuner->moved = chosen->knob;
    tuner->fixed = *game_tuning(&ui->game);
    widgets_focus(&ui->widgets, (WidgetId){TUNER_SUMMARY});
    toast_show(&ui->game.toast, TONE_SUCCESS, FIXED "%s is %s. Save keeps it; Undo takes it back.",
               knob_name(chosen->knob), value_with_unit(ui, chosen->knob, chosen->value).text);
}

// Its points are of the player's centre, and the tuner's arcs are of its feet.
static SDL_Point feet_on_screen(const Ui *ui, Vec centre, Direction down)
{
    const Heading *heading = &HEADINGS[down];
    double half = tuning_player_size(game_tuning(&ui->game)).on[heading->axis] / 2;
    return view_point(&ui->scene.camera.view, vec_add(centre, vec_scale(heading->unit, half)));
}

static void draw_blocked(const Ui *ui, const Blocked *blocked)
{
    const Canvas *canvas = &ui->canvas;
    SDL_Point last = feet_on_screen(ui, blocked->arc[0], blocked->from_down);
    for (int i = 0; i < blocked->arc_count; i++) {
        SDL_Point at = feet_on_screen(ui, blocked->arc[i], blocked->from_down);
        if (i == 0 || abs(at.x - last.x) + abs(at.y - last.y) >= 6) {
            canvas_dot(canvas, at, 5, INK);
            canvas_dot(canvas, at, 3, ROSE);
            last = at;
        }
    }
    // The cat's box where it came nearest, and where it had to be.
    const View *view = &ui->scene.camera.view;
    Vec half = vec_scale(tuning_player_size(game_tuning(&ui->game)), 0.5);
    SDL_Rect got = view_rect_round(view, blocked->arc[blocked->arc_count - 1], half);
    SDL_Rect wanted = view_rect_round(view, blocked->to, half);
    canvas_fill(canvas, wanted, with_alpha(MINT, 0.35));
    canvas_outline(canvas, wanted, MINT);
    canvas_fill(canvas, got, with_alpha(ROSE, 0.5));
    canvas_outline(canvas, got, ROSE);
    font_draw(canvas, got.x + got.w / 2, got.y + (got.h - LINE_HEIGHT) / 2,
              (Pen){CREAM, ALIGN_CENTRE}, "✗");
}

static void describe_shortfall(char *text, size_t size, const Ui *ui)
{
    const Findings *findings = &ui->tuner->findings;
    const Blocked *blocked = &findings->blocked;
    if (!blocked->known) {
        snprintf(text, size, "%s",
                 findings->fixes_done ? "No one jump could be blamed."
                                      : "Looking for the jump that falls short…");
        return;
    }
    const Level *level = &ui->game.file.level;
    double tiles = blocked->short_by / level->grid.cell_size.y;
    char by[32] = "just";
    if (blocked->short_by >= 0.05) {
        snprintf(by, sizeof by, "%.1f %s", tiles < 0.5 ? blocked->short_by : tiles,
                 tiles < 0.5 ? "px" : "tiles");
    }
    snprintf(text, size, "%s best jump (red) is %s too %s.%s",
             level->sets[BOXES_LAW].count > 0 ? "Even with the law, the" : "The", by,
             blocked->too_high ? "low" : "short", ui->scene.looks_away ? "" : " Show →");
}

static void draw_card(const Ui *ui, const TunerLayout *layout)
{
    const Canvas *canvas = &ui->canvas;
    const Findings *findings = &ui->tuner->findings;
    SDL_Rect card = layout->repair_card;
    Pen pen = {ROSE, .wrap = card.w - 12, .most_lines = 1};
    char text[160];
    canvas_panel(canvas, card, with_alpha(PANEL, 0.95), ROSE);
    font_print(canvas, card.x + 6, card.y + 3, pen, "✗ This tuning breaks %s",
               mark_title(ui, 0).text);
    describe_shortfall(text, sizeof text, ui);
    pen.colour = CREAM;
    font_draw(canvas, card.x + 6, card.y + 3 + LINE_HEIGHT, pen, text);
    if (findings->fix_count == 0) {
        pen.colour = MIST;
        font_draw(canvas, card.x + 6, card.y + card.h - LINE_HEIGHT - 6, pen,
                  findings->fixes_done ? "No one slider mends it. Try Undo, or Reset."
                                       : "Looking for the nearest fix…");
    }
    if (findings->fix_count == 1) {
        font_draw(canvas, card.x + card.w / 2 + 4, card.y + card.h - LINE_HEIGHT - 6, (Pen){MIST},
                  findings->fixes_done ? "No other slider mends it." : "Looking for a nearer fix…");
    }
    for (int i = 0; i < findings->fix_count; i++) {
        const Fix *fix = &findings->fixes[i];
        const Widget *button = widgets_find(&layout->widgets, (WidgetId){TUNER_FIX, i});
        const char *lead = fix->breaks ? "At a cost:" : i == 0 ? "Fix:" : "Or:";
        snprintf(text, sizeof text, "%s %s %s", lead, knob_name(fix->knob),
                 value_with_unit(ui, fix->knob, fix->value).text);
        if (button) {
            paint_button(canvas, &ui->widgets,
                         &(Widget){button->id, button->rect, text, button->lit});
        }
    }
}

void repair_draw(const Ui *ui, const TunerLayout *layout)
{
    const Blocked *blocked = &ui->tuner->findings.blocked;
    if (mark_is_broken(ui, 0) && blocked->known) {
        draw_blocked(ui, blocked);
    }
    if (mark_is_broken(ui, 0)) {
        draw_card(ui, layout);
    }
}
