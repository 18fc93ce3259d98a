#include "baseline_index.h"

#include "baseline_file.h"
#include "game_command.h"
#include "heap.h"
#include "level_names.h"
#include "match.h"

#include <stdlib.h>
#include <string.h>

// Levels in the same frame of walls are much alike, so it takes nearly all of the rest too.
static const double LEAST_LIKENESS = 0.9;

static bool in_same_file(const char *level, const char *other)
{
    char *file = level_path_file(level);
    char *other_file = level_path_file(other);
    bool same = path_same_real_path(file, other_file);
    free(file);
    free(other_file);
    return same;
}

// In an LDtk project a level can go while its file stays, and the project's own name can come to
// mean several levels.
static bool has_left_project(const BaselineIndex *index, const char *level, const Names *levels)
{
    bool is_project_checked = false;
    for (int i = 0; i < levels->count && !is_project_checked; i++) {
        is_project_checked =
            strcmp(level_path_part(levels->items[i]), level_path_part(level)) != 0 &&
            in_same_file(levels->items[i], level);
    }
    if (!is_project_checked) {
        return false;
    }
    const char *legend = invocation_option(index->invocation, "legend");
    Names meant = {0};
    level_names_add(&meant, level, legend);
    LevelFile file;
    Problems ignored = {0};
    bool has_left =
        !level_file_read(&file, level, legend, 0, &index->invocation->folders, &ignored) ||
        meant.count > 1;
    level_file_free(&file);
    problems_free(&ignored);
    names_free(&meant);
    return has_left;
}

// A baseline that comes through a pipe, as from `git show`, lies in no folder but the current one.
static const char *path_to_name_from(const BaselineIndex *index)
{
    return path_is_file(index->path) ? index->path : "";
}

static char *real_name_of_game(const BaselineIndex *index, const LevelRecord *record)
{
    Names command = game_command_from_line(record->name, path_to_name_from(index));
    char *real = game_command_real_name(&command);
    names_free(&command);
    return real;
}

static char *recorded_level(const BaselineIndex *index, const LevelRecord *record)
{
    return record->kind == RECORD_OF_SHIPPED
               ? text_format("%s/levels/%s.tmx", index->invocation->folders.assets, record->name)
               : path_beside(path_to_name_from(index), record->name);
}

bool baseline_index_load(BaselineIndex *index, const char *path, bool to_replace,
                         const Names *levels, Invocation *invocation)
{
    *index = (BaselineIndex){invocation, path};
    if (!(to_replace ? baseline_load_to_replace : baseline_load)(&index->baseline, path,
                                                                 &invocation->problems)) {
        return false;
    }
    Names checked = {0};
    for (int i = 0; i < levels->count; i++) {
        names_take(&checked, level_real_name(levels->items[i], &invocation->folders));
    }
    for (int i = 0; i < index->baseline.count; i++) {
        if (index->baseline.records[i].kind == RECORD_OF_GAME) {
            names_take(&index->real_names, real_name_of_game(index, &index->baseline.records[i]));
            continue;
        }
        char *level = recorded_level(index, &index->baseline.records[i]);
        char *real = level_real_name(level, &invocation->folders);
        if (*real && names_find(&checked, real) < 0 && has_left_project(index, level, levels)) {
            *real = '\0';
        }
        names_take(&index->real_names, real);
        free(level);
    }
    names_free(&checked);
    return true;
}

void baseline_index_free(BaselineIndex *index)
{
    baseline_free(&index->baseline);
    names_free(&index->real_names);
}

bool baseline_index_is_gone(const BaselineIndex *index, int record)
{
    return !*index->real_names.items[record];
}

int baseline_index_find(const BaselineIndex *index, LevelId level)
{
    char *real = level_id_real_name(level, &index->invocation->folders);
    int record = *real ? names_find(&index->real_names, real) : -1;
    free(real);
    return record;
}

static bool is_coin_or_goal(const Spot *spot)
{
    return spot->kind == SPOT_COIN || spot->kind == SPOT_GOAL;
}

// Of a game that gives no terrain, only the coins and the goal are known before it is searched.
static double likeness_of(const LevelRecord *record, const LevelRecord *now, bool may_shift)
{
    bool has_ledges = now->spot_count > 0 && now->spots[now->spot_count - 1].kind == SPOT_LEDGE;
    if (has_ledges) {
        return match_likeness(record, now, may_shift);
    }
    LevelRecord known = record_filtered(record, is_coin_or_goal);
    double likeness = match_likeness(&known, now, may_shift);
    record_free(&known);
    return likeness;
}

// A level that kept its file's name, in another folder, may have been edited more, and wins a tie.
// A command may have been changed for another although it would still run.
static int most_alike(const BaselineIndex *index, LevelId level, const LevelRecord *now,
                      bool may_shift)
{
    bool is_game = level.kind == RECORD_OF_GAME;
    int best = -1;
    double most = LEAST_LIKENESS;
    for (int i = 0; i < index->baseline.count; i++) {
        const LevelRecord *record = &index->baseline.records[i];
        if (record->kind == RECORD_OF_GAME ? is_game
                                           : !is_game && baseline_index_is_gone(index, i)) {
            bool is_namesake =
                !is_game && strcmp(path_file_name(record->name), path_file_name(level.name)) == 0;
            double likeness = likeness_of(record, now, may_shift) + (is_namesake ? 0.25 : 0);
            best = likeness > most ? i : best;
            most = max_of(most, likeness);
        }
    }
    return best;
}

int baseline_index_find_renamed(const BaselineIndex *index, LevelId level, const LevelRecord *now)
{
    int record = most_alike(index, level, now, false);
    return record >= 0 ? record : most_alike(index, level, now, true);
}
