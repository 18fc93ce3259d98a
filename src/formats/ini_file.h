// INI text, read by inih, in the forms that people type: any letter case and indentation, quoted
// values, and # or ; comments of any length, also after a value.
#pragma once

#include "problems.h"

enum { INI_MOST_MIB = 1 };

typedef struct {
    const char *section, *name; // in lower case
    const char *value;          // without its quotes
    Location where;
    size_t line_start, value_start, value_end, line_end; // offsets in the text, to edit it in place
} IniEntry;

typedef void IniHandler(void *context, const IniEntry *entry, Problems *problems);

// Calls `handler` for each entry, and reports each line that is none. False if anything was wrong.
bool ini_file_parse(const char *text, const char *path, IniHandler *handler, void *context,
                    Problems *problems);
