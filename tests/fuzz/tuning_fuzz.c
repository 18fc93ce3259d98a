// A tuning that is accepted must be playable, and must read back the same once printed.
#include "fuzz.h"

#include "tuning_file.h"

static void check_round_trip(const Tuning *tuning)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    tuning_file_print(out, tuning);
    fclose(out);
    Problems problems = {0};
    TuningText again;
    fuzz_require(tuning_text_parse(&again, text, "printed", &problems) &&
                     tuning_equal(tuning, &again.tuning),
                 "a printed tuning reads back the same");
    problems_free(&problems);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("tuning.ini", bytes, size);
    Problems problems = {0};
    Tuning tuning;
    bool loaded = tuning_file_load(&tuning, "tuning.ini", &problems);
    fuzz_check_outcome(loaded, &problems);
    if (loaded) {
        check_round_trip(&tuning);
        fuzz_play_flat(&tuning);
    }
    return 0;
}
