// Turns a search's aim into what it heads for just now, as parts of the aim are reached.
#pragma once

#include "search_parts.h"

// Aims the compass and the atlas at what is left, and sets `has_all`.
void aim_renew(GameSearch *search);

// For each new cell.
void aim_note_closeness(GameSearch *search, const ArchiveCell *cell);

// After each move. It renews the aim if that is called for.
void aim_follow_up(GameSearch *search, Finds finds, int ticks);
