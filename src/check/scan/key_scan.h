// Where a level breaks along one key, or one plain control. A scan keeps the values that have been
// tried, and says which to try next; margins, sliders' ranges and fixes are all read from one. The
// level is taken to work all the way between two values that do, unless one between is known not
// to.
//
// It strides out until something fails, and halves the gap by quick searches. Then the value just
// past the edge gets a longer search; so does one that the successes keep closing in on. A route
// from a nearby value may stand in for a search, but an edge is given only where a search found a
// route with no such help, as `check --set` must.
#pragma once

#include "effort.h"
#include "route_finder.h"
#include "scan_grid.h"

typedef struct {
    double position, value;
    Tuning tuning;
    Verdict verdict;
    Effort effort;
    Script route;
    bool by_hint;
    int64_t progress_nodes;
    Effort least_effort; // for going on from here, since any less has missed a route on the way
    int doubts; // if it failed: the values that have been found to work since, ever nearer to it
} ScanSample;

// The stretch of values in which a level can be beaten: the one round today's value, or for a
// broken level the nearest. A key with choices has none.
typedef struct {
    double least, most; // a route was found and replayed at each; `most` may be infinite
    bool any;
    // The next value out has no route, so this is the limit, and not just as far as has been
    // looked. False too at the end of a slider.
    bool least_is_edge, most_is_edge;
    bool done; // until then a longer search may still move an edge
} Range;

typedef struct {
    ScanGrid grid;
    ScanSample *samples; // in order of position
    int count;
    int64_t usual_nodes; // the most that a search has taken to find a route
    bool hints_mislead;  // one worked where a search finds nothing, so no more are tried
    Range range;
} KeyScan;

// A value to try.
typedef struct {
    double position;
    Effort effort;
    Effort least_effort;
    bool is_stride;    // nothing is known beyond it
    bool is_proof;     // a hint works here, and now a search must
    double from_today; // of the end of the range that it would move
} ScanProbe;

// Begins a scan from today's verdict, or moves today to another position of the same scan.
void key_scan_set_today(KeyScan *scan, ScanGrid grid, const SearchResult *today);
void key_scan_free(KeyScan *scan);

// Each is false if it has no more to try with at most that effort. The first looks for the working
// value that is nearest to today's, and the second for both ends of the range.
bool key_scan_next_for_fix(const KeyScan *scan, Effort most, ScanProbe *probe);
bool key_scan_next_for_range(const KeyScan *scan, Effort most, ScanProbe *probe);

// Gives the finder the routes of the working values nearest to a position, from each side in turn.
void key_scan_add_hints(const KeyScan *scan, double position, int count, RouteFinder *finder);

// Records what came of a probe, and takes over its route.
void key_scan_add(KeyScan *scan, ScanProbe probe, const Tuning *tuning, SearchResult *result);

// Each of these gives NULL if there is none.
const ScanSample *key_scan_at(const KeyScan *scan, double position);
const ScanSample *key_scan_nearest_working(const KeyScan *scan);

// The nearest working value. Unless `unfinished`, only once its neighbour toward today fails.
const ScanSample *key_scan_fix(const KeyScan *scan, bool unfinished);

// The end of the range on one side of a working today. It is infinite if the level works to the end
// of the grid. In an unfinished scan it is the furthest value at which a search found a route.
double key_scan_margin(const KeyScan *scan, int sign);
