// Reads the output of `hangtime check --json`.
#pragma once

#include "program.h"

#include <jansson.h>

// One member of one level's entry, as JSON text.
static inline const char *entry(Ran ran, size_t level, const char *name)
{
    json_t *root = json_loads(ran.out, 0, NULL);
    char *text =
        json_dumps(json_object_get(json_array_get(json_object_get(root, "levels"), level), name),
                   JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
    json_decref(root);
    assert_non_null(text);
    return scratch_keep(text);
}
