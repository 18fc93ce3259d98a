#include "json.h"

#include "escape.h"

#include <stdlib.h>
#include <string.h>

#define STYLE (JSON_INDENT(2) | JSON_REAL_PRECISION(10))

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
    json_dumpf(value, stdout, STYLE);
    putchar('\n');
    json_decref(value);
}

void json_print_nested(const json_t *value, int depth)
{
    char *text = json_dumps(value, STYLE);
    for (const char *line = text; *line;) {
        int length = (int)strcspn(line, "\n");
        length += line[length] == '\n';
        printf("%*s%.*s", 2 * depth, "", length, line);
        line += length;
    }
    free(text);
}

json_t *json_tile(Vec tile)
{
    return json_pack("[I, I]", (json_int_t)tile.x, (json_int_t)tile.y);
}

json_t *json_point(Vec point)
{
    return json_pack("[f, f]", point.x, point.y);
}

json_t *json_finite_or_null(double number)
{
    return isfinite(number) ? json_real(number) : json_null();
}
