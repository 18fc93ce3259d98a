// Saving and restoring a world, for rollback and rewind. Nothing here allocates.
//
// A saved state has the player, the movers, the coins and the last step's events. It does not have
// the tuning or the tiles: a game that changes those sets them back itself. It is good for one
// build of the library, so it is no file format.
#ifndef HANGTIME_STATE_H
#define HANGTIME_STATE_H

#include <hangtime/world.h>
#include <stddef.h>

// In bytes. It is the same for every world on a level, at every tick.
HANGTIME_API size_t hangtime_world_state_size(const HangtimeWorld *world);

// The buffer needs no alignment. Fails if it is too small.
HANGTIME_API bool hangtime_world_save(const HangtimeWorld *world, void *buffer, size_t size,
                                      HangtimeError *error);

// Takes a state from any world on this level, or on one that was just the same when its first world
// was made. Fails if the buffer is too small, is of another level, or is not as it was saved.
HANGTIME_API bool hangtime_world_restore(HangtimeWorld *world, const void *buffer, size_t size,
                                         HangtimeError *error);

#endif
