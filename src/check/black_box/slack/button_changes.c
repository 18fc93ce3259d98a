#include "button_changes.h"

#include "heap.h"

#include <stdlib.h>

ButtonChanges button_changes_of(const Input *inputs, int count)
{
    ButtonChanges changes = {0};
    for (int tick = 0; tick < count; tick++) {
        unsigned changed = inputs[tick] ^ (tick > 0 ? inputs[tick - 1] : 0);
        for (; changed; changed &= changed - 1) {
            Input button = (Input)(changed & -changed);
            *APPEND(changes.items, changes.count) =
                (ButtonChange){tick, button, (inputs[tick] & button) != 0};
        }
    }
    return changes;
}

ButtonChanges button_changes_copy(const ButtonChanges *changes)
{
    ButtonChanges copy = {0};
    for (int i = 0; i < changes->count; i++) {
        *APPEND(copy.items, copy.count) = changes->items[i];
    }
    return copy;
}

void button_changes_free(ButtonChanges *changes)
{
    free(changes->items);
    *changes = (ButtonChanges){0};
}

InputList button_changes_inputs(const ButtonChanges *changes, int least_ticks)
{
    InputList inputs = {0};
    input_list_add(&inputs, 0, least_ticks);
    for (int i = 0; i < changes->count; i++) {
        const ButtonChange *change = &changes->items[i];
        input_list_add(&inputs, 0, change->tick + 1 - inputs.count);
        inputs.items[change->tick] ^= change->button;
    }
    for (int tick = 1; tick < inputs.count; tick++) {
        inputs.items[tick] ^= inputs.items[tick - 1];
    }
    return inputs;
}

bool button_changes_shift(ButtonChanges *changes, int index, int by, bool with_later)
{
    int32_t tick = changes->items[index].tick;
    int32_t last_ticks[MOST_GAME_BUTTONS] = {0}; // each is one more, so that 0 is none
    bool is_in_order = true;
    for (int i = 0; i < changes->count; i++) {
        ButtonChange *change = &changes->items[i];
        change->tick += i == index || (with_later && change->tick > tick) ? by : 0;
        int32_t *last = &last_ticks[__builtin_ctz(change->button)];
        is_in_order &= change->tick >= *last;
        *last = change->tick + 1;
    }
    return is_in_order;
}

void button_changes_drop(ButtonChanges *changes, int index)
{
    Input button = changes->items[index].button;
    int kept = index;
    for (int i = index, dropped = 0; i < changes->count; i++) {
        if (changes->items[i].button == button && dropped < 2) {
            dropped++;
        } else {
            changes->items[kept++] = changes->items[i];
        }
    }
    changes->count = kept;
}
