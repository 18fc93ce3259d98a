#include "ini_file.h"

#include "file_in.h"
#include "heap.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *text;
    Lines lines;
    IniEntry entry;
    char *unclaimed; // the line given to inih, until it calls back with an entry for it
    IniHandler *handler;
    void *context;
    Problems *problems;
} IniReader;

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

static void cut_comment(char *line)
{
    bool quoted = false;
    for (char *letter = line; *letter; letter++) {
        quoted ^= *letter == '"';
        if (!quoted && (*letter == '#' || *letter == ';')) {
            *letter = '\0';
            return;
        }
    }
}

// Copies a line with each run of blanks as one, since inih takes only short lines.
static bool squeeze(char *out, int size, const char *line)
{
    int length = 0;
    for (; *line && length < size - 3; line++) {
        if (!is_blank(line[0]) || !is_blank(line[1])) {
            out[length++] = *line;
        }
    }
    out[length] = '\0';
    return *line == '\0';
}

static void note_offsets(IniReader *reader, const char *line)
{
    const char *value = line + strcspn(line, "=:");
    value += *value != '\0';
    value += strspn(value, " \t");
    reader->entry.line_start = (size_t)(line - reader->text);
    reader->entry.value_start = (size_t)(value - reader->text);
    reader->entry.value_end = reader->entry.line_start + strlen(line);
    reader->entry.line_end = (size_t)(reader->lines.next - reader->text);
}

// Left to itself, inih joins an indented line to the one before, splits long lines, keeps a #
// comment in the value, and reports only its first error. So it is fed tidy lines one at a time.
static char *next_line(char *out, int size, void *stream)
{
    IniReader *reader = stream;
    if (reader->unclaimed) {
        problems_add(reader->problems, reader->lines.where,
                     "expected 'name = value' or '[section]', not '%s'",
                     text_excerpt(reader->unclaimed).text);
        reader->unclaimed = NULL;
    }
    char *line = problems_full(reader->problems) ? NULL : lines_next(&reader->lines);
    if (!line) {
        return NULL;
    }
    cut_comment(line);
    text_plain_spaces(line);
    line = text_trim(line);
    note_offsets(reader, line);
    if (!squeeze(out, size, line)) {
        problems_add(reader->problems, reader->lines.where, "the line is too long: '%s'",
                     text_excerpt(line).text);
        out[0] = '\0';
    } else if (*line && !(line[0] == '[' && strchr(line, ']') == line + strlen(line) - 1)) {
        reader->unclaimed = line;
    }
    return out;
}

static char *unquote(char *value)
{
    size_t length = strlen(value);
    if (length >= 2 && (value[0] == '"' || value[0] == '\'') && value[length - 1] == value[0]) {
        value[length - 1] = '\0';
        return text_trim(value + 1);
    }
    return value;
}

static int take_entry(void *user, const char *section, const char *name, const char *value)
{
    IniReader *reader = user;
    char *copies[] = {heap_string(section), heap_string(name), heap_string(value)};
    reader->unclaimed = NULL;
    reader->entry.section = text_lower(text_trim(copies[0]));
    reader->entry.name = text_lower(copies[1]);
    reader->entry.value = unquote(copies[2]);
    reader->entry.where = reader->lines.where;
    reader->handler(reader->context, &reader->entry, reader->problems);
    for (int i = 0; i < COUNT_OF(copies); i++) {
        free(copies[i]);
    }
    return 1;
}

bool ini_file_parse(const char *text, const char *path, IniHandler *handler, void *context,
                    Problems *problems)
{
    int errors_before = problems->errors;
    IniReader reader = {
        .text = heap_string(text), .handler = handler, .context = context, .problems = problems};
    reader.lines = lines_of(reader.text, path);
    ini_parse_stream(next_line, &reader, take_entry, &reader);
    free(reader.text);
    return problems->errors == errors_before;
}
