// The shipped levels of one group, with what a menu needs to know of each.
#pragma once

#include "draw/backdrop.h"

typedef struct {
    char *name, *title;
    int coins;
    Backdrop backdrop; // only for the first of each row of the level select
} CatalogueLevel;

typedef struct {
    CatalogueLevel *levels;
    int count;
    bool loaded;
} Catalogue;

enum { LEVELS_PER_ROW = 4 };

// Does nothing the second time. A level that cannot be read is listed by its file's name.
// Backdrops are loaded if `canvas` is not NULL.
void catalogue_load(Catalogue *catalogue, const char *group, const Folders *folders,
                    const Canvas *canvas);
void catalogue_free(Catalogue *catalogue);
