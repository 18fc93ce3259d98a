// Which width of window to look for a route with next.
//
// A quick look proves little if it fails, but wide windows are cheap to look for. So quick looks
// come down from the widest until there is a route, and then close in from both sides. Thorough
// looks then ask for a little more than the best route has, until one fails.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int second;       // in ticks
    int widest;       // that is worth asking for
    int narrowest;    // that is of any use
    int best;         // that a route has; or 0
    int seems_beyond; // the least at which a look has failed
    int is_beyond;    // and a thorough one

    int width; // of the look that is under way
    bool is_quick;
    int next; // that must be looked for before any other; or 0
    bool has_fallen_short;
    int closeness; // how many times the strides have been shortened
} Widths;

Widths widths_begin(int second, int widest, int narrowest);

// How many steps the look may spend without getting anywhere new.
int64_t widths_patience(const Widths *widths);

bool widths_next(Widths *widths); // false if there is nothing more to look for
void widths_fail(Widths *widths); // the look found no route

// The look found a route whose hops each have its width, but which has less as a whole.
void widths_fall_short(Widths *widths);

// Whether the best route so far is beyond any person.
double widths_stride_share(const Widths *widths);

// Once widths_next has no more, this may go on with shorter strides. `steps` have been taken so
// far.
bool widths_look_closer(Widths *widths, int64_t steps);

bool widths_are_hopeless(const Widths *widths);
