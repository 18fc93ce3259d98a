// What the checker has found out about a level, under the tuning of its question.
#pragma once

#include "answered.h"
#include "explain/cause.h"
#include "question.h"
#include "reach/reach.h"
#include "slack.h"

enum { MOST_KEY_FIXES = 4, MOST_FIXES = 8, ROUTE_POINTS = 2048 };

// The nearest value of one key, or of one plain control, at which a search found a route.
typedef struct {
    Knob knob;
    double value;
    Tuning tuning; // the whole of it
    int breaks;    // for a caller with other levels: the number of one that it breaks; 0 for none
} Fix;

typedef struct {
    const Level *level; // with its spawn placed for this tuning
    const Question *question;
    struct {
        bool verdict, route_points, shut, blocked;
        Answered explain, margin, slack, coins, traps, places;
    } has;

    SearchResult search;            // the verdict, and the route or the area reached
    Vec route_points[ROUTE_POINTS]; // the player's centre along that route
    int route_point_count;

    // Keys that were changed come before other keys, and then the smallest change is first. The
    // plain controls come before all keys, unless the change was made to a key.
    Fix fixes[MOST_FIXES];
    int fix_count;
    Cause cause;
    Script best_try; // at the jump that falls short, from the spawn

    Margin margin;
    Slack slack;
    Reach reach;
} Report;

static inline bool report_is_beatable(const Report *report)
{
    return report->has.verdict && report->search.verdict == VERDICT_BEATABLE;
}

// Whether a whole search has ended with no route, by running out of things to try or at a limit.
static inline bool report_is_broken(const Report *report)
{
    Verdict verdict = report->search.verdict;
    return report->has.verdict && verdict != VERDICT_BEATABLE && verdict != VERDICT_CANCELLED;
}

// Whether it can be beaten, but with less slack than the question asks for.
static inline bool report_is_too_tight(const Report *report)
{
    return report->has.slack == ANSWER_WHOLE &&
           slack_ms(&report->slack) < report->question->least_slack_ms;
}

// Tiles are as an editor counts them. A player's is the one that its feet are in, and on the line
// between two, the one that it stands on.
Vec report_tile_at(const Report *report, Vec point);
Vec report_tile_of_player(const Report *report, Vec centre, Direction down);
Vec report_tile_of_jump(const Report *report, Vec centre); // with gravity as it is there

// Of the jump that falls short, and of the opening that is too small.
Vec report_tile_of_destination(const Report *report);
Vec report_tile_of_opening(const Report *report);
