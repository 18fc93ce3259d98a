#include "widths.h"

#include "geometry.h"
#include "heap.h"

// In seconds. Most levels have the first. Below the second there are too many routes to look at,
// and none that a person could follow.
#define USUAL_WINDOW (1.0 / 12)
#define LEAST_WINDOW (1.0 / 24)

// The first thorough look gets the most, since a level in which it fails is called very hard.
enum { QUICK_STEPS = 80000, THOROUGH_STEPS = 600000, FIRST_THOROUGH_STEPS = 2400000 };

// Of the width: how far apart the moments are at which a look tries a change.
static const double STRIDE_SHARES[] = {0.85, 0.55, 0.3};
enum { FEW_STEPS = 1500000 };

#define STEP_DOWN 0.42
#define A_LITTLE_MORE 1.1

Widths widths_begin(int second, int widest, int narrowest)
{
    return (Widths){second, widest, narrowest, 0, widest + 1, widest + 1};
}

int64_t widths_patience(const Widths *widths)
{
    bool is_first = widths->best == 0 && widths->is_beyond > widths->widest;
    return widths->is_quick ? QUICK_STEPS : is_first ? FIRST_THOROUGH_STEPS : THOROUGH_STEPS;
}

bool widths_next(Widths *widths)
{
    int best = widths->best;
    if (widths->next > 0) {
        widths->width = widths->next;
        widths->next = 0;
        return true;
    }
    widths->is_beyond = best < widths->is_beyond ? widths->is_beyond : widths->widest + 1;
    double least = max_of(widths->narrowest, ceil(LEAST_WINDOW * widths->second));
    double careful = best > 0
                         ? floor(A_LITTLE_MORE * best + 1)
                         : min_of(ceil(USUAL_WINDOW * widths->second), widths->is_beyond / 2.0);
    careful = min_of(max_of(careful, least), widths->widest);
    double bold = widths->seems_beyond > widths->widest ? widths->widest
                  : best > 0                            ? sqrt(best * widths->seems_beyond)
                                                        : STEP_DOWN * widths->seems_beyond;
    widths->is_quick = bold > A_LITTLE_MORE * careful;
    widths->width = (int)(widths->is_quick ? bold : careful);
    return widths->width < widths->is_beyond && best < widths->widest;
}

double widths_stride_share(const Widths *widths)
{
    return STRIDE_SHARES[widths->closeness];
}

// A look can fail by the luck of its strides. That is worth ruling out if it costs little, or if
// the level would be called hard.
bool widths_look_closer(Widths *widths, int64_t steps)
{
    bool is_hard = widths->best < USUAL_WINDOW * widths->second;
    if (widths->closeness + 1 == COUNT_OF(STRIDE_SHARES) || (steps > FEW_STEPS && !is_hard)) {
        return false;
    }
    widths->closeness++;
    widths->is_beyond = widths->widest + 1;
    widths->has_fallen_short = false;
    return widths_next(widths);
}

void widths_fail(Widths *widths)
{
    widths->seems_beyond = (int)min_of(widths->seems_beyond, widths->width);
    widths->is_beyond =
        widths->is_quick ? widths->is_beyond : (int)min_of(widths->is_beyond, widths->width);
}

// Hops with more to spare may do better together, so once it asks for more, and not for less.
void widths_fall_short(Widths *widths)
{
    int next = (int)(A_LITTLE_MORE * A_LITTLE_MORE * widths->width + 1);
    if (!widths->is_quick && !widths->has_fallen_short && next < widths->seems_beyond) {
        widths->has_fallen_short = true;
        widths->next = next;
    }
    widths_fail(widths);
}

bool widths_are_hopeless(const Widths *widths)
{
    return widths->best < LEAST_WINDOW * widths->second;
}
