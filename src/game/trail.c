#include "trail.h"

void trail_add(Trail *trail, const World *world)
{
    Sample sample = {world->player.body.position, world->player.body.velocity, world->movers.time,
                     world->player.bending};
    if (trail->count < TABLE_MOST_ROWS) {
        trail->first[trail->count] = sample;
    }
    trail->ring[trail->count++ % TRAIL_TICKS] = sample;
}

int trail_length(const Trail *trail)
{
    return trail->count < TRAIL_TICKS ? (int)trail->count : TRAIL_TICKS;
}

const Sample *trail_sample(const Trail *trail, int age)
{
    return &trail->ring[(trail->count - 1 - age) % TRAIL_TICKS];
}
