// Typing a value for the chosen slider, or a name for a new preset.
#include "draw/font.h"
#include "layout.h"
#include "tuning_edit.h"
#include "tuning_save.h"
#include "tuning_value.h"

#include <string.h>

void typing_begin(Ui *ui, Typing what, Word suggestion)
{
    ui->tuner->typing = what;
    ui->tuner->typed = suggestion;
    ui->tuner->typed_is_suggestion = true;
    controls_release_all(&ui->controls);
}

// A plain control is typed in the units that it is shown in.
static bool parse_value(const Ui *ui, Knob knob, const char *text, double *value,
                        Problems *problems)
{
    KnobScale scale = value_scale(ui, knob);
    TuningKey shown = {knob_name(knob), .unit = scale.unit, .min = scale.floor / scale.per_unit,
                       .max = scale.ceiling / scale.per_unit};
    bool parsed = tuning_value_parse(knob_key(knob) ? knob_key(knob) : &shown, text, value,
                                     whole_file("Not changed"), problems);
    *value *= scale.per_unit;
    return parsed;
}

// If what was typed will not do, says why and leaves it there to be mended.
static void finish_typing(Ui *ui)
{
    Tuner *tuner = ui->tuner;
    Word copy = tuner->typed;
    const char *text = text_trim(copy.text);
    Problems problems = {0};
    double value = 0;
    if (tuner->typing == TYPING_PRESET_NAME) {
        tuner->typing =
            save_tuning(&ui->game, ui->game.tunings.active, text) ? TYPING_NOTHING : tuner->typing;
    } else if (tuner->typed_is_suggestion) {
        tuner->typing = TYPING_NOTHING;
    } else if (parse_value(ui, tuner->focus.index, text, &value, &problems)) {
        tuner->typing = TYPING_NOTHING;
        edit_remember(&ui->game);
        tuner_turn(ui, tuner->focus.index, value);
    } else {
        toast_show(&ui->game.toast, TONE_ERROR, "%s", problems.messages[0]);
    }
    problems_free(&problems);
}

static void type_text(Tuner *tuner, const char *text)
{
    size_t length = tuner->typed_is_suggestion ? 0 : strlen(tuner->typed.text);
    tuner->typed_is_suggestion = false;
    if (length + strlen(text) < sizeof tuner->typed.text) {
        memcpy(tuner->typed.text + length, text, strlen(text) + 1);
    }
}

static void erase_letter(Tuner *tuner)
{
    size_t length = tuner->typed_is_suggestion ? 0 : strlen(tuner->typed.text);
    while (length > 0 && (tuner->typed.text[--length] & 0xC0) == 0x80) { // a whole UTF-8 character
    }
    tuner->typed.text[length] = '\0';
    tuner->typed_is_suggestion = false;
}

bool typing_handle(Ui *ui, Action action)
{
    Tuner *tuner = ui->tuner;
    if (action.with_ctrl && tuner->typing == TYPING_VALUE) {
        finish_typing(ui); // and then let Ctrl+S save it
        return tuner->typing != TYPING_NOTHING;
    }
    bool clicked = action.kind == ACTION_CLICK || action.kind == ACTION_OTHER_CLICK;
    if (clicked && tuner->typing == TYPING_PRESET_NAME && // a finger has no Enter
        widget_same(layout_widget_at(ui, action.at), (WidgetId){WIDGET_TOOL, TOOL_SAVE})) {
        finish_typing(ui);
        return true;
    }
    if (action.kind == ACTION_TEXT) {
        type_text(tuner, action.text);
    } else if (action.kind == ACTION_ERASE) {
        erase_letter(tuner);
    } else if (action.kind == ACTION_ACTIVATE) {
        finish_typing(ui);
    } else if (action.kind == ACTION_CANCEL || clicked) {
        tuner->typing = TYPING_NOTHING;
    }
    return !clicked;
}

void typing_draw(const Ui *ui, SDL_Rect box)
{
    const Tuner *tuner = ui->tuner;
    canvas_fill(&ui->canvas, box, INK);
    canvas_outline(&ui->canvas, box, GOLD);
    Pen pen = {tuner->typed_is_suggestion ? MIST : CREAM, .wrap = box.w - 8, .most_lines = 1};
    int width =
        font_draw(&ui->canvas, box.x + 3, box.y + (box.h - LINE_HEIGHT) / 2, pen, tuner->typed.text)
            .x;
    canvas_fill(&ui->canvas, (SDL_Rect){box.x + 5 + width, box.y + 2, 1, box.h - 4}, GOLD);
}
