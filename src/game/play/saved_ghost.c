#include "saved_ghost.h"

#define REST_SECONDS 0.8         // long enough to see where each of the two ended up
#define LONGEST_REST_SECONDS 2.5 // for a ghost that never stops, such as one that bounces
#define FAR_BODIES 12            // about half of the picture beside the tuner

static bool has_footing(const Player *player)
{
    return player_grounded(player) || player->mode == MODE_LADDER;
}

static bool is_at_rest(const Player *player)
{
    Vec velocity = player->body.velocity;
    return has_footing(player) && vec_dot(velocity, velocity) < 1;
}

// It is taken from the ground where that can be, so that the next jump is compared whole.
static bool should_rejoin(const SavedGhost *ghost, const Player *player)
{
    const Player *own = &ghost->world.player;
    Vec apart = vec_sub(own->body.position, player->body.position);
    Vec size = body_size(&player->body);
    double bodies = sqrt(vec_dot(apart, apart)) / max_of(size.x, size.y);
    if (ghost->lost || bodies > FAR_BODIES) {
        return has_footing(player) || (!ghost->lost && bodies > 3 * FAR_BODIES);
    }
    return ghost->seconds_rested > (is_at_rest(own) ? REST_SECONDS : LONGEST_REST_SECONDS);
}

// A body of another size needs nothing done here: the step resizes it about its feet.
static void join(SavedGhost *ghost, const World *world)
{
    *ghost = (SavedGhost){.world = *world, .previous = *world, .running = true};
}

void saved_ghost_step(SavedGhost *ghost, const Attempt *attempt, const Level *level,
                      const Tuning *saved, double seconds, Input input, Events events)
{
    if (!ghost->running) {
        join(ghost, &attempt->previous);
    }
    ghost->unplayed |= input & (Input)~attempt->previous.player.held;
    ticker_add(&ghost->ticker, seconds);
    for (int ticks = 0; ticker_take(&ghost->ticker, 1 / saved->world.tick_rate); ticks++) {
        if (ticks == 0) {
            ghost->previous = ghost->world;
        }
        Events own;
        world_step(&ghost->world, level, saved, input | ghost->unplayed, &own);
        ghost->unplayed = 0;
        ghost->lost |= events_have(own, EVENT_RESPAWN);
    }

    const Player *player = &attempt->world.player;
    ghost->seconds_rested = is_at_rest(player) ? ghost->seconds_rested + seconds : 0;
    if (events_have(events, EVENT_RESPAWN) ||
        (player->state == PLAYER_ALIVE && should_rejoin(ghost, player))) {
        join(ghost, &attempt->world);
    }
}

Frame saved_ghost_frame(const SavedGhost *ghost, const Frame *player, const Tuning *saved)
{
    double player_dt = 1 / player->tuning->world.tick_rate;
    Ticker ticker = {ghost->ticker.seconds + player->between * player_dt};
    return (Frame){player->file, saved, &ghost->previous, &ghost->world,
                   ticker_between(&ticker, max_of(player_dt, 1 / saved->world.tick_rate))};
}
