// Drives one copy of a black box. It gets to the state after any list of inputs in the cheapest way
// that the game allows: by playing on, by loading a state from along the way, or from a reset.
#pragma once

#include "../key_parts.h"
#include "playthrough.h"
#include "search/model_search.h"
#include "slot_cache.h"
#include "turns.h"

enum {
    MOST_BATCH_TICKS = 128, // that are sent ahead of their answers
    RESET_TICKS = 40        // about what a reset costs
};

// What the drivers of one game share.
typedef struct {
    BlackBox *box;
    SearchLimits limits;
    const double *values; // of the keys, for each reset
    uint64_t values_hash;
    bool may_save;
    KeyFilter key_filter; // for every report
    Turns *turns;         // while a search runs; else NULL
    atomic_bool has_failed;
    atomic_int_least64_t ticks;
} DriverSetup;

typedef struct {
    DriverSetup *setup;
    int number;
    GameCopy *copy; // NULL until it is needed
    int64_t ticks;  // that it has played
    Problems problems;
    SlotCache slots;

    // Where the copy is now.
    Input *played; // MOST_PLAY_TICKS of room
    int tick;
    uint64_t path;        // a hash of the values and of `played`; 0 if it must not be played on
    uint64_t values_hash; // at its last reset
    TickReport last;

    uint64_t *paths; // room to work in
    GameRequest *requests;
    TickReport *reports;
} Driver;

Driver driver_new(DriverSetup *setup, int number, int most_slots);
void driver_free(Driver *driver);

// Ends its copy, so that what it plays next is played in a fresh one.
void driver_close(Driver *driver);

// Each of these is false if the game has failed, or the user has interrupted it.
bool driver_seek(Driver *driver, const Input *inputs, int count);

// Plays on for at most MOST_BATCH_TICKS, and to at most MOST_PLAY_TICKS.
bool driver_play(Driver *driver, const Input *inputs, int count, TickReport *reports);

// Plays from a reset, with no load. Free the playthrough either way.
bool driver_record(Driver *driver, InputList inputs, Playthrough *play);

// The same, but it saves and loads after every tick, to see whether that changes anything.
bool driver_record_with_loads(Driver *driver, InputList inputs, Playthrough *play);
