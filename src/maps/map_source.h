// What the reader of any map format is asked to read.
#pragma once

#include "rules.h"

typedef struct {
    const char *path;
    const char *part; // the Name of FILE#Name; or ""
    Quirks quirks;    // to understand the file as the release that recorded a replay did

    // If the file's name is of no format: the error to give when what is in it is no map either.
    const char *refusal;
} MapSource;
