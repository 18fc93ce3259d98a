#include "toast.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void toast_show(Toast *toast, Tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(toast->text, sizeof toast->text, format, arguments);
    va_end(arguments);
    toast->tone = tone;
    toast->seconds_left = 1.5 + (double)strlen(toast->text) / 20; // long enough to read
}

void toast_log(Toast *toast, const Problems *problems)
{
    for (int i = 0; i < problems->count; i++) {
        names_add(&toast->log, problems->messages[i]);
    }
}

void toast_problems(Toast *toast, const char *consequence, Problems *problems)
{
    if (problems->count > 0) {
        toast_show(toast, problems->errors > 0 ? TONE_ERROR : TONE_WARNING, "%s%s%s", consequence,
                   *consequence ? "\n" : "", problems->messages[0]);
        toast_log(toast, problems);
    }
    problems_free(problems);
}
