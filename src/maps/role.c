#include "role.h"

#include "text.h"

#include <ctype.h>
#include <string.h>

const RoleInfo ROLES[ROLE_COUNT] = {
    [ROLE_NONE] = {"scenery", 1},
    [ROLE_SCENERY] = {"scenery", 1},
    [ROLE_SOLID] = {"solid", 1, BOXES_SOLID},
    [ROLE_ONE_WAY] = {"one_way", 1, BOXES_ONE_WAY},
    [ROLE_HAZARD] = {"hazard", 1, BOXES_HAZARD},
    [ROLE_LADDER] = {"ladder", 2, BOXES_LADDER},
    [ROLE_SPAWN] = {"spawn", 1},
    [ROLE_GOAL] = {"goal", 1, BOXES_GOAL},
    [ROLE_CHECKPOINT] = {"checkpoint", 1, BOXES_CHECKPOINT, " checkpoint savepoint respawn "},
    [ROLE_COIN] = {"coin", 1, BOXES_COIN,
                   " coin gem treasure collectible collectable pickup fruit cherry diamond "
                   "gold silver crystal jewel "},
    [ROLE_SPRING] = {"spring", 1, BOXES_SPRING,
                     " spring springboard bouncepad jumppad trampoline bouncer "},
    [ROLE_GRAVITY] = {"gravity", 1, BOXES_ZONE},
    [ROLE_SIGN] = {"sign", 1},
    [ROLE_WALKER] = {"walker", 1},
    [ROLE_BALL] = {"ball", 1},
    [ROLE_PLATFORM] = {"platform", 1},
    [ROLE_LAW] = {"law", 2, BOXES_LAW},
    [ROLE_RULER] = {"ruler", 2},
};

const char *role_name(Role role)
{
    return ROLES[role].name;
}

Role role_named(const char *name)
{
    for (Role role = ROLE_SOLID; *name && role < ROLE_COUNT; role++) {
        if (text_same(name, ROLES[role].name)) {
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
        if (tolower((unsigned char)*name) == *ROLES[role].name) {
            suggestion_offer(&suggestion, ROLES[role].name, ROLES[role].name);
        }
    }
    return suggestion.distance <= (strlen(name) >= 8 ? 2 : 1) ? suggestion.best : NULL;
}
