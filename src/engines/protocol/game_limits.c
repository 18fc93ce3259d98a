#include "game_limits.h"

#include "hash_set.h"
#include "mix.h"
#include "system.h"

#include <string.h>

bool fault_set(Fault *fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
    return false;
}

uint64_t game_name_hash(const char *name)
{
    uint64_t hash = 0;
    for (; *name; name++) {
        hash = hash_mix(hash, (unsigned char)*name);
    }
    return hash_mix(hash, 0);
}

bool game_count_within_limits(const char *what, size_t count, int most, Fault *fault)
{
    return count <= (size_t)most ||
           fault_set(fault, "it has %zu %s, and the limit is %d", count, what, most);
}

bool game_point_within_limits(const char *what, Vec point, Fault *fault)
{
    return (fabs(point.x) <= FARTHEST_GAME_PX && fabs(point.y) <= FARTHEST_GAME_PX) ||
           fault_set(fault, "%s is at %g, %g, but must be within %.0f px of 0, 0", what, point.x,
                     point.y, FARTHEST_GAME_PX);
}

static bool in_range(const char *what, double value, double least, double most, Fault *fault)
{
    return (value >= least && value <= most) ||
           fault_set(fault, "%s is %.10g, but must be from %.10g to %.10g", what, value, least,
                     most);
}

// Names are written in routes and baselines, and on terminals.
static bool is_new_name(HashSet *seen, const char *kind, const char *name, Fault *fault)
{
    size_t length = strlen(name);
    if (length == 0 || length > MOST_NAME_BYTES) {
        return fault_set(fault, "the name of a %s must have from 1 to %d bytes", kind,
                         MOST_NAME_BYTES);
    }
    bool is_text = system_utf8_length(name) == length;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        is_text &= *at >= ' ' && *at != 0x7F && !(at[0] == 0xC2 && at[1] < 0xA0);
    }
    if (!is_text) {
        return fault_set(fault, "the name of the %s '%s' must be UTF-8 with no control characters",
                         kind, text_excerpt(name).text);
    }
    uint64_t hash = hash_mix(game_name_hash(name), (unsigned char)kind[0]);
    return hash_set_add(seen, hash, &(Budget){.limit = SIZE_MAX}) ||
           fault_set(fault, "two %ss are named '%s'", kind, text_excerpt(name).text);
}

static bool names_within_limits(const GameInfo *info, Fault *fault)
{
    HashSet seen = {0};
    bool good = true;
    for (int i = 0; i < info->buttons.count && good; i++) {
        good = is_new_name(&seen, "button", info->buttons.items[i], fault);
    }
    for (int i = 0; i < info->key_count && good; i++) {
        good = is_new_name(&seen, "key", info->keys[i].name, fault);
    }
    for (int i = 0; i < info->coin_count && good; i++) {
        good = is_new_name(&seen, "coin", info->coins[i].name, fault);
    }
    hash_set_free(&seen, &(Budget){0});
    return good;
}

static bool keys_within_limits(const GameInfo *info, Fault *fault)
{
    for (const GameKey *key = info->keys; key && key < info->keys + info->key_count; key++) {
        if (!(fabs(key->value) <= 1e15)) {
            return fault_set(fault, "the key '%s' is %g, but must be from -1e15 to 1e15",
                             text_excerpt(key->name).text, key->value);
        }
        if (key->whole && key->value != floor(key->value)) {
            return fault_set(fault, "the key '%s' is said to be whole, but is %g",
                             text_excerpt(key->name).text, key->value);
        }
    }
    return true;
}

static bool points_within_limits(const GameInfo *info, Fault *fault)
{
    bool good = game_point_within_limits("the goal", info->goal_point, fault);
    for (int i = 0; i < info->coin_count && good; i++) {
        good = game_point_within_limits("a coin", info->coins[i].at, fault);
    }
    size_t points = 0;
    for (int i = 0; i < info->shape_count && good; i++) {
        const GameShape *shape = &info->shapes[i];
        points += (size_t)shape->count;
        for (int j = 0; j < shape->count && good; j++) {
            good = game_point_within_limits("a point of a shape", shape->points[j], fault);
        }
    }
    return good && game_count_within_limits("points in shapes", points, MOST_SHAPE_POINTS, fault);
}

bool game_info_within_limits(const GameInfo *info, Fault *fault)
{
    if (info->buttons.count == 0) {
        return fault_set(fault, "it has no buttons");
    }
    if (info->goal == GOAL_ALL_COINS && info->coin_count == 0) {
        return fault_set(fault, "its goal is to take every coin, but it has no coins");
    }
    return in_range("tick_rate", info->tick_rate, 1, 10000, fault) &&
           in_range("tile_size", info->tile_size, 0.001, 1e6, fault) &&
           in_range("the player's width", info->player_size.x, 0, 1e6, fault) &&
           in_range("the player's height", info->player_size.y, 0, 1e6, fault) &&
           in_range("state_size", (double)info->state_size, 0, MOST_STATE_MIB << 20, fault) &&
           names_within_limits(info, fault) && keys_within_limits(info, fault) &&
           points_within_limits(info, fault);
}
