// Hangtime's movement in a program of its own: runs at a gap, jumps it, and says how that went.
// Usage: hop TUNING.ini
#include <hangtime/sim.h>
#include <stdio.h>

static HangtimeLevel *build_level(void)
{
    HangtimeLevel *level = hangtime_level_new(20, 10, 16);
    for (int column = 0; column < 20; column++) {
        if (column < 8 || column > 10) {
            hangtime_level_add_tile(level, HANGTIME_SOLID, column, 9);
        }
    }
    hangtime_level_add_tile(level, HANGTIME_GOAL, 19, 8);
    hangtime_level_set_spawn(level, 16, 144);
    return level;
}

static void play(HangtimeWorld *world)
{
    HangtimePlayer player = hangtime_world_player(world);
    for (int tick = 0; tick < 2000 && !player.finished && !player.dead; tick++) {
        hangtime_world_step(world, HANGTIME_RIGHT | (player.x > 120 ? HANGTIME_JUMP : 0));
        player = hangtime_world_player(world);
        if (hangtime_world_had(world, "land")) {
            printf("landed at x = %.1f\n", player.x);
        }
    }
    puts(player.finished ? "reached the goal" : "did not make it");
}

int main(int argc, char **argv)
{
    HangtimeError error = {"usage: hop TUNING.ini"};
    HangtimeTuning *tuning = hangtime_tuning_new();
    HangtimeLevel *level = build_level();
    HangtimeWorld *world = NULL;
    if (argc == 2 && hangtime_tuning_load(tuning, argv[1], &error)) {
        world = hangtime_world_new(level, tuning, &error);
    }
    int status = world ? 0 : 2;
    if (world) {
        play(world);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    hangtime_world_free(world);
    hangtime_level_free(level);
    hangtime_tuning_free(tuning);
    return status;
}
