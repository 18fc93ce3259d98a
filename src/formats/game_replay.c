#include "game_replay.h"

#include "escape.h"
#include "file_in.h"
#include "file_out.h"
#include "game_command.h"
#include "heap.h"
#include "path.h"
#include "script_file.h"

#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, MOST_BUTTONS = 16, MOST_KEYS = 1024, MOST_COINS = 4096 };
enum { MOST_ROUTES = MOST_COINS + 1, MOST_ROUTE_TICKS = 500000 };

static const double FURTHEST_PX = 1e9;
static const char *const STATES[] = {"ground", "air", "dead", "won"};

typedef struct {
    GameReplay *replay;
    Lines lines;
    Problems *problems;
    Names buttons; // as the file spells them
    bool has_ended;
} GameReplayReader;

static bool damaged(GameReplayReader *reader, const char *cause)
{
    return problems_add(reader->problems, reader->lines.where, "the replay is damaged: %s", cause);
}

static bool read_path(GameReplayReader *reader, const char *rest, char **path)
{
    char *decoded = percent_decode(rest);
    free(*path);
    *path = path_beside(reader->lines.where.file, decoded);
    free(decoded);
    return *rest || damaged(reader, "the path is missing");
}

static bool read_buttons(GameReplayReader *reader, char *rest)
{
    for (const char *word; (word = text_next_word(&rest));) {
        if (reader->buttons.count == MOST_BUTTONS) {
            return damaged(reader, "it has more than 16 buttons");
        }
        names_add(&reader->buttons, word);
        names_take(&reader->replay->buttons, percent_decode(word));
    }
    return true;
}

static bool next_number(char **rest, double furthest, double *number)
{
    const char *word = text_next_word(rest);
    return word && text_to_number(word, number) && fabs(*number) <= furthest;
}

static bool read_key(GameReplayReader *reader, char *rest, bool is_set)
{
    GameReplay *replay = reader->replay;
    const char *name = text_next_word(&rest);
    double value = 0;
    if (!name || !next_number(&rest, DBL_MAX, &value) || text_next_word(&rest)) {
        return damaged(reader, "expected a name and a number, as in 'key gravity 980.5'");
    }
    *APPEND(replay->keys, replay->key_count) = (ReplayKey){percent_decode(name), value, is_set};
    return replay->key_count <= MOST_KEYS || damaged(reader, "it has too many keys");
}

static bool read_point(GameReplayReader *reader, ReplayRoute *route, char *rest)
{
    const char *word = text_next_word(&rest);
    int64_t tick = 0;
    Vec feet = {0};
    bool is_read = word && text_to_count(word, MOST_ROUTE_TICKS, &tick) &&
                   next_number(&rest, FURTHEST_PX, &feet.x) &&
                   next_number(&rest, FURTHEST_PX, &feet.y);
    int state = text_index(text_next_word(&rest), STATES, COUNT_OF(STATES));
    if (!is_read || state < 0 || text_next_word(&rest)) {
        return damaged(reader, "expected a tick, x, y and a state, as in 'at 12 24.5 96 ground'");
    }
    if (tick > script_ticks(&route->inputs) ||
        (route->point_count > 0 && tick < route->points[route->point_count - 1].tick)) {
        return damaged(reader, "this tick is out of order, or after the inputs above it end");
    }
    *APPEND(route->points, route->point_count) = (ReplayPoint){(int32_t)tick, feet, state};
    return true;
}

static bool read_span(GameReplayReader *reader, ReplayRoute *route, char *line)
{
    ButtonNames names = {(const char *const *)reader->buttons.items, reader->buttons.count};
    return script_parse_line_of(&route->inputs, names, line, reader->lines.where,
                                reader->problems) &&
           (script_ticks(&route->inputs) <= MOST_ROUTE_TICKS ||
            problems_add(reader->problems, reader->lines.where,
                         "the route is too long: the limit is %d ticks", MOST_ROUTE_TICKS));
}

