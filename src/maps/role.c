#include "role.h"

#include "text.h"

#include <ctype.h>
#include <string.h>

static const char *const NAMES[ROLE_COUNT] = {
    [ROLE_NONE] = "scenery",      [ROLE_SCENERY] = "scenery", [ROLE_SOLID] = "solid",
    [ROLE_ONE_WAY] = "one_way",   [ROLE_HAZARD] = "hazard",   [ROLE_LADDER] = "ladder",
    [ROLE_SPAWN] = "spawn",       [ROLE_GOAL] = "goal",       [ROLE_CHECKPOINT] = "checkpoint",
    [ROLE_COIN] = "coin",         [ROLE_SPRING] = "spring",   [ROLE_GRAVITY] = "gravity",
    [ROLE_SIGN] = "sign",         [ROLE_WALKER] = "walker",   [ROLE_BALL] = "ball",
    [ROLE_PLATFORM] = "platform", [ROLE_LAW] = "law",         [ROLE_RULER] = "ruler",
};

const char *role_name(Role role)
{
    return NAMES[role];
}

Role role_named(const char *name)
{
    for (Role role = ROLE_SOLID; *name && role < ROLE_COUNT; role++) {
        if (text_same(name, NAMES[role])) {
            return role;
        }
    }
    return text_same(name, "collision") ? ROLE_SOLID : ROLE_NONE;
}

// Other games have classes of their own, so most names are no slip at all: a Player is not a
// platform, nor a Wall a ball.
const char *role_name_near(const char *name)
{
    Suggestion suggestion = {.typed = name};
    for (Role role = ROLE_SCENERY; role < ROLE_COUNT; role++) {
        if (tolower((unsigned char)*name) == *NAMES[role]) {
            suggestion_offer(&suggestion, NAMES[role], NAMES[role]);
        }
    }
    return suggestion.distance <= (strlen(name) >= 8 ? 2 : 1) ? suggestion.best : NULL;
}
