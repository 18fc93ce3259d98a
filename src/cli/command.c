#include "command.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *invocation_option(const Invocation *invocation, const char *name)
{
    for (int i = invocation->option_count - 1; i >= 0; i--) {
        if (strcmp(invocation->options[i].name, name) == 0) {
            return invocation->options[i].value;
        }
    }
    return NULL;
}

bool invocation_count(Invocation *invocation, const char *name, int64_t least, int64_t most,
                      int64_t *count)
{
    const char *text = invocation_option(invocation, name);
    return !text || (text_to_count(text, most, count) && *count >= least) ||
           problems_add(&invocation->problems, whole_file("hangtime"),
                        "--%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                        name, least, most, text_excerpt(text).text);
}

bool invocation_amount(Invocation *invocation, const char *name, double least, double *amount)
{
    const char *text = invocation_option(invocation, name);
    return !text || (text_to_number(text, amount) && *amount >= least) ||
           problems_add(&invocation->problems, whole_file("hangtime"),
                        "--%s must be a number, %g or more, not '%s'", name, least,
                        text_excerpt(text).text);
}

const char *invocation_level(const Invocation *invocation)
{
    return invocation->operands.count > 0 ? invocation->operands.items[0] : "";
}

bool invocation_load(Invocation *invocation, LevelFile *file, const char *level)
{
    return level_file_load_with(file, level, invocation_option(invocation, "legend"), 0,
                                &invocation->folders, &invocation->problems);
}

void invocation_report(Invocation *invocation)
{
    for (int i = 0; i < invocation->problems.count; i++) {
        fprintf(stderr, "%s\n", invocation->problems.messages[i]);
    }
    fflush(stderr); // it is buffered on Windows
    problems_free(&invocation->problems);
}

bool setup_load(Setup *setup, const char *level, Invocation *invocation)
{
    Problems *problems = &invocation->problems;
    setup->tuning_path = NULL;
    if (invocation_load(invocation, &setup->file, level)) {
        setup->tuning_path =
            tuning_source_load(&setup->tuning, &invocation->request, setup->file.tuning_path,
                               &invocation->folders, problems);
    }
    return setup->tuning_path && level_file_playable(&setup->file, &setup->tuning, problems);
}

void setup_free(Setup *setup)
{
    level_file_free(&setup->file);
    free(setup->tuning_path);
}
