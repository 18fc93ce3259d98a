// Reads a request, as a game does. It does no I/O.
#pragma once

#include "game_limits.h"
#include "line_buffer.h"

// For a reset, it fills in `values`, one for each key, and the request points to them.
bool request_read(BufferedLine line, const GameInfo *info, double *values, GameRequest *request,
                  Fault *fault);
