// Files and folders on Windows.
#include "system.h"

#include "heap.h"
#include "mix.h"
#include "wide.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

enum { RENAME_TRIES = 20, RENAME_PAUSE_MS = 25 };

// NULL if it cannot be opened. Others may do as they like with it meanwhile, so that an editor can
// save a file that the game is reading. With no `access` it may be a folder.
static HANDLE open_handle(const char *path, DWORD access, DWORD creation)
{
    wchar_t *wide = wide_from_path(path);
    HANDLE handle =
        CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    creation, access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS, NULL);
    bool opened = with_errno(handle != INVALID_HANDLE_VALUE); // NOLINT(performance-no-int-to-ptr)
    free(wide);
    return opened ? handle : NULL;
}

// False if there is nothing at `path`. A device, such as NUL, has only an attribute that says so.
static bool look_at(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    *facts = (BY_HANDLE_FILE_INFORMATION){0};
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    if (!handle) {
        return false;
    }
    if (GetFileType(handle) == FILE_TYPE_DISK) {
        GetFileInformationByHandle(handle, facts);
    } else {
        facts->dwFileAttributes = FILE_ATTRIBUTE_DEVICE;
    }
    CloseHandle(handle);
    return true;
}

size_t system_drive_length(const char *path)
{
    if (strspn(path, SYSTEM_SLASHES) == 2) {
        size_t server = 2 + strcspn(path + 2, SYSTEM_SLASHES);
        return path[server] ? server + 1 + strcspn(path + server + 1, SYSTEM_SLASHES) : server;
    }
    return path[0] && path[1] == ':' ? 2 : 0;
}

// A name in `folder` as the drive has it, in its own case and not shortened. As given, if the
// folder may not be listed.
static char *stored_name(const char *folder, const char *name)
{
    char *path = text_format("%s/%s", folder, name);
    wchar_t *wide = wide_from_path(path);
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(wide, &entry);
    free(wide);
    free(path);
    if (listing == INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr)
        return heap_string(name);
    }
    FindClose(listing);
    return wide_to_text(entry.cFileName);
}

// The full path, spelt in the one way, but with no link followed.
static char *stored_path(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    char *full = wide_to_path(wide);
    free(wide);
    size_t drive = system_drive_length(full);
    char *stored = text_format("%.*s", (int)drive, full);
    stored[0] = (char)toupper((unsigned char)stored[0]);
    char *rest = NULL;
    for (char *part = strtok_s(full + drive, "/", &rest); part; part = strtok_s(NULL, "/", &rest)) {
        char *name = stored_name(stored, part);
        char *longer = text_format("%s/%s", stored, name);
        free(name);
        free(stored);
        stored = longer;
    }
    char *whole = text_format("%s%s", stored, strlen(stored) == drive ? "/" : "");
    free(stored);
    free(full);
    return whole;
}

// Windows names an open file by asking its mount manager, which does not know many RAM disks and
// virtual drives.
char *system_real_path(const char *path)
{
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    if (!handle) {
        return NULL;
    }
    wchar_t *wide = heap_alloc(UNICODE_STRING_MAX_CHARS + 1, sizeof *wide);
    bool named = GetFinalPathNameByHandleW(handle, wide, UNICODE_STRING_MAX_CHARS, 0) > 0;
    bool on_disk = GetFileType(handle) == FILE_TYPE_DISK;
    CloseHandle(handle);
    char *real = named ? wide_to_path(wide) : on_disk ? stored_path(path) : NULL;
    free(wide);
    return real;
}

FileStatus system_file_status(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    bool exists = look_at(path, &facts);
    DWORD is = facts.dwFileAttributes;
    // On a folder, the read-only mark means only that Explorer shows it in a special way.
    bool is_file = exists && !(is & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE));
    return (FileStatus){exists, is_file, exists && !(is_file && (is & FILE_ATTRIBUTE_READONLY))};
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

