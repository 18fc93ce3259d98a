#include "json_maps.h"

#include "fuzz.h"
#include "hash.h"
#include "heap.h"
#include "level_file.h"

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

// Most changes of a byte get no further than jansson, so two in three swap a number for a value.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    static const char *const VALUES[] = {"0",    "1",     "2",    "-1",   "0.5",   "1e-300",
                                         "4096", "32768", "1e8",  "-1e8", "1e300", "4294967295",
                                         "null", "true",  "\"\"", "[]",   "{}",    "[{}]"};
    uint64_t roll = hash_mix(seed, size);
    size_t start = size > 0 ? roll % size : 0;
    while (start < size && !(bytes[start] >= '0' && bytes[start] <= '9')) {
        start++;
    }
    size_t end = start;
    while (end < size && bytes[end] >= '0' && bytes[end] <= '9') {
        end++;
    }
    const char *value = VALUES[(roll >> 32) % COUNT_OF(VALUES)];
    size_t length = strlen(value);
    if (seed % 3 == 0 || size + length > room) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    memmove(bytes + start + length, bytes + end, size - end);
    for (size_t i = 0; i < length; i++) {
        bytes[start + i] = (uint8_t)value[i];
    }
    return start + length + size - end;
}

void fuzz_json_map(const uint8_t *bytes, size_t size, const char *const *paths, int count)
{
    // A finding must not depend on the files of one machine, so no path may lead out of the folder.
    if (memchr(bytes, '/', size) || memchr(bytes, '\\', size)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        const uint8_t *feed = memchr(bytes, '\f', size);
        size_t length = feed ? (size_t)(feed - bytes) : size;
        fuzz_write(paths[i], bytes, length);
        bytes += length + (feed != NULL);
        size -= length + (feed != NULL);
    }
    Problems problems = {0};
    Tuning tuning = tuning_defaults();
    LevelFile file;
    bool playable = level_file_load(&file, paths[0], &(Folders){".", "."}, &problems) &&
                    level_file_playable(&file, &tuning, &problems);
    fuzz_check_outcome(playable, &problems);
    if (playable) {
        fuzz_play(&file.level, &tuning);
    }
    level_file_free(&file);
}
