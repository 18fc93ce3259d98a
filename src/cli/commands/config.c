#include "command.h"
#include "output/terminal.h"
#include "tuning_file.h"

static ExitStatus run(Invocation *invocation)
{
    Setup setup;
    bool loaded = setup_load(&setup, invocation_level(invocation), invocation);
    if (loaded) {
        fputs("# The tuning in force, from ", stdout);
        print_name(setup.tuning_path, 0);
        puts(invocation->request.assignments.count > 0 ? " and --set" : "");
        tuning_file_print(stdout, &setup.tuning);
    }
    setup_free(&setup);
    return loaded ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command CONFIG_COMMAND = {
    .name = "config",
    .operands = "[LEVEL]",
    .most_operands = 1,
    .summary = "Print the tuning in force as a commented INI file.\n"
               "Its first line says which file it came from. A LEVEL may name a tuning of its own.",
    .example = "hangtime config --preset celeste --set jump.air_jumps=1 > mine.ini",
    .run = run,
};
