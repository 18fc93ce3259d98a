#include "render.h"
#include "command.h"
#include "outputs.h"

static ExitStatus run(Invocation *invocation)
{
    Problems *problems = &invocation->problems;
    const char *level = invocation_level(invocation);
    const char *out = invocation_option(invocation, "out");
    if (!out || !*level) {
        problems_add(problems, whole_file("hangtime"), "render needs a LEVEL and --out FILE.png");
        return EXIT_BAD_INPUT;
    }
    bool as_game = invocation_option(invocation, "game");
    Setup setup = {0};
    bool loaded = as_game ? setup_load(&setup, level, invocation)
                          : invocation_load(invocation, &setup.file, level);
    bool saved = loaded && output_spares_images(out, &setup.file.map, problems) &&
                 render_to_png(&setup.file, as_game ? &setup.tuning : NULL, out,
                               &invocation->folders, problems);
    setup_free(&setup);
    return saved ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command RENDER_COMMAND = {
    .name = "render",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Draw a whole map to a PNG file at 1:1, as Tiled draws it.\n"
               "It needs no display, and the map need not have a spawn.",
    .example = "hangtime render starter --out starter.png",
    .options =
        (const Option[]){
            {"out", "FILE.png", "the picture to write", &PNG_OUTPUT},
            {"game", NULL, "draw it as the game does, with backdrop, player and things"},
            {0},
        },
    .run = run,
};
