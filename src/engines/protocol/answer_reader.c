#include "answer_reader.h"

#include "black_box/key_parts.h"
#include "escape.h"
#include "heap.h"
#include "mix.h"

#include <jansson.h>
#include <string.h>

// Fields

static json_t *optional(const json_t *object, const char *name)
{
    json_t *value = json_object_get(object, name);
    return json_is_null(value) ? NULL : value;
}

// Lua and PHP have one empty table, and print it as either [] or {}.
static json_t *optional_table(const json_t *object, const char *name)
{
    json_t *value = optional(object, name);
    bool is_table = json_is_array(value) || json_is_object(value);
    return is_table && json_array_size(value) + json_object_size(value) == 0 ? NULL : value;
}

static bool must_be(const char *name, const char *kind, Fault *fault)
{
    return fault_set(fault, "\"%s\" must be %s", text_excerpt(name).text, kind);
}

static bool read_number(const json_t *object, const char *name, double *number, Fault *fault)
{
    const json_t *value = json_object_get(object, name);
    *number = json_number_value(value) + 0.0; // adding zero turns -0 into 0
    return json_is_number(value) ||
           (value ? must_be(name, "a number", fault) : fault_set(fault, "it has no \"%s\"", name));
}

static bool read_flag(const json_t *object, const char *name, bool *flag, Fault *fault)
{
    const json_t *value = optional(object, name);
    *flag = json_is_true(value);
    return !value || json_is_boolean(value) || must_be(name, "true or false", fault);
}

static bool read_count(const json_t *object, const char *name, int *count, Fault *fault)
{
    const json_t *value = optional(object, name);
    double number = json_number_value(value);
    bool fits = json_is_number(value) && number >= 0 && number <= INT32_MAX;
    *count = fits ? (int)number : 0;
    return !value || fits || must_be(name, "a number from 0 to 2147483647", fault);
}

static bool read_pair(const json_t *list, size_t index, Vec *pair)
{
    const json_t *x = json_array_get(list, index);
    const json_t *y = json_array_get(list, index + 1);
    *pair = vec(json_number_value(x), json_number_value(y));
    return json_is_number(x) && json_is_number(y);
}

static bool read_point(const json_t *list, Vec *point)
{
    return json_array_size(list) == 2 && read_pair(list, 0, point);
}

static int word_index(const json_t *value, const char *const *words, int count)
{
    return json_is_string(value) ? text_index(json_string_value(value), words, count) : -1;
}

static bool read_texts(const json_t *root, const char *name, int most, Names *texts, Fault *fault)
{
    const json_t *list = optional_table(root, name);
    size_t count = json_array_size(list);
    if (!game_count_within_limits(word_format("items in \"%s\"", name).text, count, most, fault)) {
        return false;
    }
    for (size_t i = 0; i < count && json_is_string(json_array_get(list, i)); i++) {
        names_add(texts, json_string_value(json_array_get(list, i)));
    }
    return !list || (count > 0 && (size_t)texts->count == count) ||
           must_be(name, "a list of strings", fault);
}

// The first line

static bool read_version(const json_t *root, Fault *fault)
{
    double version = 0;
    return read_number(root, "version", &version, fault) &&
           (version == 1 ||
            fault_set(fault, "its \"version\" is %g, and this Hangtime speaks only 1", version));
}

static bool read_goal(const json_t *root, GameInfo *info, Fault *fault)
{
    const json_t *goal = optional(root, "goal");
    const char *word = json_string_value(goal);
    info->goal = text_same(word, "all:coin") ? GOAL_ALL_COINS
                 : text_same(word, "none")   ? GOAL_NONE
                                             : GOAL_WON;
    info->has_goal_point = read_point(goal, &info->goal_point);
    return !goal || info->has_goal_point || info->goal != GOAL_WON ||
           must_be("goal", "[x, y], \"all:coin\" or \"none\"", fault);
}

static bool read_key(const json_t *value, GameKey *key, Fault *fault)
{
    if (!json_is_object(value)) {
        key->value = json_number_value(value);
        return json_is_number(value) ||
               fault_set(fault, "the key '%s' must be a number", text_excerpt(key->name).text);
    }
    const json_t *file = optional(value, "file");
    if (file && (!json_is_string(file) || json_string_length(file) > MOST_NAME_BYTES)) {
        return must_be("file", "the name of a file", fault);
    }
    key->file = json_string_length(file) > 0 ? escape_to_line(json_string_value(file)) : NULL;
    return read_number(value, "value", &key->value, fault) &&
           read_flag(value, "whole", &key->whole, fault) &&
           read_count(value, "line", &key->line, fault);
}

