// What there is to say about one level, in the same terms whether it is a map of ours or another
// game. The answers read this. map/map_report.c and game/game_report.c each fill one in.
#pragma once

#include "baseline/changes.h"
#include "black_box/game_check.h"
#include "checker/checker.h"
#include "level_file.h"
#include "level_list.h"

#include <jansson.h>

// Somewhere that a sentence names.
typedef struct {
    Vec at;   // to mark on the map: the player's centre
    Vec tile; // column and row
    Vec px;   // of another game only: the point that it reported
} Site;

typedef struct {
    Box box;
    Vec tile;
    const char *name; // or NULL
    CoinReach reach;  // with `has.coins` or `has.places`
    PickupFate fate;  // with `has.all_coins`
} ReportedCoin;

typedef struct {
    const char *name;
    double value;
    Word text;          // of the value
    const GameKey *key; // of another game; else NULL
} ReportedFix;

typedef struct {
    const char *key;
    Margin range;
    Word least, most, today; // an open end has no text
} ReportedMargin;

typedef struct {
    bool found;
    double ms, least_ms;
    const char *button; // of the hardest press or release; NULL if there is none to name
    const char *kind;   // "jump", "bend" or "move"
    bool is_press;
    Site at, from, to;
} ReportedSlack;

typedef struct {
    // For what only one of the two can have. Either the first two are NULL, or the last.
    const Report *report;
    const LevelFile *file;
    const GameReport *game;

    LevelId id;
    const char *title;
    Vec tile_size, player_size;
    Box bounds, spawn;
    Box *goals;
    ReportedCoin *coins;
    int goal_count, coin_count;

    struct {
        bool verdict;
        Answered explain, margin, slack, coins, traps, places, all_coins;
    } has;
    struct {
        bool coins, traps, slack;
    } unanswered;                  // asked of a game that cannot answer
    const json_t *unchecked_exits; // of a Godot scene, as in GodotNotes; or NULL

    Verdict verdict;
    bool out_of_memory, out_of_time, by_saved_route;
    int64_t nodes; // of another game, ticks
    double route_seconds;
    Site closest;

    Cause cause;
    Site blocked_from, blocked_to;
    ReportedFix fixes[MOST_FIXES];
    int fix_count;
    ReportedMargin margin;
    ReportedSlack slack;
    HardestInput hardest; // for the map

    Changes *changes; // NULL if no baseline is read or written
    ReachedArea area; // zeroed unless a map or a baseline has needed it
    Vec *route;       // the player's centre along it, if a map is drawn
    int route_count;
} LevelReport;

bool level_report_is_beatable(const LevelReport *level);

// Whether a search has ended with no route, by running out of things to try or at a limit.
bool level_report_is_broken(const LevelReport *level);
int level_report_count_coins(const LevelReport *level, CoinReach reach);

void level_report_free(LevelReport *level);
