// Small levels made from a seed, for tests that hold the checker to an independent answer.
#pragma once

#include "rig.h"

// One of six tunings of very different feel, as settings for rig_start.
const char *random_level_tuning(int seed);

// A jumble of 22 by 16 tiles, ladders, slopes, springs, gravity zones, lifts, walkers and balls,
// under random_level_tuning. It can be beaten, since the goal is put at the farthest point of a
// random run. NULL if that run got nowhere.
Rig *random_level_beatable(int seed);

typedef enum { ROOM_WITHOUT_MOVERS, ROOM_WITH_MOVERS } RoomMovers;

// A room of 20 by 12 tiles, for rig_start, with the goal on a ledge and one to four coins. Any of
// those may be out of reach. Some rooms have a checkpoint, spikes, a spring, a hole in the floor or
// a walled pit. The movers are one to three walkers, balls and lifts; the rest is the same without.
Level random_level_room(int seed, RoomMovers movers);
