// A route as its presses and releases, which is the form in which they can be moved.
#pragma once

#include "../play/playthrough.h"

typedef struct {
    int32_t tick; // the first with the button in its new state
    Input button;
    bool is_press;
} ButtonChange;

// Those of one button are in order, and a tick or more apart.
typedef struct {
    ButtonChange *items;
    int count;
} ButtonChanges;

ButtonChanges button_changes_of(const Input *inputs, int count);
ButtonChanges button_changes_copy(const ButtonChanges *changes);
void button_changes_free(ButtonChanges *changes);

// The inputs to the last change, and at least so many.
InputList button_changes_inputs(const ButtonChanges *changes, int least_ticks);

// Moves one change, and perhaps all that come after it. False if that puts any out of order.
bool button_changes_shift(ButtonChanges *changes, int index, int by, bool with_later);

// Removes a change, and the next of the same button if there is one.
void button_changes_drop(ButtonChanges *changes, int index);
