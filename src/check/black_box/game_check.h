// The checker for a black box: a game and a GameQuestion, to a GameReport. It reads no file. Every
// point here is of the player's feet, unless it says otherwise.
#pragma once

#include "answered.h"
#include "game_route.h"
#include "search/model_search.h"

enum { MOST_GAME_FIXES = 3 };

typedef enum {
    STAGE_REPLAYING,
    STAGE_SEARCHING,
    STAGE_EXPLAINING,
    STAGE_MARGIN,
    STAGE_SLACK
} GameStage;

// For another thread to watch. The ticks played are in the limits' tally.
typedef struct {
    atomic_int stage, coins_reached, places_reached;
} GameProgress;

typedef struct {
    const double *values; // one for each key
    SearchLimits limits;  // a node is a tick; those are for each search, and the deadline for all
    uint64_t seed;        // for the random choices

    // Each may be NULL.
    const GameRoutes *saved; // to try before any search; the first is to the goal, if there is one
    const double *before;    // the values before a change, NaN if unknown: those shipped, or else
                             // those that the routes were saved with
    GameProgress *progress;

    bool explain, coins, slack;
    bool places; // all that can be reached, and the coins too
    double least_slack_ms;
    const GameKey *margin; // one of the game's, or NULL

    // The middle of each tile that named a coin or a place before some change. They get a harder
    // look before they are called unreached.
    const Vec *expected;
    int expected_count;
} GameQuestion;

// Two plays of the same inputs that came out differently.
typedef enum {
    PARTED_NEVER,
    PARTED_FRESH,       // in two fresh copies
    PARTED_AFTER_RESET, // fresh copies agree, but one that has played before does not
    PARTED_AFTER_LOAD
} PartingKind;

typedef struct {
    PartingKind kind;
    int32_t tick; // the first whose reports differ; 0 is the start
    Waypoint one, other;
    bool only_key; // the two differ in their keys or coins, and not in place or state
} Parting;

// Where a saved route to the goal now goes wrong.
typedef struct {
    bool known;
    int32_t tick;   // at which it was meant to be at `meant`
    Vec from;       // the last place where it stands as it used to
    Vec meant;      // where it stood next, or else won
    Vec instead;    // where it now comes to stand, dies, or runs out of inputs
    GameState ends; // which of those
    Vec *path;      // as it is played now, from `from` to `instead`
    int path_count;
} RouteFailure;

// A jump that the route of a fix, or a saved route, makes, and that no try has made today.
typedef struct {
    bool known;
    Vec from, to;
    bool to_goal, to_coin; // and not to a floor
    bool too_high;         // and not too far
    double short_by;       // in px, by the best try; NaN if no one distance tells it
    Vec *arc;              // of the best try
    int arc_count;
} GameBlocked;

// A route was found with just this key changed, and replayed in a fresh copy.
typedef struct {
    const GameKey *key;
    double value;
} GameFix;

// Replays have shown a window this wide for every press and release of one route.
typedef struct {
    double seconds; // INFINITY if nothing needs timing
    Input button;   // of the narrowest; 0 if there is none
    bool is_press;
    Vec at, from, to; // where it is made; where the player stood just before, and next stands
} GameSlack;

// A tile on which the player has stood.
typedef struct {
    Vec tile, feet;
    bool barely; // by luck, or on something that moves, so that another search may miss it
} GamePlace;

typedef struct {
    const GameInfo *info;
    const GameQuestion *question;
    struct {
        bool verdict; // false for a game with no goal, unless it is cancelled or not deterministic
        Answered explain, margin, slack, coins, places;
    } has;

    Verdict verdict;
    bool out_of_memory, out_of_time; // and not of ticks
    bool by_saved_route;             // so with no search for the goal
    int64_t ticks;                   // played in all, replays too
    int64_t ticks_to_win;            // of those, the ones before a search first won
    Parting parting; // it may be of a reset or a load although the verdict is `beatable`
    Vec start, closest;

    // To save. Each was replayed from a reset. If it is beatable the first leads to the goal;
    // the others take the coins that it leaves, if coins were asked for.
    GameRoutes routes;
    Vec *path; // of the route to the goal, tick by tick
    int path_count;

    // The middles of the squares, `area_px` wide, that the feet have been in.
    Vec *area;
    int area_count;
    double area_px;

    // With `explain`, of a level with no route; or if it has no goal or coins were asked for, of a
    // coin that is out of reach. Keys that were changed come first among the fixes.
    RouteFailure failure;
    GameBlocked blocked;
    bool goal_is_locked; // the player got to it, and did not win
    bool goal_is_walled; // by the shapes, no opening joins the start to it
    bool never_stands;   // the game has reported no `ground`
    bool keys_are_idle;  // none changes how the player moves
    GameFix fixes[MOST_GAME_FIXES];
    int fix_count;

    Margin margin;
    GameSlack slack;

    // A coin is reached if the player can take it and then stand somewhere alive, or win. These are
    // also filled in for GOAL_ALL_COINS with no route, with the most that one run took.
    CoinSet coins_reached, coins_only_by_dying, coins_of_best_run;
    GamePlace *places;
    int place_count;
} GameReport;

// False, with an error, if the game failed. Call game_report_free either way. The report points
// into the box and the question.
bool game_check(BlackBox *box, const GameQuestion *question, GameReport *report,
                Problems *problems);
void game_report_free(GameReport *report);

// To a tenth.
static inline double game_slack_ms(const GameSlack *slack)
{
    return round(slack->seconds * 1e4) / 10;
}
