// Frames of the real game, against a bare loop that draws 900 tiles with the same renderer.
#include "heap.h"
#include "search.h"
#include "system.h"
#include "window.h"
#include "workload.h"

#include <stdlib.h>

enum { BARE_TILES = 900, FRAMES_A_ROUND = 24, ALLOCATION_FRAMES = 120 };

// The linker sends our own code's calls here (--wrap); those of SDL and the drivers are not
// counted.
static long allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the names are the linker's
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size),
    *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size), *__wrap_calloc(size_t count, size_t size),
    *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocations++;
    return __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// A level, and the place in it to stand: the part of its route where a frame costs most.
typedef struct {
    App *app;
    const char *level;
    World world;
    bool placed, bends;
} Spot;

static void go_to(Spot *spot)
{
    App *app = spot->app;
    screens_obey(&app->screens, PLAY(spot->level));
    if (spot->placed) {
        app->ui.game.attempt.world = app->ui.game.attempt.previous = spot->world;
        ui_reset_scene(&app->ui);
    }
    app->ui.game.awaits_input = false;
    app->ui.controls.key_down[SDL_SCANCODE_X] = spot->bends;
    app->ui.game.seconds_open = app->ui.game.seconds_alive = 60; // past the title and the iris
}

static double time_frames(App *app, int frames)
{
    double start = system_seconds();
    for (int i = 0; i < frames; i++) {
        screens_obey(&app->screens,
                     (Request){REQUEST_RESUME}); // even if the window is not the one with the focus
        app_update(app, FRAME_SECONDS);
        app_draw(app);
    }
    return (system_seconds() - start) / frames;
}

static double time_spot(void *context)
{
    go_to(context);
    time_frames(((Spot *)context)->app, 2);
    return time_frames(((Spot *)context)->app, FRAMES_A_ROUND);
}

static double time_bare(void *context)
{
    enum { COLUMNS = PICTURE_WIDTH / WORKLOAD_TILE };
    App *app = context;
    double start = system_seconds();
    for (int frame = 0; frame < FRAMES_A_ROUND; frame++) {
        SDL_PumpEvents();
        video_begin_frame(&app->ui.video, false);
        SDL_RenderClear(app->ui.video.renderer);
        for (int i = 0; i < BARE_TILES; i++) {
            canvas_sprite(&app->ui.canvas, THING(ROW_ODDS, ODD_BLOCK), i % COLUMNS * WORKLOAD_TILE,
                          i / COLUMNS * WORKLOAD_TILE);
        }
        video_present(&app->ui.video);
    }
    return (system_seconds() - start) / FRAMES_A_ROUND;
}

static int tiles_in_view(const App *app)
{
    const Map *map = &app->ui.game.file.map;
    CellRange cells =
        tile_grid_under(&app->ui.game.file.level.grid, view_box(&app->ui.scene.camera.view));
    int count = 0;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (int row = SDL_max(cells.top - 1, 0); row < SDL_min(cells.bottom, layer->cells.height);
             row++) {
            for (int column = SDL_max(cells.left - 1, 0);
                 column < SDL_min(cells.right, layer->cells.width); column++) {
                count += layer->gids[row * layer->cells.width + column] != 0;
            }
        }
    }
    return count;
}

// Follows a route through every level, to the view with the most tiles in it.
static int find_busiest(App *app, Spot *busiest)
{
    int most = 0;
    for (int i = 0; i < app->ui.game.campaign.count; i++) {
        screens_obey(&app->screens, PLAY(app->ui.game.campaign.items[i]));
        const Level *level = &app->ui.game.file.level;
        SearchResult finding = search_level(level, game_tuning(&app->ui.game),
                                            (SearchLimits){SEARCH_DEFAULT_NODES, SIZE_MAX});
        World world = app->ui.game.attempt.world;
        while (world.tick + 1 < script_ticks(&finding.route)) {
            Events events;
            world_step(&world, level, game_tuning(&app->ui.game),
                       script_input(&finding.route, world.tick), &events);
            camera_snap(&app->ui.scene.camera, level, world.player.body.position);
            if (events_have(events, EVENT_LAND) && tiles_in_view(app) > most) {
                most = tiles_in_view(app);
                *busiest = (Spot){app, app->ui.game.campaign.items[i], world, true};
            }
        }
        search_result_free(&finding);
    }
    return most;
}

// A recording's arrays double now and then; that is counted apart.
static long count_allocations(Spot *spot)
{
    App *app = spot->app;
    go_to(spot);
    long of_frames = 0;
    for (int frame = 0; frame < ALLOCATION_FRAMES; frame++) {
        const Replay *replay = &app->ui.game.attempt.replay;
        int entries = replay->script.count + replay->checksum_count;
        long before = allocations;
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                           .state = frame % 40 < 20,
                                           .keysym.scancode = SDL_SCANCODE_SPACE}});
        time_frames(app, 1);
        long grown = replay->script.count + replay->checksum_count - entries;
        of_frames += SDL_max(allocations - before - grown, 0);
    }
    return of_frames;
}

void bench_frames(Bench *bench)
{
    App *app = window_open(bench);
    SDL_RendererInfo renderer;
    SDL_GetRendererInfo(app->ui.video.renderer, &renderer);
    json_object_set_new(bench->figures, "renderer",
                        json_sprintf("%s on %s", renderer.name, SDL_GetCurrentVideoDriver()));

    static Spot busiest;
    static Spot maps[2];
    static Spot room;
    room = (Spot){app, "rooms/1-3-late-float", .bends = true};
    char *paths[] = {workload_write_map(bench, WORKLOAD_COLUMNS),
                     workload_write_map(bench, 10 * WORKLOAD_COLUMNS)};
    maps[0] = (Spot){app, paths[0]};
    maps[1] = (Spot){app, paths[1]};
    bench_report(bench, "busiest_view_tiles", find_busiest(app, &busiest));
    Contender race[] = {{time_spot, &busiest},
                        {time_bare, app},
                        {time_spot, &maps[0]},
                        {time_spot, &maps[1]},
                        {time_spot, &room}};
    bench_race(bench, race, COUNT_OF(race));
    bench_report(bench, "frame_ms", race[0].median * 1e3);
    bench_report(bench, "bare_frame_ms", race[1].median * 1e3);
    bench_report(bench, "frame_ratio_vs_bare", race[0].median / race[1].median);
    bench_report(bench, "frame_ratio_10x_map", race[3].median / race[2].median);
    bench_report(bench, "bent_room_ratio_vs_bare", race[4].median / race[1].median);
    bench_report(bench, "allocations_in_steady_play",
                 (double)(count_allocations(&busiest) + count_allocations(&room)));

    window_close(app);
    free(paths[0]);
    free(paths[1]);
}
