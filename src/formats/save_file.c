#include "save_file.h"

#include "file_in.h"
#include "path.h"
#include "system.h"

#include <stdlib.h>

enum { SAVE_VERSION = 1 };

typedef struct {
    SaveHandler *handler;
    void *context;
    int64_t version;
    bool ended;
} Reading;

static void take_entry(void *context, const IniEntry *entry, Problems *problems)
{
    Reading *reading = context;
    bool understood = true;
    if (text_same(entry->section, "save") && text_same(entry->name, "version")) {
        understood = text_to_count(entry->value, INT64_MAX, &reading->version);
    } else if (text_same(entry->section, "end")) {
        reading->ended = true;
    } else {
        understood = reading->handler(reading->context, entry);
    }
    if (!understood) {
        problems_add(problems, entry->where, "'%s' makes no sense", text_excerpt(entry->name).text);
    }
}

static void set_aside(SaveFile *file, const char *why, Problems *problems)
{
    char *aside = NULL;
    for (int number = 1; !aside || path_exists(aside); number++) {
        free(aside);
        aside = text_format("%s.set-aside-%d", file->path, number);
    }
    file->protected = !system_rename(file->path, aside);
    problems_add(problems, whole_file(file->path), "%s; it is kept as %s", why,
                 path_file_name(file->protected ? file->path : aside));
    free(aside);
}

bool save_file_read(SaveFile *file, SaveHandler *handler, void *context, Problems *problems)
{
    if (!path_exists(file->path)) {
        return true;
    }
    Reading reading = {handler, context, 0, false};
    Problems faults = {0};
    char *text = file_read_text(file->path, INI_MOST_MIB, &faults);
    bool whole = text && ini_file_parse(text, file->path, take_entry, &reading, &faults) &&
                 reading.version == SAVE_VERSION && reading.ended;
    if (reading.version > SAVE_VERSION) {
        set_aside(file, "this save is from a newer version of Hangtime", problems);
    } else if (!whole) {
        char *why =
            text_format("this save is damaged (%s)",
                        faults.count > 0 ? faults.messages[0] : "its start or end is missing");
        set_aside(file, why, problems);
        free(why);
    }
    problems_free(&faults);
    free(text);
    return whole;
}

bool save_file_begin(const SaveFile *file, FileOut *out, Problems *problems)
{
    if (file->protected) {
        problems_add(problems, whole_file(file->path), "not saved, so as not to overwrite it");
        return false;
    }
    if (!file_out_open_with_folders(out, file->path, problems)) {
        return false;
    }
    fprintf(out->stream, "[save]\nversion = %d\n", SAVE_VERSION);
    return true;
}

bool save_file_commit(FileOut *out, Problems *problems)
{
    fputs("\n[end]\nwhole = yes\n", out->stream);
    return file_out_commit(out, problems);
}
