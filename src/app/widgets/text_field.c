#include "text_field.h"

#include <string.h>

void text_field_edit(TextField *field, Action action)
{
    char *text = field->typed.text;
    size_t length = field->is_suggestion ? 0 : strlen(text);
    field->is_suggestion = false;
    if (action.kind == ACTION_ERASE) {
        while (length > 0 && (text[--length] & 0xC0) == 0x80) { // a whole UTF-8 character
        }
        text[length] = '\0';
    } else if (length + strlen(action.text) < sizeof field->typed.text) {
        memcpy(text + length, action.text, strlen(action.text) + 1);
    }
}
