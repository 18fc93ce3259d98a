// A line of text that is being typed.
#pragma once

#include "input/action.h"
#include "text.h"

typedef struct {
    InputMode mode; // INPUT_NUMBER or INPUT_NAME, while there is typing
    Word typed;
    bool is_suggestion; // the first key replaces it
} TextField;

static inline bool text_field_is_open(const TextField *field)
{
    return field->mode >= INPUT_NUMBER;
}

// Takes ACTION_TEXT and ACTION_ERASE.
void text_field_edit(TextField *field, Action action);
