// Finding the jump that sets a level's slack, and drawing it.
#pragma once

#include "slack.h"
#include "widest_path.h"

// Sets the points of `slack`. The start's slack must be neither 0 nor ANY_TIME.
void hardest_jump_describe(SlackGraph *graph, const WidestPath *paths, Slack *slack);
