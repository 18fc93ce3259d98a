#include "json.h"

#include "escape.h"

#include <stdlib.h>

json_t *json_text(const char *text)
{
    if (!text) {
        return json_null();
    }
    char *utf8 = escape_to_utf8(text);
    json_t *string = json_string(utf8);
    free(utf8);
    return string;
}

void json_print(json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(value);
}
