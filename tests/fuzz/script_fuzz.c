// A script that is accepted must read back the same once printed.
#include "fuzz.h"

#include "replay_file.h"
#include "script_file.h"

static void check_round_trip(const Script *script)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    script_print(out, script);
    fclose(out);
    Problems problems = {0};
    Script again = {0};
    bool same = script_parse(&again, text, "printed", &problems) && again.count == script->count;
    for (int i = 0; same && i < script->count; i++) {
        Span span = script->spans[i];
        same = again.spans[i].end == span.end && script_input(&again, span.end - 1) == span.input;
    }
    fuzz_require(same, "a printed script reads back the same");
    script_free(&again);
    problems_free(&problems);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("script.txt", bytes, size);
    Problems problems = {0};
    Replay inputs;
    bool loaded = inputs_load(&inputs, "script.txt", &problems);
    fuzz_check_outcome(loaded, &problems);
    if (loaded) {
        check_round_trip(&inputs.script);
    }
    replay_free(&inputs);
    return 0;
}
