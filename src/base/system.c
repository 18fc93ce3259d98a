#include "system.h"

#include "heap.h"
#include "mix.h"
#include "text.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef _WIN32

#include <io.h>
#include <windows.h>

char *system_real_path(const char *path)
{
    char *real = access(path, F_OK) == 0 ? _fullpath(NULL, path, 0) : NULL;
    for (char *letter = real; letter && *letter; letter++) {
        *letter = *letter == '\\' ? '/' : *letter;
    }
    return real;
}

char *system_executable_path(void)
{
    char path[4096];
    return GetModuleFileNameA(NULL, path, sizeof path) ? system_real_path(path) : NULL;
}

char *system_config_folder(void)
{
    const char *folder = getenv("APPDATA");
    return folder ? system_real_path(folder) : NULL;
}

bool system_make_folder(const char *path)
{
    return mkdir(path) == 0;
}

bool system_rename(const char *from, const char *to)
{
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool system_sync(FILE *file)
{
    return _commit(fileno(file)) == 0;
}

int system_core_count(void)
{
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

bool system_process_exists(long id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process) {
        return GetLastError() != ERROR_INVALID_PARAMETER;
    }
    bool running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return running;
}

#define NANOSECONDS_OF(status) 0

#else

#ifdef __APPLE__
#include <mach-o/dyld.h>

char *system_executable_path(void)
{
    char path[4096];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? system_real_path(path) : NULL;
}

#define NANOSECONDS_OF(status) ((status).st_mtimespec.tv_nsec)
#else
char *system_executable_path(void)
{
    return system_real_path("/proc/self/exe");
}

#define NANOSECONDS_OF(status) ((status).st_mtim.tv_nsec)
#endif

char *system_real_path(const char *path)
{
    return realpath(path, NULL);
}

char *system_config_folder(void)
{
    const char *folder = getenv("XDG_CONFIG_HOME");
    if (folder && *folder) {
        return heap_string(folder);
    }
    const char *home = getenv("HOME");
    return home && *home ? text_format("%s/.config", home) : NULL;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_rename(const char *from, const char *to)
{
    struct stat old;
    if (stat(to, &old) == 0) {
        chmod(from, old.st_mode);
    }
    return rename(from, to) == 0;
}

bool system_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

int system_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

bool system_process_exists(long id)
{
    return kill((pid_t)id, 0) == 0 || errno != ESRCH;
}

#endif

FileStatus system_file_status(const char *path)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    return (FileStatus){exists, exists && S_ISREG(status.st_mode),
                        exists && (status.st_mode & 0222) && access(path, W_OK) == 0};
}

uint64_t system_file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    uint64_t stamp = hash_mix((uint64_t)status.st_ino, (uint64_t)status.st_size << 32);
    stamp = hash_mix(stamp, (uint64_t)status.st_mtime);
    return hash_mix(stamp, (uint64_t)NANOSECONDS_OF(status));
}

int64_t system_file_size(FILE *file)
{
    struct stat status;
    return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

Names system_list(const char *folder)
{
    Names names = {0};
    DIR *listing = opendir(folder);
    if (listing) {
        for (const struct dirent *entry; (entry = readdir(listing));) {
            names_add(&names, entry->d_name);
        }
        closedir(listing);
    }
    return names;
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

long system_process_id(void)
{
    return getpid();
}

static atomic_bool *_Atomic interrupted;

static void interrupt(int signal_number)
{
    (void)signal_number;
    atomic_store(interrupted, true);
}

void system_catch_interrupt(atomic_bool *flag)
{
    interrupted = flag;
    signal(SIGINT, interrupt);
}

void system_return_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 19);
    mallopt(M_TRIM_THRESHOLD, 1 << 21);
#endif
}

void system_survive_size_limit(void)
{
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN);
#endif
}

void system_sleep_ms(int ms)
{
    nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}

double system_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
