// Writes answers, as a game does. Each is flushed, so that a crash is pinned to its own tick.
#pragma once

#include "black_box/black_box.h"

#include <stdio.h>

void answer_write_first(FILE *out, const GameInfo *info);
void answer_write_report(FILE *out, const GameInfo *info, const TickReport *report);
void answer_write_error(FILE *out, const char *sentence);
