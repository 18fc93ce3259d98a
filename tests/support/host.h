// What the tests need of the machine that they run on. Those of a Windows build run under Wine, and
// use the shell of the Linux beneath it, so a test is written once.
#pragma once

#include <stdbool.h>

// Runs /bin/sh in the current folder. Returns its exit status, or -1 if it was killed.
int host_shell(const char *command);

// While the disk is full, this process can write only the first few bytes of a file.
void host_fill_disk(bool full);

#ifdef _WIN32

#define HOST_CONFIG_VARIABLE "APPDATA"
#define HOST_RUNNER "wine " // goes before a program of this build, in a shell command
#define HOST_QUOTE "'"      // the most awkward that a file's name can hold

// Each use is listed in docs/testing.md.
#define skip_on_windows(reason) skip()

int setenv(const char *name, const char *value, int replace);
int unsetenv(const char *name);
char *mkdtemp(char *pattern);

#else

#define HOST_CONFIG_VARIABLE "XDG_CONFIG_HOME"
#define HOST_RUNNER ""
#define HOST_QUOTE "\""
#define skip_on_windows(reason) (void)0

#endif
