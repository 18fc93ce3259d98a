// An input is a map, its tileset and its template, with a form feed between each and the next.
#include "fuzz.h"

#include "hash.h"
#include "heap.h"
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

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

// Most changes of a byte break the XML, and get no further than expat. So two changes in three give
// an attribute another value: one at the edge of a range, or a word that the reader knows.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    static const char *const VALUES[] = {"",           "0",          "1",
                                         "2",          "-1",         "0.5",
                                         "1e-300",     "90",         "256",
                                         "4096",       "32768",      "50000",
                                         "1e8",        "-1e8",       "268435455",
                                         "2147483647", "3758096387", "4294967295",
                                         "0,0",        "0,0 0,0",    "0,0 1e8,0 -1e8,0",
                                         "true",       "solid",      "one_way",
                                         "hazard",     "spawn",      "platform",
                                         "ball",       "walker",     "spring",
                                         "gravity",    "speed",      "size",
                                         "width",      "path",       "up_left",
                                         "sample.tmx", "sample.tsx", "sample.tx"};
    uint64_t roll = hash_mix(seed, size);
    size_t start = size > 0 ? roll % size : 0;
    while (start < size && !(start >= 2 && memcmp(bytes + start - 2, "=\"", 2) == 0)) {
        start++;
    }
    const uint8_t *end = memchr(bytes + start, '"', size - start);
    const char *value = VALUES[(roll >> 32) % COUNT_OF(VALUES)];
    size_t length = strlen(value);
    if (seed % 3 == 0 || !end || size + length > room) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    size_t rest = (size_t)(bytes + size - end);
    memmove(bytes + start + length, end, rest);
    for (size_t i = 0; i < length; i++) {
        bytes[start + i] = (uint8_t)value[i];
    }
    return start + length + rest;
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
    bool playable = level_file_load(&file, "sample.tmx", &(Folders){".", "."}, &problems) &&
                    level_file_playable(&file, &tuning, &problems);
    fuzz_check_outcome(playable, &problems);
    if (playable) {
        fuzz_play(&file.level, &tuning);
    }
    level_file_free(&file);
    return 0;
}
