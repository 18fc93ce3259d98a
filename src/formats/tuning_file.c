#include "tuning_file.h"

#include "file_in.h"
#include "heap.h"
#include "tuning_value.h"

#include <stdlib.h>
#include <string.h>

// An earlier key that states the jump in the other form, or NULL.
static const TuningKey *rival_of(const TuningText *parsed, const TuningKey *key)
{
    for (int i = 0; key->form != FORM_NEITHER && i < TUNING_KEY_COUNT; i++) {
        JumpForm form = TUNING_KEYS[i].form;
        if (parsed->entries[i].where.line > 0 && form != FORM_NEITHER && form != key->form) {
            return &TUNING_KEYS[i];
        }
    }
    return NULL;
}

static void take_entry(void *context, const IniEntry *entry, Problems *problems)
{
    TuningText *parsed = context;
    bool whole_name = !*entry->section || tuning_find(entry->name);
    char *name =
        whole_name ? heap_string(entry->name) : text_format("%s.%s", entry->section, entry->name);
    const TuningKey *key = tuning_key_named(name, entry->where, problems);
    free(name);
    if (!key) {
        return;
    }

    IniEntry *known = &parsed->entries[key - TUNING_KEYS];
    if (known->where.line > 0) {
        problems_add(problems, entry->where, "duplicate key %s, already set on line %d", key->name,
                     known->where.line);
        return;
    }
    const TuningKey *rival = rival_of(parsed, key);
    if (rival) {
        problems_add(problems, entry->where,
                     "%s and %s (line %d) both state the jump; keep either gravity and speed, or "
                     "height and time_to_apex",
                     key->name, rival->name, parsed->entries[rival - TUNING_KEYS].where.line);
        return;
    }
    *known = *entry;
    known->section = known->name = known->value = NULL; // these last only for this call
    parsed->key_count++;

    double value = 0;
    if (tuning_value_parse(key, entry->value, &value, entry->where, problems)) {
        tuning_set(&parsed->tuning, key, value);
    }
}

// Where the file states half of a height and time, the other half is its default, and not what
// happened to follow from the lines above.
static Location settle_height_form(TuningText *parsed, const char *path)
{
    Location where = whole_file(path);
    for (int i = 0; parsed->tuning.form == FORM_HEIGHT && i < TUNING_KEY_COUNT; i++) {
        if (TUNING_KEYS[i].form != FORM_HEIGHT) {
            continue;
        }
        if (parsed->entries[i].where.line > 0) {
            where = parsed->entries[i].where;
        } else {
            tuning_set(&parsed->tuning, &TUNING_KEYS[i], TUNING_KEYS[i].initial);
        }
    }
    return where;
}

bool tuning_text_parse(TuningText *parsed, const char *text, const char *path, Problems *problems)
{
    *parsed = (TuningText){.tuning = tuning_defaults()};
    if (!ini_file_parse(text, path, take_entry, parsed, problems)) {
        return false;
    }
    Location where = settle_height_form(parsed, path);
    return tuning_validate(&parsed->tuning, where, problems);
}

bool tuning_file_load(Tuning *tuning, const char *path, Problems *problems)
{
    char *text = file_read_text(path, INI_MOST_MIB, problems);
    TuningText parsed;
    bool loaded = text && tuning_text_parse(&parsed, text, path, problems);
    if (loaded) {
        *tuning = parsed.tuning;
    }
    free(text);
    return loaded;
}

void tuning_file_print(FILE *out, const Tuning *tuning)
{
    Word section = {0};
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        const TuningKey *key = &TUNING_KEYS[i];
        if (strcmp(section.text, tuning_key_section(key).text) != 0) {
            section = tuning_key_section(key);
            fprintf(out, "\n[%s]\n", section.text);
        }
        fprintf(out, "# %s (%s%s%s)\n", key->help, key->unit, *key->unit ? "; " : "",
                tuning_value_range(key).text);
        double value = tuning_get(tuning, key);
        if (tuning_states(tuning, key)) {
            fprintf(out, "%s = %s\n", tuning_key_short_name(key),
                    tuning_value_text(key, value).text);
        } else {
            fprintf(out, "# %s = %.6g\n", tuning_key_short_name(key), value);
        }
    }
}
