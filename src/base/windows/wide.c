#include "wide.h"

#include "heap.h"
#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// These marks lift the old limit on a path's length. A folder must leave room for a short name.
#define LONG_MARK "\\\\?\\"
#define LONG_NETWORK_MARK LONG_MARK "UNC\\"
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13 };

wchar_t *wide_from_text(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = heap_alloc((size_t)count + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *wide_to_text(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = heap_alloc((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

wchar_t *wide_from_path(const char *path)
{
    wchar_t *given = wide_from_text(path);
    DWORD count = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = heap_alloc(count + 1, sizeof *full);
    GetFullPathNameW(given, count, full, NULL);
    free(given);
    if (count <= LONGEST_PLAIN_PATH || full[2] == L'?') {
        return full;
    }
    char *plain = wide_to_text(full);
    char *marked = plain[0] == '\\' ? text_format(LONG_NETWORK_MARK "%s", plain + 2)
                                    : text_format(LONG_MARK "%s", plain);
    free(full);
    full = wide_from_text(marked);
    free(marked);
    free(plain);
    return full;
}

char *wide_to_path(const wchar_t *wide)
{
    char *text = wide_to_text(wide);
    char *path =
        text_starts_with(text, LONG_NETWORK_MARK)
            ? text_format("//%s", text + strlen(LONG_NETWORK_MARK))
            : heap_string(text + (text_starts_with(text, LONG_MARK) ? strlen(LONG_MARK) : 0));
    free(text);
    for (char *slash = path; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return path;
}

// Windows says whether text is UTF-8, but not where it stops being so. Hence a character at a time.
size_t system_utf8_length(const char *text)
{
    const char *at = text;
    for (int size = 0; *at; at += size) {
        unsigned char first = (unsigned char)*at;
        size = (int)strnlen(at, 1U + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0));
        if (first >= 0x80 &&
            !MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, at, size, NULL, 0)) {
            break;
        }
    }
    return (size_t)(at - text);
}

bool with_errno(bool succeeded)
{
    static const struct {
        DWORD error;
        int number;
    } CAUSES[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},  {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},   {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},    {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_ACCESS_DENIED, EACCES},   {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_WRITE_PROTECT, EROFS},    {ERROR_DISK_FULL, ENOSPC},
        {ERROR_ALREADY_EXISTS, EEXIST},  {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
    };
    if (!succeeded) {
        DWORD error = GetLastError();
        errno = EIO;
        for (int i = 0; i < COUNT_OF(CAUSES); i++) {
            errno = CAUSES[i].error == error ? CAUSES[i].number : errno;
        }
    }
    return succeeded;
}
