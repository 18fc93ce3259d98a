// Checks your own game, by playing its own code. It need use nothing else of Hangtime.
//
// Describe the game in a HangtimeGame. Then either check it in this process, or have it speak the
// line protocol, so that `hangtime check --game -- ./your-game` can.
#ifndef HANGTIME_GAME_H
#define HANGTIME_GAME_H

#include <hangtime/check.h>
#include <stddef.h>

typedef enum HangtimeGameState {
    HANGTIME_GAME_GROUND,
    HANGTIME_GAME_AIR,
    HANGTIME_GAME_DEAD,
    HANGTIME_GAME_WON
} HangtimeGameState;

typedef struct HangtimeGameReport {
    double x, y; // of the player's feet
    HangtimeGameState state;
    uint64_t key;    // whatever else decides the future, such as a dash in hand or an open door
    const bool *got; // whether each coin has been taken; or NULL. It is read before the next call.
} HangtimeGameReport;

// A number that margins and fixes may change.
typedef struct HangtimeGameKey {
    const char *name;
    double value; // as shipped
    bool whole;   // it takes only whole numbers
} HangtimeGameKey;

typedef struct HangtimeGameCoin {
    const char *name;
    double x, y; // its middle
} HangtimeGameCoin;

typedef enum HangtimeGameGoal {
    HANGTIME_GOAL_WON,       // the game reports HANGTIME_GAME_WON
    HANGTIME_GOAL_ALL_COINS, // every coin is taken in one run
    HANGTIME_GOAL_NONE
} HangtimeGameGoal;

typedef enum HangtimeGameShapeKind {
    HANGTIME_SHAPE_SOLID,
    HANGTIME_SHAPE_ONE_WAY,
    HANGTIME_SHAPE_MOVING,
    HANGTIME_SHAPE_HAZARD
} HangtimeGameShapeKind;

// A box; or if it has points, a polygon. Shapes only guide the search and fill the map.
typedef struct HangtimeGameShape {
    HangtimeGameShapeKind kind;
    HangtimeBox box;
    const HangtimePoint *points;
    int point_count;
} HangtimeGameShape;

// The functions are called only from the thread that calls ours, and only until ours returns, so
// the game's state may be all globals.
typedef struct HangtimeGame {
    // Bit n of a step's buttons is buttons[n]. "left", "right", "up", "down" and "jump" are taken
    // to mean that, and the search finds out what any others do. The first NULL ends the list.
    const char *buttons[16];
    double tick_rate, tile_size;

    // Starts the level again, and leaves nothing of the last play: not a held button, a timer or a
    // random seed. `values` has one number for each key.
    void (*reset)(void *context, const double *values);

    // Plays one tick. It may be called after the player has died or won.
    void (*step)(void *context, unsigned buttons);
    HangtimeGameReport (*report)(void *context);

    // All that follows may be left at zero.
    void *context;

    // Without these two, the search goes back by playing again from a reset, which is slower. The
    // state is `state_size` bytes, aligned as by malloc. It is loaded only under the same values.
    void (*save)(void *context, void *state);
    void (*load)(void *context, const void *state);
    size_t state_size;

    const HangtimePoint *goal_point; // guides the search
    const HangtimeGameKey *keys;     // up to 256
    const HangtimeGameCoin *coins;   // up to 4096
    const HangtimeGameShape *shapes;
    int key_count, coin_count, shape_count;
    HangtimeGameGoal goal;
    double player_width, player_height;
} HangtimeGame;

// Speaks the line protocol until standard input ends. Meanwhile, whatever the game prints goes to
// standard error. False if the game, a report or a request is not valid.
HANGTIME_API bool hangtime_serve_game(const HangtimeGame *game, HangtimeError *error);

// Leave any at 0 for its default.
typedef struct HangtimeGameOptions {
    int64_t most_ticks;   // for each search: 6,000,000; up to 4,000,000,000
    int most_mib;         // of memory, saved states included: 512; up to 65,536
    double most_seconds;  // no limit; with one, the verdict can depend on the machine
    const double *values; // one for each key, in place of those shipped
    bool explain;         // if there is no route, look for the blocked jump and for fixes
    bool coins, slack;    // as for --coins and --slack
    const char *margin;   // the name of a key, as for --margin
} HangtimeGameOptions;

// Checks the game in this process, on this thread. `options` may be NULL. A route is replayed from
// a reset, with no load, before it is believed. NULL if the game or a report is not valid.
//
// Read the result through check.h and the functions below, and free it with hangtime_check_free.
// The route's buttons are the game's own. A blocked jump's `short_by` is NaN if no one distance
// tells the miss.
HANGTIME_API HangtimeCheck *hangtime_check_game(const HangtimeGame *game,
                                                const HangtimeGameOptions *options,
                                                HangtimeError *error);

// Two plays of the same buttons that came out differently.
typedef struct HangtimeParting {
    int64_t tick;             // the first at which their reports differ; 0 is the reset
    HangtimePoint one, other; // the feet in each
    bool after_load;          // so save and load leave out some of the state
} HangtimeParting;

// False if none was seen. One after a load may be seen although the verdict stands.
HANGTIME_API bool hangtime_check_parting(const HangtimeCheck *check, HangtimeParting *parting);

typedef enum HangtimeCoinFate {
    HANGTIME_COIN_UNKNOWN, // it was not asked, there is no such coin, or a limit came first
    HANGTIME_COIN_REACHED,
    HANGTIME_COIN_ONLY_BY_DYING,
    HANGTIME_COIN_UNREACHED
} HangtimeCoinFate;

HANGTIME_API HangtimeCoinFate hangtime_check_coin(const HangtimeCheck *check, int index);

// The values of the key round today's at which a route is found. An open end is infinite.
typedef struct HangtimeMargin {
    double least, most;
} HangtimeMargin;

// False, or NaN, if it was not asked, there is no route, or a limit came first. The slack is the
// narrowest window for a press or release on the route, and is infinite if nothing needs timing.
HANGTIME_API bool hangtime_check_margin(const HangtimeCheck *check, HangtimeMargin *margin);
HANGTIME_API double hangtime_check_slack_ms(const HangtimeCheck *check);

#endif
