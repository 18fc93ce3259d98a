#include "headless.h"

static Game *game;
static Input held;

Game *headless_open(Launch launch)
{
    static const TuningRequest NO_REQUEST;
    launch.folders = launch.folders ? launch.folders : scratch_folders();
    launch.request = launch.request ? launch.request : &NO_REQUEST;
    Game *opened = heap_alloc(1, sizeof *opened);
    Problems problems = {0};
    game_open(opened, &launch, &problems);
    assert_string_equal(scratch_messages(&problems), "");
    return opened;
}

void headless_close(Game *opened)
{
    Problems problems = {0};
    if (opened) {
        game_close(opened, &problems);
    }
    free(opened);
    assert_string_equal(scratch_messages(&problems), "");
}

Game *headless_launch(Launch launch)
{
    headless_stop();
    held = 0;
    game = headless_open(launch);
    return game;
}

Game *headless_start(const char *level, const char *tuning)
{
    scratch_write("tuning.ini", tuning);
    return headless_launch(
        (Launch){.request = &(TuningRequest){.config = "tuning.ini"}, .level = level});
}

void headless_stop(void)
{
    Game *stopped = game;
    game = NULL;
    headless_close(stopped);
}

int headless_leave(void **state)
{
    headless_stop();
    return scratch_leave(state);
}

void headless_hold(Input input)
{
    held = input;
}

void headless_frame(double seconds)
{
    game_watch_files(game, seconds);
    ticker_add(&game->ticker, seconds * game_control_time(game, seconds));
    for (Events events; game_take_tick(game);) {
        game_tick(game, held, &events);
    }
    game_end_frame(game, seconds);
}

void headless_wait(double seconds)
{
    for (long i = lround(seconds / TICK); i > 0; i--) {
        headless_frame(TICK);
    }
}

const Player *headless_player(void)
{
    return &game->attempt.world.player;
}
