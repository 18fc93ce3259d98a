#include "state_key.h"

#include "array.h"
#include "bits.h"
#include "moves.h"

enum { SKY_UNITS = 8, FASTEST_JUMPS = 6, BOUNCE_SECONDS = 120, LONGEST_RISE_SECONDS = 600 };

typedef struct {
    double units;              // the side of a cell
    int run_steps, fall_steps; // of speed, up to the run speed and the jump speed
} Grain;

static const Grain STANDING = {1, 1, 1}, RIDING = {2, 1, 1}, FLYING = {2, 1, 2}, FINE = {0.5, 3, 5},
                   LEDGE = {0.125, 6, 3};

// For a number that may be huge: only its sign and its power of two.
static uint64_t mix_magnitude(uint64_t hash, double value)
{
    return hash_mix(hash, (uint64_t)(int64_t)sign_of(value) * (uint64_t)ilogb(fabs(value) + 2));
}

// False where a new direction takes over at once.
static bool run_speed_matters(const Player *player, const Tuning *tuning)
{
    bool instant = isinf(tuning->run.air_acceleration) && isinf(tuning->run.air_braking) &&
                   isinf(tuning->run.air_turning) && isinf(tuning->run.acceleration);
    return !instant || tuning->player.control != CONTROL_RUN || player->lock_ticks > 0;
}

static uint64_t mix_motion(uint64_t hash, const Player *player, Grain grain, const Tuning *tuning,
                           const LevelScale *scale)
{
    double fall_step = max_of(tuning->jump.speed, 25 * scale->search.px) / grain.fall_steps;
    double fastest = FASTEST_JUMPS * fall_step * grain.fall_steps;
    double run_step = max_of(tuning->run.speed, 2 * scale->search.px) / grain.run_steps;
    hash = key_mix_point(hash, player->body.position, grain.units * scale->search.px);
    hash = key_mix_step(hash, clamp(player_falling_speed(player), -fastest, fastest), fall_step);
    double along = player->body.velocity.on[player_run_axis(player)];
    return run_speed_matters(player, tuning) ? key_mix_step(hash, along + run_step / 2, run_step)
                                             : hash;
}

uint64_t state_ledge_key(const Player *player, const Tuning *tuning, const LevelScale *scale)
{
    return mix_motion(~moves_signature(player, tuning), player, LEDGE, tuning, scale);
}

// Which step a value is on, where the steps are a power of two, and no longer than `most`.
static uint64_t mix_within(uint64_t key, double value, double most)
{
    return key_mix_step(key, value, ldexp(1, ilogb(most)));
}

// Each piece of a flight that will come back must get a new key, by its speed or by its height.
uint64_t state_long_flight_key(uint64_t key, const Player *player, const Tuning *tuning)
{
    double speed = player_falling_speed(player);
    double gravity = tuning->world.gravity;
    double seconds = MOST_MOVE_TICKS / tuning->world.tick_rate;
    bool comes_back = gravity > 0 && fabs(speed) < gravity * LONGEST_RISE_SECONDS;
    key = mix_within(key, speed, comes_back ? max_of(gravity * seconds / 2, SKIN) : 64);
    return gravity > 0 && speed > 0
               ? mix_within(key, player->body.position.y, max_of(speed * seconds, 256))
               : key;
}

// False for a mover that can no longer affect the player.
static bool mover_matters(const Player *player, const Level *level, int index)
{
    int walker = index - level->track_count;
    return walker < 0 || walker >= level->walker_count || !bits_have(player->stomped, walker);
}

// Euler's rule adds a little energy in each tick, so whoever bounces, or swings between two zones,
// goes higher each time. No one bounce is different enough from the last to have a key of its own.
int32_t state_bounce_ticks(const Level *level, const Tuning *in_force)
{
    bool comes_back = in_force->player.bounce > 0 || level->sets[BOXES_ZONE].count > 0;
    return comes_back && in_force->world.integrator == INTEGRATOR_EULER
               ? tuning_ticks(in_force, BOUNCE_SECONDS)
               : 0;
}

