#include "fuzz.h"

#include <math.h>
#include <stdio.h>

void fuzz_require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "this does not hold: %s\n", what);
        abort();
    }
}

void fuzz_write(const char *path, const void *bytes, size_t size)
{
    remove(path); // some file systems wait for the disk when a file is truncated
    FILE *file = fopen(path, "wb");
    fuzz_require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
                 "the current folder can be written");
}

void fuzz_check_outcome(bool succeeded, Problems *problems)
{
    fuzz_require(succeeded == (problems->errors == 0), "a reader fails when it reports an error");
    problems_free(problems);
}

void fuzz_play(const Level *level, const Tuning *tuning)
{
    static const Input INPUTS[] = {BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_JUMP, BUTTON_LEFT,
                                   BUTTON_DOWN | BUTTON_JUMP};
    World world;
    Events events;
    world_start(&world, level, tuning);
    for (int tick = 0; tick < 32; tick++) {
        world_step(&world, level, tuning, INPUTS[tick / 8], &events);
        Vec sum = vec_add(body_box(&world.player.body).min, world.player.body.velocity);
        fuzz_require(isfinite(sum.x) && isfinite(sum.y), "the player's numbers are finite");
    }
}

void fuzz_play_flat(const Tuning *tuning)
{
    Level level = level_flat();
    fuzz_play(&level, tuning);
    level_free(&level);
}
