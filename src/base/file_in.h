// Reading a user's file: whole, within a size limit, and then line by line.
#pragma once

#include "problems.h"

// The file's bytes with a NUL after them, for the caller to free; or NULL. "-" is standard input.
char *file_read(const char *path, int most_mib, size_t *size, Problems *problems);

// The same, for a file that must be UTF-8 text.
char *file_read_text(const char *path, int most_mib, Problems *problems);

// Walks a text's lines, whatever they end in, cutting it up in place. A byte-order mark is skipped.
typedef struct {
    char *next;
    Location where; // of the line last returned
} Lines;

Lines lines_of(char *text, const char *path);
char *lines_next(Lines *lines);
