#include "game_keys.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEYS_LISTED = 24 };

// For the caller to free.
static char *advice_on(const GameInfo *info, const char *name)
{
    Names lower = {0};
    names_take(&lower, text_lower(heap_string(name)));
    Suggestion nearest = {.typed = lower.items[0]};
    char *advice = heap_string(info->key_count > 0 ? "its keys are" : "it lists none");
    for (int i = 0; i < info->key_count; i++) {
        names_take(&lower, text_lower(heap_string(info->keys[i].name)));
        suggestion_offer(&nearest, lower.items[i + 1], info->keys[i].name);
        if (i <= MOST_KEYS_LISTED) {
            text_append(&advice, "%s %s", i > 0 ? "," : "",
                        i < MOST_KEYS_LISTED ? info->keys[i].name : "and more");
        }
    }
    if (nearest.best) {
        free(advice);
        advice = text_format("did you mean '%s'?", nearest.best);
    }
    names_free(&lower);
    return advice;
}

int game_key_named(const GameInfo *info, const char *game, const char *name, Location where,
                   Problems *problems)
{
    int found = game_info_key(info, name);
    bool is_exact = found >= 0;
    for (int i = 0; !is_exact && i < info->key_count; i++) {
        bool is_alike = text_same(info->keys[i].name, name);
        if (is_alike && found >= 0) {
            problems_add(problems, where, "%s has both '%s' and '%s'; give one of those exactly",
                         game, info->keys[found].name, info->keys[i].name);
            return -1;
        }
        found = is_alike ? i : found;
    }
    if (found < 0) {
        char *advice = advice_on(info, name);
        problems_add(problems, where, "%s has no key '%s'; %s", game, text_excerpt(name).text,
                     advice);
        free(advice);
    }
    return found;
}

static bool read_value(const GameKey *key, const char *text, double *value, Problems *problems)
{
    return (text_to_number(text, value) && (!key->whole || *value == round(*value))) ||
           problems_add(problems, whole_file("--set"), "%s must be a %snumber, not '%s'", key->name,
                        key->whole ? "whole " : "", text_excerpt(text).text);
}

bool game_keys_assign(const GameInfo *info, const char *game, const Names *assignments,
                      double *values, Problems *problems)
{
    Location where = whole_file("--set");
    bool assigned = true;
    for (int i = 0; i < assignments->count; i++) {
        char *name = heap_string(assignments->items[i]);
        char *equals = strrchr(name, '=');
        if (equals) {
            *equals = '\0';
            int key = game_key_named(info, game, text_trim(name), where, problems);
            assigned &= key >= 0 &&
                        read_value(&info->keys[key], text_trim(equals + 1), &values[key], problems);
        } else {
            assigned = problems_add(problems, where, "expected NAME=VALUE, not '%s'",
                                    text_excerpt(name).text);
        }
        free(name);
    }
    return assigned;
}
