#include "command_line.h"

#include "heap.h"
#include "wide.h"

#include <stdlib.h>
#include <string.h>

// A backslash escapes only in a run that ends at a quote, so only those runs are doubled.
static void append_quoted(char **line, const char *argument)
{
    char *quoted = heap_alloc(strlen(argument) + 1, 2);
    char *out = quoted;
    for (const char *at = argument; *at; at++) {
        char after_run = at[strspn(at, "\\")];
        if (after_run == '"' || after_run == '\0') {
            *out++ = '\\';
        }
        *out++ = *at;
    }
    bool is_plain = *argument && !strpbrk(argument, " \t\n\v\"*?");
    text_append(line, is_plain ? " %s" : " \"%s\"", is_plain ? argument : quoted);
    free(quoted);
}

wchar_t *command_line_of(const Names *arguments)
{
    char *line = text_format("\"%s\"", arguments->items[0]); // in which nothing escapes
    for (char *slash = line; (slash = strchr(slash, '/'));) {
        *slash = '\\';
    }
    for (int i = 1; i < arguments->count; i++) {
        append_quoted(&line, arguments->items[i]);
    }
    wchar_t *wide = wide_from_text(line);
    free(line);
    return wide;
}

static bool is_replaced(const wchar_t *variable, const Names *added)
{
    char *text = wide_to_text(variable);
    bool replaced = false;
    for (int i = 0; i < added->count; i++) {
        replaced |= _strnicmp(text, added->items[i], strcspn(added->items[i], "=") + 1) == 0;
    }
    free(text);
    return replaced;
}

static void append_variable(wchar_t **block, size_t *length, const wchar_t *variable)
{
    do {
        *APPEND(*block, *length) = *variable;
    } while (*variable++);
}

wchar_t *environment_block_with(const Names *added)
{
    wchar_t *block = NULL;
    size_t length = 0;
    wchar_t *ours = GetEnvironmentStringsW();
    for (const wchar_t *variable = ours; *variable; variable += wcslen(variable) + 1) {
        if (!is_replaced(variable, added)) {
            append_variable(&block, &length, variable);
        }
    }
    FreeEnvironmentStringsW(ours);
    for (int i = 0; i < added->count; i++) {
        wchar_t *variable = wide_from_text(added->items[i]);
        append_variable(&block, &length, variable);
        free(variable);
    }
    append_variable(&block, &length, L"");
    return block;
}
