// Errands to what the sweep has not reached: what the files of this folder share.
#pragma once

#include "../errand.h"

// Each pass goes through all of its targets, blocks or points. If they reach more, all are
// repeated.
typedef enum {
    PASS_PROBES,   // which targets could be no trap?
    PASS_WANTED,   // blocks with something that an answer needs
    PASS_DETOURS,  // if that is still missing, all other blocks, since one may lead to it
    PASS_EXPECTED, // a closer look
    PASS_COUNT
} Pass;

typedef struct {
    uint64_t tile; // of a place; 0 if the player does not fit there
    bool is_harmless, is_touched;
} TargetNotes;

typedef struct Unreached {
    TargetNotes *notes; // one for each of the explorer's targets
    HashSet harmless_tiles;
    Box bounds;
    int columns, rows; // of blocks
    int *places_then;  // in each block's window, when its last errand failed; or NONE

    Pass pass;
    int next;
    int places_at_start; // of the first pass
    NodeList things;     // the targets other than places and coins that the errand is after
    Box *cores;          // that have had a closer look
    int core_count;
} Unreached;

// wanted.c: each index is among the explorer's targets.

bool target_is_unreached(const Explorer *explorer, int index);
bool target_is_wanted(const Explorer *explorer, int index); // unreached, and an answer needs it
void target_probe(Explorer *explorer, int index);           // fills in its notes

static inline bool target_is_in(Box box, const Target *target)
{
    return box_overlaps(box_grown(target->box, 1), box);
}

// find.c: an errand that takes any new coin, checkpoint or tile, and the things that are wanted.

Errand *find_begin(Explorer *explorer, const ErrandKind *kind, int subject, Box window);
void find_add_target(Errand *errand, int index, bool wanted);
uint64_t find_anything_new(const Errand *errand, ErrandStep step);
void find_take(Errand *errand, Play *play);

// blocks.c and expected.c: each of the last two begins an errand, if one is needed.

void blocks_lay_out(const Explorer *explorer, Unreached *unreached);
void block_look(Explorer *explorer, int block);
void expected_look(Explorer *explorer, int index);
