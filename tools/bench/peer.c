#include "peer.h"

#include "heap.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

typedef struct {
    cpBody *body;
    Input input, held;
} Runner;

struct Peer {
    cpSpace *space;
    Runner *runners;
    cpShape **shapes;
    int runner_count, shape_count;
};

static void add_shape(Peer *peer, cpShape *shape)
{
    int count = peer->shape_count++;
    peer->shapes = array_grow(peer->shapes, (size_t)count, sizeof(cpShape *));
    peer->shapes[count] = cpSpaceAddShape(peer->space, shape);
}

static void add_block(Peer *peer, int left, int top, int right, int bottom)
{
    cpBB box = {left * WORKLOAD_TILE, top * WORKLOAD_TILE, right * WORKLOAD_TILE,
                bottom * WORKLOAD_TILE};
    add_shape(peer, cpBoxShapeNew2(cpSpaceGetStaticBody(peer->space), box, 0));
}

static bool columns_match(int a, int b)
{
    for (int row = 0; row < WORKLOAD_ROWS; row++) {
        if (workload_solid(a, row) != workload_solid(b, row)) {
            return false;
        }
    }
    return true;
}

static void add_terrain(Peer *peer)
{
    add_block(peer, -2, -WORKLOAD_ROWS, 0, WORKLOAD_ROWS);
    add_block(peer, WORKLOAD_COLUMNS, -WORKLOAD_ROWS, WORKLOAD_COLUMNS + 2, WORKLOAD_ROWS);
    for (int left = 0, right = 0; left < WORKLOAD_COLUMNS; left = right) {
        while (right < WORKLOAD_COLUMNS && columns_match(left, right)) {
            right++;
        }
        for (int row = 0; row < WORKLOAD_ROWS; row++) {
            int top = row;
            while (row < WORKLOAD_ROWS && workload_solid(left, row)) {
                row++;
            }
            if (row > top) {
                add_block(peer, left, top, right, row);
            }
        }
    }
}

static void note_floor(cpBody *body, cpArbiter *arbiter, void *grounded)
{
    (void)body;
    *(bool *)grounded |= cpArbiterGetNormal(arbiter).y > 0.5;
}

// Steering belongs in this callback, which runs before the solver. A velocity set between steps
// moves the body before any contact can stop it, and drives it through walls.
static void steer(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt)
{
    const Runner *runner = cpBodyGetUserData(body);
    bool jumps = false;
    if (runner->input & ~runner->held & BUTTON_JUMP) {
        cpBodyEachArbiter(body, note_floor, &jumps);
    }
    (void)damping;
    double falling = jumps ? -WORKLOAD_JUMP : cpBodyGetVelocity(body).y + gravity.y * dt;
    cpBodySetVelocity(body, cpv(input_along(runner->input, AXIS_X) * WORKLOAD_RUN, falling));
}

Peer *peer_new(int body_count)
{
    Peer *peer = heap_alloc(1, sizeof *peer);
    peer->space = cpSpaceNew();
    peer->runners = heap_alloc((size_t)body_count, sizeof(Runner));
    cpSpaceSetGravity(peer->space, cpv(0, WORKLOAD_GRAVITY));
    if (body_count > 1) {
        cpSpaceUseSpatialHash(peer->space, 24, 10 * body_count); // the fastest cell size tried
    }
    add_terrain(peer);
    for (int i = 0; i < body_count; i++) {
        cpBody *body = cpSpaceAddBody(peer->space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(workload_feet(i).x, workload_feet(i).y - WORKLOAD_SIZE / 2.0));
        cpShape *shape = cpBoxShapeNew(body, WORKLOAD_SIZE, WORKLOAD_SIZE, 0);
        cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        add_shape(peer, shape);
        peer->runners[peer->runner_count].body = body;
        cpBodySetUserData(body, &peer->runners[peer->runner_count++]);
        cpBodySetVelocityUpdateFunc(body, steer);
    }
    return peer;
}

void peer_step(Peer *peer, const Input *inputs, int tick)
{
    for (int i = 0; i < peer->runner_count; i++) {
        peer->runners[i].held = peer->runners[i].input;
        peer->runners[i].input = input_of_body(inputs, i, tick);
    }
    cpSpaceStep(peer->space, 1.0 / WORKLOAD_RATE);
}

bool peer_is_in_the_map(const Peer *peer)
{
    for (int i = 0; i < peer->runner_count; i++) {
        cpVect at = cpBodyGetPosition(peer->runners[i].body);
        if (at.x < 0 || at.x > WORKLOAD_COLUMNS * WORKLOAD_TILE ||
            at.y > WORKLOAD_ROWS * WORKLOAD_TILE) {
            return false;
        }
    }
    return true;
}

void peer_free(Peer *peer)
{
    cpSpaceFree(peer->space);
    for (int i = 0; i < peer->shape_count; i++) {
        cpShapeFree(peer->shapes[i]);
    }
    for (int i = 0; i < peer->runner_count; i++) {
        cpBodyFree(peer->runners[i].body);
    }
    free(peer->shapes);
    free(peer->runners);
    free(peer);
}
