// A route through another game that is accepted must read back the same once saved.
#include "fuzz.h"

#include "game_replay.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("route.replay", bytes, size);
    Problems problems = {0};
    GameReplay replay;
    bool loaded = game_replay_load(&replay, "route.replay", &problems);
    fuzz_check_outcome(loaded, &problems);
    if (loaded) {
        GameReplay again = {0};
        fuzz_require(game_replay_save(&replay, "again.replay", &problems) &&
                         game_replay_load(&again, "again.replay", &problems),
                     "a saved replay is read");
        fuzz_require(
            again.route_count == replay.route_count && again.key_count == replay.key_count &&
                script_ticks(&again.routes[0].inputs) == script_ticks(&replay.routes[0].inputs),
            "a saved replay keeps its routes and keys");
        game_replay_free(&again);
    }
    game_replay_free(&replay);
    return 0;
}
