#include "catalogue.h"

#include "heap.h"

#include <stdlib.h>

void catalogue_load(Catalogue *catalogue, const char *group, const Folders *folders,
                    const Canvas *canvas)
{
    if (catalogue->loaded) {
        return;
    }
    catalogue->loaded = true;
    Names names = folders_levels(folders, group);
    for (int i = 0; i < names.count; i++) {
        Problems ignored = {0}; // they are shown if the level is chosen
        LevelFile file;
        bool loaded = level_file_load(&file, names.items[i], folders, &ignored);
        CatalogueLevel *listed = APPEND(catalogue->levels, catalogue->count);
        *listed = (CatalogueLevel){heap_string(file.name),
                                   heap_string(loaded ? file.title : path_file_name(file.name)),
                                   file.level.sets[BOXES_COIN].count};
        if (loaded && canvas && i % LEVELS_PER_ROW == 0) {
            backdrop_load(&listed->backdrop, &file, canvas, folders, &ignored);
        }
        level_file_free(&file);
        problems_free(&ignored);
    }
    names_free(&names);
}

void catalogue_free(Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++) {
        free(catalogue->levels[i].name);
        free(catalogue->levels[i].title);
        backdrop_free(&catalogue->levels[i].backdrop);
    }
    free(catalogue->levels);
    *catalogue = (Catalogue){0};
}