static bool read_line(GameReplayReader *reader, char *line)
{
    GameReplay *replay = reader->replay;
    ReplayRoute *route = replay->route_count > 0 ? &replay->routes[replay->route_count - 1] : NULL;
    if (route && *line >= '0' && *line <= '9') {
        return read_span(reader, route, line);
    }
    const char *word = text_next_word(&line);
    char *rest = text_trim(line);
    if (route && text_same(word, "at")) {
        return read_point(reader, route, rest);
    }
    if (text_same(word, "scene") || text_same(word, "legend")) {
        return read_path(reader, rest, text_same(word, "scene") ? &replay->scene : &replay->legend);
    }
    if (text_same(word, "game") && replay->command.count == 0) {
        replay->command = game_command_from_line(rest, reader->lines.where.file);
        return true;
    }
    if (text_same(word, "buttons")) {
        return read_buttons(reader, rest);
    }
    if (text_same(word, "key") || text_same(word, "set")) {
        return read_key(reader, rest, text_same(word, "set"));
    }
    if (text_same(word, "coin") && *rest) {
        names_take(&replay->coins, percent_decode(rest));
        return replay->coins.count <= MOST_COINS || damaged(reader, "it has too many coins");
    }
    if (text_same(word, "route") && !*rest) {
        *APPEND(replay->routes, replay->route_count) = (ReplayRoute){0};
        return replay->route_count <= MOST_ROUTES || damaged(reader, "it has too many routes");
    }
    reader->has_ended = text_same(word, "end") && !*rest;
    return reader->has_ended ||
           problems_add(reader->problems, reader->lines.where,
                        "the replay is damaged: this '%s' line makes no sense here",
                        text_excerpt(word).text);
}

// The next line that is not blank or a comment; or NULL.
static char *next_line(Lines *lines)
{
    for (char *line; (line = lines_next(lines));) {
        line[strcspn(line, "#")] = '\0';
        text_plain_spaces(line);
        if (*text_trim(line)) {
            return text_trim(line);
        }
    }
    return NULL;
}

// What follows the format's name on the first line; or NULL if it is of another.
static char *after_magic(Lines *lines)
{
    char *line = next_line(lines);
    return line && text_same(text_next_word(&line), GAME_REPLAY_MAGIC) ? text_trim(line) : NULL;
}

static bool read_version(GameReplayReader *reader)
{
    const char *given = after_magic(&reader->lines);
    int64_t version = 0;
    if (!given || !text_to_count(given, INT32_MAX, &version) || version < 1) {
        return problems_add(reader->problems, reader->lines.where,
                            "not a route through another game, which starts with '%s %d'",
                            GAME_REPLAY_MAGIC, VERSION);
    }
    return version <= VERSION ||
           problems_add(reader->problems, reader->lines.where,
                        "a later release of Hangtime wrote this replay, in version %d of the "
                        "format; this one reads version %d",
                        (int)version, VERSION);
}

static bool check_whole(GameReplayReader *reader)
{
    const GameReplay *replay = reader->replay;
    if (!reader->has_ended) {
        return problems_add(reader->problems, reader->lines.where,
                            "the replay is cut off: its last line should be 'end'");
    }
    if (next_line(&reader->lines)) {
        return damaged(reader, "there is more after the line 'end'");
    }
    if (!replay->scene == (replay->command.count == 0)) {
        return damaged(reader, "it needs either a 'scene' line or a 'game' line");
    }
    for (int i = 0; i < replay->route_count; i++) {
        if (replay->routes[i].point_count == 0) {
            return damaged(reader, "a route has no 'at' line");
        }
    }
    return replay->route_count > 0 || damaged(reader, "it has no route");
}

bool game_replay_load(GameReplay *replay, const char *path, Problems *problems)
{
    *replay = (GameReplay){0};
    char *text = file_read_text(path, SCRIPT_MOST_MIB, problems);
    if (!text) {
        return false;
    }
    GameReplayReader reader = {replay, lines_of(text, path), problems};
    bool loaded = read_version(&reader);
    for (char *line; loaded && !reader.has_ended && (line = next_line(&reader.lines));) {
        loaded = read_line(&reader, line);
    }
    loaded = loaded && check_whole(&reader);
    names_free(&reader.buttons);
    free(text);
    return loaded;
}

bool game_replay_is_at(const char *path)
{
    Problems ignored = {0}; // whoever loads it reports them
    char *text = path_is_file(path) ? file_read_text(path, SCRIPT_MOST_MIB, &ignored) : NULL;
    Lines lines = text ? lines_of(text, path) : (Lines){0};
    bool is = text && after_magic(&lines);
    problems_free(&ignored);
    free(text);
    return is;
}

static void print_named(FILE *out, const char *word, const char *name, const char *value)
{
    char *encoded = percent_encode_word(name);
    fprintf(out, "%s %s%s%s\n", word, encoded, *value ? " " : "", value);
    free(encoded);
}

static void print_way(FILE *out, const char *word, const char *path, const char *target)
{
    if (target) {
        char *way = path_from(path, target);
        print_named(out, word, way, "");
        free(way);
    }
}

