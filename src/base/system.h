// The few things that differ between Linux, macOS and Windows.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Paths come back with forward slashes, for the caller to free, or as NULL.
char *system_executable_path(void);
char *system_config_folder(void);
char *system_real_path(const char *path);

bool system_make_folder(const char *path);

// Replaces `to` in one step, if it exists.
bool system_rename(const char *from, const char *to);

// Waits until what was written is on the disk.
bool system_sync(FILE *file);

// Changes whenever the file at `path` is written or replaced; 0 if there is none.
uint64_t system_file_stamp(const char *path);

int system_core_count(void);

// From an arbitrary start; never goes back.
double system_seconds(void);
