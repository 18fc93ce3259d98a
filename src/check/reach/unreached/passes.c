#include "heap.h"
#include "unreached.h"

static Unreached *unreached_new(const Explorer *explorer)
{
    Unreached *unreached = heap_alloc(1, sizeof *unreached);
    unreached->notes = heap_alloc((size_t)explorer->targets.count, sizeof(TargetNotes));
    blocks_lay_out(explorer, unreached);
    unreached->pass = PASS_COUNT;
    unreached->places_at_start = NONE;
    return unreached;
}

// Targets are probed from the last to the first, which for places is from the bottom up.
bool unreached_go_on(Explorer *explorer)
{
    Unreached *unreached = explorer->unreached =
        explorer->unreached ? explorer->unreached : unreached_new(explorer);
    if (unreached->pass == PASS_COUNT) {
        if (unreached->places_at_start == explorer->place_count) {
            return false;
        }
        unreached->places_at_start = explorer->place_count;
        unreached->pass = PASS_PROBES;
    }
    int count = unreached->pass == PASS_PROBES     ? explorer->first_checkpoint
                : unreached->pass == PASS_EXPECTED ? explorer->question.expected_count
                                                   : unreached->columns * unreached->rows;
    int index = unreached->next++;
    if (index == count) {
        unreached->pass++;
        unreached->next = 0;
    } else if (unreached->pass == PASS_PROBES) {
        target_probe(explorer, count - 1 - index);
    } else if (unreached->pass == PASS_EXPECTED) {
        expected_look(explorer, index);
    } else {
        block_look(explorer, index);
    }
    return true;
}

void unreached_free(Explorer *explorer)
{
    Unreached *unreached = explorer->unreached;
    if (unreached) {
        hash_set_free(&unreached->harmless_tiles, &explorer->budget);
        free(unreached->notes);
        free(unreached->places_then);
        free(unreached->things.items);
        free(unreached->cores);
    }
    free(unreached);
}
