// One name can stand for several levels, each of which needs a verdict of its own.
#pragma once

#include "path.h"

// Adds the levels that `name` stands for. FILE.ldtk#* is every level of the project, and a project
// or a world with several starts is each level that has one. Any other name is just itself.
// `legend` is the path of one that was asked for, or NULL.
void level_names_add(Names *levels, const char *name, const char *legend);
