// Makes one stretch of a route as forgiving as it can: with fewer presses, each in the middle of
// its window, or as another jump to the same place. The route then goes on from wherever that ends.
#pragma once

#include "slack_walk.h"

// Gives a guess at the stretch's narrowest window. It stops once that is `wide_enough`.
int easing_of_stretch(SlackWalk *walk, int wide_enough);
