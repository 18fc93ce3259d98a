#include "particles.h"

#include "hash.h"
#include "level/zones.h"

typedef struct {
    int count, size;
    Vec spread; // of speed: along the floor, and away from it
    double seconds;
    SDL_Color colour;
    bool at_feet; // and thrown only upward; otherwise from the middle, all round
} Burst;

// From -1 to 1.
static double roll(Particles *particles)
{
    particles->dice = hash_mix(particles->dice, 1);
    return (double)(particles->dice >> 40) / (1 << 23) - 1;
}

static void emit(Particles *particles, const Player *player, Vec offset, Burst burst)
{
    for (int i = 0; i < burst.count; i++) {
        double along = roll(particles);
        double downward = burst.at_feet ? -fabs(roll(particles)) : roll(particles);
        Vec from = floor_frame(player->down, offset.x + along * 4 * particles->sprite_px,
                               offset.y + burst.at_feet *
                                              player->body.half.on[HEADINGS[player->down].axis]);
        double seconds = burst.seconds * (1 + 0.3 * roll(particles));
        particles->pool[particles->next] = (Particle){
            vec_add(player->body.position, from),
            vec_scale(floor_frame(player->down, along * burst.spread.x, downward * burst.spread.y),
                      particles->sprite_px),
            seconds,
            seconds,
            burst.size,
            burst.colour};
        particles->next = (particles->next + 1) % MOST_PARTICLES;
    }
}

void particles_react(Particles *particles, const World *world, Events events, double dt)
{
    const Burst BURSTS[EVENT_COUNT] = {
        [EVENT_JUMP] = {5, 3, vec(45, 25), 0.3, CREAM, true},
        [EVENT_LAND] = {8, 3, vec(85, 22), 0.32, CREAM, true},
        [EVENT_AIR_JUMP] = {8, 3, vec(110, 10), 0.3, SKY, true},
        [EVENT_SPRING] = {10, 3, vec(70, 110), 0.35, CREAM, true},
        [EVENT_STOMP] = {14, 4, vec(130, 70), 0.4, MIST, true},
        [EVENT_COIN] = {9, 3, vec(100, 100), 0.4, GOLD, false},
        [EVENT_CHECKPOINT] = {16, 3, vec(90, 120), 0.6, MINT, false},
        [EVENT_GRAVITY] = {8, 2, vec(80, 80), 0.4, SKY, false},
        [EVENT_BEND] = {12, 3, vec(150, 150), 0.25, LILAC, false},
        [EVENT_DEATH] = {22, 4, vec(200, 200), 0.45, GINGER, false},
        [EVENT_RESPAWN] = {10, 3, vec(90, 90), 0.3, CREAM, false},
        [EVENT_GOAL] = {60, 4, vec(260, 260), 1.1, GOLD, false},
    };
    const Player *player = &world->player;
    for (Event event = 0; events.bits && event < EVENT_COUNT; event++) {
        if (events_have(events, event)) {
            emit(particles, player, vec(0, 0), BURSTS[event]);
        }
    }

    enum { PUFFS_A_SECOND = 12, RUNNING_SPEED = 90 };
    bool running = player_grounded(player) && player->state == PLAYER_ALIVE &&
                   fabs(player->body.velocity.on[player_run_axis(player)]) > RUNNING_SPEED;
    if ((running || player->mode == MODE_WALL) && fabs(roll(particles)) < PUFFS_A_SECOND * dt) {
        double side =
            (running ? -1 : 1) * player->facing * player->body.half.on[player_run_axis(player)];
        emit(particles, player, vec(side, 0), (Burst){1, 3, vec(12, 22), 0.3, CREAM, running});
    }
}

void particles_update(Particles *particles, double seconds)
{
    double drag = exp(-5 * seconds);
    for (Particle *particle = particles->pool; particle < particles->pool + MOST_PARTICLES;
         particle++) {
        if (particle->seconds_left > 0) {
            particle->seconds_left -= seconds;
            particle->position =
                vec_add(particle->position, vec_scale(particle->velocity, seconds));
            particle->velocity = vec_scale(particle->velocity, drag);
        }
    }
}

void particles_draw(const Particles *particles, const Canvas *canvas, const View *view)
{
    for (const Particle *particle = particles->pool; particle < particles->pool + MOST_PARTICLES;
         particle++) {
        if (particle->seconds_left > 0) {
            int size = (int)ceil(particle->size * particle->seconds_left / particle->seconds);
            canvas_dot(canvas, view_point(view, particle->position), size, particle->colour);
        }
    }
}
