// The archive's sets of coins. Each is stored once, and a state has only its number.
#pragma once

#include "archive.h"

// Adds the set if it is new. It is 0 if there is no room, or no coin in it.
int32_t haul_number(Archive *archive, const CoinSet *coins);

bool haul_has(const Archive *archive, int32_t haul, int coin);

// Whether it has a coin with which nobody has stood yet.
bool haul_has_unreached(const Archive *archive, int32_t haul);
