// Writes requests as the lines that a game reads.
#pragma once

#include "black_box/black_box.h"
#include "line_buffer.h"

extern const char *const GAME_ACTION_NAMES[]; // as the protocol has them

typedef struct {
    const GameInfo *info;
    Names buttons, keys; // each name as a JSON string
} RequestWriter;

RequestWriter request_writer_new(const GameInfo *info);
void request_writer_free(RequestWriter *writer);

// Adds one line to `lines`.
void request_write(const RequestWriter *writer, const GameRequest *request, LineBuffer *lines);
