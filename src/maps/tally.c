#include "tally.h"

#include "heap.h"

#include <jansson.h>
#include <stdlib.h>

int tally_add(Tally *tally, const char *key, Location where)
{
    tally->indices = tally->indices ? tally->indices : json_object();
    if (!json_object_get(tally->indices, key)) {
        json_object_set_new_nocheck(tally->indices, key, json_integer(tally->count));
        *APPEND(tally->entries, tally->count) = (TallyEntry){heap_string(key), 0, where};
    }
    int index = (int)json_integer_value(json_object_get(tally->indices, key));
    tally->entries[index].count++;
    return index;
}

void tally_free(Tally *tally)
{
    for (int i = 0; i < tally->count; i++) {
        free(tally->entries[i].key);
    }
    free(tally->entries);
    json_decref(tally->indices);
    *tally = (Tally){0};
}
