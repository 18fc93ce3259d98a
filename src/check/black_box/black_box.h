// Somebody else's game, which is checked by playing its own code. src/engines makes one of a
// program that speaks the line protocol and of a Godot scene, and the library makes one of C
// functions.
#pragma once

#include "coin_set.h"
#include "problems.h"

enum {
    MOST_GAME_BUTTONS = 16,
    MOST_GAME_KEYS = 256,
    MOST_GAME_COINS = MOST_PICKUPS,
    KEY_PARTS = 24
};

// A number of the game's that can be changed.
typedef struct {
    char *name;
    double value; // as shipped
    bool whole;
    char *file; // where it is written, or NULL
    int line;   // or 0
} GameKey;

typedef struct {
    char *name;
    Vec at; // its middle
} GameCoin;

typedef enum { SHAPE_SOLID, SHAPE_ONE_WAY, SHAPE_MOVING, SHAPE_HAZARD, SHAPE_KINDS } GameShapeKind;

// A polygon, as it is at the start; or with two points, a line. Shapes only guide the search and
// fill the map, so a wrong one cannot make a route that is not there.
typedef struct {
    GameShapeKind kind;
    Vec *points;
    int count;
} GameShape;

typedef enum {
    GOAL_WON,       // the game reports `won`
    GOAL_ALL_COINS, // or else every coin is taken in one run
    GOAL_NONE
} GameGoal;

// The buttons whose names tell what they do. Each is 0 if the game has none.
typedef struct {
    Input left, right, up, down, jump;
} KnownButtons;

// What a game says of itself. All is in pixels, with y down.
typedef struct {
    Names buttons;         // bit n of an Input is button n
    KnownButtons controls; // the checker fills these in, and finds out what the others do
    double tick_rate, tile_size;
    bool can_save;
    bool is_slow;      // a tick takes a good part of a millisecond, as in a whole engine
    size_t state_size; // of one saved state; 0 if it did not say

    GameGoal goal;
    bool has_goal_point;
    Vec goal_point;
    GameKey *keys;
    GameCoin *coins;
    GameShape *shapes;
    int key_count, coin_count, shape_count;
    Vec player_size; // 0 if it did not say
    Names assumed;   // sentences about whatever was guessed
} GameInfo;

typedef enum { STATE_GROUND, STATE_AIR, STATE_DEAD, STATE_WON } GameState;

// The game's answer to any request.
typedef struct {
    Vec feet;
    GameState state;
    uint64_t key;                  // a hash of whatever else decides the future
    CoinSet got;                   // in this tick or so far, as the game likes
    uint64_t key_parts[KEY_PARTS]; // of a key that is text: see key_parts.h
} TickReport;

typedef enum { DO_RESET, DO_STEP, DO_SAVE, DO_LOAD } GameAction;

typedef struct {
    GameAction action;
    Input buttons;        // for a step
    int slot;             // to save or load, from 0. A slot outlasts a reset.
    const double *values; // for a reset: one for each key; or NULL for those shipped
} GameRequest;

// One running copy of the game. Only one thread uses it at a time.
typedef struct GameCopy GameCopy;

// A maker's own is a struct that starts with one of these.
typedef struct BlackBox BlackBox;
struct BlackBox {
    GameInfo info;
    int most_copies; // that may be open at once: 1 for a game whose state is in our own globals

    // A copy that has played nothing: a fresh process, if the game is one. Any thread may call it.
    // NULL, with an error, if it does not start.
    GameCopy *(*open)(BlackBox *box, Problems *problems);
    void (*close)(GameCopy *copy);

    // Makes the requests in order, and gives a report for each. The first of all is a reset, and
    // steps may follow a death or a win. False, with an error, if the game crashed, hung or
    // answered nonsense; or with none, if the user interrupted it. It can then only be closed.
    bool (*exchange)(GameCopy *copy, const GameRequest *requests, int count, TickReport *reports,
                     Problems *problems);

    void (*destroy)(BlackBox *box); // once every copy is closed
};

extern const char *const GAME_STATE_NAMES[];      // as the protocol has them
extern const char *const GAME_SHAPE_KIND_NAMES[]; // the same

static inline bool state_is_over(GameState state)
{
    return state == STATE_DEAD || state == STATE_WON;
}

static inline Input game_info_arrow(const GameInfo *info, int side)
{
    return side < 0 ? info->controls.left : side > 0 ? info->controls.right : 0;
}

// The reverse: -1, 0 or 1.
static inline int game_info_side_held(const GameInfo *info, Input held)
{
    return !!(held & info->controls.right) - !!(held & info->controls.left);
}

KnownButtons game_info_find_controls(const GameInfo *info);

// The bit of a button, or 0 if the game has none of that name.
Input game_info_button(const GameInfo *info, const char *name);
int game_info_key(const GameInfo *info, const char *name); // or -1

// The value of each key as shipped, for the caller to change and free.
double *game_info_values(const GameInfo *info);

// The column and row of the tile that a point is in; and of the one at the player's feet, which on
// level ground is the one that is stood on.
Vec game_info_tile_at(const GameInfo *info, Vec point);
Vec game_info_tile_of_feet(const GameInfo *info, Vec feet);

void game_info_free(GameInfo *info);
