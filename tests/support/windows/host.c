#include "host.h"

#include "system.h"
#include "windows/wide.h"

#include <stdlib.h>
#include <string.h>

// Wine's way to run a program of the host's. It sees neither our folder nor our environment.
typedef LONG WINAPI Spawn(const char *const *arguments, int wait);

int host_shell(const char *command)
{
    Spawn *spawn =
        (Spawn *)(void (*)(void))GetProcAddress(GetModuleHandleW(L"ntdll"), "__wine_unix_spawnvp");
    char *here = system_real_path(".");
    char *config = system_config_folder();
    char *script = text_format("cd '%s' || exit; export APPDATA='%s'; %s", here,
                               config ? config : "", command);
    for (char *drive; (drive = strstr(script, "Z:/"));) { // Wine's name for the host's root
        memmove(drive, drive + 2, strlen(drive + 2) + 1);
    }
    int status = spawn((const char *[]){"/bin/sh", "-c", script, NULL}, true);
    free(script);
    free(config);
    free(here);
    return status;
}

// The limit is put on this process from outside: it is the parent of the shell.
void host_fill_disk(bool full)
{
    host_shell(full ? "prlimit --pid $PPID --fsize=10:" : "prlimit --pid $PPID --fsize=unlimited:");
}

int setenv(const char *name, const char *value, int replace)
{
    return replace || !getenv(name) ? _putenv_s(name, value) : 0;
}

int unsetenv(const char *name)
{
    return _putenv_s(name, "");
}

char *mkdtemp(char *pattern)
{
    enum { DIGITS = 6, NUMBERS = 1000000 };
    char *digits = pattern + strlen(pattern) - DIGITS;
    for (int number = 0; number < NUMBERS; number++) {
        snprintf(digits, DIGITS + 1, "%06d", number);
        if (system_make_folder(pattern)) {
            return pattern;
        }
    }
    return NULL;
}
