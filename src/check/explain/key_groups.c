#include "key_groups.h"

#include "array.h"
#include "scan/scan_grid.h"

#include <string.h>

// The first is no round: any change below it is left to the usual keys, which do more for less.
static const double FACTORS[] = {1.1, 1.25, 1.75, 3};

// More of a key usually helps, so a new key needs no line here.
static const char LESS_HELPS[] =
    " jump.run_gravity jump.release_speed jump.apex_gravity "
    "jump.windup_time run.air_braking wall.jump_lock_time player.bounce ";

// Less of these helps too, but a slow fall makes any search longer. So they are a group apart.
static const char SLOW_THE_FALL[] = " fall.gravity_multiplier fall.max_speed fall.constant_speed "
                                    "wall.slide_speed ";

// Now and then these must go the other way, as to stay under spikes or to climb a single wall.
static const char EITHER_HELPS[] = " jump.hold_time fall.gravity_multiplier fall.max_speed "
                                   "wall.jump_push ";

// To change these is to make another game. The player's size is left to the geometry.
static const char LEFT_ALONE[] = " world.tick_rate player.size player.width player.height "
                                 "player.start_vx player.start_vy ";

static bool is_listed(const char *list, const TuningKey *key)
{
    const char *found = strstr(list, key->name);
    return found && found[-1] == ' ' && found[strlen(key->name)] == ' ';
}

// Only the last round switches on what is off, or limits what has no limit.
static double turned_value(const TuningKey *key, double today, int sign, int round)
{
    double value = sign > 0 ? today * FACTORS[round] : today / FACTORS[round];
    if (round + 1 == COUNT_OF(FACTORS) && (sign > 0 || isinf(today))) {
        double useful = key->slider_max / 3;
        value = sign > 0 ? max_of(value, useful) : useful;
    }
    return isinf(value) ? today : scan_grid_rounded(key, value);
}

double key_groups_next_change(const KeyGroups *groups)
{
    return groups->rounds + 1 < COUNT_OF(FACTORS) ? FACTORS[groups->rounds] - 1 : INFINITY;
}

typedef enum { GROUP_CONTRARY, GROUP_SLOW_FALL, GROUP_OF_THE_REST } GroupKind;

// 0 if the key is not in that group.
static int sign_in(GroupKind kind, const TuningKey *key)
{
    if (key->choices || key->form || is_listed(LEFT_ALONE, key)) {
        return 0;
    }
    bool slows_fall = is_listed(SLOW_THE_FALL, key);
    int helpful = slows_fall || is_listed(LESS_HELPS, key) ? -1 : 1;
    if (kind == GROUP_CONTRARY) {
        return is_listed(EITHER_HELPS, key) ? -helpful : 0;
    }
    return slows_fall == (kind == GROUP_SLOW_FALL) ? helpful : 0;
}

static KeyGroup add_group(KeyGroups *groups, int first, GroupKind kind, const Tuning *today,
                          uint64_t skipped)
{
    KeyGroup group = {first};
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        const TuningKey *key = &TUNING_KEYS[i];
        int sign = skipped >> i & 1 ? 0 : sign_in(kind, key);
        double value = turned_value(key, tuning_get(today, key), sign, groups->rounds);
        if (sign != 0 && value != tuning_get(today, key)) {
            groups->keys[first + group.count++] = (TurnedKey){key, value};
        }
    }
    if (group.count > 0) {
        groups->waiting[groups->waiting_count++] = group;
    }
    return group;
}

void key_groups_begin_round(KeyGroups *groups, const Tuning *today, uint64_t skipped)
{
    groups->rounds++;
    int first = 0;
    for (GroupKind kind = 0; kind <= GROUP_OF_THE_REST; kind++) {
        first += add_group(groups, first, kind, today, skipped).count;
    }
}

Tuning key_groups_tuning(const KeyGroups *groups, const Tuning *today)
{
    KeyGroup group = groups->waiting[groups->waiting_count - 1];
    Tuning tuning = *today;
    // A jump that is stated by its height would otherwise undo what the assists add.
    tuning.form = group.count > 1 ? FORM_SPEED : tuning.form;
    for (int i = group.first; i < group.first + group.count; i++) {
        tuning_set(&tuning, groups->keys[i].key, groups->keys[i].value);
    }
    return tuning;
}

const TurnedKey *key_groups_single(const KeyGroups *groups)
{
    KeyGroup group = groups->waiting[groups->waiting_count - 1];
    return group.count == 1 ? &groups->keys[group.first] : NULL;
}

void key_groups_note(KeyGroups *groups, bool works)
{
    KeyGroup group = groups->waiting[--groups->waiting_count];
    if (works && group.count > 1) {
        int half = group.count / 2;
        groups->waiting[groups->waiting_count++] =
            (KeyGroup){group.first + half, group.count - half};
        groups->waiting[groups->waiting_count++] = (KeyGroup){group.first, half};
    }
}
