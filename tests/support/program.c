#include "program.h"

#include <jansson.h>
#include <stdio.h>

static Ran run(const char *prefix, char *command)
{
    int status = host_shell(scratch_keep(
        text_format("{ %s%s\n} >.out 2>.err </dev/null", prefix, scratch_keep(command))));
    return (Ran){status, scratch_read(".out"), scratch_read(".err")};
}

Ran shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *command = text_vformat(format, arguments);
    va_end(arguments);
    return run("", command);
}

Ran hangtime(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *command = text_vformat(format, arguments);
    va_end(arguments);
    return run(
        "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER '" HANGTIME_PROGRAM
        "' ",
        command);
}

void check_status(Ran ran, int expected, const char *file, int line)
{
    if (ran.status != expected) {
        print_error("exit status %d, not %d\n%.400s\n%.500s\n", ran.status, expected, ran.out,
                    ran.err);
        _fail(file, line);
    }
}

double json_figure(const char *json, const char *name)
{
    json_t *root = json_loads(json, 0, NULL);
    json_t *value = json_object_get(root, name);
    double number = json_is_number(value) ? json_number_value(value) : NAN;
    json_decref(root);
    return number;
}

const Row *trace_rows(const char *csv, int *count)
{
    assert_true(text_starts_with(csv, "tick,time,x,y,vx,vy,grounded,events\n"));
    Row *rows = NULL;
    *count = 0;
    // A trace that is still being written may end in half a row, which is left out.
    for (const char *line = strchr(csv, '\n') + 1; strchr(line, '\n');
         line = strchr(line, '\n') + 1) {
        Row *row = APPEND(rows, *count);
        double *numbers[] = {&row->tick, &row->time, &row->x,       &row->y,
                             &row->vx,   &row->vy,   &row->grounded};
        for (int i = 0; i < COUNT_OF(numbers); i++) {
            char *comma;
            *numbers[i] = strtod(line, &comma);
            assert_true(*comma == ',');
            line = comma + 1;
        }
        snprintf(row->events, sizeof row->events, "%.*s", (int)strcspn(line, "\n"), line);
    }
    scratch_keep((char *)rows);
    return rows;
}
