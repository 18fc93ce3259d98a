// The work behind the LiveChecker, which knows nothing of threads. It has a checker for the current
// level and for each of its pack, gives them their turns, and gathers their reports.
#pragma once

#include "check_results.h"
#include "order.h"

typedef struct {
    const Folders *folders;
    CheckRequest request;
    PackLevel levels[MOST_VERDICTS]; // the first is for a level that is not one of the pack
    bool arriving;     // the current level must be read again, since it may have been edited
    bool sent_reached; // of the current level, for this request
    NextTask task;
    CheckResults results;
} PackCheck;

PackCheck *pack_check_new(const Folders *folders);
void pack_check_free(PackCheck *check);

// Keeps whatever still holds.
void pack_check_take(PackCheck *check, const CheckRequest *request);

// Works for a slice. True if that has changed the results.
bool pack_check_go_on(PackCheck *check);
