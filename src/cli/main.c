// Picks the command and runs it. Results go to standard output, and messages to standard error.
#include "arguments.h"
#include "heap.h"
#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Command *const COMMANDS[] = {
    &PLAY_COMMAND,   &SIMULATE_COMMAND, &MEASURE_COMMAND, &CHECK_COMMAND,  &REPLAY_COMMAND,
    &RENDER_COMMAND, &INSPECT_COMMAND,  &CONFIG_COMMAND,  &EXPORT_COMMAND, &LIST_COMMAND,
};

static void print_help(const Command *command)
{
    bool is_game = command == &GAME_COMMAND;
    printf("Usage: hangtime %s%s%s [OPTION...]\n\n%s\n",
           is_game ? "[COMMAND | LEVEL]" : command->name, *command->operands ? " " : "",
           command->operands, command->summary);
    if (is_game) {
        puts("\nCommands, each with its own --help:");
        for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
            const char *summary = COMMANDS[i]->summary;
            printf("  %-9s %.*s\n", COMMANDS[i]->name, (int)strcspn(summary, "\n"), summary);
        }
    }
    arguments_print_options(command);
    printf("\nExample:\n  %s\n", command->example);
}

// The command that `argv[at]` names, which is then taken out of the arguments. A level in its place
// stays there, as the operand of `play`.
static const Command *take_command(Invocation *invocation, int *argc, char **argv, int at)
{
    const char *word = argv[at];
    Suggestion suggestion = {.typed = word};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(word, COMMANDS[i]->name) == 0) {
            memmove(argv + at, argv + at + 1, (size_t)((*argc)-- - at) * sizeof *argv);
            return COMMANDS[i];
        }
        suggestion_offer(&suggestion, COMMANDS[i]->name, COMMANDS[i]->name);
    }
    if (!folders_find(&invocation->folders, &invocation->problems)) {
        return NULL;
    }
    Names shipped = folders_levels(&invocation->folders, "");
    bool is_level = strpbrk(word, "./") || path_is_file(word) || names_find(&shipped, word) >= 0;
    names_free(&shipped);
    if (!is_level) {
        problems_add(&invocation->problems, whole_file("hangtime"),
                     "unknown command '%s'; try `hangtime %s`", text_excerpt(word).text,
                     suggestion.best ? suggestion.best : "--help");
    }
    return is_level ? &PLAY_COMMAND : NULL;
}

static ExitStatus run(Invocation *invocation, int argc, char **argv)
{
    int at = arguments_find_command(argc, argv);
    const Command *command = at > 0 ? take_command(invocation, &argc, argv, at) : &GAME_COMMAND;
    if (!command || !arguments_parse(invocation, command, argc, argv)) {
        return EXIT_BAD_INPUT;
    }
    if (invocation_option(invocation, "help")) {
        print_help(command);
        return EXIT_OK;
    }
    if (invocation_option(invocation, "version")) {
        puts("hangtime " HANGTIME_VERSION);
        return EXIT_OK;
    }
    if (!invocation->folders.assets && !folders_find(&invocation->folders, &invocation->problems)) {
        return EXIT_BAD_INPUT;
    }
    return command->run(invocation);
}

int main(int argc, char **argv)
{
    // Parsing shuffles the arguments, so it is given a list of its own, which ends in NULL.
    Names arguments = system_start(argc, argv);
    char **list = heap_alloc((size_t)arguments.count + 1, sizeof *list);
    memcpy(list, arguments.items, (size_t)arguments.count * sizeof *list);

    Invocation invocation = {0};
    ExitStatus status = run(&invocation, arguments.count, list);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        problems_add_errno(&invocation.problems, "standard output", "write");
        status = EXIT_BAD_INPUT;
    }
    if (status == EXIT_BAD_INPUT) {
        system_alert(invocation.problems.messages, invocation.problems.count);
    }
    invocation_report(&invocation);
    names_free(&invocation.operands);
    names_free(&invocation.request.assignments);
    folders_free(&invocation.folders);
    free(invocation.options);
    free(list);
    names_free(&arguments);
    return (int)status;
}