static void print_routes(FILE *out, const GameReplay *replay)
{
    Names buttons = {0};
    fputs("buttons", out);
    for (int i = 0; i < replay->buttons.count; i++) {
        names_take(&buttons, percent_encode_word(replay->buttons.items[i]));
        fprintf(out, " %s", buttons.items[i]);
    }
    fputc('\n', out);
    for (int r = 0; r < replay->route_count; r++) {
        const ReplayRoute *route = &replay->routes[r];
        fputs("\nroute\n", out);
        script_print_of(out, &route->inputs,
                        (ButtonNames){(const char *const *)buttons.items, buttons.count});
        for (int i = 0; i < route->point_count; i++) {
            const ReplayPoint *point = &route->points[i];
            fprintf(out, "at %d %s %s %s\n", (int)point->tick, text_from_number(point->feet.x).text,
                    text_from_number(point->feet.y).text, STATES[point->state]);
        }
    }
    names_free(&buttons);
}

bool game_replay_save(const GameReplay *replay, const char *path, Problems *problems)
{
    FileOut out;
    if (!file_out_open(&out, path, problems)) {
        return false;
    }
    fprintf(out.stream, GAME_REPLAY_MAGIC " %d\n", VERSION);
    print_way(out.stream, "scene", path, replay->scene);
    print_way(out.stream, "legend", path, replay->legend);
    if (replay->command.count > 0) {
        char *line = game_command_to_line(&replay->command, path);
        fprintf(out.stream, "game %s\n", line);
        free(line);
    }
    for (int i = 0; i < replay->key_count; i++) {
        const ReplayKey *key = &replay->keys[i];
        print_named(out.stream, key->is_set ? "set" : "key", key->name,
                    text_from_number(key->value).text);
    }
    for (int i = 0; i < replay->coins.count; i++) {
        print_named(out.stream, "coin", replay->coins.items[i], "");
    }
    print_routes(out.stream, replay);
    fputs("\nend\n", out.stream);
    return file_out_commit(&out, problems);
}

static bool same_names(const Names *names, const Names *others)
{
    bool same = names->count == others->count;
    for (int i = 0; same && i < names->count; i++) {
        same = strcmp(names->items[i], others->items[i]) == 0;
    }
    return same;
}

static bool same_route(const ReplayRoute *route, const ReplayRoute *other)
{
    bool same =
        route->inputs.count == other->inputs.count && route->point_count == other->point_count;
    for (int i = 0; same && i < route->inputs.count; i++) {
        same = route->inputs.spans[i].end == other->inputs.spans[i].end &&
               route->inputs.spans[i].input == other->inputs.spans[i].input;
    }
    for (int i = 0; same && i < route->point_count; i++) {
        const ReplayPoint *a = &route->points[i];
        const ReplayPoint *b = &other->points[i];
        same = a->tick == b->tick && a->feet.x == b->feet.x && a->feet.y == b->feet.y &&
               a->state == b->state;
    }
    return same;
}

static bool same_command(const Names *command, const Names *other)
{
    char *real = game_command_real_name(command);
    char *other_real = game_command_real_name(other);
    bool same = strcmp(real, other_real) == 0;
    free(real);
    free(other_real);
    return same;
}

bool game_replay_same(const GameReplay *replay, const GameReplay *other)
{
    bool same = path_same_if_any(replay->scene, other->scene) &&
                path_same_if_any(replay->legend, other->legend) &&
                same_command(&replay->command, &other->command) &&
                same_names(&replay->buttons, &other->buttons) &&
                same_names(&replay->coins, &other->coins) &&
                replay->key_count == other->key_count && replay->route_count == other->route_count;
    for (int i = 0; same && i < replay->key_count; i++) {
        const ReplayKey *a = &replay->keys[i];
        const ReplayKey *b = &other->keys[i];
        same = strcmp(a->name, b->name) == 0 && a->value == b->value && a->is_set == b->is_set;
    }
    for (int i = 0; same && i < replay->route_count; i++) {
        same = same_route(&replay->routes[i], &other->routes[i]);
    }
    return same;
}

void game_replay_free(GameReplay *replay)
{
    for (int i = 0; i < replay->key_count; i++) {
        free(replay->keys[i].name);
    }
    for (int i = 0; i < replay->route_count; i++) {
        script_free(&replay->routes[i].inputs);
        free(replay->routes[i].points);
    }
    free(replay->scene);
    free(replay->legend);
    free(replay->keys);
    free(replay->routes);
    names_free(&replay->command);
    names_free(&replay->buttons);
    names_free(&replay->coins);
    *replay = (GameReplay){0};
}
