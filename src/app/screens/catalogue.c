#include "catalogue.h"

#include "heap.h"
#include "level_file.h"

#include <stdlib.h>

static void place_on_page(CatalogueLevel *level, const CatalogueLevel *before)
{
    bool follows = text_same(level->chapter, before->chapter) && before->slot + 1 < LEVELS_PER_PAGE;
    level->page = before->page + !follows;
    level->slot = follows ? before->slot + 1 : 0;
}

void catalogue_add(Catalogue *catalogue, const Names *names, const Folders *folders)
{
    for (int i = 0; i < names->count; i++) {
        Problems ignored = {0}; // they are shown if the level is chosen
        LevelFile file;
        bool loaded = level_file_load(&file, names->items[i], folders, &ignored);
        CatalogueLevel *listed = APPEND(catalogue->levels, catalogue->count);
        *listed = (CatalogueLevel){heap_string(file.name),
                                   heap_string(loaded ? file.title : path_file_name(file.name)),
                                   heap_string(loaded ? file.chapter : ""),
                                   file.level.sets[BOXES_COIN].count,
                                   file.fish_needed,
                                   file.par_seconds};
        if (catalogue->count > 1) {
            place_on_page(listed, listed - 1);
        }
        level_file_free(&file);
        problems_free(&ignored);
    }
}

void catalogue_make_thumbnail(Catalogue *catalogue, int page, const Tuning *tuning,
                              const Canvas *canvas, const Folders *folders)
{
    for (int i = 0; i < catalogue->count; i++) {
        CatalogueLevel *level = &catalogue->levels[i];
        if (level->page == page && !level->pictured) {
            level->thumbnail = thumbnail_make(level->name, tuning, canvas, folders);
            level->pictured = true;
            return;
        }
    }
}

void catalogue_forget_thumbnails(Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++) {
        CatalogueLevel *level = &catalogue->levels[i];
        if (level->thumbnail) {
            SDL_DestroyTexture(level->thumbnail);
        }
        level->thumbnail = NULL;
        level->pictured = false;
    }
}

void catalogue_free(Catalogue *catalogue)
{
    catalogue_forget_thumbnails(catalogue);
    for (int i = 0; i < catalogue->count; i++) {
        free(catalogue->levels[i].name);
        free(catalogue->levels[i].title);
        free(catalogue->levels[i].chapter);
    }
    free(catalogue->levels);
    *catalogue = (Catalogue){0};
}

int catalogue_coins_found(const CatalogueLevel *level, const Progress *progress)
{
    const LevelProgress *finished = progress_find(progress, level->name);
    return finished ? SDL_min(finished->coins, level->coins) : 0;
}
