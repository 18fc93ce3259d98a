#include "command.h"
#include "replay_file.h"
#include "trace.h"

enum { DEFAULT_TICKS = 120 };

static void print_run(const Setup *setup, const Script *script, int64_t ticks)
{
    World world;
    Events events = {0};
    world_start(&world, &setup->file.level, &setup->tuning);
    trace_print_header(stdout);
    trace_print_row(stdout, &world, events);
    while (world.tick < ticks && world.player.state != PLAYER_FINISHED && !ferror(stdout)) {
        world_step(&world, &setup->file.level, &setup->tuning, script_input(script, world.tick),
                   &events);
        trace_print_row(stdout, &world, events);
    }
}

static ExitStatus run(Invocation *invocation)
{
    const char *input = invocation_option(invocation, "input");
    Setup setup;
    Replay inputs = {0};
    bool ready = setup_load(&setup, invocation_level(invocation), invocation) &&
                 (!input || inputs_load(&inputs, input, &invocation->problems));
    int64_t ticks = input ? script_ticks(&inputs.script) : DEFAULT_TICKS;
    ready = ready && invocation_count(invocation, "ticks", 0, INT64_C(1000000000000), &ticks);
    if (ready && inputs.level && *inputs.level && !setup.file.path) {
        problems_warn(&invocation->problems, whole_file(input),
                      "it was recorded on %s, but with no LEVEL this is the flat stage",
                      inputs.level);
    }
    if (ready) {
        invocation_report(invocation);
        print_run(&setup, &inputs.script, ticks);
    }
    replay_free(&inputs);
    setup_free(&setup);
    return ready ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command SIMULATE_COMMAND = {
    .name = "simulate",
    .operands = "[LEVEL]",
    .most_operands = 1,
    .summary = "Run the physics with no window, and print a CSV row for each tick.\n"
               "A tick is one update of the physics. With no LEVEL it runs on a flat floor.\n"
               "The run ends early if the player reaches the goal.",
    .example = "printf '30 right\\n40 right jump\\n60\\n' | hangtime simulate --input -",
    .options =
        (const Option[]){
            {"input", "FILE", "an input script or a replay; - is standard input"},
            {"ticks", "N", "ticks to run (default: the length of the input, or 120)"},
            {0},
        },
    .run = run,
};
