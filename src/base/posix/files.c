// Files and folders on Linux, macOS and the like.
#include "system.h"

#include "mix.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

size_t system_drive_length(const char *path)
{
    (void)path;
    return 0;
}

char *system_real_path(const char *path)
{
    return realpath(path, NULL);
}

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
    return hash_mix(stamp, (uint64_t)status.st_mtim.tv_nsec);
}

FILE *system_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

int64_t system_file_size(FILE *file)
{
    struct stat status;
    return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

bool system_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

bool system_try_lock(FILE *file)
{
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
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

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_remove_folder(const char *path)
{
    return rmdir(path) == 0;
}

bool system_rename(const char *from, const char *to)
{
    struct stat old;
    if (stat(to, &old) == 0) {
        chmod(from, old.st_mode);
    }
    return rename(from, to) == 0;
}

bool system_remove(const char *path)
{
    return unlink(path) == 0;
}
