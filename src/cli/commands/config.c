#include "command.h"
#include "escape.h"
#include "file_out.h"
#include "output/json.h"
#include "outputs.h"
#include "tuning_file.h"
#include "tuning_value.h"

#include <stdlib.h>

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

static void print_ini(FILE *out, const Setup *setup, const TuningRequest *request)
{
    char *source = escape_to_line(setup->tuning_path);
    fprintf(out, "# The tuning in force, from %s%s\n", source,
            request->assignments.count > 0 ? " and --set" : "");
    free(source);
    tuning_file_print(out, &setup->tuning);
}

static bool save_ini(const char *path, const Setup *setup, Invocation *invocation)
{
    FileOut out;
    if (!file_out_open(&out, path, &invocation->problems)) {
        return false;
    }
    print_ini(out.stream, setup, &invocation->request);
    return file_out_commit(&out, &invocation->problems);
}

static ExitStatus run(Invocation *invocation)
{
    const char *path = invocation_option(invocation, "out");
    bool as_json = invocation_option(invocation, "json");
    if (path && as_json) {
        problems_add(&invocation->problems, whole_file("hangtime"),
                     "give --json or --out, not both");
        return EXIT_BAD_INPUT;
    }
    Setup setup;
    bool done = setup_load(&setup, invocation_level(invocation), invocation);
    if (done && as_json) {
        print_json(&setup);
    } else if (done && path) {
        done = save_ini(path, &setup, invocation);
    } else if (done) {
        print_ini(stdout, &setup, &invocation->request);
    }
    setup_free(&setup);
    return done ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command CONFIG_COMMAND = {
    .name = "config",
    .operands = "[LEVEL]",
    .most_operands = 1,
    .summary = "Print the current tuning (the physics values) as a commented INI file.\n"
               "Its first line says which file it came from. With a LEVEL, it prints the tuning\n"
               "that the level is played with.",
    .example = "hangtime config --preset celeste --set jump.air_jumps=1 --out mine.ini",
    .options =
        (const Option[]){
            {"json", NULL, "print it as JSON, for another engine to read"},
            {"out", "FILE", "write the INI to this file, which must be new", &NEW_FILE_OUTPUT},
            {0},
        },
    .run = run,
};
