// Locking a file on Windows.
#include "system.h"

#include "wide.h"

bool system_try_lock(FILE *file)
{
    OVERLAPPED from_start = {0};
    return LockFileEx(stream_handle(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0,
                      1, 0, &from_start) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}
