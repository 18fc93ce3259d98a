// Where the player would go if the law changed now, found by stepping a copy of the world.
#pragma once

#include "frame.h"

enum { FORECAST_MOST_POINTS = 36 };

typedef struct {
    Vec points[FORECAST_MOST_POINTS]; // the player's centre, at even steps of time
    int count;                        // 0 if the button would change nothing
    bool dies;                        // at the last point
} Forecast;

// Every other button stays as it is held. It ends with the flight, or after about a second.
Forecast forecast_law_change(const Frame *frame);
