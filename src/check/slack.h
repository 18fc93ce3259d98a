// How hard a level is for a person. Each press and each release has a window: an unbroken span of
// time in which it can be made and still lead on. A level's slack is the narrowest window on its
// most forgiving route. This puts the question to slack/model_slack.h for our own game.
#pragma once

#include "level/level.h"
#include "script.h"
#include "tuning.h"

enum { SLACK_ARC_POINTS = 128 };

typedef struct {
    size_t most_bytes;
    double least_seconds; // that is wanted; a window of this and of a second needs no timing
    bool only_least;      // it asks no more than whether there is that much, which is quicker
} SlackRequest;

// The press or release with the narrowest window. Every point is the player's centre.
typedef struct {
    Input button; // 0 if there is none to name
    bool is_press;
    bool is_in_jump;               // it starts one, or is made during one
    Vec at;                        // where the route makes it
    Vec window_first, window_last; // and where it may first and last be made
    Vec from, to;                  // where the player stood just before, and next stands
    Vec arc[SLACK_ARC_POINTS];     // between those two
    int arc_count;
} HardestInput;

typedef struct {
    bool found; // a slack has been shown by replays; with `only_least`, one that is enough
    bool cut_short, out_of_memory; // so there may be more
    double seconds;                // INFINITY if nothing needs timing
    HardestInput hardest;
    Script route; // the forgiving one
} Slack;

// To a tenth. It is 0 if none was found.
static inline double slack_ms(const Slack *slack)
{
    return slack->found ? round(slack->seconds * 1e4) / 10 : 0;
}

// It goes on some milliseconds at a time, and the same question always has the same answer. `route`
// beats the level. The level and the tuning must outlast it.
typedef struct LevelSlack LevelSlack;
LevelSlack *slack_begin(const Level *level, const Tuning *tuning, const Script *route,
                        SlackRequest request);
bool slack_go_on(LevelSlack *measuring); // false once it is over
Slack slack_end(LevelSlack *measuring);  // at any time

// All of that, after a search for the route.
Slack slack_of_level(const Level *level, const Tuning *tuning, SlackRequest request);
void slack_free(Slack *slack);
