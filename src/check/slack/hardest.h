// Finding the jump that sets a level's slack, and drawing it.
#pragma once

#include "slack.h"
#include "ways.h"

// Sets the points of `slack`. The start's slack must be neither 0 nor ANY_TIME.
void hardest_describe(Graph *graph, const Way *ways, Slack *slack);
