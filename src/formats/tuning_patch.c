#include "tuning_patch.h"

#include "heap.h"
#include "tuning_file.h"
#include "tuning_value.h"

#include <stdlib.h>
#include <string.h>

static bool jump_changed(const Tuning *before, const Tuning *after)
{
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        if (key->form != FORM_NEITHER && tuning_differs(before, after, key)) {
            return true;
        }
    }
    return false;
}

bool tuning_patch_touches(const Tuning *before, const Tuning *after, const TuningKey *key)
{
    return tuning_states(after, key) ? tuning_differs(before, after, key)
                                     : jump_changed(before, after);
}

// Replaces the bytes from `start` to `end`. Takes over `text` and `insert`.
static char *splice(char *text, size_t start, size_t end, char *insert)
{
    char *spliced = text_format("%.*s%s%s", (int)start, text, insert, text + end);
    free(text);
    free(insert);
    return spliced;
}

static const char *line_end_of(const char *text)
{
    const char *first = text + strcspn(text, "\r\n");
    return text_starts_with(first, "\r\n") ? "\r\n" : *first == '\r' ? "\r" : "\n";
}

// The last entry in the file that is of the same section, or NULL.
static const IniEntry *last_neighbour(const TuningText *parsed, const TuningKey *key)
{
    const IniEntry *last = NULL;
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        const IniEntry *entry = &parsed->entries[i];
        if (text_same(tuning_key_section(&TUNING_KEYS[i]).text, tuning_key_section(key).text) &&
            entry->where.line > (last ? last->where.line : 0)) {
            last = entry;
        }
    }
    return last;
}

static char *add_key(char *text, const TuningText *parsed, const TuningKey *key, const char *value)
{
    const char *line_end = line_end_of(text);
    const IniEntry *neighbour = last_neighbour(parsed, key);
    size_t at = neighbour ? neighbour->line_end : strlen(text);
    const char *finish_line =
        at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r' ? "" : line_end;
    if (!neighbour) {
        return splice(text, at, at,
                      text_format("%s%s[%s]%s%s = %s%s", finish_line, at ? line_end : "",
                                  tuning_key_section(key).text, line_end,
                                  tuning_key_short_name(key), value, line_end));
    }
    bool dotted =
        memchr(text + neighbour->line_start, '.', neighbour->value_start - neighbour->line_start);
    return splice(text, at, at,
                  text_format("%s%s = %s%s", finish_line,
                              dotted ? key->name : tuning_key_short_name(key), value, line_end));
}

// Sets a key to its value in `after`; or, if `after` states the jump the other way, comments it
// out.
static char *patch_key(char *text, const TuningKey *key, const Tuning *after)
{
    // Half-way through a change of form the file is not valid, but it still shows where keys are.
    TuningText parsed;
    Problems ignored = {0};
    tuning_text_parse(&parsed, text, "", &ignored);
    problems_free(&ignored);

    const IniEntry *entry = &parsed.entries[key - TUNING_KEYS];
    Word value = tuning_value_text(key, tuning_get(after, key));
    if (!tuning_states(after, key)) {
        return entry->where.line
                   ? splice(text, entry->line_start, entry->line_start, heap_string("# "))
                   : text;
    }
    return entry->where.line
               ? splice(text, entry->value_start, entry->value_end, heap_string(value.text))
               : add_key(text, &parsed, key, value.text);
}

char *tuning_patch(const char *text, const char *path, const Tuning *before, const Tuning *after,
                   Problems *problems)
{
    TuningText parsed;
    if (!tuning_text_parse(&parsed, text, path, problems)) {
        return NULL;
    }
    // A jump in a new form needs both of its keys, and the old form's must go first.
    bool new_form = jump_changed(before, after) && parsed.tuning.form != after->form;
    char *patched = heap_string(text);
    for (int stated = false; stated <= true; stated++) {
        for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
            if (tuning_states(after, key) == stated && (tuning_patch_touches(before, after, key) ||
                                                        (new_form && key->form != FORM_NEITHER))) {
                patched = patch_key(patched, key, after);
            }
        }
    }
    if (!tuning_text_parse(&parsed, patched, path, problems)) {
        free(patched);
        return NULL;
    }
    return patched;
}
