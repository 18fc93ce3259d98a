// The update step, alone and for a crowd.
#include "flight.h"
#include "heap.h"
#include "peer.h"
#include "system.h"
#include "tuning_value.h"
#include "world.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    CROWD = 10000,
    CROWD_WARM_UP_TICKS = 60,
    CROWD_TICKS = 20,
    OUR_TICKS = 2000000,
    PEER_TICKS = 200000
};

static Input inputs[WORKLOAD_INPUTS];

static Tuning tuning_with_assists(void)
{
    Tuning tuning = tuning_defaults(); // which are the workload's gravity, speeds and size
    Problems problems = {0};
    for (int i = 0; WORKLOAD_ASSISTS[i]; i++) {
        tuning_assign(&tuning, WORKLOAD_ASSISTS[i], whole_file("bench"), &problems);
    }
    bench_require(&problems);
    return tuning;
}

static double time_world(void *context)
{
    const Level *level = context;
    Tuning tuning = tuning_with_assists();
    World world;
    world_start(&world, level, &tuning);
    double start = system_seconds();
    for (int tick = 0; tick < OUR_TICKS; tick++) {
        Events events;
        world_step(&world, level, &tuning, input_of_body(inputs, 0, tick), &events);
    }
    return (system_seconds() - start) / OUR_TICKS;
}

typedef struct {
    Peer *peer;
    int tick, ticks_a_round, bodies;
} PeerRun;

static double time_peer(void *context)
{
    PeerRun *run = context;
    double start = system_seconds();
    for (int i = 0; i < run->ticks_a_round; i++) {
        peer_step(run->peer, inputs, run->tick++);
    }
    double seconds = system_seconds() - start;
    Problems problems = {0};
    if (!peer_is_in_the_map(run->peer)) {
        problems_add(&problems, whole_file("hangtime-bench"), "a Chipmunk body has left the map");
    }
    bench_require(&problems);
    return seconds / run->ticks_a_round / run->bodies;
}

typedef struct {
    const Level *level;
    Body bodies[CROWD];
    Sides blocked[CROWD];
    Input held[CROWD];
    int tick;
} Crowd;

static double time_crowd(void *context)
{
    Crowd *crowd = context;
    Tuning tuning = tuning_defaults();
    StepContext step = step_context_of(crowd->level, NULL, &tuning);
    double start = system_seconds();
    for (int tick = 0; tick < CROWD_TICKS; tick++, crowd->tick++) {
        for (int i = 0; i < CROWD; i++) {
            Body *body = &crowd->bodies[i];
            Input input = input_of_body(inputs, i, crowd->tick);
            if ((input & ~crowd->held[i] & BUTTON_JUMP) && (crowd->blocked[i] & SIDE_BOTTOM)) {
                body->velocity.y = -WORKLOAD_JUMP;
            }
            crowd->held[i] = input;
            body->velocity.x = input_along(input, AXIS_X) * WORKLOAD_RUN;
            Flight flight;
            flight_fly(&flight, body, vec(0, WORKLOAD_GRAVITY * step.dt), (Stance){0}, NULL, &step);
            crowd->blocked[i] = flight.blocked;
        }
    }
    return (system_seconds() - start) / CROWD_TICKS / CROWD;
}

// Debian's Chipmunk greets standard output the first time that it is used.
static Peer *quiet_peer_new(int bodies)
{
    fflush(stdout);
    int real = dup(STDOUT_FILENO);
    FILE *sink = fopen("/dev/null", "w");
    dup2(fileno(sink), STDOUT_FILENO);
    Peer *peer = peer_new(bodies);
    fflush(stdout);
    dup2(real, STDOUT_FILENO);
    close(real);
    fclose(sink);
    return peer;
}

static void race_crowds(Bench *bench, const Level *level)
{
    Crowd *crowd = heap_alloc(1, sizeof *crowd);
    crowd->level = level;
    for (int i = 0; i < CROWD; i++) {
        crowd->bodies[i] = body_standing_at(workload_feet(i), vec(WORKLOAD_SIZE, WORKLOAD_SIZE));
    }
    PeerRun peer = {quiet_peer_new(CROWD), 0, CROWD_TICKS, CROWD};
    while (crowd->tick < CROWD_WARM_UP_TICKS) { // until they have come down to the floor
        time_crowd(crowd);
        time_peer(&peer);
    }
    Contender race[] = {{time_crowd, crowd}, {time_peer, &peer}};
    bench_race(bench, race, COUNT_OF(race));
    bench_report(bench, "crowd_ns_a_body", race[0].median * 1e9);
    bench_report(bench, "chipmunk_crowd_ns_a_body", race[1].median * 1e9);
    bench_report(bench, "crowd_speedup_vs_chipmunk", race[1].median / race[0].median);
    peer_free(peer.peer);
    free(crowd);
}

void bench_ticks(Bench *bench)
{
    workload_inputs(inputs);
    LevelFile files[2];
    for (int i = 0; i < COUNT_OF(files); i++) {
        Problems problems = {0};
        char *path = workload_write_map(bench, WORKLOAD_COLUMNS * (i == 0 ? 1 : 10));
        level_file_load(&files[i], path, &bench->folders, &problems);
        bench_require(&problems);
        free(path);
    }
    PeerRun peer = {quiet_peer_new(1), 0, PEER_TICKS, 1};
    Contender race[] = {
        {time_world, &files[0].level}, {time_peer, &peer}, {time_world, &files[1].level}};
    bench_race(bench, race, COUNT_OF(race));
    bench_report(bench, "tick_ns", race[0].median * 1e9);
    bench_report(bench, "chipmunk_tick_ns", race[1].median * 1e9);
    bench_report(bench, "tick_speedup_vs_chipmunk", race[1].median / race[0].median);
    bench_report(bench, "tick_ratio_10x_map", race[2].median / race[0].median);
    peer_free(peer.peer);

    race_crowds(bench, &files[0].level);
    level_file_free(&files[0]);
    level_file_free(&files[1]);
}
