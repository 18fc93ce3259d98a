#include "level_names.h"

#include "folders.h"
#include "heap.h"
#include "ldtk/ldtk.h"
#include "legend/piece.h"
#include "map_formats.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *file;
    Legend legend;
    Names all;    // each level's name
    Names starts; // the name by which each start is played
    bool any_read, any_touch;
} ProjectLevels;

// The legend's first spawn that is an `edge:` or `at:`, and that either yields to a map's own spawn
// or does not. NULL if there is none.
static const LegendLine *spawn_position(const Legend *legend, bool yields)
{
    for (int i = 0; i < legend->line_count; i++) {
        const LegendLine *line = &legend->lines[i];
        if (line->role == ROLE_SPAWN && legend_line_is_position(line) &&
            legend_line_is_fallback(legend, line, 0) == yields) {
            return line;
        }
    }
    return NULL;
}

typedef struct {
    bool start, goal;
} StartAndGoal;

static StartAndGoal ends_of(const Map *map, const Legend *legend)
{
    const LegendLine *position =
        spawn_position(legend, false); // it overrules all but earlier lines
    StartAndGoal ends = {0};
    int count = 0;
    Piece *pieces = pieces_of(map, &count);
    for (int i = 0; i < count; i++) {
        PieceMeaning meaning = piece_meaning(&pieces[i], legend, 0);
        ends.start |=
            meaning.role == ROLE_SPAWN && (!position || (meaning.line && meaning.line < position));
        ends.goal |= meaning.role == (legend_all_coins(legend) ? ROLE_COIN : ROLE_GOAL);
    }
    free(pieces);
    return ends;
}

// A level that cannot be read is listed, so that its fault is reported. One with no goal of its own
// is played together with those that it leads to.
static void list_level(const LdtkVisit *level, void *argument)
{
    ProjectLevels *project = argument;
    project->any_read |= level->map != NULL;
    project->any_touch |= level->touches_another;
    char *name = text_format("%s#%s", project->file, level->name);
    names_take(&project->all, name);
    StartAndGoal ends =
        level->map ? ends_of(level->map, &project->legend) : (StartAndGoal){true, true};
    if (ends.start) {
        names_take(&project->starts,
                   text_format("%s%s", name, !ends.goal && level->touches_another ? "+" : ""));
    }
}

// Its faults are reported when a level is loaded.
static void load_legend(ProjectLevels *project, const char *given)
{
    Names tried = {0};
    Problems ignored = {0};
    char *path = given ? heap_string(given) : legend_find(project->file, &tried);
    if (path && !legend_load(&project->legend, path, &ignored)) {
        legend_free(&project->legend);
    }
    project->legend.is_from_above = path && !given && !legend_is_beside(path, project->file);
    free(path);
    problems_free(&ignored);
    names_free(&tried);
}

// Where no level touches another, `spawn = edge:` gives a start to each.
static const Names *levels_with_starts(const ProjectLevels *project)
{
    const LegendLine *fallback = spawn_position(&project->legend, true);
    bool by_edge = fallback && fallback->selectors[0].kind == SELECT_EDGE &&
                   !spawn_position(&project->legend, false);
    return by_edge && !project->any_touch ? &project->all : &project->starts;
}

void level_names_add(Names *levels, const char *name, const char *legend)
{
    char *file = level_path_file(name);
    const char *part = level_path_part(name);
    bool wants_all = strcmp(part, "#*") == 0;
    ProjectLevels project = {file};
    if (map_format_of(file)->holds_many_levels) {
        load_legend(&project, legend);
        ldtk_visit_levels(file, wants_all ? "" : part + (*part == '#'), list_level, &project);
    }
    const Names *found = wants_all ? &project.all : levels_with_starts(&project);
    bool splits = project.any_read && (wants_all || found->count > 1);
    for (int i = 0; i < (splits ? found->count : 1); i++) {
        names_add(levels, splits ? found->items[i] : name);
    }
    names_free(&project.all);
    names_free(&project.starts);
    legend_free(&project.legend);
    free(file);
}
