// Small string helpers that the readers share.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// To gcc on Windows, plain `printf` means Microsoft's, which is not the one that is linked.
#ifdef __clang__
#define PRINTF_LIKE(format_at, rest_at) __attribute__((format(printf, format_at, rest_at)))
#else
#define PRINTF_LIKE(format_at, rest_at) __attribute__((format(gnu_printf, format_at, rest_at)))
#endif

// Both return a string for the caller to free.
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);
char *text_vformat(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

// Adds to the end of a string on the heap, which may move. It may start as NULL.
void text_append(char **text, const char *format, ...) PRINTF_LIKE(2, 3);

// Equal but for ASCII letter case. NULL equals nothing.
bool text_same(const char *a, const char *b);
int text_index(const char *text, const char *const *words, int count); // of the same word, or -1
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

// These change the text in place, and return its new start.
char *text_trim(char *text);
char *text_lower(char *text);

// Text pasted from a web page has no-break spaces, which look just like the usual kind. Each
// becomes two of those, so that nothing moves.
void text_plain_spaces(char *text);

// Cuts the next word off `*cursor`. NULL when none is left.
char *text_next_word(char **cursor);

// A finite decimal number with a point for its decimal mark, whatever the locale.
bool text_to_number(const char *text, double *number);
bool text_to_count(const char *text, int64_t most, int64_t *count);
bool text_to_hash(const char *text, uint64_t *hash);

typedef struct {
    char text[48];
} Word;

// What does not fit is cut off.
Word word_format(const char *format, ...) PRINTF_LIKE(1, 2);

// The shortest text that reads back as the same number.
Word text_from_number(double number);

// The start of a user's value, short enough to quote in a message.
Word text_excerpt(const char *text);

// Finds the likeliest meaning of a mistyped word: offer each candidate, then read `best`.
typedef struct {
    const char *typed;
    const char *best; // NULL if none came near
    int distance;
} Suggestion;

// Suggests `answer` if `spelling` is the nearest yet to what was typed.
void suggestion_offer(Suggestion *suggestion, const char *spelling, const char *answer);

typedef struct {
    char **items;
    int count;
} Names;

void names_add(Names *names, const char *name);
void names_take(Names *names, char *name);            // adds it with no copy, and will free it
int names_find(const Names *names, const char *name); // or -1
void names_sort(Names *names);
void names_free(Names *names);
