#include "text.h"

#include "heap.h"
#include "sort.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t\r\n\f\v"

char *text_vformat(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = heap_alloc(size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    return text;
}

void text_append(char **text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *more = text_vformat(format, arguments);
    va_end(arguments);
    char *longer = text_format("%s%s", *text ? *text : "", more);
    free(more);
    free(*text);
    *text = longer;
}

bool text_same(const char *a, const char *b)
{
    return a && b && strcasecmp(a, b) == 0;
}

int text_index(const char *text, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        if (text_same(text, words[i])) {
            return i;
        }
    }
    return -1;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    return length >= strlen(suffix) && text_same(text + length - strlen(suffix), suffix);
}

char *text_trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

char *text_lower(char *text)
{
    for (char *letter = text; *letter; letter++) {
        if (*letter >= 'A' && *letter <= 'Z') {
            *letter += 'a' - 'A';
        }
    }
    return text;
}

void text_plain_spaces(char *text)
{
    while ((text = strstr(text, "\xC2\xA0"))) {
        text[0] = text[1] = ' ';
    }
}

char *text_next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, BLANKS);
    char *end = word + strcspn(word, BLANKS);
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

static bool made_of(const char *text, const char *letters, size_t longest)
{
    size_t length = strlen(text);
    return length > 0 && length <= longest && strspn(text, letters) == length;
}

bool text_to_number(const char *text, double *number)
{
    char local[128];
    if (!made_of(text, "0123456789+-.eE", sizeof local - 1)) {
        return false;
    }
    // A program that embeds the simulation may have set a locale, which strtod obeys.
    snprintf(local, sizeof local, "%s", text);
    char *point = strchr(local, '.');
    if (point) {
        char half[8]; // localeconv would say too, but two threads may not call it at once
        snprintf(half, sizeof half, "%.1f", 0.5);
        *point = half[1];
    }
    char *end;
    *number = strtod(local, &end) + 0.0; // adding zero turns -0 into 0
    return *end == '\0' && isfinite(*number);
}

bool text_to_count(const char *text, int64_t most, int64_t *count)
{
    *count = strtoll(text, NULL, 10);
    return made_of(text, "0123456789", 18) && *count <= most;
}

bool text_to_hash(const char *text, uint64_t *hash)
{
    *hash = strtoull(text, NULL, 16);
    return made_of(text, "0123456789abcdefABCDEF", 16);
}

Word word_format(const char *format, ...)
{
    Word word;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word.text, sizeof word.text, format, arguments);
    va_end(arguments);
    return word;
}

Word text_from_number(double number)
{
    Word word;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(word.text, sizeof word.text, "%.*g", digits, number);
        if (strtod(word.text, NULL) == number) {
            break;
        }
    }
    return word;
}

Word text_excerpt(const char *text)
{
    enum { MOST_BYTES = 40 };
    int length = (int)strnlen(text, MOST_BYTES);
    while (length > 0 && (text[length] & 0xC0) == 0x80) { // never half a UTF-8 character
        length--;
    }
    Word word = word_format("%.*s%s", length, text, text[length] ? "..." : "");
    for (char *letter = word.text; *letter; letter++) {
        *letter = iscntrl((unsigned char)*letter) ? (char)'?' : *letter;
    }
    return word;
}

enum { LONGEST_WORD = 48 };

// The fewest letters to add, drop or change to turn one word into the other.
static int edit_distance(const char *a, const char *b)
{
    int a_length = (int)strnlen(a, LONGEST_WORD);
    int b_length = (int)strnlen(b, LONGEST_WORD);
    int row[LONGEST_WORD + 1];
    for (int j = 0; j <= LONGEST_WORD; j++) {
        row[j] = j;
    }
    for (int i = 1; i <= a_length; i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            int change = diagonal + (tolower((unsigned char)a[i - 1]) != b[j - 1]);
            int add_or_drop = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = change < add_or_drop ? change : add_or_drop;
        }
    }
    return row[b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *spelling, const char *answer)
{
    int distance = edit_distance(suggestion->typed, spelling);
    bool near = distance <= (int)strnlen(spelling, LONGEST_WORD) / 2;
    if (near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = answer;
        suggestion->distance = distance;
    }
}

void names_add(Names *names, const char *name)
{
    names_take(names, heap_string(name));
}

void names_take(Names *names, char *name)
{
    *APPEND(names->items, names->count) = name;
}

int names_find(const Names *names, const char *name)
{
    for (int i = 0; i < names->count; i++) {
        if (strcmp(names->items[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void names_sort(Names *names)
{
    sort_stably(names->items, (size_t)names->count, sizeof *names->items, compare_names);
}

void names_free(Names *names)
{
    for (int i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    free(names->items);
    *names = (Names){0};
}
