// An input is a map in Tiled's JSON, then its tileset, its template and its project.
#include "fuzz.h"
#include "heap.h"
#include "json_maps.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const PATHS[] = {"a.tmj", "a.tsj", "a.tj", "a.tiled-project"};
    fuzz_json_map(bytes, size, PATHS, COUNT_OF(PATHS));
    return 0;
}
