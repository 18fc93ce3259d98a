// A small SDL game on Hangtime's movement, with a dash of its own.
// The arrows run, Space jumps and X dashes. It draws only tiles and goals.
//
//   cc dash.c -o dash $(pkg-config --cflags --libs hangtime sdl2)
//   ./dash gap.txt
#include <SDL.h>
#include <hangtime/sim.h>
#include <stdio.h>

#define DASH_SPEED 480
#define DASH_SECONDS 0.15
enum { ZOOM = 3 };

typedef struct {
    HangtimeLevel *level;
    HangtimeWorld *world;
    double tick_seconds;
    double dash_seconds; // still to go
    bool dash_pressed, dash_used;
} Game;

// One dash for each landing. It is thrown afresh in each tick, so that it flies level.
static void dash(Game *game)
{
    HangtimePlayer player = hangtime_world_player(game->world);
    if (game->dash_pressed && !game->dash_used) {
        game->dash_seconds = DASH_SECONDS;
        game->dash_used = true;
    }
    game->dash_pressed = false;
    if (game->dash_seconds > 0) {
        game->dash_seconds -= game->tick_seconds;
        double speed = game->dash_seconds > 0 ? DASH_SPEED : DASH_SPEED / 4;
        hangtime_world_throw(game->world, player.facing * speed, 0, game->tick_seconds, NULL);
    } else if (player.grounded) {
        game->dash_used = false;
    }
}

static unsigned buttons_held(void)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    return (keys[SDL_SCANCODE_LEFT] ? HANGTIME_LEFT : 0U) |
           (keys[SDL_SCANCODE_RIGHT] ? HANGTIME_RIGHT : 0U) |
           (keys[SDL_SCANCODE_SPACE] ? HANGTIME_JUMP : 0U);
}

static void fill(SDL_Renderer *renderer, HangtimeBox box, Uint32 rgb)
{
    SDL_SetRenderDrawColor(renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
    SDL_FRect rect = {(float)box.x, (float)box.y, (float)box.width, (float)box.height};
    SDL_RenderFillRectF(renderer, &rect);
}

static void draw(SDL_Renderer *renderer, const Game *game)
{
    SDL_SetRenderDrawColor(renderer, 27, 31, 48, 255);
    SDL_RenderClear(renderer);
    HangtimeGrid grid = hangtime_level_grid(game->level);
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++) {
            unsigned tile = hangtime_level_tile(game->level, column, row);
            HangtimeBox cell = {column * grid.tile_width, row * grid.tile_height,
                                grid.tile_width - 1, grid.tile_height - 1};
            if (tile) {
                fill(renderer, cell, tile & HANGTIME_TILE_HAZARD ? 0xd9534f : 0x5b6b8c);
            }
        }
    }
    HangtimeBox goal;
    for (int i = 0; hangtime_level_box(game->level, HANGTIME_PART_GOAL, i, &goal); i++) {
        fill(renderer, goal, 0x6fd08c);
    }
    fill(renderer, hangtime_world_player_box(game->world), game->dash_used ? 0x6ec6ff : 0xffc857);
    SDL_RenderPresent(renderer);
}

static void play(SDL_Renderer *renderer, Game *game)
{
    double owed_seconds = 0;
    for (Uint64 last = SDL_GetTicks64(); !hangtime_world_player(game->world).finished;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) {
                return;
            }
            game->dash_pressed |= event.type == SDL_KEYDOWN && !event.key.repeat &&
                                  event.key.keysym.scancode == SDL_SCANCODE_X;
        }
        Uint64 now = SDL_GetTicks64();
        owed_seconds += (double)SDL_min(now - last, 250) / 1000;
        last = now;
        while (owed_seconds >= game->tick_seconds) {
            owed_seconds -= game->tick_seconds;
            dash(game);
            hangtime_world_step(game->world, buttons_held());
        }
        draw(renderer, game);
        SDL_Delay(4);
    }
    puts("reached the goal");
}

static bool play_in_window(Game *game)
{
    HangtimeGrid grid = hangtime_level_grid(game->level);
    int width = grid.columns * grid.tile_width;
    int height = grid.rows * grid.tile_height;
    SDL_Window *window = SDL_CreateWindow("Dash", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          ZOOM * width, ZOOM * height, 0);
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    if (renderer) {
        SDL_RenderSetLogicalSize(renderer, width, height);
        play(renderer, game);
    } else {
        fprintf(stderr, "%s\n", SDL_GetError());
    }
    SDL_Quit();
    return renderer != NULL;
}

int main(int argc, char **argv)
{
    HangtimeError error = {"usage: dash MAP [TUNING.ini]"};
    HangtimeTuning *tuning = hangtime_tuning_new();
    Game game = {.level = argc > 1 ? hangtime_level_load(argv[1], NULL, &error) : NULL};
    const char *tuning_path = argc > 2 ? argv[2] : hangtime_level_tuning_path(game.level);
    if (game.level && (!tuning_path || hangtime_tuning_load(tuning, tuning_path, &error))) {
        game.world = hangtime_world_new(game.level, tuning, &error);
        game.tick_seconds = 1 / hangtime_tuning_get(tuning, "world.tick_rate");
    }
    if (!game.world) {
        fprintf(stderr, "%s\n", error.message);
    }
    int status = game.world && play_in_window(&game) ? 0 : 2;
    hangtime_world_free(game.world);
    hangtime_level_free(game.level);
    hangtime_tuning_free(tuning);
    return status;
}
