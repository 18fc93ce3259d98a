// A small SDL game on Hangtime's movement, with a dash of its own, and checked by its own code.
// The arrows run, Space jumps and X dashes. It draws only tiles and goals.
//
//   cc dash.c -o dash $(pkg-config --cflags --libs hangtime sdl2)
//   ./dash gap.txt
//   ./dash --check gap.txt
//   hangtime check --slack --game -- ./dash --serve gap.txt
#include <SDL.h>
#include <hangtime/sim.h>
#include <stdio.h>
#include <string.h>

#define DASH_SPEED 480
#define DASH_SECONDS 0.15
enum { ZOOM = 3 };
enum { LEFT = 1, RIGHT = 2, JUMP = 4, DASH = 8 };

typedef struct {
    double speed, seconds_left;
    bool held, used;
} Dash;

typedef struct {
    HangtimeLevel *level;
    HangtimeTuning *tuning;
    HangtimeWorld *world;
    double tick_seconds;
    Dash dash;
} Game;

// One dash for each landing. It is thrown afresh in each tick, so that it flies level.
static void step(void *context, unsigned buttons)
{
    Game *game = context;
    Dash *dash = &game->dash;
    HangtimePlayer player = hangtime_world_player(game->world);
    if (buttons & DASH && !dash->held && !dash->used) {
        dash->seconds_left = DASH_SECONDS;
        dash->used = true;
    }
    dash->held = buttons & DASH;
    if (dash->seconds_left > 0) {
        dash->seconds_left -= game->tick_seconds;
        double speed = dash->seconds_left > 0 ? dash->speed : dash->speed / 4;
        hangtime_world_throw(game->world, player.facing * speed, 0, game->tick_seconds, NULL);
    } else if (player.grounded) {
        dash->used = false;
    }
    hangtime_world_step(game->world, (buttons & LEFT ? HANGTIME_LEFT : 0U) |
                                         (buttons & RIGHT ? HANGTIME_RIGHT : 0U) |
                                         (buttons & JUMP ? HANGTIME_JUMP : 0U));
}

// Being checked

static void reset(void *context, const double *values)
{
    Game *game = context;
    hangtime_world_free(game->world);
    game->world = hangtime_world_new(game->level, game->tuning, NULL);
    game->dash = (Dash){.speed = values[0]};
}

static HangtimeGameReport report(void *context)
{
    const Game *game = context;
    HangtimePlayer player = hangtime_world_player(game->world);
    HangtimeGameState state = player.finished   ? HANGTIME_GAME_WON
                              : player.dead     ? HANGTIME_GAME_DEAD
                              : player.grounded ? HANGTIME_GAME_GROUND
                                                : HANGTIME_GAME_AIR;
    return (HangtimeGameReport){player.x, player.y, state, .key = game->dash.used};
}

// A saved state is the dash, and then the world.
static void save(void *context, void *state)
{
    const Game *game = context;
    Dash *dash = state;
    *dash = game->dash;
    hangtime_world_save(game->world, dash + 1, hangtime_world_state_size(game->world), NULL);
}

static void load(void *context, const void *state)
{
    Game *game = context;
    const Dash *dash = state;
    game->dash = *dash;
    hangtime_world_restore(game->world, dash + 1, hangtime_world_state_size(game->world), NULL);
}

static int be_checked(Game *game, bool by_the_command, HangtimeError *error)
{
    HangtimeGame described = {.buttons = {"left", "right", "jump", "dash"},
                              .tick_rate = hangtime_tuning_get(game->tuning, "world.tick_rate"),
                              .tile_size = hangtime_level_grid(game->level).tile_width,
                              .reset = reset,
                              .step = step,
                              .report = report,
                              .context = game,
                              .save = save,
                              .load = load,
                              .state_size = sizeof(Dash) + hangtime_world_state_size(game->world),
                              .keys = &(HangtimeGameKey){"dash_speed", DASH_SPEED},
                              .key_count = 1};
    if (by_the_command) {
        return hangtime_serve_game(&described, error) ? 0 : 2;
    }
    HangtimeCheck *check = hangtime_check_game(&described, NULL, error);
    int status = !check ? 2 : hangtime_check_verdict(check) == HANGTIME_BEATABLE ? 0 : 1;
    if (check) {
        puts(status == 0 ? "beatable" : "no route was found");
    }
    hangtime_check_free(check);
    return status;
}

// Being played

static unsigned buttons_held(void)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    return (keys[SDL_SCANCODE_LEFT] ? LEFT : 0U) | (keys[SDL_SCANCODE_RIGHT] ? RIGHT : 0U) |
           (keys[SDL_SCANCODE_SPACE] ? JUMP : 0U);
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
    fill(renderer, hangtime_world_player_box(game->world), game->dash.used ? 0x6ec6ff : 0xffc857);
    SDL_RenderPresent(renderer);
}

static void play(SDL_Renderer *renderer, Game *game)
{
    double owed_seconds = 0;
    bool dash_pressed = false;
    for (Uint64 last = SDL_GetTicks64(); !hangtime_world_player(game->world).finished;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) {
                return;
            }
            dash_pressed |= event.type == SDL_KEYDOWN && !event.key.repeat &&
                            event.key.keysym.scancode == SDL_SCANCODE_X;
        }
        Uint64 now = SDL_GetTicks64();
        owed_seconds += (double)SDL_min(now - last, 250) / 1000;
        last = now;
        while (owed_seconds >= game->tick_seconds) {
            owed_seconds -= game->tick_seconds;
            step(game, buttons_held() | (dash_pressed ? DASH : 0U));
            dash_pressed = false;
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
    bool serves = argc > 1 && strcmp(argv[1], "--serve") == 0;
    bool checks = serves || (argc > 1 && strcmp(argv[1], "--check") == 0);
    argc -= checks;
    argv += checks;
    HangtimeError error = {"usage: dash [--check | --serve] MAP [TUNING.ini]"};
    Game game = {.level = argc > 1 ? hangtime_level_load(argv[1], NULL, &error) : NULL,
                 .tuning = hangtime_tuning_new(),
                 .dash.speed = DASH_SPEED};
    const char *tuning_path = argc > 2 ? argv[2] : hangtime_level_tuning_path(game.level);
    if (game.level && (!tuning_path || hangtime_tuning_load(game.tuning, tuning_path, &error))) {
        game.world = hangtime_world_new(game.level, game.tuning, &error);
        game.tick_seconds = 1 / hangtime_tuning_get(game.tuning, "world.tick_rate");
    }
    int status = 2;
    if (game.world) {
        status = checks ? be_checked(&game, serves, &error) : play_in_window(&game) ? 0 : 2;
    }
    if (*error.message) {
        fprintf(stderr, "%s\n", error.message);
    }
    hangtime_world_free(game.world);
    hangtime_level_free(game.level);
    hangtime_tuning_free(game.tuning);
    return status;
}
