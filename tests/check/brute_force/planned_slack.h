// A lower bound on slack under any tuning. It plays the game of exact_slack.h by trying the timings
// of a few plain plans, such as "run, jump, let go", of up to three changes.
#pragma once

#include "timed_route.h"

TimedRoute planned_slack(const Level *level, const Tuning *tuning);
