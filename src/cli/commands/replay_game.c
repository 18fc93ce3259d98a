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

// The keys that were set when it was saved, and then those of --set.
static Names settings_of(const GameReplay *replay, const Names *assignments)
{
    Names settings = {0};
    for (int i = 0; i < replay->key_count; i++) {
        const ReplayKey *key = &replay->keys[i];
        if (key->is_set) {
            names_take(&settings,
                       text_format("%s=%s", key->name, text_from_number(key->value).text));
        }
    }
    for (int i = 0; i < assignments->count; i++) {
        names_add(&settings, assignments->items[i]);
    }
    return settings;
}

// The first tick that differs goes in `parted`, or -1. False if the game failed.
static bool play_route(BlackBox *box, const GameRoute *route, const double *values, int32_t *parted,
                       Problems *problems)
{
    GameCopy *copy = box->open(box, problems);
    GameRequest request = {DO_RESET, .values = values};
    TickReport report;
    bool plays = copy && box->exchange(copy, &request, 1, &report, problems);
    int32_t tick = 0;
    *parted = -1;
    for (int i = 0; plays && *parted < 0 && i < route->waypoint_count; i++) {
        const Waypoint *point = &route->waypoints[i];
        for (; plays && tick < point->tick; tick++) {
            request = (GameRequest){DO_STEP, script_input(&route->inputs, tick)};
            plays = box->exchange(copy, &request, 1, &report, problems);
        }
        if (plays && (report.feet.x != point->feet.x || report.feet.y != point->feet.y ||
                      report.state != point->state)) {
            *parted = tick;
        }
    }
    if (copy) {
        box->close(copy);
    }
    return plays;
}

static ExitStatus verify_in(BlackBox *box, const GodotScene *scene, const GameReplay *replay,
                            const Names *settings, Invocation *invocation)
{
    const char *path = invocation->operands.items[0];
    Problems *problems = &invocation->problems;
    double *values = game_info_values(&box->info);
    GameRoutes routes = saved_routes_of(replay, &box->info, path, problems);
    bool plays = game_keys_assign(&box->info, scene->scene, settings, values, problems);
    int32_t parted = -1;
    int played = 0;
    while (plays && parted < 0 && played < routes.count) {
        plays = play_route(box, &routes.items[played++], values, &parted, problems);
    }
    if (plays && parted >= 0) {
        problems_add(problems, whole_file(path), "route %d differs from the recording at tick %d",
                     played, (int)parted);
    } else if (plays) {
        print_name(path, 0);
        printf(": verified, %d route%s on ", played, played == 1 ? "" : "s");
        print_name(scene->scene, 0);
        putchar('\n');
    }
    game_routes_free(&routes);
    free(values);
    return !plays ? EXIT_BAD_INPUT : parted >= 0 ? EXIT_CHECK_FAILED : EXIT_OK;
}

static ExitStatus verify(const GodotScene *scene, const GameReplay *replay, const Names *settings,
                         Invocation *invocation)
{
    GodotNotes notes;
    BlackBox *box = godot_open(scene, &notes, &invocation->problems);
    ExitStatus status = box ? verify_in(box, scene, replay, settings, invocation) : EXIT_BAD_INPUT;
    if (box) {
        box->destroy(box);
    }
    godot_notes_free(&notes);
    return status;
}

static ExitStatus show(const GodotScene *scene, const GameReplay *replay, const Names *settings,
                       Invocation *invocation)
{
    int64_t route = 1;
    if (!invocation_count(invocation, "route", 1, replay->route_count, &route)) {
        return EXIT_BAD_INPUT;
    }
    if (replay->route_count > 1) {
        printf("This is route %d of %d; --route N shows another.\n", (int)route,
               replay->route_count);
        fflush(stdout);
    }
    return godot_show(scene, &replay->routes[route - 1].inputs, &replay->buttons, settings,
                      &invocation->problems)
               ? EXIT_OK
               : EXIT_BAD_INPUT;
}

static ExitStatus use_scene(const GameReplay *replay, Invocation *invocation)
{
    static atomic_bool interrupted;
    const char *level = invocation_option(invocation, "level");
    const char *legend = invocation_option(invocation, "legend");
    if (invocation->request.config || invocation->request.preset) {
        problems_warn(&invocation->problems, whole_file(invocation->operands.items[0]),
                      "a Godot game has its own physics, so a tuning plays no part");
        invocation_report(invocation);
    }
    char *path = path_from(".", replay->scene); // and not by way of the replay's folder
    GodotScene scene = {.scene = level ? level : path,
                        .godot = invocation_option(invocation, "godot"),
                        .legend = legend ? legend : replay->legend,
                        .folders = &invocation->folders,
                        .cancel = &interrupted};
    system_catch_interrupt(&interrupted);
    Names settings = settings_of(replay, &invocation->request.assignments);
    ExitStatus status = invocation_option(invocation, "headless")
                            ? verify(&scene, replay, &settings, invocation)
                            : show(&scene, replay, &settings, invocation);
    names_free(&settings);
    free(path);
    return atomic_load(&interrupted) ? EXIT_INTERRUPTED : status;
}

ExitStatus replay_game(Invocation *invocation)
{
    const char *path = invocation->operands.items[0];
    GameReplay replay;
    ExitStatus status = EXIT_BAD_INPUT;
    if (game_replay_load(&replay, path, &invocation->problems)) {
        status = replay.scene ? use_scene(&replay, invocation)
                              : tell_of_program(&replay, path, &invocation->problems);
    }
    game_replay_free(&replay);
    return status;
}
