// An input is a map, its tileset and its template, with a form feed between each and the next.
#include "fuzz.h"

#include "level_file.h"

#include <string.h>

// A finding must not depend on the files of one machine.
static bool names_outside_file(const uint8_t *bytes, size_t size)
{
    for (size_t i = 2; i < size; i++) {
        if (bytes[i] == '/' && (bytes[i - 2] == '=' || bytes[i - 2] == '.')) {
            return true;
        }
    }
    return false;
}

static void write_files(const uint8_t *bytes, size_t size)
{
    static const char *const PATHS[] = {"sample.tmx", "sample.tsx", "sample.tx"};
    for (size_t i = 0; i < sizeof PATHS / sizeof *PATHS; i++) {
        const uint8_t *feed = memchr(bytes, '\f', size);
        size_t length = feed ? (size_t)(feed - bytes) : size;
        fuzz_write(PATHS[i], bytes, length);
        bytes += length + (feed != NULL);
        size -= length + (feed != NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (names_outside_file(bytes, size)) {
        return 0;
    }
    write_files(bytes, size);
    Problems problems = {0};
    Tuning tuning = tuning_defaults();
    LevelFile file;
    bool playable = level_file_load(&file, "sample.tmx", &(Places){".", "."}, &problems) &&
                    level_file_playable(&file, &tuning, &problems);
    fuzz_check_outcome(playable, &problems);
    if (playable) {
        fuzz_play(&file.level, &tuning);
    }
    level_file_free(&file);
    return 0;
}
