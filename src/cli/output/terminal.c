#include "terminal.h"

#include "escape.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void print_name(const char *name, int width)
{
    char *line = escape_to_line(name);
    printf("%*s", width, line);
    free(line);
}

int name_width(const char *name)
{
    char *line = escape_to_line(name);
    int width = (int)strlen(line);
    free(line);
    return width;
}
