// A fresh folder for each test to work in, which is also its user folder, so that no test reads or
// writes the real one.
#pragma once

#include "folders.h"
#include "test.h"

// For a test that uses files. Relative paths are inside the folder, and the user's own files are
// in "user/hangtime".
#define scratch_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

// Takes over a string, and frees it when the test ends.
const char *scratch_keep(char *text);

// Makes any folders that the path needs, and saves by rename, as editors do.
void scratch_write(const char *path, const char *text);
void scratch_write_bytes(const char *path, const void *bytes, size_t size);

// Fails the test if the file cannot be read.
const char *scratch_read(const char *path);

// The text with the first `old`, which must be there, replaced.
const char *scratch_replaced(const char *text, const char *old, const char *replacement);

// All the messages, a line each. Frees the problems.
const char *scratch_messages(Problems *problems);

const Folders *scratch_folders(void);

// Writes a map from rows of 16 px tiles: # solid, @ spawn, G goal, o coin, ^ hazard.
void scratch_write_map(const char *path, const char *rows);
