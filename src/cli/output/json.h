// JSON on standard output.
#pragma once

#include "geometry.h"

#include <jansson.h>

// A string, or null for NULL. JSON cannot hold bytes that are not UTF-8, so those become \xNN.
json_t *json_text(const char *text);

// Prints and frees a value.
void json_print(json_t *value);

// Prints a value that stands `depth` levels inside a document, with no newline after it.
void json_print_nested(const json_t *value, int depth);

// [column, row]
json_t *json_tile(Vec tile);
json_t *json_point(Vec point); // [x, y]
json_t *json_finite_or_null(double number);
