// Input scripts: one span a line, as a count of ticks and then the buttons held.
#pragma once

#include "problems.h"
#include "script.h"

#include <stdio.h>

enum { SCRIPT_MOST_MIB = 16 };
#define SCRIPT_MOST_TICKS INT64_C(1000000000)

// Adds the span on one line, if it has one. Cuts the line up.
bool script_parse_line(Script *script, char *line, Location where, Problems *problems);

// Reports every bad line. Cuts the text up.
bool script_parse(Script *script, char *text, const char *path, Problems *problems);

void script_print(FILE *out, const Script *script);

// For another game, which has buttons of its own.
typedef struct {
    const char *const *names; // in the order of their bits
    int count;
} ButtonNames;

bool script_parse_line_of(Script *script, ButtonNames buttons, char *line, Location where,
                          Problems *problems);
void script_print_of(FILE *out, const Script *script, ButtonNames buttons);

// As in a script: "jump" for BUTTON_JUMP.
const char *script_button_name(Input button);
