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

int trail_dots(const Trail *trail, double drift, TrailDot *dots, int most)
{
    int count = 0;
    double shift = 0;
    for (int age = 1; age < trail_length(trail) && count < most; age++) {
        const Sample *sample = trail_sample(trail, age);
        const Sample *next = trail_sample(trail, age - 1);
        Vec moved = vec_sub(next->position, sample->position);
        if (vec_dot(moved, moved) + fabs(sample->velocity.y) + fabs(next->velocity.y) > 0) {
            shift += moved.x == 0 ? drift : 0;
            dots[count++] = (TrailDot){vec(sample->position.x - shift, sample->position.y),
                                       trail->count - 1 - age};
        }
    }
    return count;
}
