// What has been learnt of a level: the places where the player has stood, and the walks and jumps
// that led from one to another. Played again from nearly the same spot, a jump mostly ends nearly
// the same, so the atlas leads later searches, even under other values of the keys.
#pragma once

#include "../play/playthrough.h"
#include "hash_set.h"

// What a link leads to, besides a place: the number of a coin, or one of these.
enum { PRIZE_NONE = -1, PRIZE_WIN = -2 };

typedef struct {
    int32_t from, to; // places; a win has no `to`
    int32_t prize;
    int32_t next_in; // the next link to the same place, or -1
    int32_t first_input, input_count;
    double start_x;
    double cost; // in ticks, and more for each time that it has failed
    int walk;    // -1 or 1 if it is only a walk that way; else 0
} AtlasLink;

typedef struct {
    Vec feet;         // of the first to stand there
    int32_t first_in; // link, or -1
    int32_t lead;     // the link that starts the best way to a prize, or -1
    double cost;      // of that way
} AtlasPlace;

typedef struct {
    const GameInfo *info;
    double place_px;
    Budget budget; // when it is spent, the atlas only learns no more
    HashSet place_numbers, link_numbers;
    AtlasPlace *places;
    AtlasLink *links;
    Input *inputs;
    int place_count, link_count, input_count;
    bool is_stale; // it has changed since it was solved
} Atlas;

// Where a player last stood.
typedef struct {
    int32_t place; // or -1
    int32_t tick;
    Sighting seen;
} Foothold;

Atlas *atlas_new(const GameInfo *info, size_t most_bytes);
void atlas_free(Atlas *atlas);

Foothold atlas_foothold(Atlas *atlas, Sighting seen, int tick);

// Notes that `played`, which is from the start, led from one to the other, and so to the prize.
void atlas_link(Atlas *atlas, Foothold from, Foothold to, int prize, const Input *played);
void atlas_learn(Atlas *atlas, const Playthrough *play);
void atlas_doubt(Atlas *atlas, int link); // it has not led where it should

// Makes every jump from near one point to near another a last resort.
void atlas_shun(Atlas *atlas, Vec from, Vec to);

// Works out each place's way to a win or to one of the coins. False if there is no such link.
bool atlas_solve(Atlas *atlas, bool wants_win, const CoinSet *coins);

// The nearest place to here, on the same level, that has a way; or -1.
int atlas_near(const Atlas *atlas, Sighting seen);

// The first link of a place's way that takes more than walking straight to it.
int atlas_lead(const Atlas *atlas, int place);

// For each coin, the coins to which a way is known from there. The array is the caller's to free.
CoinSet *atlas_coins_beyond(Atlas *atlas);
