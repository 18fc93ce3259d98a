// Picks the command and runs it. Results go to standard output, and messages to standard error.
#include "arguments.h"
#include "heap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Command *const COMMANDS[] = {
    &PLAY_COMMAND,   &SIMULATE_COMMAND, &MEASURE_COMMAND, &CHECK_COMMAND,
    &REPLAY_COMMAND, &RENDER_COMMAND,   &CONFIG_COMMAND,  &LIST_COMMAND,
};

static void print_help(const Command *command)
{
    bool is_game = command == &GAME_COMMAND;
    printf("Usage: hangtime %s%s%s [OPTION...]\n\n%s\n", is_game ? "[COMMAND]" : command->name,
           *command->operands ? " " : "", command->operands, command->summary);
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

static const Command *command_named(const char *name, Problems *problems)
{
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i]->name) == 0) {
            return COMMANDS[i];
        }
        suggestion_offer(&suggestion, COMMANDS[i]->name, COMMANDS[i]->name);
    }
    bool is_level = strchr(name, '/') || text_ends_with(name, ".tmx");
    problems_add(problems, whole_file("hangtime"), "unknown command '%s'; try `hangtime %s%s`",
                 text_excerpt(name).text, is_level ? "play " : "",
                 is_level          ? name
                 : suggestion.best ? suggestion.best
                                   : "--help");
    return NULL;
}

static ExitStatus run(Invocation *invocation, int argc, char **argv)
{
    const Command *command = &GAME_COMMAND;
    int at = arguments_find_command(argc, argv);
    if (at > 0) {
        command = command_named(argv[at], &invocation->problems);
        memmove(argv + at, argv + at + 1, (size_t)(argc-- - at) * sizeof *argv);
    }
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
    if (!folders_find(&invocation->folders, &invocation->problems)) {
        return EXIT_BAD_INPUT;
    }
    return command->run(invocation);
}

int main(int argc, char **argv)
{
    Invocation invocation = {0};
    ExitStatus status = run(&invocation, argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        problems_add_errno(&invocation.problems, "standard output", "write");
        status = EXIT_BAD_INPUT;
    }
    invocation_report(&invocation);
    names_free(&invocation.operands);
    names_free(&invocation.request.assignments);
    folders_free(&invocation.folders);
    free(invocation.options);
    return (int)status;
}
