// What a tile or object acts as: one of the built-in classes.
#pragma once

#include "level/kinds.h"
#include "rules.h"

typedef enum {
    ROLE_NONE,    // nothing gives it a meaning, so it is scenery
    ROLE_SCENERY, // a legend says so

    ROLE_SOLID,
    ROLE_ONE_WAY,
    ROLE_HAZARD,
    ROLE_LADDER,

    ROLE_SPAWN,
    ROLE_GOAL,
    ROLE_CHECKPOINT,
    ROLE_COIN,
    ROLE_SPRING,
    ROLE_GRAVITY,
    ROLE_SIGN,
    ROLE_WALKER,
    ROLE_BALL,
    ROLE_PLATFORM,
    ROLE_LAW,
    ROLE_RULER,
    ROLE_COUNT
} Role;

typedef struct {
    const char *name;  // as a class, and in a legend
    int since_version; // of the rules; in the map of an older replay, the role means nothing
    BoxKind boxes;     // what it adds to a level, unless classes/things.c has a reader for it

    // Other games' words for a fixed thing, each between spaces, from which a legend is drafted.
    const char *synonyms;
} RoleInfo;

extern const RoleInfo ROLES[ROLE_COUNT];

static inline bool role_exists(Role role, Quirks quirks)
{
    return ROLES[role].since_version <= version_of_quirks(quirks);
}

static inline bool role_is_terrain(Role role)
{
    return role >= ROLE_SOLID && role < ROLE_SPAWN;
}

// The game draws a thing itself, in place of the map's picture, because it moves or is taken.
static inline bool role_is_thing(Role role)
{
    return role >= ROLE_SPAWN && role != ROLE_RULER;
}

const char *role_name(Role role);

// The role of a class, in any letter case; or ROLE_NONE.
Role role_named(const char *name);

// The class that `name` is a slip of the finger for; or NULL.
const char *role_name_near(const char *name);
