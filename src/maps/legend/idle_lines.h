// The lines of a legend that have no effect on a map. One legend may serve many maps, and a line is
// worth a warning only if it is idle in all of them.
#pragma once

#include "legend.h"

typedef struct {
    int line;
    char *reason; // as it is for the first map
} IdleLine;

// Start it zeroed.
typedef struct {
    char *legend; // its path; NULL if there is no legend
    IdleLine *lines;
    int count;
    int other_maps; // in which those are idle too
} IdleLines;

// A line keeps its first reason.
void idle_lines_add(IdleLines *idle, const LegendLine *line, const char *format, ...)
    PRINTF_LIKE(3, 4);
void idle_lines_warn(const IdleLines *idle, Problems *problems);
void idle_lines_free(IdleLines *idle);

// The same for each legend that some maps use. Start it zeroed.
typedef struct {
    IdleLines *legends;
    int count;
} SharedLegends;

// Takes over what was found of one more map.
void shared_legends_add(SharedLegends *shared, IdleLines *of_map);
void shared_legends_warn(const SharedLegends *shared, Problems *problems);
void shared_legends_free(SharedLegends *shared);
