#include "replay_game.h"

#include "check/game/game_keys.h"
#include "check/game/saved_routes.h"
#include "game_command.h"
#include "godot/godot.h"
#include "heap.h"
#include "output/terminal.h"
#include "system.h"

#include <stdlib.h>

// Whoever wrote the file chose its command, so that is for the user to read, and run if they like.
static ExitStatus tell_of_program(const GameReplay *replay, const char *path, Problems *problems)
{
    char *command = game_command_text(&replay->command);
    char *folder = path_folder(path);
    problems_add(problems, whole_file(path),
                 "this is a route through the game `%s`, and Hangtime runs no command that it "
                 "reads from a file. To verify it, run `hangtime check --save %s --game -- "
                 "PROGRAM`. To watch it, have your game play the file's lines of ticks and buttons",
                 command, folder);
    free(folder);
    free(command);
    return EXIT_BAD_INPUT;
}

ExitStatus replay_game(Invocation *invocation)
{
    const char *path = invocation->operands.items[0];
    GameReplay replay;
    ExitStatus status = EXIT_BAD_INPUT;
    if (game_replay_load(&replay, path, &invocation->problems)) {
        status = tell_of_program(&replay, path, &invocation->problems);
    }
    game_replay_free(&replay);
    return status;
}
