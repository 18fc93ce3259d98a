#include "hash.h"

#include <string.h>

// Members are hashed one by one as doubles, never as raw structs, whose padding and byte order
// differ between compilers.
#define MIX(hash, ...)                                                                             \
    mix_numbers(hash, (const double[]){__VA_ARGS__},                                               \
                sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static uint64_t mix_numbers(uint64_t hash, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double number = numbers[i] == 0 ? 0 : numbers[i]; // -0 is 0
        uint64_t word;
        memcpy(&word, &number, sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash;
}

static uint64_t mix_box(uint64_t hash, Box box)
{
    return MIX(hash, box.min.x, box.min.y, box.max.x, box.max.y);
}

static uint64_t mix_body(uint64_t hash, const Body *body)
{
    hash = MIX(hash, body->position.x, body->position.y, body->velocity.x, body->velocity.y,
               body->half.x);
    return body->half.y == body->half.x ? hash : MIX(hash, body->half.y);
}

static uint64_t mix_movers(uint64_t hash, const Level *level)
{
    for (int i = 0; i < level->track_count; i++) {
        const Track *track = &level->tracks[i];
        hash = MIX(hash, track->size.x, track->size.y, track->speed, track->wait_seconds,
                   track->phase, track->one_way, track->turn_point);
        for (int p = 0; p < track->point_count; p++) {
            hash = MIX(hash, track->points[p].x, track->points[p].y);
        }
    }
    for (int i = 0; i < level->walker_count; i++) {
        const WalkerStart *walker = &level->walkers[i];
        hash = MIX(hash, walker->feet.x, walker->feet.y, walker->speed, walker->facing);
    }
    for (int i = 0; i < level->ball_count; i++) {
        const BallStart *ball = &level->balls[i];
        hash = MIX(hash, ball->feet.x, ball->feet.y, ball->velocity.x, ball->velocity.y, ball->size,
                   ball->bounce);
    }
    return hash;
}

static uint64_t mix_key(uint64_t hash, const TuningKey *key)
{
    for (const char *letter = key->name; *letter; letter++) {
        hash = hash_mix(hash, (unsigned char)*letter);
    }
    return hash;
}

static uint64_t mix_law(uint64_t hash, const Law *law)
{
    for (int i = 0; i < law->change_count; i++) {
        hash = MIX(mix_key(hash, law->changes[i].key), law->changes[i].value,
                   law->changes[i].is_factor);
    }
    return MIX(hash, law->always, law->turns_gravity, law->down);
}

static uint64_t mix_fields(uint64_t hash, const Level *level, BoxKind kind)
{
    for (int i = 0; i < level->sets[kind].count; i++) {
        for (int f = 0; f < thing_field_count(kind); f++) {
            hash =
                MIX(hash, thing_field_get(level_thing(level, kind, i), &BOX_KINDS[kind].fields[f]));
        }
    }
    return hash;
}

uint64_t level_hash(const Level *level)
{
    const TileGrid *grid = &level->grid;
    uint64_t hash = mix_box(0, level->bounds);
    hash = MIX(hash, level->ground_y, level->spawn.x, level->spawn.y, grid->cell_size.x,
               grid->cell_size.y);
    for (int i = 0; i < grid->count[AXIS_X] * grid->count[AXIS_Y]; i++) {
        hash = hash_mix(hash, grid->cells[i] & ~(unsigned)TILE_LADDER_TOP);
    }
    for (int kind = 0; kind < BOXES_COUNT; kind++) {
        for (int i = 0; i < level->sets[kind].count; i++) {
            hash = mix_box(MIX(hash, kind), level->sets[kind].boxes[i]);
        }
    }
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        hash = mix_fields(hash, level, kind);
    }
    for (int i = 0; i < level->sets[BOXES_EDGE].count; i++) {
        const Edge *edge = &level->edges[i];
        hash = MIX(hash, edge->normal.x, edge->normal.y, edge->flag);
    }
    for (int i = 0; i < level->sets[BOXES_LAW].count; i++) {
        hash = mix_law(hash, level_thing(level, BOXES_LAW, i));
    }
    for (int i = 0; i < level->areas.count; i++) {
        hash = mix_box(hash, level->areas.boxes[i]);
    }
    if (level->needs_all_coins) {
        hash = MIX(hash, level->needs_all_coins);
    }
    return mix_movers(hash, level);
}

uint64_t world_hash(const World *world, const Level *level)
{
    const Player *player = &world->player;
    uint64_t hash = mix_body(MIX(0, (double)world->tick), &player->body);
    hash = MIX(hash, player->state, player->down, player_grounded(player), player->checkpoint,
               world->coins.count);
    if (player->bending || player->bend_used) {
        hash = MIX(hash, player->bending, player->bend_used);
    }
    for (int i = 0; i < level->track_count; i++) {
        hash = mix_box(hash, world->movers.platforms[i].box);
    }
    for (int i = 0; i < level->walker_count; i++) {
        hash = mix_body(hash, &world->movers.walkers[i].body);
    }
    for (int i = 0; i < level->ball_count; i++) {
        hash = mix_body(hash, &world->movers.balls[i].body);
    }
    return hash;
}

uint64_t tuning_hash(const Tuning *tuning)
{
    Tuning defaults = tuning_defaults();
    uint64_t sum = 0; // a sum, so that the order of the table does not matter
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        const TuningKey *key = &TUNING_KEYS[i];
        if (tuning_differs(&defaults, tuning, key)) {
            sum += MIX(mix_key(0, key), tuning_get(tuning, key));
        }
    }
    return sum;
}
