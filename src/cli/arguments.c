#include "arguments.h"

#include "heap.h"
#include "outputs.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { MOST_OPTIONS = 32, FIRST_OPTION_CODE = 256, OPERAND_CODE = 1 };

static const Option COMMON_OPTIONS[] = {
    {"config", "FILE", "use this tuning: an INI file of physics values"},
    {"preset", "NAME", "use this ready-made tuning; `hangtime list` shows them"},
    {"set", "KEY=VALUE", "override one tuning value, as in world.gravity=900; repeatable"},
    {"legend", "FILE", "read the map with this legend, not the nearest " LEGEND_FILE_NAME},
    {"help", NULL, "show this help"},
    {"version", NULL, "show the version"},
};

static int gather_options(const Command *command, const Option **options)
{
    int count = 0;
    for (const Option *option = command->options; option && option->name; option++) {
        options[count++] = option;
    }
    for (int i = 0; i < COUNT_OF(COMMON_OPTIONS); i++) {
        options[count++] = &COMMON_OPTIONS[i];
    }
    return count;
}

int arguments_find_command(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (argv[i][0] != '-') {
            return i;
        }
        for (int o = 0; o < COUNT_OF(COMMON_OPTIONS); o++) {
            if (COMMON_OPTIONS[o].value && text_starts_with(argv[i], "--") &&
                strcmp(argv[i] + 2, COMMON_OPTIONS[o].name) == 0) {
                i++;
                break;
            }
        }
    }
    return 0;
}

static bool refuse(Invocation *invocation, const Command *command, const char *cause,
                   const char *word)
{
    return problems_add(&invocation->problems, whole_file("hangtime"),
                        "%s '%s'; see `hangtime %s%s--help`", cause, text_excerpt(word).text,
                        command->name, *command->name ? " " : "");
}

static bool check_sense(Invocation *invocation, const Command *command)
{
    TuningRequest *request = &invocation->request;
    request->config = invocation_option(invocation, "config");
    request->preset = invocation_option(invocation, "preset");
    const Names *operands = &invocation->operands;
    if (invocation_option(invocation, "help") || invocation_option(invocation, "version")) {
        return true;
    }
    if (operands->count > command->most_operands) {
        return refuse(invocation, command, "unexpected argument",
                      operands->items[command->most_operands]);
    }
    if (operands->count < command->least_operands) {
        return refuse(invocation, command, "missing", command->operands);
    }
    return !(request->config && request->preset) ||
           problems_add(&invocation->problems, whole_file("hangtime"),
                        "give --config or --preset, not both");
}

bool arguments_parse(Invocation *invocation, const Command *command, int argc, char **argv)
{
    const Option *options[MOST_OPTIONS];
    struct option table[MOST_OPTIONS + 1] = {0};
    int count = gather_options(command, options);
    for (int i = 0; i < count; i++) {
        table[i] = (struct option){options[i]->name, options[i]->value != NULL, NULL,
                                   FIRST_OPTION_CODE + i};
    }

    opterr = 0;
    for (int code, at = 1; (code = getopt_long(argc, argv, "-:h", table, NULL)) != -1;
         at = optind) {
        if (code == '?' || code == ':') {
            return refuse(invocation, command,
                          code == '?' ? "unknown option" : "a value must follow", argv[at]);
        }
        if (code == OPERAND_CODE) {
            names_add(&invocation->operands, optarg);
            continue;
        }
        const char *name = code == 'h' ? "help" : options[code - FIRST_OPTION_CODE]->name;
        *APPEND(invocation->options, invocation->option_count) =
            (GivenOption){name, optarg ? optarg : ""};
        if (strcmp(name, "set") == 0) {
            names_add(&invocation->request.assignments, optarg);
        }
    }
    for (int i = optind; i < argc; i++) { // after "--"
        names_add(&invocation->operands, argv[i]);
        invocation->operands_after_dashes++;
    }
    return check_sense(invocation, command) && outputs_are_safe(invocation, command);
}

void arguments_print_options(const Command *command)
{
    const Option *options[MOST_OPTIONS];
    int count = gather_options(command, options);
    puts("\nOptions:");
    for (int i = 0; i < count; i++) {
        Word usage =
            word_format("--%s %s", options[i]->name, options[i]->value ? options[i]->value : "");
        printf("  %-27s %s\n", usage.text, options[i]->help);
    }
}
