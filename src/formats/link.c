#include "link.h"

#include "escape.h"
#include "hash.h"
#include "heap.h"
#include "tuning_value.h"

#include <stdlib.h>
#include <string.h>

#define WHERE whole_file("The link")

static Word check_of(const Tuning *tuning)
{
    return word_format("%06x", (unsigned)(tuning_hash(tuning) & 0xffffff));
}

// The check comes first, so that a link that is cut short still has it.
char *link_write(const char *level, const Tuning *shipped, const Tuning *tuning)
{
    char *fragment = text_format("check=%s", check_of(tuning).text);
    if (level) {
        char *encoded = percent_encode(level);
        text_append(&fragment, "&level=%s", encoded);
        free(encoded);
    }
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        if (tuning_differs(shipped, tuning, key)) {
            text_append(&fragment, "&%s=%s", key->name,
                        tuning_value_text(key, tuning_get(tuning, key)).text);
        }
    }
    return fragment;
}

static bool is_shipped(const char *level, const Folders *folders)
{
    char *path = text_format("%s/levels/%s.tmx", folders->assets, level);
    bool shipped = !*level || (!strpbrk(level, ".\\") && *level != '/' && path_is_file(path));
    free(path);
    return shipped;
}

static void take_part(Link *link, const char *encoded)
{
    char *decoded = percent_decode(encoded);
    char *part = escape_to_line(decoded);
    char **named = text_starts_with(part, "level=")   ? &link->level
                   : text_starts_with(part, "check=") ? &link->check
                                                      : NULL;
    if (named) {
        free(*named);
        *named = heap_string(strchr(part, '=') + 1);
    } else if (*part) {
        names_add(&link->assignments, part);
    }
    free(part);
    free(decoded);
}

bool link_read(Link *link, const char *fragment, const Folders *folders, Problems *problems)
{
    *link = (Link){0};
    if (strnlen(fragment, LINK_MOST_BYTES + 1) > LINK_MOST_BYTES) {
        return problems_add(problems, WHERE, "it is longer than the limit of %d characters",
                            LINK_MOST_BYTES);
    }
    for (const char *rest = fragment + (*fragment == '#'); *rest; rest += *rest == '&') {
        char *part = text_format("%.*s", (int)strcspn(rest, "&"), rest);
        take_part(link, part);
        rest += strlen(part);
        free(part);
    }
    return !link->level || is_shipped(link->level, folders) ||
           problems_add(problems, WHERE, "this game has no level '%s'",
                        text_excerpt(link->level).text);
}

void link_free(Link *link)
{
    free(link->level);
    free(link->check);
    names_free(&link->assignments);
}

bool link_apply(const Link *link, Tuning *tuning, Problems *problems)
{
    bool applied = true;
    for (int i = 0; applied && i < link->assignments.count; i++) {
        applied = tuning_assign(tuning, link->assignments.items[i], WHERE, problems);
    }
    if (!applied || !tuning_validate(tuning, WHERE, problems)) {
        return false;
    }
    if (link->check && !text_same(link->check, check_of(tuning).text)) {
        problems_warn(problems, WHERE,
                      "this is not quite the jump that was shared; it was cut short, edited, or "
                      "made with another version");
    }
    return true;
}
