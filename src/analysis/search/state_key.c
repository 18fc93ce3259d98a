#include "state_key.h"

#include "bits.h"
#include "hash.h"
#include "moves.h"
#include "platform.h"

#include <math.h>

enum { PLATFORM_MARGIN_PX = 56, CREATURE_MARGIN_PX = 32, WATCH_SECONDS = 20, SKY_PX = 64 };

static const Body *creature_body(const Level *level, const MoversView *movers, int index)
{
    return index < level->walker_count ? &movers->walkers[index].body
                                       : &movers->balls[index - level->walker_count].body;
}

void keyer_start(Keyer *keyer, const Level *level, const Tuning *tuning)
{
    int creatures = level->walker_count + level->ball_count;
    *keyer =
        (Keyer){.level = level, .tuning = tuning, .haunt_count = level->track_count + creatures};
    for (int i = 0; i < level->track_count; i++) {
        keyer->haunts[i] = box_grown(track_extent(&level->tracks[i]), PLATFORM_MARGIN_PX);
    }

    // Walkers and balls follow no set path, so watch them for a while.
    Movers movers;
    movers_start(&movers, level);
    MoversView view = movers_view(&movers);
    Box *haunts = keyer->haunts + level->track_count;
    for (bool first = true; creatures > 0 && movers.time < WATCH_SECONDS; first = false) {
        for (int i = 0; i < creatures; i++) {
            Box here = box_grown(body_box(creature_body(level, &view, i)), CREATURE_MARGIN_PX);
            haunts[i] = first ? here : box_union(haunts[i], here);
        }
        movers_step(&movers, level, tuning);
    }
}

static uint64_t mix_rounded(uint64_t hash, double value, double step)
{
    double steps = value / step;
    return hash_mix(hash, (uint64_t)(int64_t)(steps + (steps < 0 ? -0.5 : 0.5)));
}

// For a number that may be huge: only its sign and its power of two.
static uint64_t mix_magnitude(uint64_t hash, double value)
{
    return hash_mix(hash, (uint64_t)(int64_t)sign_of(value) * (uint64_t)ilogb(fabs(value) + 2));
}

static uint64_t mix_mover(uint64_t hash, const Keyer *keyer, const Resolution *resolution,
                          const MoversView *movers, int index, int32_t tick)
{
    const Level *level = keyer->level;
    hash = hash_mix(hash, (uint64_t)index);
    if (index < level->track_count) {
        double seconds =
            track_cycle_time(&level->tracks[index], tick / keyer->tuning->world.tick_rate);
        return mix_rounded(hash, seconds, resolution->phase_seconds);
    }
    const Body *body = creature_body(level, movers, index - level->track_count);
    hash = mix_rounded(hash, body->position.x, resolution->mover_px);
    hash = mix_rounded(hash, body->position.y, resolution->mover_px);
    return hash_mix(hash, (body->velocity.x > 0) + 2U * (body->velocity.y > 0));
}

// The two nearest movers whose haunts the player is in, nearest first; -1 for none. Two are enough
// to cross from one lift to another.
static void find_nearest(const Keyer *keyer, const Player *player, const MoversView *movers,
                         int nearest[2])
{
    const Level *level = keyer->level;
    double distances[2] = {INFINITY, INFINITY};
    nearest[0] = nearest[1] = -1;
    for (int i = 0; i < keyer->haunt_count; i++) {
        int creature = i - level->track_count;
        if (!box_overlaps(keyer->haunts[i], body_box(&player->body)) ||
            (creature >= 0 && creature < level->walker_count &&
             bits_have(player->stomped, creature))) {
            continue;
        }
        Vec centre = creature < 0 ? box_centre(movers->platforms[i].box)
                                  : creature_body(level, movers, creature)->position;
        Vec apart = vec_sub(centre, player->body.position);
        double distance = vec_dot(apart, apart);
        if (distance < distances[0]) {
            distances[1] = distances[0];
            nearest[1] = nearest[0];
            distances[0] = distance;
            nearest[0] = i;
        } else if (distance < distances[1]) {
            distances[1] = distance;
            nearest[1] = i;
        }
    }
}

static uint64_t abilities(const Player *player, const Tuning *tuning)
{
    // In mid-air, whether jump is still down matters only for the next moment.
    bool must_release = player->grounded && (player->held & BUTTON_JUMP);
    bool cut_short = player->jump == JUMP_RELEASED && player_falling_speed(player) < 0 &&
                     tuning->jump.release_gravity > 1;
    const bool flags[] = {
        player->grounded,         must_release,           cut_short,
        player->coyote_ticks > 0, player->lock_ticks > 0, moves_hold_matters(player, tuning)};
    uint64_t bits = (uint64_t)player->down << 8 | player->air_jumps_used;
    for (size_t i = 0; i < sizeof flags; i++) {
        bits = bits << 1 | flags[i];
    }
    return bits;
}

uint64_t state_key(const Keyer *keyer, const Resolution *resolution, const Player *player,
                   const MoversView *movers, int32_t tick, bool *near_movers)
{
    const Tuning *tuning = keyer->tuning;
    const Body *body = &player->body;
    uint64_t hash = hash_mix(0, abilities(player, tuning));

    double altitude = keyer->level->bounds.min.y - body->position.y;
    if (altitude > SKY_PX) { // nothing is up here to aim for, and there is no end to it
        hash = mix_rounded(hash, body->position.x, 4 * resolution->cell_px);
        hash = mix_magnitude(mix_magnitude(hash, altitude), body->velocity.y);
    } else {
        hash = mix_rounded(hash, body->position.x, resolution->cell_px);
        hash = mix_rounded(hash, body->position.y, resolution->cell_px);
        hash = mix_rounded(hash, player_falling_speed(player),
                           max_of(tuning->jump.speed, 200) / resolution->fall_steps);
    }

    // Where a new direction takes over at once, the old speed is no part of the future.
    bool instant = isinf(tuning->run.air_acceleration) && isinf(tuning->run.air_braking) &&
                   isinf(tuning->run.air_turning) && isinf(tuning->run.acceleration);
    if (!instant || tuning->player.control != CONTROL_RUN || player->lock_ticks > 0) {
        hash = mix_rounded(hash, body->velocity.on[player_run_axis(player)],
                           max_of(tuning->run.speed, 20) / resolution->run_steps);
    }

    int nearest[2];
    find_nearest(keyer, player, movers, nearest);
    for (int i = 0; i < 2 && nearest[i] >= 0; i++) {
        hash = mix_mover(hash, keyer, resolution, movers, nearest[i], tick);
    }
    *near_movers = nearest[0] >= 0;
    return hash_mix(hash, 0);
}
