// Terrain that its author expects and the level does not have.
#include "classes.h"

#include "heap.h"

#include <ctype.h>
#include <stdlib.h>

// Lower case, and without spaces, digits or punctuation.
static Word letters_of(const char *name)
{
    Word word = {0};
    for (size_t length = 0; *name && length < sizeof word.text - 1; name++) {
        if (isalpha((unsigned char)*name)) {
            word.text[length++] = (char)tolower((unsigned char)*name);
        }
    }
    return word;
}

// The terrain class that a name such as "Collisions" or "One-way 2" suggests; or NULL.
static const char *class_meant(const char *name)
{
    static const char *const SPELLINGS[][2] = {
        {"collision", "collision"}, {"collisions", "collision"}, {"collider", "collision"},
        {"colliders", "collision"}, {"collidable", "collision"}, {"solid", "solid"},
        {"solids", "solid"},        {"oneway", "one_way"},       {"hazard", "hazard"},
        {"hazards", "hazard"}};
    Word word = letters_of(name);
    Suggestion suggestion = {.typed = word.text};
    for (int i = 0; i < COUNT_OF(SPELLINGS) && !text_starts_with(word.text, "no"); i++) {
        if (text_starts_with(word.text, SPELLINGS[i][0]) ||
            text_ends_with(word.text, SPELLINGS[i][0])) {
            return SPELLINGS[i][1];
        }
        suggestion_offer(&suggestion, SPELLINGS[i][0], SPELLINGS[i][1]);
    }
    return suggestion.distance <= 1 ? suggestion.best : NULL;
}

static bool holds_scenery(const Map *map, const Layer *layer)
{
    for (int i = 0; i < layer->cells.width * layer->cells.height; i++) {
        const TileInfo *tile = map_tile(map, layer->gids[i]);
        if ((layer->gids[i] & GID_ID_MASK) && !(tile && terrain_class(tile->label.class_name))) {
            return true;
        }
    }
    for (int i = 0; i < layer->object_count; i++) {
        if (!*layer->objects[i].label.class_name) {
            return true;
        }
    }
    return false;
}

// It is only a warning: to make the layer act would change levels, and break their replays.
void warn_if_named_like_terrain(const Map *map, const Layer *layer, Problems *problems)
{
    for (const Label *label = &layer->label; label; label = label->parent) {
        const char *meant = class_meant(label->class_name);
        meant = meant ? meant : class_meant(label->name);
        if (meant && !terrain_class_of_layer(layer) && holds_scenery(map, layer)) {
            problems_warn(problems, label->where,
                          "the layer '%s' is only scenery; to make it act, set its name or Class "
                          "to %s",
                          text_excerpt(label->name).text, meant);
            return;
        }
    }
}

static bool has_terrain(const Level *level)
{
    const TileGrid *grid = &level->grid;
    for (int row = 1; row < grid->count[AXIS_Y] - 1; row++) { // inside the map's own walls
        for (int column = 1; column < grid->count[AXIS_X] - 1; column++) {
            if (tile_grid_at(grid, column, row) & ~(unsigned)TILE_HAZARD) {
                return true;
            }
        }
    }
    return !level->only_tiles_block || isfinite(level->ground_y);
}

void warn_if_no_terrain(const LevelFile *file, Problems *problems)
{
    if (!has_terrain(&file->level)) {
        problems_warn(problems, whole_file(file->path),
                      "the level has no terrain to stand on; name a layer collision, or give "
                      "tiles or rectangles the class solid");
    }
}
