#include "state_key.h"

#include "mix.h"
#include "player/choices.h"
#include "things/track.h"

enum { PLATFORM_MARGIN_PX = 56, CREATURE_MARGIN_PX = 32, WATCH_SECONDS = 20, SKY_PX = 64 };

void keyer_start(Keyer *keyer, const Level *level, const Tuning *tuning)
{
    *keyer = (Keyer){.level = level, .tuning = tuning};
    Movers movers;
    movers_start(&movers, level);
    MoversView view = movers_view(&movers);

    // What keeps to no track has to be watched for a while.
    for (bool first = true; mover_count(level) > 0 && movers.time < WATCH_SECONDS; first = false) {
        for (int i = 0; i < mover_count(level); i++) {
            Mover mover = mover_at(level, &view, i);
            Box here = mover.track ? box_grown(track_extent(mover.track), PLATFORM_MARGIN_PX)
                                   : box_grown(mover.box, CREATURE_MARGIN_PX);
            keyer->ranges[i] = first ? here : box_union(keyer->ranges[i], here);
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
    Mover mover = mover_at(keyer->level, movers, index);
    hash = hash_mix(hash, (uint64_t)index);
    if (mover.track) {
        double seconds = track_cycle_time(mover.track, tick / keyer->tuning->world.tick_rate);
        return mix_rounded(hash, seconds, resolution->phase_seconds);
    }
    hash = mix_rounded(hash, mover.centre.x, resolution->mover_px);
    hash = mix_rounded(hash, mover.centre.y, resolution->mover_px);
    return hash_mix(hash, (mover.velocity.x > 0) + 2U * (mover.velocity.y > 0));
}

// The two nearest movers whose ranges the player is in, nearest first; -1 for none. Two are enough
// to cross from one lift to another.
static void find_nearest(const Keyer *keyer, const Player *player, const MoversView *movers,
                         int nearest[2])
{
    const Level *level = keyer->level;
    double distances[2] = {INFINITY, INFINITY};
    nearest[0] = nearest[1] = -1;
    for (int i = 0; i < mover_count(level); i++) {
        if (!box_overlaps(keyer->ranges[i], body_box(&player->body)) ||
            !choices_mind_mover(player, level, i)) {
            continue;
        }
        Vec apart = vec_sub(mover_at(level, movers, i).centre, player->body.position);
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

uint64_t state_key(const Keyer *keyer, const Resolution *resolution, const Player *player,
                   const MoversView *movers, int32_t tick, bool *near_movers)
{
    const Tuning *tuning = keyer->tuning;
    const Body *body = &player->body;
    uint64_t hash = hash_mix(0, choices_signature(player, tuning));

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

    if (choices_mind_run_speed(player, tuning)) {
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
