#include "window.h"

#include <stdlib.h>
#include <string.h>

enum { UNTRIED, GOOD, BAD };

// A run of ticks with no bad one, and the first and last good ones in it, or -1.
typedef struct {
    int first, last, first_good, last_good;
} Clearing;

static int clamp_tick(int tick, int least, int most)
{
    return tick < least ? least : tick > most ? most : tick;
}

void window_begin(WindowScan *scan)
{
    memset(scan->marks, UNTRIED, (size_t)scan->last + 1);
    scan->is_found = false;
    scan->first = -1;
}

void window_mark(WindowScan *scan, int tick, bool is_good)
{
    scan->marks[tick] = is_good ? GOOD : BAD;
    if (!is_good) {
        scan->is_found = false;
        scan->first = -1;
    }
}

static Clearing clearing_from(const WindowScan *scan, int first)
{
    Clearing clearing = {first, first - 1, -1, -1};
    for (int tick = first; tick <= scan->last && scan->marks[tick] != BAD; tick++) {
        clearing.last = tick;
        if (scan->marks[tick] == GOOD) {
            clearing.first_good = clearing.first_good < 0 ? tick : clearing.first_good;
            clearing.last_good = tick;
        }
    }
    return clearing;
}

// The tick nearest to the guess that, if it is bad, leaves no window between it and a bad one.
static int first_try(const WindowScan *scan, Clearing clearing)
{
    int least = clearing.first + scan->width - 1;
    int most = clearing.last - scan->width + 1;
    return least <= most ? clamp_tick(scan->guess, least, most)
                         : clamp_tick(scan->guess, most, least);
}

// Of the windows round the good ticks, one that keeps away from bad ones, or else near the guess.
static int place_window(const WindowScan *scan, Clearing clearing)
{
    int ending = clearing.last_good - scan->width + 1;
    int least = ending < clearing.first_good ? ending : clearing.first_good;
    int most = ending < clearing.first_good ? clearing.first_good : ending;
    bool bad_before = least <= clearing.first && clearing.first > 0;
    bool bad_after = most + scan->width > clearing.last;
    least = clamp_tick(least, clearing.first, clearing.last - scan->width + 1);
    most = clamp_tick(most, clearing.first, clearing.last - scan->width + 1);
    return bad_before && bad_after ? (least + most) / 2
           : bad_before            ? most
           : bad_after             ? least
                                   : clamp_tick(scan->guess - scan->width / 2, least, most);
}

// The window's ends come first, and then the middle of the longest run that has not been tried.
static bool next_in_window(WindowScan *scan, int *tick)
{
    int last = scan->first + scan->width - 1;
    if (scan->marks[scan->first] == UNTRIED || scan->marks[last] == UNTRIED) {
        *tick = scan->marks[scan->first] == UNTRIED ? scan->first : last;
        return true;
    }
    int longest = scan->stride;
    scan->is_found = true;
    for (int before = scan->first, after = before + 1; after <= last; after++) {
        if (scan->marks[after] == GOOD) {
            if (after - before > longest) {
                longest = after - before;
                *tick = (before + after) / 2;
                scan->is_found = false;
            }
            before = after;
        }
    }
    return !scan->is_found;
}

bool window_next(WindowScan *scan, int *tick)
{
    if (scan->first >= 0 && scan->first + scan->width - 1 <= scan->last) {
        return next_in_window(scan, tick);
    }
    *tick = -1;
    for (int first = 0; first <= scan->last;) {
        Clearing clearing = clearing_from(scan, first);
        first = clearing.last + 2;
        if (clearing.last - clearing.first + 1 < scan->width) {
            continue;
        }
        if (clearing.first_good >= 0) {
            scan->first = place_window(scan, clearing);
            return next_in_window(scan, tick);
        }
        int candidate = first_try(scan, clearing);
        if (candidate > scan->near_first - scan->width &&
            candidate < scan->near_last + scan->width &&
            (*tick < 0 || abs(candidate - scan->guess) <= abs(*tick - scan->guess))) {
            *tick = candidate;
        }
    }
    return *tick >= 0;
}

bool window_ends_at(const WindowScan *scan, int tick)
{
    return scan->first >= 0 && (tick == scan->first || tick == scan->first + scan->width - 1);
}
