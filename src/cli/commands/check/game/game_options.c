#include "game_options.h"

#include "game_command.h"
#include "godot/godot.h"
#include "heap.h"

#include <stdlib.h>
#include <string.h>

static bool read_command(GameOptions *games, Names *levels, Invocation *invocation)
{
    const Names *operands = &invocation->operands;
    int after_dashes = invocation->operands_after_dashes;
    const char *name = invocation_option(invocation, "name");
    Problems *problems = &invocation->problems;
    if (operands->count == 0 || (after_dashes > 0 && after_dashes < operands->count)) {
        return problems_add(problems, whole_file("hangtime"),
                            "--game takes one program and no LEVEL, as in `hangtime check --game "
                            "-- ./my-game level1`");
    }
    if (name && !*name) {
        return problems_add(problems, whole_file("hangtime"), "--name needs a name");
    }
    for (int i = 0; i < operands->count; i++) {
        names_add(&games->command, operands->items[i]);
        if (!name || i == 0) {
            names_add(&games->known_as, name ? name : operands->items[i]);
        }
    }
    names_take(levels, name ? heap_string(name) : game_command_text(&games->command));
    games->count = 1;
    return true;
}

static bool is_for_tuning(const char *assignment)
{
    char *name = text_format("%.*s", (int)strcspn(assignment, "="), assignment);
    bool is = tuning_find(text_lower(text_trim(name))) != NULL;
    free(name);
    return is;
}

static void take_assignments(GameOptions *games, Names *assignments, bool has_maps)
{
    Names of_maps = {0};
    for (int i = 0; i < assignments->count; i++) {
        const char *assignment = assignments->items[i];
        names_add(has_maps && is_for_tuning(assignment) ? &of_maps : &games->assignments,
                  assignment);
    }
    names_free(assignments);
    *assignments = of_maps;
}

bool game_options_read(GameOptions *games, Names *levels, Invocation *invocation)
{
    Problems *problems = &invocation->problems;
    games->watch = heap_alloc(1, sizeof *games->watch);
    for (int i = 0; i < levels->count; i++) {
        games->count += godot_is_scene(levels->items[i]);
    }
    if (invocation_option(invocation, "game")) {
        if (!read_command(games, levels, invocation)) {
            return false;
        }
    } else if (invocation_option(invocation, "name")) {
        return problems_add(problems, whole_file("hangtime"), "--name goes with --game");
    }
    bool has_maps = games->count < levels->count;
    if (games->count > 0) {
        take_assignments(games, &invocation->request.assignments, has_maps);
    }
    bool has_margin = invocation_option(invocation, "margin") != NULL;
    if (games->count > 0 && has_maps && (has_margin || invocation_option(invocation, "sweep"))) {
        return problems_add(problems, whole_file("hangtime"),
                            "--%s is of one key, and maps and Godot scenes have different keys; "
                            "check them in separate runs",
                            has_margin ? "margin" : "sweep");
    }
    return invocation_amount(invocation, "answer-seconds", 0.001, &games->answer_seconds);
}

void game_options_free(GameOptions *games)
{
    names_free(&games->command);
    names_free(&games->known_as);
    names_free(&games->assignments);
    free(games->watch);
}

bool game_options_apply(const GameOptions *games, const Invocation *invocation, Problems *problems)
{
    static const struct {
        const char *name, *reason;
        bool is_for_scenes;
    } OPTIONS[] = {{"config", "it has its own physics; --set changes its keys"},
                   {"preset", "it has its own physics; --set changes its keys"},
                   {"law", "it has no bend button of ours, and all of its own are tried"},
                   {"legend", "the program says itself what its goal and coins are", true}};
    bool applies = true;
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (invocation_option(invocation, OPTIONS[i].name) &&
            (games->command.count > 0 || !OPTIONS[i].is_for_scenes)) {
            applies = problems_add(problems, whole_file("hangtime"),
                                   "--%s cannot be used for a game that is checked by its own "
                                   "code, as %s",
                                   OPTIONS[i].name, OPTIONS[i].reason);
        }
    }
    return applies;
}
