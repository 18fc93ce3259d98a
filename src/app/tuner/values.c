#include "values.h"

#include "tuning/tuning_edit.h"
#include "tuning_value.h"

KnobScale value_scale(const Ui *ui, Knob knob)
{
    return knob_scale(knob, ui->game.file.level.grid.cell_size.y);
}

static double read_knob(KnobCache *cache, Knob knob, const Tuning *tuning)
{
    if (knob_key(knob)) {
        return knob_get(knob, tuning);
    }
    if (!cache->known || !tuning_equal(&cache->of, tuning)) {
        *cache = (KnobCache){*tuning, .known = true};
        for (Knob each = 0; each < PLAIN_KNOB_COUNT; each++) {
            cache->values[each] = knob_get(each, tuning);
        }
    }
    return cache->values[knob];
}

double value_in_force(const Ui *ui, Knob knob)
{
    return read_knob(&ui->tuner->in_force, knob, tuning_files_in_force(&ui->game.tunings));
}

double value_saved(const Ui *ui, Knob knob)
{
    return read_knob(&ui->tuner->saved, knob, &tuning_files_active(&ui->game.tunings)->saved);
}

Word value_number(const Ui *ui, Knob knob, double value)
{
    const TuningKey *key = knob_key(knob);
    if (isinf(value) && !(key && key->unlimited)) {
        return text_excerpt("endless");
    }
    if (key && (key->choices || isinf(value))) {
        return tuning_value_text(key, value);
    }
    if (key) {
        return word_format(fabs(value) < 1000 ? "%.4g" : "%.0f", value);
    }
    KnobScale scale = value_scale(ui, knob);
    return word_format("%.*f", scale.decimals, value / scale.per_unit);
}

Word value_with_unit(const Ui *ui, Knob knob, double value)
{
    const char *unit = isfinite(value) ? value_scale(ui, knob).unit : "";
    return word_format("%.20s%s%s", value_number(ui, knob, value).text, *unit ? " " : "", unit);
}

void value_turn(Ui *ui, Knob knob, double value)
{
    edit_turn(&ui->game, knob, value);
    ui->tuner->moved = knob;
}

void value_reset(Ui *ui, Knob knob)
{
    edit_reset_knob(&ui->game, knob);
    ui->tuner->moved = knob;
}

// A step of time may be less than a tick, so it can take several to be felt.
void value_nudge(Ui *ui, Knob knob, int steps, bool repeated)
{
    enum { MOST_TRIES = 5 };
    if (!repeated) {
        edit_remember(&ui->game);
    }
    KnobScale scale = value_scale(ui, knob);
    double before = value_in_force(ui, knob);
    for (int i = 0; i < MOST_TRIES && value_in_force(ui, knob) == before; i++) {
        value_turn(ui, knob, scale_nudge(&scale, before, steps + i * sign_of(steps)));
    }
}

// A plain control is typed in the units that it is shown in.
bool value_take_typed(Ui *ui, Knob knob, const char *text)
{
    KnobScale scale = value_scale(ui, knob);
    TuningKey shown = {knob_name(knob), .unit = scale.unit, .min = scale.floor / scale.per_unit,
                       .max = scale.ceiling / scale.per_unit};
    Problems problems = {0};
    double value = 0;
    bool parsed = tuning_value_parse(knob_key(knob) ? knob_key(knob) : &shown, text, &value,
                                     whole_file("Not changed"), &problems);
    if (parsed) {
        edit_remember(&ui->game);
        value_turn(ui, knob, value * scale.per_unit);
    } else {
        toast_show(&ui->game.toast, TONE_ERROR, "%s", problems.messages[0]);
    }
    problems_free(&problems);
    return parsed;
}
