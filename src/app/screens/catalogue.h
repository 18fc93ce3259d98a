// Shipped levels, with what a menu needs to know of each.
#pragma once

#include "draw/thumbnail.h"
#include "progress.h"

enum { LEVELS_PER_PAGE = 8 };

typedef struct {
    char *name, *title, *chapter; // the chapter is "" for all but rooms
    int coins, fish_needed;
    double par_seconds;
    int page, slot; // in the level select, where each chapter starts a page
    bool pictured;  // its thumbnail has been made, or could not be
    SDL_Texture *thumbnail;
} CatalogueLevel;

typedef struct {
    CatalogueLevel *levels;
    int count;
} Catalogue;

// A level that cannot be read is listed by its file's name.
void catalogue_add(Catalogue *catalogue, const Names *names, const Folders *folders);

// Makes the next that a page lacks, if any: one a frame keeps the menu quick to answer.
void catalogue_make_thumbnail(Catalogue *catalogue, int page, const Tuning *tuning,
                              const Canvas *canvas, const Folders *folders);
void catalogue_forget_thumbnails(Catalogue *catalogue);
void catalogue_free(Catalogue *catalogue);

// The most that the player has brought out of a level.
int catalogue_coins_found(const CatalogueLevel *level, const Progress *progress);
