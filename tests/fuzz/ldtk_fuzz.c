// An input is an LDtk project, then a level that it keeps apart.
#include "fuzz.h"
#include "heap.h"
#include "json_maps.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const PATHS[] = {"a.ldtk", "a.ldtkl"};
    fuzz_json_map(bytes, size, PATHS, COUNT_OF(PATHS));
    return 0;
}
