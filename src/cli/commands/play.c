#include "command.h"
#include "file_out.h"
#include "heap.h"
#include "launch.h"
#include "outputs.h"

#include <stdlib.h>

static void clear_unfinished_saves(const Folders *folders)
{
    static const char *const FOLDERS[] = {".", "ghosts", "presets"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        char *folder = folders_user_file(folders, FOLDERS[i]);
        file_out_clear_leftovers(folder);
        free(folder);
    }
}

// `level` is NULL for the title screen.
static ExitStatus start(Invocation *invocation, const char *level)
{
    clear_unfinished_saves(&invocation->folders);
    Launch launch = {
        .folders = &invocation->folders,
        .request = &invocation->request,
        .level = level,
        .legend = invocation_option(invocation, "legend"),
        .trace_path = invocation_option(invocation, "trace"),
        .record_path = invocation_option(invocation, "record"),
    };
    return launch_game(&launch, &invocation->problems) ? EXIT_OK : EXIT_BAD_INPUT;
}

static ExitStatus run_game(Invocation *invocation)
{
    return start(invocation, NULL);
}

static ExitStatus run_play(Invocation *invocation)
{
    return start(invocation, invocation_level(invocation));
}

const Command GAME_COMMAND = {
    .name = "",
    .operands = "",
    .summary =
        "A platformer whose physics you tune while it runs. With no command, it starts the game.\n"
        "`hangtime my.tmx` is short for `hangtime play my.tmx`.",
    .example = "hangtime --preset moon",
    .run = run_game,
};

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "[LEVEL]",
    .most_operands = 1,
    .summary =
        "Play a level, skipping the menus. With no LEVEL, play on a flat floor.\n"
        "LEVEL is a Tiled, LDtk or text map, or a name from `hangtime list`. The map, its legend\n"
        "and the tuning file are reloaded whenever you save them. Tab opens the tuner, which has\n"
        "sliders for the physics. Ctrl+Q quits.",
    .example = "hangtime lessons/ball --set player.bounce=0.8",
    .options =
        (const Option[]){
            {"trace", "FILE", "write a CSV row for each tick (one update of the physics)",
             &TRACE_OUTPUT},
            {"record", "FILE", "write a replay of the run", &REPLAY_OUTPUT},
            {0},
        },
    .run = run_play,
};
