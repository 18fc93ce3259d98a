// A link that is accepted must be playable, and sharing it on must give the same jump.
#include "fuzz.h"

#include "heap.h"
#include "link.h"

#include <string.h>

static const Folders FOLDERS = {".", "."};

static bool open_link(const char *fragment, Tuning *tuning, Problems *problems)
{
    Link link;
    *tuning = tuning_defaults();
    bool opened =
        link_read(&link, fragment, &FOLDERS, problems) && link_apply(&link, tuning, problems);
    link_free(&link);
    return opened;
}

static void check_round_trip(const Tuning *tuning)
{
    Tuning shipped = tuning_defaults();
    char *fragment = link_write(NULL, &shipped, tuning);
    Problems problems = {0};
    Tuning again;
    fuzz_require(open_link(fragment, &again, &problems) && problems.count == 0 &&
                     tuning_equal(tuning, &again),
                 "a written link reads back the same");
    problems_free(&problems);
    free(fragment);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *fragment = memcpy(heap_alloc(size + 1, 1), bytes, size);
    Problems problems = {0};
    Tuning tuning;
    bool opened = open_link(fragment, &tuning, &problems);
    fuzz_check_outcome(opened, &problems);
    if (opened) {
        check_round_trip(&tuning);
        fuzz_play_flat(&tuning);
    }
    free(fragment);
    return 0;
}
