// What a search does next. It takes entries from its queue until that is empty. Whenever it is
// getting nowhere it climbs from its near misses, and pushes its frontier. Then it climbs from all
// the near misses, and then it spends a little more on finer states and on luck. Anything new that
// those find starts the queue again.
#pragma once

#include "search_state.h"

// Fills `tasks`. It leaves none if there is nothing more to try. False if it is not ready yet, and
// must be called again.
bool schedule_round(Search *search);
