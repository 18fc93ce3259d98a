// A knob's value, as the tuner shows it.
#include "tuner.h"
#include "tuning_value.h"

#include <stdio.h>

KnobScale value_scale(const Ui *ui, Knob knob)
{
    return knob_scale(knob, ui->game.file.level.grid.cell_size.y);
}

static double read_knob(Readings *readings, Knob knob, const Tuning *tuning)
{
    if (knob_key(knob)) {
        return knob_get(knob, tuning);
    }
    if (!readings->known || !tuning_equal(&readings->of, tuning)) {
        *readings = (Readings){*tuning, .known = true};
        for (Knob each = 0; each < PLAIN_KNOB_COUNT; each++) {
            readings->values[each] = knob_get(each, tuning);
        }
    }
    return readings->values[knob];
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
    Word word;
    KnobScale scale = value_scale(ui, knob);
    if (key) {
        snprintf(word.text, sizeof word.text, fabs(value) < 1000 ? "%.4g" : "%.0f", value);
    } else {
        snprintf(word.text, sizeof word.text, "%.*f", scale.decimals, value / scale.per_unit);
    }
    return word;
}

Word value_with_unit(const Ui *ui, Knob knob, double value)
{
    Word word;
    const char *unit = isfinite(value) ? value_scale(ui, knob).unit : "";
    snprintf(word.text, sizeof word.text, "%.20s%s%s", value_number(ui, knob, value).text,
             *unit ? " " : "", unit);
    return word;
}
