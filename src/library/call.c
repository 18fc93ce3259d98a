#include "call.h"

#include <stdio.h>

Call call_begin(const char *function, HangtimeError *error)
{
    if (error) {
        error->message[0] = '\0';
    }
    return (Call){function, error};
}

bool call_refuse(Call call, const char *format, ...)
{
    if (call.error) {
        char *message = call.error->message;
        size_t room = sizeof call.error->message;
        size_t used = (size_t)snprintf(message, room, "%s: ", call.function);
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(message + used, room - used, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool call_has(Call call, const char *name, const void *argument)
{
    if (!argument) {
        call_refuse(call, "%s is NULL", name);
    }
    return argument != NULL;
}

bool call_in_range(Call call, const char *name, double value, double least, double most)
{
    return (value >= least && value <= most) ||
           call_refuse(call, "%s is %.10g, but must be from %.12g to %.12g", name, value, least,
                       most);
}

bool call_hand_over(Call call, Problems *problems)
{
    bool none = problems->errors == 0;
    if (!none && call.error) {
        snprintf(call.error->message, sizeof call.error->message, "%s",
                 problems_first_error(problems));
    }
    problems_free(problems);
    return none;
}
