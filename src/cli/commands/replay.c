#include "command.h"
#include "game_replay.h"
#include "godot/godot.h"
#include "hash.h"
#include "launch.h"
#include "output/terminal.h"
#include "replay_file.h"
#include "replay_game.h"

#include <inttypes.h>
#include <stdio.h>

static ExitStatus verify(const Replay *replay, const LevelFile *file, const char *path,
                         Problems *problems)
{
    World world;
    int64_t last_good = 0;
    if (!replay_verify(replay, &file->level, &world, &last_good)) {
        char since[64] = "";
        if (last_good >= 0) {
            snprintf(since, sizeof since, " (it still matched %" PRId64 " ticks before)",
                     world.tick - last_good);
        }
        problems_add(problems, whole_file(path),
                     "the run differs from the recording at tick %" PRId64 "%s", world.tick, since);
        return EXIT_CHECK_FAILED;
    }
    print_name(path, 0);
    printf(": verified, %" PRId64 " ticks (%.2f s) on ", world.tick, world.movers.time);
    print_name(level_file_label(file), 0);
    printf("; %s\n", world.player.state == PLAYER_FINISHED ? "it reaches the goal"
                                                           : "it ends short of a goal");
    return EXIT_OK;
}

static ExitStatus use(const Replay *replay, LevelFile *file, Invocation *invocation)
{
    const char *path = invocation->operands.items[0];
    Problems *problems = &invocation->problems;
    level_file_place_spawn(file, &replay->retunes[0].tuning);
    if (level_hash(&file->level) != replay->level_hash) {
        problems_add(problems, whole_file(path),
                     "the level %s has changed since this was recorded; `hangtime simulate LEVEL "
                     "--input FILE` tries the inputs on it anyway",
                     level_file_label(file));
        return EXIT_CHECK_FAILED;
    }
    const TuningRequest *request = &invocation->request;
    if (request->config || request->preset || request->assignments.count > 0) {
        problems_warn(
            problems, whole_file(path),
            "a replay has its own tuning; to try its inputs under another, use simulate --input");
    }
    invocation_report(invocation);
    if (invocation_option(invocation, "headless")) {
        return verify(replay, file, path, problems);
    }
    Launch launch = {.folders = &invocation->folders,
                     .request = request,
                     .level = file->name,
                     .legend = file->given_legend,
                     .replay = replay};
    return launch_game(&launch, problems) ? EXIT_OK : EXIT_BAD_INPUT;
}

static ExitStatus run(Invocation *invocation)
{
    const char *path = invocation->operands.items[0];
    if (game_replay_is_at(path)) {
        return replay_game(invocation);
    }
    if (godot_is_scene(path)) {
        problems_add(&invocation->problems, whole_file(path),
                     "this is a scene, and not a route through one; `hangtime check SCENE --save "
                     "DIR` finds one and writes it to DIR");
        return EXIT_BAD_INPUT;
    }
    const char *level = invocation_option(invocation, "level");
    const char *legend = invocation_option(invocation, "legend");
    Replay replay;
    LevelFile file = {0};
    bool loaded =
        replay_load(&replay, path, &invocation->problems) &&
        level_file_load_with(&file, level ? level : replay.level, legend ? legend : replay.legend,
                             replay_quirks(&replay), &invocation->folders, &invocation->problems);
    ExitStatus status = loaded ? use(&replay, &file, invocation) : EXIT_BAD_INPUT;
    level_file_free(&file);
    replay_free(&replay);
    return status;
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Show a recorded run, or verify that it still plays the same.\n"
               "A route through a Godot scene is shown in that game's own window.",
    .example = "hangtime starter --record run.replay && hangtime replay run.replay --headless",
    .options =
        (const Option[]){
            {"headless", NULL,
             "verify it with no window; exit 1 at the first tick found to differ"},
            {"level", "LEVEL", "where the level is, if it has been moved"},
            {"route", "N", "which of a Godot scene's routes to show (default: the first)"},
            {"godot", "PATH", "the Godot 4 to run a scene with (default: $GODOT, or on the PATH)"},
            {0},
        },
    .run = run,
};
