#include "peer.h"

#include "heap.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

typedef struct {
    cpBody *body;
    Input held;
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
    peer->shapes = heap_grow(peer->shapes, (size_t)count, sizeof(cpShape *));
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

Peer *peer_new(int body_count)
{
    Peer *peer = heap_alloc(1, sizeof *peer);
    peer->space = cpSpaceNew();
    cpSpaceSetGravity(peer->space, cpv(0, WORKLOAD_GRAVITY));
    if (body_count > 1) {
        cpSpaceUseSpatialHash(peer->space, WORKLOAD_TILE, 10 * body_count);
    }
    add_terrain(peer);
    for (int i = 0; i < body_count; i++) {
        cpBody *body = cpSpaceAddBody(peer->space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(workload_feet(i).x, workload_feet(i).y - WORKLOAD_SIZE / 2.0));
        cpShape *shape = cpBoxShapeNew(body, WORKLOAD_SIZE, WORKLOAD_SIZE, 0);
        cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        add_shape(peer, shape);
        APPEND(peer->runners, peer->runner_count)->body = body;
    }
    return peer;
}

static void note_floor(cpBody *body, cpArbiter *arbiter, void *grounded)
{
    (void)body;
    *(bool *)grounded |= cpArbiterGetNormal(arbiter).y > 0.5;
}

void peer_step(Peer *peer, const Input *inputs, int tick)
{
    for (int i = 0; i < peer->runner_count; i++) {
        Runner *runner = &peer->runners[i];
        Input input = input_of_body(inputs, i, tick);
        bool jumps = false;
        if (input & ~runner->held & BUTTON_JUMP) {
            cpBodyEachArbiter(runner->body, note_floor, &jumps);
        }
        runner->held = input;
        cpBodySetVelocity(runner->body,
                          cpv(input_along(input, AXIS_X) * WORKLOAD_RUN,
                              jumps ? -WORKLOAD_JUMP : cpBodyGetVelocity(runner->body).y));
    }
    cpSpaceStep(peer->space, 1.0 / WORKLOAD_RATE);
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
