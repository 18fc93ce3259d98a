// Windows names things in UTF-16, and the rest of the program in UTF-8.
#pragma once

#include <io.h>
#include <stdbool.h>
#include <stdio.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Every string returned is the caller's to free.
wchar_t *wide_from_text(const char *text);
char *wide_to_text(const wchar_t *wide);

// A full path, in the form that Windows takes at any length.
wchar_t *wide_from_path(const char *path);

// A path as the rest of the program has them: plain, and with forward slashes.
char *wide_to_path(const wchar_t *wide);

// Puts the cause of a failed call in errno, where our callers look for it. Returns `succeeded`.
bool with_errno(bool succeeded);

static inline HANDLE stream_handle(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}
