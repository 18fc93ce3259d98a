// A baseline that is accepted must read back the same once printed.
#include "fuzz.h"

#include "baseline_file.h"
#include "heap.h"

#include <string.h>

static void check_round_trip(const Baseline *baseline)
{
    char *text = baseline_text(baseline);
    char *copy = heap_string(text);
    Problems problems = {0};
    Baseline again;
    fuzz_require(baseline_parse(&again, copy, "printed", &problems), "a printed baseline is read");
    char *second = baseline_text(&again);
    fuzz_require(strcmp(text, second) == 0, "a printed baseline reads back the same");
    baseline_free(&again);
    problems_free(&problems);
    free(second);
    free(copy);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("baseline.txt", bytes, size);
    Problems problems = {0};
    Baseline baseline;
    bool loaded = baseline_load(&baseline, "baseline.txt", &problems);
    fuzz_check_outcome(loaded, &problems);
    if (loaded) {
        check_round_trip(&baseline);
    }
    baseline_free(&baseline);
    return 0;
}
