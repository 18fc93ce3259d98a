#include "state_graph.h"

#include "hash_set.h"
#include "things/track.h"

const Input GRAPH_INPUTS[] = {RIGHT, RIGHT | JUMP, 0, JUMP, LEFT, LEFT | JUMP};

enum { MOST_PHASES = 256 };

typedef struct {
    Player player;
    int phase; // of the movers
} GraphState;

typedef struct {
    const Level *level;
    const Tuning *tuning;
    Budget budget;

    char *phases; // a snapshot of each tick, until the movers repeat
    int phase_count, repeated_phase;

    HashSet numbers;
    GraphState *states; // from NODE_START on
    int state_count;
} GraphBuilder;

static uint64_t mix_number(uint64_t hash, double number)
{
    uint64_t bits;
    number += 0.0; // minus zero is zero
    memcpy(&bits, &number, sizeof bits);
    return hash_mix(hash_mix(hash, bits >> 32), bits);
}

static uint64_t mix_vec(uint64_t hash, Vec v)
{
    return mix_number(mix_number(hash, v.x), v.y);
}

static uint64_t key_of_movers(const Movers *movers, const Level *level)
{
    MoversView view = movers_view(movers);
    uint64_t key = 1;
    for (int i = 0; i < mover_count(level); i++) {
        Mover mover = mover_at(level, &view, i);
        key = mover.track ? mix_number(key, track_cycle_time(mover.track, movers->time))
                          : mix_vec(mix_vec(key, mover.centre), mover.velocity);
    }
    for (int i = 0; i < level->walker_count; i++) {
        key = mix_number(key, 2 * movers->walkers[i].facing + movers->walkers[i].grounded);
    }
    return key;
}

static void record_phases(GraphBuilder *builder, World *world)
{
    size_t size = snapshot_size(builder->level);
    HashSet seen = {.is_numbered = true};
    builder->phases = heap_alloc(MOST_PHASES, size);
    for (;; builder->phase_count++) {
        uint64_t key = key_of_movers(&world->movers, builder->level);
        builder->repeated_phase = (int)hash_set_number(&seen, key, &builder->budget);
        if (builder->repeated_phase < builder->phase_count) {
            break;
        }
        assert_true(builder->phase_count < MOST_PHASES);
        snapshot_save(builder->phases + (size_t)builder->phase_count * size, world, builder->level);
        Events events;
        world_step(world, builder->level, builder->tuning, 0, &events);
    }
    hash_set_free(&seen, &builder->budget);
}

// All that can bear on what happens next, under such tunings.
static uint64_t key_of_state(const Player *player, int phase, const Tuning *tuning)
{
    bool release_matters = tuning->jump.release_gravity > 1 || tuning->jump.hold_time > 0 ||
                           isfinite(tuning->jump.release_speed) || tuning->jump.apex_speed > 0;
    const int bytes[] = {phase,
                         (int)player->mode,
                         release_matters ? (int)player->jump : 0,
                         player->held & JUMP,
                         player->coyote_ticks | player->air_jumps_used << 6,
                         player->buffer_ticks | player->on_spring << 7,
                         player->hold_ticks | player->windup_ticks << 5,
                         (int)player->stomped[0]};
    uint64_t word = 0;
    for (int i = 0; i < COUNT_OF(bytes); i++) {
        word = word << 8 | (uint64_t)bytes[i];
    }
    uint64_t key = mix_vec(hash_mix(1, word), player->body.position);
    key = mix_number(mix_vec(key, player->body.velocity), player->thrown_speed);
    return tuning->jump.platform_carry > 0
               ? mix_number(mix_vec(key, player->carried), player->drift)
               : key;
}

static int node_of(GraphBuilder *builder, const Player *player, int phase)
{
    if (player->state != PLAYER_ALIVE) {
        return player->state == PLAYER_FINISHED ? NODE_GOAL : NODE_DEAD;
    }
    uint64_t key = key_of_state(player, phase, builder->tuning);
    int number = (int)hash_set_number(&builder->numbers, key, &builder->budget);
    if (number == builder->state_count) {
        builder->states[builder->state_count++] = (GraphState){*player, phase};
    }
    return NODE_START + number;
}

static int step_from(GraphBuilder *builder, const GraphState *from, Input input, World *world)
{
    const Level *level = builder->level;
    snapshot_restore(world, builder->phases + (size_t)from->phase * snapshot_size(level), level);
    world->player = from->player;
    Events events;
    world_step(world, level, builder->tuning, input, &events);
    int phase = from->phase + 1 < builder->phase_count ? from->phase + 1 : builder->repeated_phase;
    return node_of(builder, &world->player, phase);
}

bool state_graph_build(StateGraph *graph, const Level *level, const Tuning *tuning, int most_nodes)
{
    size_t room = (size_t)most_nodes + NODE_START + GRAPH_INPUT_COUNT;
    GraphBuilder builder = {level,
                            tuning,
                            {.limit = SIZE_MAX},
                            .numbers.is_numbered = true,
                            .states = heap_resize(NULL, room * sizeof(GraphState))};
    *graph = (StateGraph){heap_alloc(room, sizeof *graph->next), NODE_START};
    World world;
    world_start(&world, level, tuning);
    Player start = world.player;
    record_phases(&builder, &world);
    node_of(&builder, &start, 0);
    for (int i = 0; i < builder.state_count && builder.state_count <= most_nodes; i++) {
        for (int input = 0; input < GRAPH_INPUT_COUNT; input++) {
            graph->next[graph->count][input] =
                step_from(&builder, &builder.states[i], GRAPH_INPUTS[input], &world);
        }
        graph->count++;
    }
    free(builder.phases);
    free(builder.states);
    hash_set_free(&builder.numbers, &builder.budget);
    if (builder.state_count > most_nodes) {
        state_graph_free(graph);
    }
    return graph->count > 0;
}

void state_graph_free(StateGraph *graph)
{
    free(graph->next);
    *graph = (StateGraph){0};
}
