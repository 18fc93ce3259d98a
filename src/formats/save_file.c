#include "save_file.h"

#include "file_in.h"
#include "path.h"
#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { SAVE_VERSION = 1 };

typedef struct {
    SaveFile *file;
    const char *text;
    SaveHandler *handler;
    void *context;
    int64_t version;
    bool ended;
} SaveReader;

static void keep_unknown(const SaveReader *reader, const IniEntry *entry)
{
    const char *start = reader->text + entry->line_start;
    names_add(&reader->file->unknown_sections, entry->section);
    names_take(&reader->file->unknown_lines,
               text_format("%.*s", (int)strcspn(start, "\r\n"), start));
}

static void forget_unknown(SaveFile *file)
{
    names_free(&file->unknown_sections);
    names_free(&file->unknown_lines);
}

static void take_entry(void *context, const IniEntry *entry, Problems *problems)
{
    SaveReader *reader = context;
    bool understood = true;
    if (text_same(entry->section, "save") && text_same(entry->name, "version")) {
        understood = text_to_count(entry->value, INT64_MAX, &reader->version);
    } else if (text_same(entry->section, "end") && text_same(entry->name, "whole")) {
        reader->ended = true;
    } else {
        EntryVerdict verdict = reader->handler(reader->context, entry);
        understood = verdict != ENTRY_BAD;
        if (verdict == ENTRY_UNKNOWN) {
            keep_unknown(reader, entry);
        }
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
    forget_unknown(file);
    file->protected = !system_rename(file->path, aside);
    problems_add(problems, whole_file(file->path), "%s; it is kept as %s", why,
                 path_file_name(file->protected ? file->path : aside));
    free(aside);
}

// Why the system will not give up a file, or NULL. That says nothing against what is in it.
static const char *why_unreadable(const char *path)
{
    if (path_exists(path) && !path_is_file(path)) {
        return "it is not a file";
    }
    FILE *stream = system_open(path, "rb");
    if (!stream) {
        return errno == ENOENT || errno == ENOTDIR ? NULL : strerror(errno);
    }
    const char *why = fgetc(stream) == EOF && ferror(stream) ? strerror(errno) : NULL;
    fclose(stream);
    return why;
}

bool save_file_read(SaveFile *file, SaveHandler *handler, void *context, Problems *problems)
{
    forget_unknown(file);
    const char *unreadable = why_unreadable(file->path);
    file->protected = unreadable != NULL;
    if (unreadable) {
        problems_warn(problems, whole_file(file->path), "cannot read it (%s); it is left as it is",
                      unreadable);
    }
    if (unreadable || !path_exists(file->path)) {
        return false;
    }
    Problems faults = {0};
    char *text = file_read_text(file->path, INI_MOST_MIB, &faults);
    SaveReader reader = {file, text, handler, context, 0, false};
    bool whole = text && ini_file_parse(text, file->path, take_entry, &reader, &faults) &&
                 reader.version == SAVE_VERSION && reader.ended;
    if (reader.version > SAVE_VERSION) {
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

void save_file_section(SaveFile *file, FileOut *out, const char *section)
{
    fprintf(out->stream, "\n[%s]\n", section);
    for (int i = 0; i < file->unknown_lines.count; i++) {
        char *line = file->unknown_lines.items[i];
        if (*line && text_same(file->unknown_sections.items[i], section)) {
            fprintf(out->stream, "%s\n", line);
            *line = '\0'; // written
        }
    }
}

bool save_file_commit(SaveFile *file, FileOut *out, Problems *problems)
{
    for (int i = 0; i < file->unknown_lines.count; i++) {
        const char *section = file->unknown_sections.items[i];
        if (*file->unknown_lines.items[i] && !text_same(section, "end")) {
            save_file_section(file, out, section);
        }
    }
    save_file_section(file, out, "end");
    fputs("whole = yes\n", out->stream);
    forget_unknown(file);
    return file_out_commit(out, problems);
}

void save_file_free(SaveFile *file)
{
    forget_unknown(file);
    free(file->path);
    *file = (SaveFile){0};
}