// Someone who stands where a mover comes by may wait for it, for as long as it takes to come round.
int32_t state_wait_ticks(const Player *player, const Level *level, const LevelScale *scale)
{
    Box in_reach = box_grown_by(body_box(&player->body), vec_scale(scale->jump, 0.8));
    int32_t ticks = 0;
    for (int i = 0; i < mover_count(level); i++) {
        if (box_overlaps(scale->ranges[i].box, in_reach) && mover_matters(player, level, i)) {
            ticks = (int32_t)max_of(ticks, scale->ranges[i].cycle_ticks);
        }
    }
    return ticks;
}

// From the ground a mover matters as far off as it can be jumped at; in the air only close by.
static void add_timed_keys(StateKeys *keys, const Player *player, bool standing, uint64_t signature,
                           const MoversView *movers, const Level *level, const LevelScale *scale)
{
    Box box = body_box(&player->body);
    Box near = box_grown(box, (standing ? 6 : 3) * scale->search.px);
    Box in_reach = standing ? box_grown_by(box, vec_scale(scale->jump, 0.8)) : near;
    double going = player->body.velocity.on[player_run_axis(player)];
    signature = hash_mix(
        signature, (uint64_t)(int64_t)sign_of(standing ? going : player_falling_speed(player)));
    for (int i = 0; i < mover_count(level) && keys->timed_count < MOST_TIMED_KEYS; i++) {
        if (!box_overlaps(scale->ranges[i].box, in_reach) || !mover_matters(player, level, i)) {
            continue;
        }
        Mover mover = mover_at(level, movers, i);
        if (box_overlaps(mover.box, mover.track ? in_reach : near)) {
            double step = (mover.track ? 4 : 2) * scale->search.px;
            uint64_t hash =
                key_mix_point(hash_mix(signature, (uint64_t)i), player->body.position, step);
            hash = key_mix_point(hash, mover.centre, step);
            keys->timed[keys->timed_count++] =
                hash_mix(hash, (mover.velocity.x > 0) + 2U * (mover.velocity.y > 0));
        }
    }
}

// At least how far the player can steer before it is down at the top of the map again.
static double steering_px(const Player *player, const Level *level, const Tuning *tuning,
                          const LevelScale *scale)
{
    double altitude = level->bounds.min.y - player->body.position.y;
    double gravity = tuning->world.gravity * tuning->fall.gravity_multiplier;
    if (!scale->has_plain_sky || altitude <= 0 || gravity <= 0) {
        return 0;
    }
    double falling = max_of(player_falling_speed(player), 0);
    double last = min_of(sqrt(falling * falling + 2 * gravity * altitude), tuning->fall.max_speed);
    double seconds = altitude / max_of(max_of(last, tuning->fall.constant_speed), 1);
    double acceleration = min_of(tuning->run.air_acceleration, tuning->run.air_turning);
    return seconds * min_of(tuning->run.speed, acceleration * seconds / 2);
}

bool state_is_far_up(const Player *player, const Level *level, const Tuning *tuning,
                     const LevelScale *scale)
{
    return steering_px(player, level, tuning, scale) > 2 * box_size(level->bounds).x;
}

