#include "json.h"

json_t *json_text(const char *text)
{
    json_t *string = json_string(text);
    return string ? string : json_null();
}

void json_print(json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(value);
}
