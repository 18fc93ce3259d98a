// A jump as the part of a link after its #: a shipped level, and the keys that differ from the
// tuning that it ships with. docs/browser.md gives the format.
#pragma once

#include "folders.h"
#include "tuning.h"

enum { LINK_MOST_BYTES = 4096 }; // every key at its longest is about half of that

typedef struct {
    char *level;       // "" is the flat stage; NULL if it names none
    Names assignments; // as --set takes them
    char *check;       // NULL if it has none, as one that was typed may not
} Link;

// For the caller to free. `level` may be NULL.
char *link_write(const char *level, const Tuning *shipped, const Tuning *tuning);

// Call link_free whether or not this succeeds. A link can name no file but a shipped level.
bool link_read(Link *link, const char *fragment, const Folders *folders, Problems *problems);
void link_free(Link *link);

// Changes a shipped tuning into the link's. It warns if that is not the one that was shared.
bool link_apply(const Link *link, Tuning *tuning, Problems *problems);
