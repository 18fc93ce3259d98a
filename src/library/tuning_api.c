#include "handles.h"

#include "heap.h"
#include "tuning_file.h"
#include "tuning_value.h"

#include <math.h>
#include <stdlib.h>

HangtimeTuning *hangtime_tuning_new(void)
{
    HangtimeTuning *tuning = heap_alloc(1, sizeof *tuning);
    tuning->tuning = tuning_defaults();
    atomic_init(&tuning->holders, 1);
    return tuning;
}

void hangtime_tuning_free(HangtimeTuning *tuning)
{
    if (tuning && atomic_fetch_sub(&tuning->holders, 1) == 1) {
        free(tuning);
    }
}

bool hangtime_tuning_load(HangtimeTuning *tuning, const char *path, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!call_has(call, "tuning", tuning) || !call_has(call, "path", path)) {
        return false;
    }
    Problems problems = {0};
    tuning_file_load(&tuning->tuning, path, &problems);
    return call_hand_over(call, &problems);
}

bool hangtime_tuning_set(HangtimeTuning *tuning, const char *assignment, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!call_has(call, "tuning", tuning) || !call_has(call, "assignment", assignment)) {
        return false;
    }
    Problems problems = {0};
    Location where = whole_file(call.function);
    Tuning changed = tuning->tuning;
    if (tuning_assign(&changed, assignment, where, &problems) &&
        tuning_validate(&changed, where, &problems)) {
        tuning->tuning = changed;
    }
    return call_hand_over(call, &problems);
}

double hangtime_tuning_get(const HangtimeTuning *tuning, const char *key)
{
    const TuningKey *found = tuning && key ? tuning_find(key) : NULL;
    return found ? tuning_get(&tuning->tuning, found) : NAN;
}
