// The running program and its surroundings, on Windows.
#include "system.h"

#include "wide.h"

#include <stdlib.h>

char *system_executable_path(void)
{
    wchar_t path[UNICODE_STRING_MAX_CHARS];
    return GetModuleFileNameW(NULL, path, UNICODE_STRING_MAX_CHARS) ? wide_to_path(path) : NULL;
}

char *system_path_variable(const char *name)
{
    wchar_t path[UNICODE_STRING_MAX_CHARS];
    wchar_t *wide_name = wide_from_text(name);
    bool is_set = GetEnvironmentVariableW(wide_name, path, UNICODE_STRING_MAX_CHARS) > 0;
    free(wide_name);
    return is_set ? wide_to_path(path) : NULL;
}

char *system_config_folder(void)
{
    return system_path_variable("APPDATA");
}

char *system_cache_folder(void)
{
    return system_path_variable("LOCALAPPDATA");
}

long system_process_id(void)
{
    return (long)GetCurrentProcessId();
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

int system_core_count(void)
{
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

void system_lower_thread_priority(void)
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

static atomic_bool *_Atomic interrupted;

static BOOL WINAPI interrupt(DWORD event)
{
    atomic_store(interrupted, true);
    return event == CTRL_C_EVENT;
}

void system_catch_interrupt(atomic_bool *flag)
{
    interrupted = flag;
    SetConsoleCtrlHandler(interrupt, TRUE);
}

void system_survive_size_limit(void)
{
    // Windows has no such limit.
}

void system_return_freed_memory(void)
{
    // Its heap does so already.
}

double system_seconds(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER each_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&each_second);
    return (double)count.QuadPart / (double)each_second.QuadPart;
}

void system_sleep_ms(int ms)
{
    Sleep((DWORD)ms);
}
