// The trace: a CSV row for each tick of a run.
#pragma once

#include "world.h"

#include <stdio.h>

#define TRACE_HEADER "tick,time,x,y,vx,vy,grounded,events"

void trace_print_header(FILE *out);
void trace_print_row(FILE *out, const World *world, Events events);
