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
    TiledClass *classes;
    int class_count;
    Problems *problems;
} Project;

// Sorts the classes by name, and gives each part of the map the defaults of its own.
void project_add_defaults(Project *project);
