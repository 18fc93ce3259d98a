#include "executable.h"

#include "child_process.h"
#include "heap.h"
#include "system.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAJOR = 4, LEAST_MINOR = 4, VERSION_SECONDS = 20, MOST_VERSION_BYTES = 1 << 16 };

static const char *const USUAL_NAMES[] = {"godot", "godot4", "godot-4", "godot-mono", "Godot"};

// What it prints for --version, for the caller to free; or NULL, with the cause in errno.
static char *ask_version(const char *name)
{
    Program program = {0};
    names_add(&program.arguments, name);
    names_add(&program.arguments, "--version");
    ChildProcess *child = child_start(&program);
    int cause = errno;
    names_free(&program.arguments);
    if (!child) {
        errno = cause;
        return NULL;
    }
    child_close_input(child);
    char *text = heap_string("");
    double deadline = system_seconds() + VERSION_SECONDS;
    ChildOutput output;
    while (system_seconds() < deadline && strlen(text) < MOST_VERSION_BYTES &&
           child_read(child, 1000, false, &output)) {
        if (output.size[CHILD_STDOUT] > 0) {
            text_append(&text, "%.*s", (int)output.size[CHILD_STDOUT], output.bytes[CHILD_STDOUT]);
        }
    }
    child_stop(child);
    return text;
}

// A wrapper may print lines of its own first.
static Word version_in(const char *text)
{
    for (const char *line = text; line; line = strchr(line, '\n'), line += line != NULL) {
        if (isdigit((unsigned char)line[0]) && line[1] == '.' && isdigit((unsigned char)line[2])) {
            return word_format("%.*s", (int)strcspn(line, "\r\n"), line);
        }
    }
    return (Word){0};
}

static bool is_new_enough(Word version)
{
    return version.text[0] - '0' == MAJOR && strtol(version.text + 2, NULL, 10) >= LEAST_MINOR;
}

// False if it does not start.
static bool try_program(GodotExecutable *godot, const char *name)
{
    char *text = ask_version(name);
    if (!text) {
        return false;
    }
    free(godot->program);
    godot->program = heap_string(name);
    godot->version = version_in(text);
    godot->has_dotnet = strstr(godot->version.text, ".mono") != NULL;
    free(text);
    return true;
}

bool godot_executable_find(GodotExecutable *godot, const char *chosen, const char *scene_path,
                           Problems *problems)
{
    *godot = (GodotExecutable){0};
    Location where = whole_file(scene_path);
    char *variable = system_path_variable("GODOT");
    const char *named = chosen ? chosen : variable;
    if (named && !try_program(godot, named)) {
        problems_add(problems, where, "cannot run Godot as '%s', which %s names: %s", named,
                     chosen ? "--godot" : "GODOT", strerror(errno));
    }
    for (int i = 0; !named && i < COUNT_OF(USUAL_NAMES) && !is_new_enough(godot->version); i++) {
        try_program(godot, USUAL_NAMES[i]);
    }
    if (!named && !godot->program) {
        problems_add(problems, where,
                     "this needs Godot %d.%d or later, and there is no `godot` on the PATH; name "
                     "its program with --godot, or in the variable GODOT",
                     MAJOR, LEAST_MINOR);
    }
    free(variable);
    if (!godot->program || is_new_enough(godot->version)) {
        return godot->program != NULL;
    }
    if (!*godot->version.text) {
        return problems_add(problems, where, "'%s' is not Godot: its --version gave no version",
                            godot->program);
    }
    return problems_add(problems, where,
                        "'%s' is Godot %s, and this needs %d.%d or a later %d, which also opens "
                        "older projects of Godot %d; name one with --godot",
                        godot->program, godot->version.text, MAJOR, LEAST_MINOR, MAJOR, MAJOR);
}
