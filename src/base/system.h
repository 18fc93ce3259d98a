// What the program asks of the operating system: posix/ answers it, or windows/. Text is UTF-8,
// and a call on a file that fails leaves the cause in errno.
#pragma once

#include "text.h"

#include <stdatomic.h>
#include <stdio.h>

#ifdef _WIN32
#define SYSTEM_SLASHES "/\\"
#else
#define SYSTEM_SLASHES "/"
#endif

// Call this first. It readies the standard streams, and returns the program's arguments.
Names system_start(int argc, char **argv);

// Shows errors in a box, if the program was started where nobody can read its standard error.
void system_alert(char *const *lines, int count);

// How many bytes at the start of `text` are UTF-8.
size_t system_utf8_length(const char *text);

// The length of the "C:" or "//server/share" that a path starts with on Windows; else 0.
size_t system_drive_length(const char *path);

// Paths come back with forward slashes, for the caller to free, or as NULL.
char *system_executable_path(void);
char *system_config_folder(void);
char *system_cache_folder(void);
char *system_path_variable(const char *name); // of the environment
char *system_real_path(const char *path);

typedef struct {
    bool exists;
    bool is_file;  // and not a folder, pipe or device
    bool writable; // a file that is marked read-only is not, even for root
} FileStatus;

FileStatus system_file_status(const char *path);

// Changes whenever the file at `path` is written or replaced; 0 if there is none.
uint64_t system_file_stamp(const char *path);

// Use this and never fopen, which on Windows does not take UTF-8. `mode` is "rb" or "wb".
FILE *system_open(const char *path, const char *mode);

// -1 for a pipe or device.
int64_t system_file_size(FILE *file);

// In any order. None if there is no such folder.
Names system_list(const char *folder);
bool system_make_folder(const char *path);
bool system_remove_folder(const char *path); // which must be empty

// Replaces `to` in one step, if it exists. Its permissions are kept; on Windows they are its
// folder's.
bool system_rename(const char *from, const char *to);
bool system_remove(const char *path);

// Waits until what was written is on the disk.
bool system_sync(FILE *file);

// Locks an open file until it is closed, or the program ends in any way. False only if the file is
// locked already, through another opening of it.
bool system_try_lock(FILE *file);

// A new stream to where standard output goes; or NULL. Until it is given back, whatever
// else the program prints there goes to standard error.
FILE *system_take_stdout(void);
void system_give_back_stdout(FILE *taken);

bool system_is_terminal(FILE *stream);
long system_process_id(void);
bool system_process_exists(long id);
int system_core_count(void);
void system_lower_thread_priority(void); // lets other threads go before the calling one

// From now on Ctrl+C sets `flag`, which must last for ever, and does not end the program.
void system_catch_interrupt(atomic_bool *flag);

// From now on a write past the user's limit on file size fails, and does not end the program.
void system_survive_size_limit(void);

// From now on a large block goes back to the system when it is freed. The C library would keep it
// for the thread that had it, and the threads together would hold more than was ever in use.
void system_return_freed_memory(void);

// From an arbitrary start; never goes back.
double system_seconds(void);
void system_sleep_ms(int ms);
