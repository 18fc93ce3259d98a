#include "handles.h"

#include "mix.h"

#include <string.h>

// A saved state is the start of one of these, as far as the level's snapshot reaches. It is put
// together here and then copied, since the caller's buffer may not be aligned.
typedef struct {
    uint64_t checksum; // of all that follows. The step trusts a World, so damage must not get in.
    uint64_t level_hash;
    Events events;
    uint64_t snapshot[sizeof(World) / sizeof(uint64_t)];
} SavedState;

static uint64_t checksum_of(const SavedState *state, size_t size)
{
    uint64_t sum = sizeof(World);
    for (size_t at = sizeof state->checksum; at < size; at += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, (const char *)state + at, size - at < sizeof word ? size - at : sizeof word);
        sum = hash_mix(sum, word);
    }
    return sum;
}

size_t hangtime_world_state_size(const HangtimeWorld *world)
{
    return world ? offsetof(SavedState, snapshot) + snapshot_size(&world->level->file.level) : 0;
}

static bool is_big_enough(Call call, size_t size, size_t needed)
{
    return size >= needed ||
           call_refuse(call, "the buffer has %d bytes, but a state of this level takes %d",
                       (int)size, (int)needed);
}

bool hangtime_world_save(const HangtimeWorld *world, void *buffer, size_t size,
                         HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    size_t needed = hangtime_world_state_size(world);
    if (!call_has(call, "world", world) || !call_has(call, "buffer", buffer) ||
        !is_big_enough(call, size, needed)) {
        return false;
    }
    SavedState state;
    state.level_hash = world->level->hash;
    state.events = world->events;
    snapshot_save(state.snapshot, &world->world, &world->level->file.level);
    state.checksum = checksum_of(&state, needed);
    memcpy(buffer, &state, needed);
    return true;
}

bool hangtime_world_restore(HangtimeWorld *world, const void *buffer, size_t size,
                            HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    size_t needed = hangtime_world_state_size(world);
    if (!call_has(call, "world", world) || !call_has(call, "buffer", buffer) ||
        !is_big_enough(call, size, needed)) {
        return false;
    }
    SavedState state;
    memcpy(&state, buffer, needed);
    if (state.level_hash != world->level->hash) {
        return call_refuse(call, "the buffer holds no state of this level");
    }
    if (state.checksum != checksum_of(&state, needed)) {
        return call_refuse(call, "the state has changed since it was saved");
    }
    snapshot_restore(&world->world, state.snapshot, &world->level->file.level);
    world->events = state.events;
    world->edits_met = UINT64_MAX; // a tile may have been put where the player was
    return true;
}