// Nothing is up here to aim for, and it has no end. The longer the player has to steer, the less it
// matters where it is, so long as it is between the same two barriers.
static void sky_key(StateKeys *keys, uint64_t hash, const Player *player, const Level *level,
                    const Tuning *tuning, const LevelScale *scale)
{
    const Body *body = &player->body;
    const BoxSet *barriers = &level->outside.barriers;
    uint64_t to_the_left = 0;
    for (int i = 0; i < barriers->count; i++) {
        to_the_left += barriers->boxes[i].min.x < body->position.x;
    }
    hash = hash_mix(hash, to_the_left);
    keys->is_far_off = state_is_far_up(player, level, tuning, scale);
    if (!keys->is_far_off) {
        int doublings =
            ilogb(max_of(steering_px(player, level, tuning, scale) / (8 * scale->search.px), 1));
        hash = key_mix_step(hash_mix(hash, (uint64_t)doublings), body->position.x,
                            ldexp(4 * scale->search.px, doublings));
        hash = hash_mix(hash, (uint64_t)(int64_t)sign_of(body->velocity.x));
    }
    keys->fine = keys->coarse = mix_magnitude(
        mix_magnitude(hash, level->bounds.min.y - body->position.y), body->velocity.y);
}

void state_key(StateKeys *keys, const Player *player, const Tuning *in_force, int32_t tick,
               const Timeline *timeline, const LevelScale *scale)
{
    const Tuning *tuning = timeline->tuning;
    const Body *body = &player->body;
    uint64_t signature = hash_mix(0, moves_signature(player, tuning));
    bool standing = posture_can_stay((Posture)player->mode);

    if (timeline->level->bounds.min.y - body->position.y > SKY_UNITS * scale->search.px) {
        sky_key(keys, signature, player, timeline->level, tuning, scale);
        return;
    }
    bool riding = player->carried.x != 0 || player->carried.y != 0;
    keys->coarse = mix_motion(signature, player,
                              !standing ? FLYING
                              : riding  ? RIDING
                                        : STANDING,
                              tuning, scale);
    // Where speed is slow to be gained in the air, a slow drift is not much like none.
    if (!standing && in_force->run.air_acceleration < in_force->run.speed) {
        double along = body->velocity.on[player_run_axis(player)];
        keys->coarse = hash_mix(keys->coarse, (uint64_t)(int64_t)sign_of(along));
    }
    keys->fine = mix_motion(signature + 1, player, FINE, tuning, scale);
    MoversView movers = timeline_peek(timeline, tick);
    add_timed_keys(keys, player, standing, signature, &movers, timeline->level, scale);
    if (keys->timed_count > 0) {
        keys->fine = hash_mix(keys->fine, keys->timed[0]);
    }
}

// A difference of speed is taken to last for a quarter of a second. Movers get coarser steps than
// the player, who is always the same distance from the end of a window.
CloseKeys state_close_keys(const Player *player, int32_t tick, const Timeline *timeline,
                           const LevelScale *scale, double px)
{
    const Level *level = timeline->level;
    const Body *body = &player->body;
    CloseKeys keys = {hash_mix((player->held & BUTTON_JUMP) | player->at_ladder,
                               moves_signature(player, timeline->tuning) << 8)};
    keys.player = key_mix_point(key_mix_point(keys.player, body->position, px),
                                vec_add(body->velocity, vec(2 * px, 2 * px)), 4 * px);
    const short timers[] = {player->coyote_ticks, player->buffer_ticks, player->hold_ticks,
                            player->windup_ticks, player->lock_ticks};
    double ticks = max_of(px / scale->search.px * scale->search.span_ticks, 1);
    for (int i = 0; i < COUNT_OF(timers); i++) {
        keys.player = hash_mix(keys.player, (uint64_t)ceil(timers[i] / ticks));
    }
    Box in_reach = box_grown_by(body_box(body), vec_scale(scale->jump, 1.2));
    MoversView movers = timeline_peek(timeline, tick);
    for (int i = 0; i < mover_count(level); i++) {
        if (box_overlaps(scale->ranges[i].box, in_reach) && mover_matters(player, level, i)) {
            Mover mover = mover_at(level, &movers, i);
            if (mover.track || box_overlaps(mover.box, in_reach)) {
                keys.movers = key_mix_point(keys.movers, mover.centre, 2 * px);
                keys.movers =
                    hash_mix(keys.movers, (mover.velocity.x > 0) + 2U * (mover.velocity.y > 0));
            }
        }
    }
    return keys;
}
