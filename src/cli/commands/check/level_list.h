// The levels that the operands of `hangtime check` stand for.
#pragma once

#include "baseline.h"
#include "command.h"

// Free `levels` whether or not this succeeds.
bool level_list_make(Names *levels, Invocation *invocation);

// The same however a level is spelt, for the caller to free. "" if there is no such level.
char *level_real_name(const char *level, const Folders *folders);

// What a level is known by in the files that a run writes.
typedef struct {
    RecordKind kind;
    const char *name;     // its path, or the name of a shipped level
    const Names *command; // for RECORD_OF_GAME
} LevelId;

// As `file` is to name it; and as level_real_name gives it. Both are the caller's to free.
char *level_id_name_in(LevelId id, const char *file);
char *level_id_real_name(LevelId id, const Folders *folders);