// The C library's stat has no inode here, and times in whole seconds. The file's index on its
// volume stands for the one, and this time is in tenths of a microsecond.
uint64_t system_file_stamp(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!look_at(path, &facts)) {
        return 0;
    }
    FILETIME written = facts.ftLastWriteTime;
    uint64_t stamp = hash_mix(1, facts.dwVolumeSerialNumber);
    stamp = hash_mix(stamp, joined(facts.nFileIndexHigh, facts.nFileIndexLow));
    stamp = hash_mix(stamp, joined(facts.nFileSizeHigh, facts.nFileSizeLow));
    return hash_mix(stamp, joined(written.dwHighDateTime, written.dwLowDateTime));
}

FILE *system_open(const char *path, const char *mode)
{
    bool writes = mode[0] == 'w';
    HANDLE handle = writes ? open_handle(path, GENERIC_WRITE, CREATE_ALWAYS)
                           : open_handle(path, GENERIC_READ, OPEN_EXISTING);
    if (!handle) {
        int cause = errno;
        BY_HANDLE_FILE_INFORMATION facts;
        look_at(path, &facts);
        errno = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? EISDIR : cause;
        return NULL;
    }
    return _fdopen(_open_osfhandle((intptr_t)handle, _O_BINARY), mode);
}

int64_t system_file_size(FILE *file)
{
    HANDLE handle = stream_handle(file);
    LARGE_INTEGER size;
    return GetFileType(handle) == FILE_TYPE_DISK && GetFileSizeEx(handle, &size) ? size.QuadPart
                                                                                 : -1;
}

bool system_sync(FILE *file)
{
    return with_errno(FlushFileBuffers(stream_handle(file)));
}

Names system_list(const char *folder)
{
    Names names = {0};
    char *everything = text_format("%s/*", folder);
    wchar_t *pattern = wide_from_path(everything);
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(pattern, &entry);
    if (listing != INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr)
        do {
            *APPEND(names.items, names.count) = wide_to_text(entry.cFileName);
        } while (FindNextFileW(listing, &entry));
        FindClose(listing);
    }
    free(pattern);
    free(everything);
    return names;
}

bool system_make_folder(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    bool made = with_errno(CreateDirectoryW(wide, NULL));
    free(wide);
    return made;
}

bool system_remove_folder(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    bool removed = with_errno(RemoveDirectoryW(wide));
    free(wide);
    return removed;
}

// The one kind of rename that replaces a file while a reader has it open. Only NTFS has it.
static bool rename_under_readers(const char *from, const wchar_t *to)
{
    enum { RENAME_WITH_FLAGS = 22, REPLACE_IF_EXISTS = 1, POSIX_SEMANTICS = 2 }; // not in MinGW 10
    HANDLE handle = open_handle(from, DELETE, OPEN_EXISTING);
    if (!handle) {
        return false;
    }
    DWORD name_size = (DWORD)(wcslen(to) * sizeof *to);
    DWORD size = (DWORD)sizeof(FILE_RENAME_INFO) + name_size;
    FILE_RENAME_INFO *request = heap_alloc(size, 1);
    request->ReplaceIfExists = REPLACE_IF_EXISTS | POSIX_SEMANTICS; // the low byte of its flags
    request->FileNameLength = name_size;
    memcpy(request->FileName, to, name_size);
    bool renamed = SetFileInformationByHandle(handle, (FILE_INFO_BY_HANDLE_CLASS)RENAME_WITH_FLAGS,
                                              request, size);
    CloseHandle(handle);
    free(request);
    return renamed;
}

// Virus scanners and indexers hold a file for a moment after each save, so a refusal is waited out.
bool system_rename(const char *from, const char *to)
{
    wchar_t *wide_from = wide_from_path(from);
    wchar_t *wide_to = wide_from_path(to);
    bool renamed = false;
    for (int tries = 0; !renamed && tries < RENAME_TRIES; tries++) {
        Sleep(tries > 0 ? RENAME_PAUSE_MS : 0);
        renamed = rename_under_readers(from, wide_to) ||
                  with_errno(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING));
        if (errno != EACCES && errno != EBUSY) {
            break;
        }
    }
    free(wide_to);
    free(wide_from);
    return renamed;
}

bool system_remove(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    bool removed = with_errno(DeleteFileW(wide));
    free(wide);
    return removed;
}
