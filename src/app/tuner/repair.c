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

static Vec place_of(const Cause *cause)
{
    if (blocked_has_try(&cause->blocked)) {
        return vec_lerp(cause->blocked.arc[0], cause->blocked.to, 0.5);
    }
    return cause->opening.known      ? cause->opening.at
           : cause->shut.by_top_wall ? cause->shut.top_wall
                                     : cause->shut.goal;
}

// The cat is put at a jump's take-off, so that the jump can be tried. If there is nowhere safe to
// stand there, or the cause is no jump, the camera goes alone, until the cat is moved.
static void go_to_cause(Ui *ui, const Cause *cause)
{
    Game *game = &ui->game;
    const Blocked *blocked = &cause->blocked;
    bool stands = blocked_has_try(blocked) && !game->recorder.replay_path &&
                  attempt_move_player(&game->attempt, &game->file.level, game_tuning(game),
                                      blocked->arc[0], blocked->to);
    if (stands) {
        ui_reset_scene(ui);
        overlay_reset(&ui->tuner->overlay);
    }
    ui->scene.looks_at = place_of(cause);
    ui->scene.looks_away = true;
    ui->tuner->seeks_jump = false;
}

void repair_update(Ui *ui)
{
    Tuner *tuner = ui->tuner;
    if (tuner->seeks_jump && mark_is_broken(ui, 0) && cause_has_place(&tuner->findings.cause)) {
        go_to_cause(ui, &tuner->findings.cause);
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

static void draw_cross(const Ui *ui, SDL_Rect rect)
{
    const Canvas *canvas = &ui->canvas;
    canvas_fill(canvas, rect, with_alpha(ROSE, 0.5));
    canvas_outline(canvas, rect, ROSE);
    font_draw(canvas, rect.x + rect.w / 2, rect.y + (rect.h - LINE_HEIGHT) / 2,
              (Pen){CREAM, ALIGN_CENTRE}, "✗");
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
    draw_cross(ui, got);
}

static void draw_cause(const Ui *ui, const Cause *cause)
{
    const View *view = &ui->scene.camera.view;
    if (blocked_has_try(&cause->blocked)) {
        draw_blocked(ui, &cause->blocked);
    } else if (cause->opening.known) {
        Box box = opening_player_box(&cause->opening);
        draw_cross(ui, view_rect_round(view, box_centre(box), vec_scale(box_size(box), 0.5)));
    } else if (cause->shut.proved) {
        Vec half = vec_scale(ui->game.file.level.grid.cell_size, 0.5);
        draw_cross(ui, view_rect_round(view, place_of(cause), half));
    }
}

// "1.5 tiles", "3.0 px" or "just"
static Word distance_text(const Ui *ui, double px)
{
    double tiles = px / ui->game.file.level.grid.cell_size.y;
    return px < 0.05     ? (Word){"just"}
           : tiles < 0.5 ? word_format("%.1f px", px)
                         : word_format("%.1f tiles", tiles);
}

static void describe_cause(char *text, size_t size, const Ui *ui)
{
    const Findings *findings = &ui->tuner->findings;
    const Cause *cause = &findings->cause;
    const Blocked *blocked = &cause->blocked;
    const char *show = ui->scene.looks_away ? "" : " Show →";
    if (cause->opening.known) {
        snprintf(text, size, "An opening (red) is %s too %s for the cat.%s",
                 distance_text(ui, cause->opening.short_by).text, misfit_name(cause->opening.too),
                 show);
    } else if (cause->shut.proved) {
        snprintf(text, size, "%s%s",
                 cause->shut.by_top_wall ? "A wall (red) reaches the top, so it goes on upward."
                                         : "No opening joins the start to the goal (red).",
                 show);
    } else if (blocked->still_gains) {
        snprintf(text, size, "Each kick up this chimney (red) gains too little.%s", show);
    } else if (blocked->known) {
        snprintf(text, size, "%s best %s (red) is %s too %s.%s",
                 ui->game.file.level.sets[BOXES_LAW].count > 0 ? "Even with the law, the" : "The",
                 blocked->up_chimney ? "chimney climb" : "jump",
                 distance_text(ui, blocked->short_by).text, blocked->too_high ? "low" : "short",
                 show);
    } else if (blocked_has_try(blocked)) {
        snprintf(text, size, "No single cause. The best try (red) misses the green box.%s", show);
    } else {
        snprintf(text, size, "%s",
                 findings->fixes_done ? "No single cause could be shown."
                                      : "Looking for the cause…");
    }
}

static void draw_card(const Ui *ui, const TunerLayout *layout)
{
    const Canvas *canvas = &ui->canvas;
    const Findings *findings = &ui->tuner->findings;
    SDL_Rect card = layout->repair_card;
    Pen pen = {ROSE, .wrap = card.w - 12, .most_lines = 1};
    char text[160];
    canvas_panel(canvas, card, with_alpha(PANEL, 0.95), ROSE);
    bool is_sealed = findings->cause.shut.proved && !findings->cause.opening.known;
    font_print(canvas, card.x + 6, card.y + 3, pen, "✗ %s %s",
               is_sealed ? "The way is shut in" : "This tuning breaks", mark_title(ui, 0).text);
    describe_cause(text, sizeof text, ui);
    pen.colour = CREAM;
    font_draw(canvas, card.x + 6, card.y + 3 + LINE_HEIGHT, pen, text);
    if (findings->fix_count == 0) {
        pen.colour = MIST;
        font_draw(canvas, card.x + 6, card.y + card.h - LINE_HEIGHT - 6, pen,
                  is_sealed              ? "No slider can mend it. Open a way in the map."
                  : findings->fixes_done ? "No one slider mends it. Try Undo, or Reset."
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
    if (mark_is_broken(ui, 0)) {
        draw_cause(ui, &ui->tuner->findings.cause);
        draw_card(ui, layout);
    }
}
