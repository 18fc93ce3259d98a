#include "saved_names.h"

#include "game_command.h"
#include "game_replay.h"
#include "heap.h"
#include "level_list.h"
#include "replay_file.h"
#include "svg_map.h"
#include "system.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_STEM_BYTES = 200 }; // a file's name may have 255

typedef struct {
    const CheckOptions *options;

    // Hash tables. A file_name is in lower case there, as some file systems ignore case.
    json_t *saved;     // from a file's file_name to its level's real path; "" if unknown or gone
    json_t *own;       // from a level's real path to the file_name of its files
    json_t *namesakes; // from a short file_name to how many levels have it
    json_t *given;     // the file_names that have been given out
} Naming;

static const json_t *table_get(const json_t *table, const char *file_name)
{
    char *key = text_lower(heap_string(file_name));
    const json_t *value = json_object_get(table, key);
    free(key);
    return value;
}

// Takes over `value`.
static void table_set(json_t *table, const char *file_name, json_t *value)
{
    char *key = text_lower(heap_string(file_name));
    json_object_set_new_nocheck(table, key, value);
    free(key);
}

static bool has_owner(const Naming *naming, const char *file_name)
{
    return json_string_length(table_get(naming->saved, file_name)) > 0;
}

static char *with_part(const char *name, const char *level)
{
    const char *part = level_path_part(level);
    return text_format("%s%s%s", name, *part ? "-" : "", *part ? part + 1 : "");
}

static char *short_stem(const char *level)
{
    char *file = level_path_file(level);
    char *bare = path_stem(file);
    char *file_name = with_part(bare, level);
    free(bare);
    free(file);
    return file_name;
}

// The way to the level from the folder, which is the same in every copy of a project.
static char *long_stem(const Naming *naming, const char *level)
{
    const CheckOptions *options = naming->options;
    char *inside = text_format("%s/.", options->replays ? options->replays : options->pictures);
    char *file = level_path_file(level);
    char *path = path_is_file(file) ? path_from(inside, file) : heap_string(file);
    char *start = path + system_drive_length(path);
    while (strchr(start, '/') && (*start == '/' || text_starts_with(start, "../") ||
                                  strlen(start) > LONGEST_STEM_BYTES)) {
        start = strchr(start, '/') + 1;
    }
    for (char *slash = start; (slash = strchr(slash, '/'));) {
        *slash = '-';
    }
    char *file_name = with_part(start, level);
    free(path);
    free(file);
    free(inside);
    return file_name;
}

// Whether `file_name` is `name`, or that with a number, as in "level-2". Takes over `name`.
static bool is_or_numbers(const char *file_name, char *name)
{
    const char *rest = text_starts_with(file_name, name) ? file_name + strlen(name) : NULL;
    int64_t number = 0;
    free(name);
    return rest && (!*rest || (*rest == '-' && text_to_count(rest + 1, INT32_MAX, &number)));
}

static void note_own(Naming *naming, const char *file_name, const char *owner)
{
    const json_t *other = json_object_get(naming->own, owner);
    if (!other || strlen(file_name) < json_string_length(other)) {
        json_object_set_new_nocheck(naming->own, owner, json_string_nocheck(file_name));
    }
}

// `level` may be NULL. A file that someone has named themselves, such as "level-by-hand.replay",
// is never written over, so it does not count as its level's own.
static void note_file(Naming *naming, const char *file_name, const char *level)
{
    if (has_owner(naming, file_name)) {
        return;
    }
    char *owner =
        level ? level_real_name(level, &naming->options->invocation->folders) : heap_string("");
    table_set(naming->saved, file_name, json_string_nocheck(owner));
    if (level && *owner &&
        (is_or_numbers(file_name, short_stem(level)) ||
         is_or_numbers(file_name, long_stem(naming, level)))) {
        note_own(naming, file_name, owner);
    }
    free(owner);
}

static void note_game(Naming *naming, const char *file_name, const Names *command)
{
    char *owner = game_command_real_name(command);
    if (!has_owner(naming, file_name)) {
        table_set(naming->saved, file_name, json_string_nocheck(owner));
        if (*owner && is_or_numbers(file_name, game_command_stem(command))) {
            note_own(naming, file_name, owner);
        }
    }
    free(owner);
}

