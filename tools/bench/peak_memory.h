// The most memory that this process has held, from Linux's own count.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// getrusage will not do: its peak includes that of the process before exec.
static inline double peak_mib(void)
{
    FILE *status = fopen("/proc/self/status", "r");
    double kib = 0;
    for (char line[256]; status && fgets(line, sizeof line, status);) {
        kib = strncmp(line, "VmHWM:", 6) == 0 ? strtod(line + 6, NULL) : kib;
    }
    if (status) {
        fclose(status);
    }
    return kib / 1024;
}
