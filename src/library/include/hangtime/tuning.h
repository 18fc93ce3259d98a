// The constants of the physics, by the same keys as in a tuning file.
#ifndef HANGTIME_TUNING_H
#define HANGTIME_TUNING_H

#include <hangtime/base.h>

typedef struct HangtimeTuning HangtimeTuning;

// The neutral tuning: a plain parabola with no assists.
HANGTIME_API HangtimeTuning *hangtime_tuning_new(void);
HANGTIME_API void hangtime_tuning_free(HangtimeTuning *tuning);

// Both leave the tuning as it was on failure. An assignment is as in "jump.speed=340".
HANGTIME_API bool hangtime_tuning_load(HangtimeTuning *tuning, const char *path,
                                       HangtimeError *error);
HANGTIME_API bool hangtime_tuning_set(HangtimeTuning *tuning, const char *assignment,
                                      HangtimeError *error);

// Infinity for "none" or "instant", the index of a choice, or NaN if there is no such key.
HANGTIME_API double hangtime_tuning_get(const HangtimeTuning *tuning, const char *key);

#endif
