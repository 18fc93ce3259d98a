#include "command.h"
#include "godot_script.h"
#include "output/terminal.h"

#include <stdio.h>
#include <stdlib.h>

static bool write_script(const char *folder, const Tuning *tuning, Invocation *invocation)
{
    Problems *problems = &invocation->problems;
    Names left_out = {0};
    char *script = godot_script(tuning, &invocation->folders, &left_out, problems);
    char *path = text_format("%s/" GODOT_SCRIPT_NAME, *folder ? folder : ".");
    bool written = script && godot_script_save(script, path, problems);
    if (written) {
        fputs("Wrote ", stdout);
        print_name(path, 0);
        puts(". Attach it to a CharacterBody2D.\nIt leaves out:");
        for (int i = 0; i < left_out.count; i++) {
            printf("  %s\n", left_out.items[i]);
        }
    }
    names_free(&left_out);
    free(path);
    free(script);
    return written;
}

static ExitStatus run(Invocation *invocation)
{
    const char *engine = invocation_option(invocation, "to");
    const char *folder = invocation_option(invocation, "out");
    if (!text_same(engine, "godot")) {
        problems_add(&invocation->problems, whole_file("hangtime"),
                     "export needs --to godot; for another engine, `hangtime config --json` prints "
                     "the tuning");
        return EXIT_BAD_INPUT;
    }
    Setup setup;
    bool written = setup_load(&setup, invocation_level(invocation), invocation) &&
                   write_script(folder ? folder : ".", &setup.tuning, invocation);
    setup_free(&setup);
    return written ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command EXPORT_COMMAND = {
    .name = "export",
    .operands = "[LEVEL]",
    .most_operands = 1,
    .summary =
        "Write the current tuning as a script for Godot 4.\n"
        "Attach it to a CharacterBody2D to get the same jump there. With a LEVEL, it uses the\n"
        "tuning that the level is played with.",
    .example = "hangtime export --to godot --out my-game --preset celeste",
    .options =
        (const Option[]){
            {"to", "ENGINE", "the engine to write for; the only one is godot"},
            {"out", "DIR",
             "the folder to write " GODOT_SCRIPT_NAME " in (default: the current one)"},
            {0},
        },
    .run = run,
};
