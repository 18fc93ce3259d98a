#include "draft_file.h"

#include "escape.h"
#include "heap.h"
#include "tuning_patch.h"
#include "tuning_value.h"

#include <stdlib.h>
#include <string.h>

// A path may hold any byte and be of any length, and an INI line may not. So it is written in
// pieces, with %XX for all but the plainest characters.
static void print_path(FILE *out, const char *path)
{
    enum { BYTES_A_LINE = 50 };
    for (size_t i = 0; i < strlen(path); i += BYTES_A_LINE) {
        char *piece = text_format("%.*s", BYTES_A_LINE, path + i);
        char *encoded = percent_encode(piece);
        fprintf(out, "file = %s\n", encoded);
        free(encoded);
        free(piece);
    }
}

static EntryVerdict take_entry(void *context, const IniEntry *entry)
{
    DraftFile *draft = context;
    if (text_same(entry->section, "draft") && text_same(entry->name, "file")) {
        char *piece = percent_decode(entry->value);
        text_append(&draft->tuning_path, "%s", piece);
        free(piece);
        return ENTRY_TAKEN;
    }
    KeyValues *keys = text_same(entry->section, "changes") ? &draft->changes
                      : text_same(entry->section, "base")  ? &draft->base
                                                           : NULL;
    const TuningKey *key = keys ? tuning_find(entry->name) : NULL;
    if (!key) {
        return ENTRY_UNKNOWN;
    }
    Problems ignored = {0}; // the line is named as one that makes no sense
    bool parsed = tuning_value_parse(key, entry->value, &keys->values[key - TUNING_KEYS],
                                     entry->where, &ignored);
    problems_free(&ignored);
    keys->has[key - TUNING_KEYS] = parsed;
    return entry_taken_if(parsed);
}

bool draft_file_load(DraftFile *draft, const char *path, Problems *problems)
{
    *draft = (DraftFile){.file.path = heap_string(path), .tuning_path = heap_string("")};
    return save_file_read(&draft->file, take_entry, draft, problems);
}

void draft_file_free(DraftFile *draft)
{
    save_file_free(&draft->file);
    free(draft->tuning_path);
}

static void print_key(FILE *out, const Tuning *tuning, const TuningKey *key)
{
    if (tuning_states(tuning, key)) {
        fprintf(out, "%s = %s\n", key->name, tuning_value_text(key, tuning_get(tuning, key)).text);
    }
}

bool draft_file_save(const char *path, const char *tuning_path, const Tuning *in_file,
                     const Tuning *saved, const Tuning *current, Problems *problems)
{
    SaveFile file = {heap_string(path)};
    FileOut out;
    bool written = save_file_begin(&file, &out, problems);
    if (written) {
        save_file_section(&file, &out, "draft");
        print_path(out.stream, tuning_path);
        save_file_section(&file, &out, "changes");
        for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
            if (tuning_differs(saved, current, key)) {
                print_key(out.stream, current, key);
            }
        }
        save_file_section(&file, &out, "base");
        for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
            if (key->form != FORM_NEITHER || tuning_differs(saved, current, key)) {
                print_key(out.stream, in_file, key);
            }
        }
        written = save_file_commit(&file, &out, problems);
    }
    save_file_free(&file);
    return written;
}

static Tuning with_values(Tuning tuning, const KeyValues *keys)
{
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        if (keys->has[i]) {
            tuning_set(&tuning, &TUNING_KEYS[i], keys->values[i]);
        }
    }
    return tuning;
}

bool draft_file_catch_up(DraftFile *draft, const Tuning *in_file)
{
    Tuning base = with_values(*in_file, &draft->base);
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        draft->changes.has[i] &= !tuning_patch_touches(&base, in_file, &TUNING_KEYS[i]);
    }
    Tuning restored = draft_file_apply(draft, *in_file);
    return !tuning_equal(in_file, &restored);
}

Tuning draft_file_apply(const DraftFile *draft, Tuning tuning)
{
    return with_values(tuning, &draft->changes);
}
