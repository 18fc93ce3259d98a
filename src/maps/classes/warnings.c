// What a map's author may expect, and the level does not have.
#include "classes.h"

#include "heap.h"

#include <ctype.h>
#include <stdlib.h>

void builder_warn(LevelBuilder *builder, Location where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    tally_add(&builder->warnings, text, where);
    free(text);
}

void report_warnings(LevelBuilder *builder)
{
    for (int i = 0; i < builder->warnings.count; i++) {
        const TallyEntry *warning = &builder->warnings.entries[i];
        if (warning->count == 1) {
            problems_warn(builder->problems, warning->first, "%s", warning->key);
        } else {
            problems_warn(builder->problems, warning->first, "%s (%d times)", warning->key,
                          warning->count);
        }
    }
    tally_free(&builder->warnings);
}

void warn_of_unknown_class(LevelBuilder *builder, const MapObject *object)
{
    const char *name = object->label.class_name;
    const char *near = role_name_near(name);
    if (!role_named(name)) { // else it is only an old replay's release that does not know it
        builder_warn(builder, object->label.where, "unknown object class '%s' is ignored%s%s%s",
                     text_excerpt(name).text, near ? "; did you mean '" : "", near ? near : "",
                     near ? "'?" : "");
    }
}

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
        {"hazards", "hazard"},      {"ladder", "ladder"},        {"ladders", "ladder"}};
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

// Under a legend, a layer is taken to be understood if any of it has a meaning.
static bool is_overlooked(const LevelFile *file, const Layer *layer)
{
    int idle = 0;
    int all = layer->object_count;
    for (int i = 0; i < layer->cells.width * layer->cells.height; i++) {
        all += (layer->gids[i] & GID_ID_MASK) != 0;
        idle += (layer->gids[i] & GID_ID_MASK) && layer->roles[i] == ROLE_NONE;
    }
    for (int i = 0; i < layer->object_count; i++) {
        idle += layer->roles[i] == ROLE_NONE && !*layer->objects[i].label.class_name;
    }
    return idle > 0 && (idle == all || !file->legend.path);
}

// It is only a warning: to make the layer act would change levels, and break their replays.
void warn_if_named_like_terrain(LevelBuilder *builder, const Layer *layer)
{
    for (const Label *label = &layer->label; label; label = label->parent) {
        const char *meant = class_meant(label->class_name);
        meant = meant ? meant : class_meant(label->name);
        if (meant && !layer_role(layer, 0) && is_overlooked(builder->file, layer)) {
            builder_warn(builder, label->where,
                         "the layer '%s' is only scenery; to make it act, set its name or Class to "
                         "%s",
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
    return level->has_blocking_boxes || level_has_edges(level) || isfinite(level->ground_y);
}

void warn_if_no_terrain(const LevelFile *file, Problems *problems)
{
    if (!has_terrain(&file->level)) {
        problems_warn(problems, whole_file(file->path),
                      "the level has no terrain to stand on; name a layer collision, give tiles or "
                      "shapes the class solid, or say what is solid in a legend");
    }
}

static bool is_walled(const TileGrid *grid, Direction edge)
{
    Axis across = HEADINGS[edge].axis;
    Axis along = axis_across(across);
    int cell[2] = {0};
    cell[across] = HEADINGS[edge].sign < 0 ? 1 : grid->count[across] - 2;
    for (cell[along] = 1; cell[along] < grid->count[along] - 1; cell[along]++) {
        if (!(tile_grid_at(grid, cell[AXIS_X], cell[AXIS_Y]) & TILE_SOLID)) {
            return false;
        }
    }
    return true;
}

// A draft falls back on an edge for the goal, and many maps are closed rooms.
void warn_if_goal_is_walled(const LevelFile *file, Problems *problems)
{
    for (int i = 0; i < file->legend.line_count; i++) {
        const LegendLine *line = &file->legend.lines[i];
        if (line->role == ROLE_GOAL && line->selectors[0].kind == SELECT_EDGE &&
            is_walled(&file->level.grid, line->selectors[0].edge)) {
            problems_warn(
                problems, line->where,
                "that edge of the map is solid from end to end, so the goal cannot be reached; "
                "choose a thing in the map, or at:X,Y");
        }
    }
}