static bool read_keys(const json_t *root, GameInfo *info, Fault *fault)
{
    json_t *keys = optional_table(root, "keys");
    if (!game_count_within_limits("keys", json_object_size(keys), MOST_GAME_KEYS, fault)) {
        return false;
    }
    const char *name;
    const json_t *value;
    json_object_foreach (keys, name, value) {
        GameKey *key = APPEND(info->keys, info->key_count);
        key->name = heap_string(name);
        if (!read_key(value, key, fault)) {
            return false;
        }
    }
    return !keys || json_is_object(keys) || must_be("keys", "{\"NAME\": number, ...}", fault);
}

static bool read_coins(const json_t *root, GameInfo *info, Fault *fault)
{
    json_t *coins = optional_table(root, "coins");
    if (!game_count_within_limits("coins", json_object_size(coins), MOST_GAME_COINS, fault)) {
        return false;
    }
    const char *name;
    const json_t *value;
    json_object_foreach (coins, name, value) {
        GameCoin *coin = APPEND(info->coins, info->coin_count);
        coin->name = heap_string(name);
        if (!read_point(value, &coin->at)) {
            return fault_set(fault, "the coin '%s' must be [x, y]", text_excerpt(name).text);
        }
    }
    return !coins || json_is_object(coins) || must_be("coins", "{\"NAME\": [x, y], ...}", fault);
}

static bool read_shape(const json_t *value, GameShape *shape, Fault *fault)
{
    int kind = word_index(json_object_get(value, "kind"), GAME_SHAPE_KIND_NAMES, SHAPE_KINDS);
    if (kind < 0) {
        return fault_set(fault, "a shape's \"kind\" must be solid, one_way, moving or hazard");
    }
    const json_t *points = json_object_get(value, "points");
    size_t numbers = json_array_size(points);
    *shape = (GameShape){(GameShapeKind)kind, heap_alloc(numbers / 2 + 1, sizeof(Vec))};
    while (read_pair(points, 2 * (size_t)shape->count, &shape->points[shape->count])) {
        shape->count++;
    }
    return (shape->count >= 2 && 2 * (size_t)shape->count == numbers) ||
           fault_set(fault, "a shape's \"points\" must be [x, y, x, y, ...], for two or more");
}

static bool read_shapes(const json_t *root, GameInfo *info, Fault *fault)
{
    const json_t *shapes = optional_table(root, "shapes");
    for (size_t i = 0; i < json_array_size(shapes); i++) {
        if (!read_shape(json_array_get(shapes, i), APPEND(info->shapes, info->shape_count),
                        fault)) {
            return false;
        }
    }
    return !shapes || json_is_array(shapes) || must_be("shapes", "a list", fault);
}

// They are shown to the user as they are.
static bool read_assumed(const json_t *root, Names *assumed, Fault *fault)
{
    Names raw = {0};
    bool good = read_texts(root, "assumed", MOST_ASSUMED, &raw, fault);
    for (int i = 0; i < raw.count && good; i++) {
        char *cut = text_format("%.*s", MOST_NAME_BYTES, raw.items[i]);
        names_take(assumed, escape_to_line(cut));
        free(cut);
    }
    names_free(&raw);
    return good;
}

static bool read_info(const json_t *root, GameInfo *info, Fault *fault)
{
    const json_t *size = optional(root, "size");
    int state_size = 0;
    bool good = read_version(root, fault) &&
                read_texts(root, "buttons", MOST_GAME_BUTTONS, &info->buttons, fault) &&
                read_number(root, "tick_rate", &info->tick_rate, fault) &&
                read_number(root, "tile_size", &info->tile_size, fault) &&
                read_flag(root, "can_save", &info->can_save, fault) &&
                read_count(root, "state_size", &state_size, fault) &&
                (!size || read_point(size, &info->player_size) ||
                 must_be("size", "[width, height]", fault)) &&
                read_goal(root, info, fault) && read_keys(root, info, fault) &&
                read_coins(root, info, fault) && read_shapes(root, info, fault) &&
                read_assumed(root, &info->assumed, fault);
    info->state_size = (size_t)state_size;
    return good && game_info_within_limits(info, fault);
}

// Reports

HashSet coin_index_new(const GameInfo *info)
{
    HashSet coins = {.is_numbered = true};
    for (int i = 0; i < info->coin_count; i++) {
        hash_set_number(&coins, game_name_hash(info->coins[i].name), &(Budget){.limit = SIZE_MAX});
    }
    return coins;
}