// As picture_level.
static char *replay_level(const char *path, Names *command)
{
    Problems ignored = {0}; // the level's own job reports them
    Replay replay;
    GameReplay game = {0};
    char *level = NULL;
    if (replay_load(&replay, path, &ignored)) {
        level = heap_string(replay.level);
    } else if (game_replay_load(&game, path, &ignored)) {
        level = game.scene ? heap_string(game.scene) : NULL;
        *command = game.command;
        game.command = (Names){0};
    }
    problems_free(&ignored);
    game_replay_free(&game);
    replay_free(&replay);
    return level;
}

static void note_folder(Naming *naming, const char *folder, bool of_pictures)
{
    const char *extension = of_pictures ? ".svg" : ".replay";
    Names file_names = folder ? path_list(folder, extension) : (Names){0};
    for (int i = 0; i < file_names.count; i++) {
        char *path = text_format("%s/%s%s", folder, file_names.items[i], extension);
        Names command = {0};
        char *level = !path_is_file(path) ? NULL
                      : of_pictures       ? picture_level(path, &command)
                                          : replay_level(path, &command);
        char *swept_value = strrchr(file_names.items[i], '@');
        if (of_pictures && naming->options->swept && swept_value) {
            *swept_value = '\0';
        }
        if (command.count > 0) {
            note_game(naming, file_names.items[i], &command);
        } else {
            note_file(naming, file_names.items[i], level);
        }
        names_free(&command);
        free(level);
        free(path);
    }
    names_free(&file_names);
}

static bool is_free(const Naming *naming, const char *file_name)
{
    return !table_get(naming->given, file_name) && !has_owner(naming, file_name);
}

static char *numbered(const char *name, json_int_t number)
{
    return number > 1 ? text_format("%s-%d", name, (int)number) : heap_string(name);
}

// The first of `name`, "name-2" and so on that is free. Takes over `name`.
static char *free_stem(const Naming *naming, char *name)
{
    char *file_name = NULL;
    for (int number = 1; !file_name || !is_free(naming, file_name); number++) {
        free(file_name);
        file_name = numbered(name, number);
    }
    free(name);
    return file_name;
}

// The name that the level's files have already; or NULL.
static char *kept_stem(const Naming *naming, LevelId level)
{
    char *real = level_id_real_name(level, &naming->options->invocation->folders);
    const char *file_name = json_string_value(json_object_get(naming->own, real));
    free(real);
    return file_name && !table_get(naming->given, file_name) ? heap_string(file_name) : NULL;
}

// Version 1.0 numbered namesakes by their `turn` on the command line, and its pictures do not name
// their levels. So a file that nobody owns goes to the level whose turn it has.
static char *new_stem(const Naming *naming, const char *level, const char *name, json_int_t turn)
{
    char *file_name = numbered(name, turn);
    bool is_alone = json_integer_value(table_get(naming->namesakes, name)) == 1;
    if (is_free(naming, file_name) && (is_alone || table_get(naming->saved, file_name))) {
        return file_name;
    }
    free(file_name);
    return free_stem(naming, long_stem(naming, level));
}

static Names name_levels(const Naming *naming, const Names *levels)
{
    Names names = {0};
    json_int_t *turns = heap_alloc((size_t)levels->count, sizeof *turns);
    for (int i = 0; i < levels->count; i++) {
        names_take(&names, short_stem(levels->items[i]));
        turns[i] = json_integer_value(table_get(naming->namesakes, names.items[i])) + 1;
        table_set(naming->namesakes, names.items[i], json_integer(turns[i]));
    }
    Names file_names = {0};
    for (int i = 0; i < levels->count; i++) {
        char *file_name = kept_stem(naming, (LevelId){.name = levels->items[i]});
        file_name =
            file_name ? file_name : new_stem(naming, levels->items[i], names.items[i], turns[i]);
        table_set(naming->given, file_name, json_true());
        names_take(&file_names, file_name);
    }
    free(turns);
    names_free(&names);
    return file_names;
}

Names saved_names_choose(const CheckOptions *options)
{
    Naming naming = {.options = options,
                     .saved = json_object(),
                     .own = json_object(),
                     .namesakes = json_object(),
                     .given = json_object()};
    note_folder(&naming, options->replays, false);
    note_folder(&naming, options->pictures, true);

    Names file_names = {0};
    const Names *game = &options->games.known_as;
    if (game->count > 0) {
        char *kept = kept_stem(&naming, (LevelId){RECORD_OF_GAME, .command = game});
        names_take(&file_names, kept ? kept : free_stem(&naming, game_command_stem(game)));
    } else {
        file_names = name_levels(&naming, &options->levels);
    }
    json_decref(naming.saved);
    json_decref(naming.own);
    json_decref(naming.namesakes);
    json_decref(naming.given);
    return file_names;
}
