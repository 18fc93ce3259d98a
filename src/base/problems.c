#include "problems.h"

#include "escape.h"
#include "heap.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MESSAGES = 1000 };

// Takes over `message`. It quotes file names, which can hold anything.
static void keep(Problems *problems, char *message)
{
    *APPEND(problems->messages, problems->count) = escape_to_line(message);
    free(message);
}

static void add(Problems *problems, Location where, const char *kind, const char *format,
                va_list arguments) PRINTF_LIKE(4, 0);

static void add(Problems *problems, Location where, const char *kind, const char *format,
                va_list arguments)
{
    if (problems_full(problems)) {
        return;
    }
    char *cause = text_vformat(format, arguments);
    keep(problems, where.line > 0 ? text_format("%s:%d: %s%s", where.file, where.line, kind, cause)
                                  : text_format("%s: %s%s", where.file, kind, cause));
    free(cause);
    if (problems_full(problems)) {
        keep(problems,
             text_format("%s: only the first %d problems are shown", where.file, MOST_MESSAGES));
    }
}

bool problems_add(Problems *problems, Location where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(problems, where, "", format, arguments);
    va_end(arguments);
    problems->errors++;
    return false;
}

void problems_warn(Problems *problems, Location where, const char *format, ...)
{
    if (problems->count >= MOST_MESSAGES / 2) {
        return; // warnings must not crowd out an error
    }
    va_list arguments;
    va_start(arguments, format);
    add(problems, where, "warning: ", format, arguments);
    va_end(arguments);
}

bool problems_add_errno(Problems *problems, const char *path, const char *action)
{
    return problems_add(problems, whole_file(path), "cannot %s: %s", action, strerror(errno));
}

void problems_repeat(Problems *problems, const Problems *held)
{
    for (int i = 0; i < held->count && !problems_full(problems); i++) {
        *APPEND(problems->messages, problems->count) = heap_string(held->messages[i]);
    }
    problems->errors += held->errors;
}

const char *problems_first_error(const Problems *problems)
{
    int i = 0;
    while (i + 1 < problems->count && strstr(problems->messages[i], ": warning: ")) {
        i++;
    }
    return problems->messages[i];
}

bool problems_full(const Problems *problems)
{
    return problems->count >= MOST_MESSAGES;
}

void problems_free(Problems *problems)
{
    for (int i = 0; i < problems->count; i++) {
        free(problems->messages[i]);
    }
    free(problems->messages);
    *problems = (Problems){0};
}
