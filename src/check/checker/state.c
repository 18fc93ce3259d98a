#include "state.h"

#include "system.h"

#include <stdlib.h>

bool must_stop(const SearchLimits *limits)
{
    return (limits->cancel && atomic_load(limits->cancel)) ||
           (limits->deadline > 0 && system_seconds() > limits->deadline);
}

RouteFinder finder_for(const CheckerState *checker, const Tuning *tuning)
{
    RouteFinder finder = {checker->checked, *tuning, checker->question.limits};
    if (checker->question.explain && !report_is_beatable(&checker->report)) {
        finder.limits.most_bytes /= 2;
    }
    return finder;
}

void forget_scan(KeyScan **scan)
{
    if (*scan) {
        key_scan_free(*scan);
    }
    free(*scan);
    *scan = NULL;
}
