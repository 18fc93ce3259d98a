// JSON on standard output.
#pragma once

#include <jansson.h>

// A string; or null for NULL, and for a file name that is not UTF-8, which JSON cannot hold.
json_t *json_text(const char *text);

// Prints and frees a value.
void json_print(json_t *value);
