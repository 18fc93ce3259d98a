// A knob's value, as the tuner shows it and changes it.
#pragma once

#include "knob_scale.h"
#include "tuner.h"

KnobScale value_scale(const Ui *ui, Knob knob);
double value_in_force(const Ui *ui, Knob knob);
double value_saved(const Ui *ui, Knob knob);
Word value_number(const Ui *ui, Knob knob, double value); // rounded to fit the panel
Word value_with_unit(const Ui *ui, Knob knob, double value);

// Whether its values are names, so that it has no bar.
static inline bool value_has_choices(Knob knob)
{
    return knob_key(knob) && knob_key(knob)->choices;
}

// A turn goes on from where edit_remember was last called.
void value_turn(Ui *ui, Knob knob, double value);
void value_reset(Ui *ui, Knob knob);

// A key that is held down, and so `repeated`, makes one step of undo.
void value_nudge(Ui *ui, Knob knob, int steps, bool repeated);

// If the text will not do, says why and returns false.
bool value_take_typed(Ui *ui, Knob knob, const char *text);
