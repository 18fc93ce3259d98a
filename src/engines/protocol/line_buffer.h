// Bytes that come in pieces of any size, cut into lines. Start it zeroed.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// With no line ending, and no NUL after it. It lasts until more is added to its buffer.
typedef struct {
    const char *text;
    size_t length;
} BufferedLine;

typedef struct {
    char *bytes;
    size_t size, room;
    size_t taken;    // the lines before this have been given out
    size_t searched; // no line ends between `taken` and this
} LineBuffer;

void line_buffer_add(LineBuffer *buffer, const char *bytes, size_t size);

// False if no whole line is left.
bool line_buffer_next(LineBuffer *buffer, BufferedLine *line);

// All that has not been given out.
BufferedLine line_buffer_rest(const LineBuffer *buffer);
void line_buffer_drop(LineBuffer *buffer, size_t size); // the first bytes of that
void line_buffer_free(LineBuffer *buffer);
