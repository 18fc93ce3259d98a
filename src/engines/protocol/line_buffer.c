#include "line_buffer.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

void line_buffer_add(LineBuffer *buffer, const char *bytes, size_t size)
{
    if (size == 0) {
        return;
    }
    if (buffer->taken > 0) {
        buffer->size -= buffer->taken;
        buffer->searched -= buffer->taken;
        memmove(buffer->bytes, buffer->bytes + buffer->taken, buffer->size);
        buffer->taken = 0;
    }
    if (buffer->size + size > buffer->room) {
        buffer->room = 2 * (buffer->size + size);
        buffer->bytes = heap_resize(buffer->bytes, buffer->room);
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
}

bool line_buffer_next(LineBuffer *buffer, BufferedLine *line)
{
    size_t left = buffer->size - buffer->searched;
    const char *end = left > 0 ? memchr(buffer->bytes + buffer->searched, '\n', left) : NULL;
    if (!end) {
        buffer->searched = buffer->size;
        return false;
    }
    const char *start = buffer->bytes + buffer->taken;
    *line = (BufferedLine){start, (size_t)(end - start) - (end > start && end[-1] == '\r')};
    buffer->taken = buffer->searched = (size_t)(end + 1 - buffer->bytes);
    return true;
}

BufferedLine line_buffer_rest(const LineBuffer *buffer)
{
    return (BufferedLine){buffer->bytes ? buffer->bytes + buffer->taken : "",
                          buffer->size - buffer->taken};
}

void line_buffer_drop(LineBuffer *buffer, size_t size)
{
    buffer->taken = buffer->searched = buffer->taken + size;
}

void line_buffer_free(LineBuffer *buffer)
{
    free(buffer->bytes);
    *buffer = (LineBuffer){0};
}
