#include "file_in.h"

#include "heap.h"
#include "missing_file.h"
#include "system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *shown_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static char *read_stream(FILE *file, const char *name, int most_mib, size_t *size,
                         Problems *problems)
{
    size_t most = (size_t)most_mib << 20;
    int64_t known = system_file_size(file);
    size_t expected = known < 0 ? most : (size_t)known; // pages that are never filled cost nothing
    if (expected <= most) {
        char *bytes = heap_alloc(expected + 2, 1);
        *size = fread(bytes, 1, expected + 1, file);
        if (!ferror(file) && *size <= most) {
            return bytes;
        }
        int cause = errno;
        free(bytes);
        if (ferror(file)) {
            errno = cause;
            problems_add_errno(problems, name, "read");
            return NULL;
        }
    }
    problems_add(problems, whole_file(name), "the file is too large: the limit is %d MiB",
                 most_mib);
    return NULL;
}

static void report_unopened(const char *path, Problems *problems)
{
    int error = errno;
    char *cause = error == ENOENT ? missing_file_cause(path) : NULL;
    problems_add(problems, whole_file(path), "cannot read: %s", cause ? cause : strerror(error));
    free(cause);
}

char *file_read(const char *path, int most_mib, size_t *size, Problems *problems)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : system_open(path, "rb");
    if (!file) {
        report_unopened(path, problems);
        return NULL;
    }
    char *bytes = read_stream(file, shown_name(path), most_mib, size, problems);
    if (file != stdin) {
        fclose(file);
    }
    return bytes;
}

char *file_read_text(const char *path, int most_mib, Problems *problems)
{
    size_t size = 0;
    char *bytes = file_read(path, most_mib, &size, problems);
    size_t good = bytes ? system_utf8_length(bytes) : 0;
    if (!bytes || good == size) {
        return bytes;
    }
    Location where = {shown_name(path), 1};
    for (size_t i = 0; i < good; i++) {
        where.line += bytes[i] == '\n';
    }
    problems_add(problems, where, "this is not UTF-8 text; save the file as UTF-8");
    free(bytes);
    return NULL;
}

Lines lines_of(char *text, const char *path)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    return (Lines){text + (text_starts_with(text, MARK) ? strlen(MARK) : 0), {shown_name(path), 0}};
}

char *lines_next(Lines *lines)
{
    char *line = lines->next;
    if (*line == '\0') {
        return NULL;
    }
    char *end = line + strcspn(line, "\r\n");
    lines->next = end + (*end != '\0') + text_starts_with(end, "\r\n");
    *end = '\0';
    lines->where.line++;
    return line;
}
