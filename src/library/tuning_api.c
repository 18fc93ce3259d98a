#include "handles.h"

#include "heap.h"
#include "tuning_file.h"
#include "tuning_value.h"

#include <math.h>
#include <stdlib.h>

bool hand_over(Problems *problems, HangtimeError *error)
{
    bool none = problems->count == 0;
    if (error) {
        snprintf(error->message, sizeof error->message, "%s", none ? "" : problems->messages[0]);
    }
    problems_free(problems);
    return none;
}

HangtimeTuning *hangtime_tuning_new(void)
{
    HangtimeTuning *tuning = heap_alloc(1, sizeof *tuning);
    tuning->tuning = tuning_defaults();
    return tuning;
}

void hangtime_tuning_free(HangtimeTuning *tuning)
{
    free(tuning);
}

bool hangtime_tuning_load(HangtimeTuning *tuning, const char *path, HangtimeError *error)
{
    Problems problems = {0};
    tuning_file_load(&tuning->tuning, path, &problems);
    return hand_over(&problems, error);
}

bool hangtime_tuning_set(HangtimeTuning *tuning, const char *assignment, HangtimeError *error)
{
    Problems problems = {0};
    Location where = whole_file("hangtime_tuning_set");
    Tuning changed = tuning->tuning;
    if (tuning_assign(&changed, assignment, where, &problems) &&
        tuning_validate(&changed, where, &problems)) {
        tuning->tuning = changed;
    }
    return hand_over(&problems, error);
}

double hangtime_tuning_get(const HangtimeTuning *tuning, const char *key)
{
    const TuningKey *found = tuning_find(key);
    return found ? tuning_get(&tuning->tuning, found) : NAN;
}
