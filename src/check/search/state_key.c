#include "state_key.h"

#include "mix.h"
#include "player/choices.h"

enum { SKY_UNITS = 8, FASTEST_JUMPS = 6 };

typedef struct {
    double units;              // the side of a cell
    int run_steps, fall_steps; // of speed, up to the run speed and the jump speed
} Grain;

static const Grain STANDING = {1, 1, 1}, RIDING = {2, 1, 1}, FLYING = {2, 1, 2}, FINE = {0.5, 3, 5},
                   LAST_CHANCE = {0.125, 6, 3};

static uint64_t mix_cell(uint64_t hash, double value, double step)
{
    return hash_mix(hash, (uint64_t)(int64_t)(value / step + 0x1p32));
}

static uint64_t mix_point(uint64_t hash, Vec point, double step)
{
    return mix_cell(mix_cell(hash, point.x, step), point.y, step);
}

// For a number that may be huge: only its sign and its power of two.
static uint64_t mix_magnitude(uint64_t hash, double value)
{
    return hash_mix(hash, (uint64_t)(int64_t)sign_of(value) * (uint64_t)ilogb(fabs(value) + 2));
}

static uint64_t mix_motion(uint64_t hash, const Player *player, Grain grain, const Tuning *tuning,
                           const Gauge *gauge)
{
    double fall_step = max_of(tuning->jump.speed, 25 * gauge->px) / grain.fall_steps;
    double fastest = FASTEST_JUMPS * fall_step * grain.fall_steps;
    double run_step = max_of(tuning->run.speed, 2 * gauge->px) / grain.run_steps;
    hash = mix_point(hash, player->body.position, grain.units * gauge->px);
    hash = mix_cell(hash, clamp(player_falling_speed(player), -fastest, fastest), fall_step);
    double along = player->body.velocity.on[player_run_axis(player)];
    return choices_mind_run_speed(player, tuning) ? mix_cell(hash, along + run_step / 2, run_step)
                                                  : hash;
}

uint64_t key_of_place(Vec centre, Direction down, const Gauge *gauge)
{
    return mix_point(down + 1, centre, gauge->px) | 1;
}

uint64_t key_of_last_chance(const Player *player, const Tuning *tuning, const Gauge *gauge)
{
    return mix_motion(~choices_signature(player, tuning), player, LAST_CHANCE, tuning, gauge);
}

// From the ground a mover matters as far off as it can be jumped at; in the air only close by.
static void add_timed_keys(Keys *keys, const Player *player, uint64_t signature,
                           const MoversView *movers, const Level *level, const Gauge *gauge)
{
    bool standing = keys->place != 0;
    Box box = body_box(&player->body);
    Box near = box_grown(box, (standing ? 6 : 3) * gauge->px);
    Box in_reach = standing ? box_grown_by(box, vec_scale(gauge->jump, 0.8)) : near;
    double going = player->body.velocity.on[player_run_axis(player)];
    signature = hash_mix(
        signature, (uint64_t)(int64_t)sign_of(standing ? going : player_falling_speed(player)));
    for (int i = 0; i < mover_count(level) && keys->timed_count < MOST_TIMED_KEYS; i++) {
        if (!box_overlaps(gauge->ranges[i].box, in_reach) ||
            !choices_mind_mover(player, level, i)) {
            continue;
        }
        Mover mover = mover_at(level, movers, i);
        if (box_overlaps(mover.box, mover.track ? in_reach : near)) {
            double step = (mover.track ? 4 : 2) * gauge->px;
            uint64_t hash =
                mix_point(hash_mix(signature, (uint64_t)i), player->body.position, step);
            hash = mix_point(hash, mover.centre, step);
            keys->movers[keys->timed_count] = (short)i;
            keys->timed[keys->timed_count++] =
                hash_mix(hash, (mover.velocity.x > 0) + 2U * (mover.velocity.y > 0));
        }
    }
}

void keys_of(Keys *keys, const Player *player, int32_t tick, const Timeline *timeline,
             const Gauge *gauge)
{
    const Tuning *tuning = timeline->tuning;
    const Body *body = &player->body;
    uint64_t signature = hash_mix(0, choices_signature(player, tuning));
    bool standing = choices_can_stay(player);
    keys->place = standing ? key_of_place(body->position, player->down, gauge) : 0;
    keys->timed_count = 0;

    double altitude = timeline->level->bounds.min.y - body->position.y;
    if (altitude > SKY_UNITS * gauge->px) { // nothing is up here to aim for, and it has no end
        uint64_t hash = mix_cell(signature, body->position.x, 4 * gauge->px);
        hash = hash_mix(hash, (uint64_t)(int64_t)sign_of(body->velocity.x));
        keys->fine = keys->coarse = mix_magnitude(mix_magnitude(hash, altitude), body->velocity.y);
        return;
    }
    bool riding = player->carried.x != 0 || player->carried.y != 0;
    keys->coarse = mix_motion(signature, player,
                              !standing ? FLYING
                              : riding  ? RIDING
                                        : STANDING,
                              tuning, gauge);
    keys->fine = mix_motion(signature + 1, player, FINE, tuning, gauge);
    MoversView movers = timeline_peek(timeline, tick);
    add_timed_keys(keys, player, signature, &movers, timeline->level, gauge);
    if (keys->timed_count > 0) {
        keys->fine = hash_mix(keys->fine, keys->timed[0]);
    }
}
