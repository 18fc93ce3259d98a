// The classes of a Tiled project, between project.c, which reads them, and defaults.c.
#pragma once

#include "reading.h"

typedef struct {
    const char *name;
    const XmlNode *node;
    Label members; // those that have a default
} TiledClass;

typedef struct {
    TiledReader *reader;
    TiledClass *classes; // in order of name
    int class_count;
    Problems *problems;
} Project;

// NULL if there is none of that name.
const TiledClass *project_class(const Project *project, const char *name);
void project_add_defaults(const Project *project);