void coin_index_free(HashSet *coins)
{
    hash_set_free(coins, &(Budget){0});
}

static bool read_state_key(const json_t *root, TickReport *report, Fault *fault)
{
    uint64_t *hash = &report->key;
    const json_t *key = optional(root, "key");
    double real = json_real_value(key);
    if (json_is_string(key)) {
        key_parts_set(report, json_string_value(key));
        return true;
    }
    if (json_is_real(key)) {
        memcpy(hash, &real, sizeof real);
    } else {
        *hash = (uint64_t)json_integer_value(key) + json_is_true(key);
    }
    *hash = key ? hash_mix(0, *hash) : 0;
    return (!json_is_array(key) && !json_is_object(key)) ||
           must_be("key", "a string or a number", fault);
}

static bool read_got(const json_t *root, const HashSet *coins, TickReport *report, Fault *fault)
{
    const json_t *got = optional_table(root, "got");
    bool good = !got || json_is_array(got);
    for (size_t i = 0; i < json_array_size(got) && good; i++) {
        const json_t *item = json_array_get(got, i);
        good = json_is_string(item) || json_is_integer(item); // as JSON makes a name of a number
        uint64_t hash = json_is_string(item)
                            ? game_name_hash(json_string_value(item))
                            : game_name_hash(word_format("%lld", json_integer_value(item)).text);
        int64_t coin = hash_set_find(coins, hash);
        if (coin >= 0) {
            bits_add(report->got.words, (int)coin);
        } else {
            report->key += hash; // a sum, since a set may come in any order
        }
    }
    return good || must_be("got", "a list of the names of coins", fault);
}

static bool read_report(const json_t *root, const HashSet *coins, TickReport *report, Fault *fault)
{
    int state = word_index(json_object_get(root, "state"), GAME_STATE_NAMES, STATE_WON + 1);
    *report = (TickReport){.state = state < 0 ? STATE_AIR : (GameState)state};
    return read_number(root, "x", &report->feet.x, fault) &&
           read_number(root, "y", &report->feet.y, fault) &&
           game_point_within_limits("the player", report->feet, fault) &&
           (state >= 0 || must_be("state", "\"ground\", \"air\", \"dead\" or \"won\"", fault)) &&
           read_state_key(root, report, fault) && read_got(root, coins, report, fault);
}

// Any answer

static AnswerOutcome parse(BufferedLine json, int most_mib, json_t **root, Fault *fault)
{
    *root = NULL;
    if (json.length > (size_t)most_mib << 20) {
        fault_set(fault, "it is longer than %d MiB", most_mib);
        return ANSWER_NONSENSE;
    }
    json_error_t error;
    size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY;
    *root = json_loadb(json.text, json.length, flags, &error);
    if (!*root && json_error_code(&error) == json_error_numeric_overflow) { // a key of 64 bits
        *root = json_loadb(json.text, json.length, flags | JSON_DECODE_INT_AS_REAL, &error);
    }
    if (!json_is_object(*root)) {
        fault_set(fault, "it is not a JSON object%s%s", *root ? "" : ": ", *root ? "" : error.text);
        return ANSWER_NONSENSE;
    }
    const char *sentence = json_string_value(json_object_get(*root, "error"));
    if (sentence && *sentence) {
        fault_set(fault, "%s", sentence);
        return ANSWER_GAVE_UP;
    }
    return ANSWER_READ;
}

AnswerOutcome answer_read_first(BufferedLine json, GameInfo *info, Fault *fault)
{
    *info = (GameInfo){0};
    json_t *root;
    AnswerOutcome outcome = parse(json, MOST_LINE_MIB, &root, fault);
    if (outcome == ANSWER_READ && !read_info(root, info, fault)) {
        outcome = ANSWER_NONSENSE;
    }
    json_decref(root);
    return outcome;
}

AnswerOutcome answer_read_report(BufferedLine json, const HashSet *coins, TickReport *report,
                                 Fault *fault)
{
    json_t *root;
    AnswerOutcome outcome = parse(json, MOST_REPORT_MIB, &root, fault);
    if (outcome == ANSWER_READ && !read_report(root, coins, report, fault)) {
        outcome = ANSWER_NONSENSE;
    }
    json_decref(root);
    return outcome;
}

bool answer_gives_up(BufferedLine json, Fault *fault)
{
    json_t *root;
    AnswerOutcome outcome = parse(json, MOST_REPORT_MIB, &root, fault);
    json_decref(root);
    return outcome == ANSWER_GAVE_UP;
}
