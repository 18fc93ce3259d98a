// The states that a search has come upon. Space is cut into small cells, and each keeps a few of
// the states that have been in it: its elites. A state is kept as the inputs that lead to it.
#pragma once

#include "atlas.h"
#include "compass.h"

// A state: one that is kept, or the one that a copy is in now.
typedef struct {
    Sighting seen;
    Vec velocity; // in px a tick
    Foothold foothold;
    int32_t tick;
    int32_t parent;      // the last kept state on the way here; -1 at the start
    int32_t first_input; // of those from the parent, in the archive's array
    int32_t haul, foothold_haul;
    int32_t cell; // or -1
    Input held;
    bool is_lucky; // its way passes a floor that took very long to find
    bool at_wall;  // it holds left or right, and does not move that way
} GameNode;

// Some coins that one run has taken. Their bits are in the archive's array.
typedef struct {
    int32_t count;
    int32_t stood; // the first node that stood with them, or won; or -1
    int64_t spent; // ticks, while a tour went on from them
} Haul;

// The extremes are what carry a search the last pixel: to the very end of a ledge, say. The last is
// any one of them, so that things which move are met at other times.
typedef enum { ELITE_EARLIEST, ELITE_LEFT, ELITE_RIGHT, ELITE_HIGH, ELITE_ANY, ELITES } Elite;

typedef struct {
    int32_t elites[ELITES];
    int32_t square, region;
    int32_t
        vigil;    // the last node of a long wait here, whose ancestors are its other moments; or -1
    int32_t haul; // that sets it apart from other cells in the same place; else 0
    uint32_t visits, tries, lead_tries;
    double distance; // by the compass

    // On the ground, each is SIDE_LEFT, SIDE_RIGHT, both or neither.
    uint8_t run, jumped; // it has been tried
    uint8_t ends;        // the floor does, at a drop, a wall or a hazard
    uint8_t crossed;     // a move from here has got past that end
    bool has_rested;     // the player has let go of everything here, to see whether the floor moves
    bool is_air;
} ArchiveCell;

// One unit of space, or one tile of floor, whatever the game's key and the coins.
typedef struct {
    Vec feet; // of the first visit
    uint32_t visits;
    bool is_air;
    bool is_lucky; // only lucky states have been here
    bool moves;    // it has carried the player upward
} Square;

// Hashes, numbered in the order of first use, and a count for each.
typedef struct {
    HashSet numbers;
    uint32_t *counts;
    int count;
} Counters;

typedef struct {
    const GameInfo *info;
    Atlas *atlas;
    const Compass *compass;
    Budget budget;
    double unit_px;
    bool is_tour;   // the coins that have been taken are part of a state
    bool is_late;   // a floor that is found now has taken very long
    Vec reach;      // the farthest and the highest that a jump has been seen to go
    double to_goal; // in px, from the nearest that the player's box has been
    double lowest;  // y of any floor

    GameNode *nodes;
    Input *inputs;
    ArchiveCell *cells;
    Square *squares;
    Haul *hauls;
    uint64_t *haul_words;
    int node_count, input_count, cell_count, square_count, haul_count;
    HashSet cell_numbers, square_numbers, haul_numbers, keys, keyed_floors;
    Counters regions; // of a few units each: how stale, by the tries from there that found little

    int32_t *unqueued; // cells that are new, or have become more promising
    int unqueued_count;

    int32_t win;         // node, or -1
    int32_t *coin_nodes; // for each coin, one that stands or wins with it; or -1
    CoinSet reached, touched;
} Archive;

Archive *archive_new(const GameInfo *info, Atlas *atlas, const Compass *compass, size_t most_bytes,
                     bool is_tour);
void archive_free(Archive *archive);

// A state that is not kept yet.
GameNode archive_start(Archive *archive, Sighting seen, int tick, const CoinSet *coins);

// Moves `at` on by a tick. `played` has the inputs from the start, this tick's too.
void archive_advance(Archive *archive, GameNode *at, const Input *played, Sighting seen,
                     const CoinSet *coins);

// Keeps it in any case, and gives its number; or -1 if there is no room.
int32_t archive_keep(Archive *archive, GameNode *at, const Input *played);

// Writes the inputs from the start to a node, which are as many as its tick.
void archive_write_inputs(const Archive *archive, int32_t node, Input *inputs);

// The same from an ancestor of the node.
void archive_write_inputs_after(const Archive *archive, int32_t ancestor, int32_t node,
                                Input *inputs);
InputList archive_inputs(const Archive *archive, int32_t node);

static inline const GameNode *archive_earliest(const Archive *archive, const ArchiveCell *cell)
{
    return &archive->nodes[cell->elites[ELITE_EARLIEST]];
}

CoinSet archive_coins(const Archive *archive, int32_t haul);
