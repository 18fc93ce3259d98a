// A JSON file, read by jansson, that still knows the line on which each of its objects began.
#pragma once

#include "problems.h"

#include <jansson.h>

enum { JSON_MOST_MIB = 64 };

typedef struct {
    const json_t *object;
    int line;
} JsonLine;

typedef struct {
    json_t *root;
    const char *path; // must outlive the file
    JsonLine *lines;  // in order of address
    int line_count;
} JsonFile;

// Whether the text opens as JSON does, and so is not XML.
bool json_file_begins(const char *text);

// Call json_file_free whether or not this succeeds.
bool json_file_parse(JsonFile *file, const char *text, size_t size, const char *path,
                     Problems *problems);
void json_file_free(JsonFile *file);

// Line 0 for anything but an object of this file.
Location json_file_where(const JsonFile *file, const json_t *object);

// A member that is a string; else `otherwise`.
const char *json_member_text(const json_t *object, const char *key, const char *otherwise);

// A string, number or flag as an author would type it, for the caller to free; else "".
char *json_scalar_text(const json_t *value);
