// How exact a player must be to win a game, of which it knows only a Model.
//
// It makes a few looks for a route, each with windows of one width (widths.c). In a look,
// hop_search.c proposes hops from floor to floor, and hop_check.c accepts those that have the
// width. A route that so reaches the goal gets a walkthrough.c, which finds the width that it has
// as a whole. Last, showing.c holds it to that width by exact replays.
#pragma once

#include "showing.h"

typedef struct {
    int32_t second; // in ticks
    int widest;     // a window of this many ticks needs no timing
    int narrowest;  // it gives up as soon as it has to go below this; at least 1
    size_t most_bytes;
} SlackLimits;

typedef struct {
    int width; // that was shown; 0 if none was
    bool out_of_memory;
    Script route;        // it has been replayed to the goal in a new game
    ShownWindow hardest; // 0 wide if there is none to name
} ModelSlack;

// It goes on a few milliseconds at a time. `known` is a route to the goal, and is copied. The model
// is destroyed at the end.
typedef struct SlackSearch SlackSearch;
SlackSearch *model_slack_begin(Model *model, const Script *known, SlackLimits limits);
bool model_slack_go_on(SlackSearch *search); // false once it is over
ModelSlack model_slack_end(SlackSearch *search);
