// The trace: a CSV row for each tick of a run.
#pragma once

#include "world.h"

#include <stdio.h>

void trace_print_header(FILE *out);
void trace_print_row(FILE *out, const World *world, Events events);
