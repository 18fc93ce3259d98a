#include "command.h"
#include "file_in.h"
#include "ini_file.h"
#include "lessons/course.h"
#include "output/terminal.h"

#include <stdio.h>
#include <stdlib.h>

static void print_entry(const char *name, const char *description)
{
    fputs("  ", stdout);
    print_name(name, -32);
    putchar(' ');
    print_name(description, 0);
    putchar('\n');
}

static void print_levels(Invocation *invocation, const char *heading, const char *group)
{
    printf("%s\n", heading);
    Names names = folders_levels(&invocation->folders, group);
    course_sort(&names);
    for (int i = 0; i < names.count; i++) {
        LevelFile file;
        if (level_file_load(&file, names.items[i], &invocation->folders, &invocation->problems)) {
            print_entry(file.name, file.title);
        }
        level_file_free(&file);
    }
    names_free(&names);
    putchar('\n');
}

// A preset describes itself in the comment on its first line.
static void print_preset(Invocation *invocation, const char *name)
{
    char *path = folders_preset_path(&invocation->folders, name, &invocation->problems);
    char *text = path ? file_read_text(path, INI_MOST_MIB, &invocation->problems) : NULL;
    if (text) {
        Lines lines = lines_of(text, path);
        char *line = lines_next(&lines);
        bool described = line && (line[0] == '#' || line[0] == ';');
        print_entry(name, described ? text_trim(line + 1) : path);
    }
    free(text);
    free(path);
}

static ExitStatus run(Invocation *invocation)
{
    print_levels(invocation, "Campaign:", "campaign");
    print_levels(invocation, "Lessons:", "lessons");
    print_levels(invocation, "Rooms:", "rooms");
    print_levels(invocation, "Other levels:", "");
    puts("Presets:");
    Names presets = folders_presets(&invocation->folders);
    for (int i = 0; i < presets.count; i++) {
        print_preset(invocation, presets.items[i]);
    }
    names_free(&presets);
    return invocation->problems.errors > 0 ? EXIT_BAD_INPUT : EXIT_OK;
}

const Command LIST_COMMAND = {
    .name = "list",
    .operands = "",
    .summary = "List the shipped levels and lessons, and the presets.",
    .example = "hangtime list",
    .run = run,
};
