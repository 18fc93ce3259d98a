#include "command.h"
#include "output/json.h"
#include "output/terminal.h"
#include "tuning_file.h"
#include "tuning_value.h"

// Every key under its section, both forms of the jump included. JSON has no infinity, so that is
// null.
static void print_json(const Setup *setup)
{
    json_t *root = json_pack("{so}", "tuning", json_text(setup->tuning_path));
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        Word section = tuning_key_section(key);
        if (!json_object_get(root, section.text)) {
            json_object_set_new(root, section.text, json_object());
        }
        double value = tuning_get(&setup->tuning, key);
        json_object_set_new(json_object_get(root, section.text), tuning_key_short_name(key),
                            key->choices   ? json_string(key->choices[(int)value])
                            : isinf(value) ? json_null()
                            : key->whole   ? json_integer((json_int_t)value)
                                           : json_real(value));
    }
    json_print(root);
}

static ExitStatus run(Invocation *invocation)
{
    Setup setup;
    bool loaded = setup_load(&setup, invocation_level(invocation), invocation);
    if (loaded && invocation_option(invocation, "json")) {
        print_json(&setup);
    } else if (loaded) {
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
    .options =
        (const Option[]){{"json", NULL, "print it as JSON, for another engine to read"}, {0}},
    .run = run,
};
