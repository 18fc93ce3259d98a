// A baseline's file, and which of its records is which level's, however a level's name is spelt.
#pragma once

#include "../level_list.h"

typedef struct {
    const Invocation *invocation;
    const char *path;
    Baseline baseline;
    Names real_names; // of each record's level; "" if it is gone
} BaselineIndex;

// `levels` are those of this run. With `to_replace`, there need be no file yet. Call
// baseline_index_free either way.
bool baseline_index_load(BaselineIndex *index, const char *path, bool to_replace,
                         const Names *levels, Invocation *invocation);
void baseline_index_free(BaselineIndex *index);

bool baseline_index_is_gone(const BaselineIndex *index, int record);

// The number of the level's record, or -1.
int baseline_index_find(const BaselineIndex *index, LevelId level);

// For a level that has no record: that of the level that it was before it was renamed, or -1.
int baseline_index_find_renamed(const BaselineIndex *index, LevelId level, const LevelRecord *now);
