// Tuning files: reading one, and printing a tuning as one.
#pragma once

#include "ini_file.h"
#include "tuning.h"

#include <stdio.h>

// A tuning file, with where in it each key stands.
typedef struct {
    Tuning tuning;
    IniEntry entries[TUNING_MAX_KEYS]; // by key; only place and offsets. Line 0: not in the file.
    int key_count;
} TuningText;

// Keys that the text leaves out have their defaults. Reports every bad line.
bool tuning_text_parse(TuningText *parsed, const char *text, const char *path, Problems *problems);

// Leaves `tuning` as it was on failure.
bool tuning_file_load(Tuning *tuning, const char *path, Problems *problems);

// Every key, with its help line. Reading this back gives the same tuning.
void tuning_file_print(FILE *out, const Tuning *tuning);
