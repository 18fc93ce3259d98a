// A replay that is accepted is also verified, on the flat stage, unless it is long.
#include "fuzz.h"

#include "replay_file.h"

enum { MOST_TICKS = 1000 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("run.replay", bytes, size);
    Problems problems = {0};
    Replay replay;
    bool loaded = replay_load(&replay, "run.replay", &problems);
    fuzz_check_outcome(loaded, &problems);
    if (loaded && replay.checksums[replay.checksum_count - 1].tick <= MOST_TICKS) {
        Level level = level_flat();
        World world;
        int64_t last_good = 0;
        replay_verify(&replay, &level, &world, &last_good);
        fuzz_play(&level, replay_tuning(&replay, MOST_TICKS));
        level_free(&level);
    }
    replay_free(&replay);
    return 0;
}
