#include "arc.h"

#include <math.h>

static Vec feet_of(const Player *player)
{
    return vec_add(
        player->body.position,
        vec_scale(HEADINGS[player->down].unit, player->body.half.on[HEADINGS[player->down].axis]));
}

// When the points run out, every other one is dropped and they are taken half as often.
static void keep_point(Arc *arc, Vec point, int64_t tick, int64_t *every, bool last)
{
    if (tick % *every != 0 && !last) {
        return;
    }
    if (arc->point_count == ARC_MOST_POINTS) {
        arc->point_count /= 2;
        for (ptrdiff_t i = 0; i < arc->point_count; i++) {
            arc->points[i] = arc->points[2 * i];
        }
        *every *= 2;
    }
    arc->points[arc->point_count++] = point;
}

static bool is_over(const Player *player, Events events)
{
    return player_grounded(player) || player->state != PLAYER_ALIVE ||
           events_have(events, EVENT_STOMP) || events_have(events, EVENT_BOUNCE);
}

void arc_trace(Arc *arc, const World *from, const Level *level, const Tuning *tuning,
               ArcRequest request)
{
    World world = *from;
    Player *player = &world.player;
    Axis along = player_run_axis(player);
    Vec up = vec_scale(HEADINGS[player->down].unit, -1);
    Input run = input_toward(along, request.direction);
    player->held = 0;
    player->body.velocity.on[along] = request.direction * tuning->run.speed;

    // A wind-up comes before the jump, and is not part of it.
    Vec start;
    Events events;
    Input jump = BUTTON_JUMP;
    do {
        start = feet_of(player);
        world_step(&world, level, tuning, run | jump, &events);
        jump = request.tap ? 0 : BUTTON_JUMP;
    } while (player->windup_ticks > 0 && player->state == PLAYER_ALIVE);

    *arc = (Arc){.points = {start}, .point_count = 1, .apex = start, .ended = true};
    if (!events_have(events, EVENT_JUMP)) {
        return;
    }
    int64_t every = 1;
    for (int64_t tick = 1;; tick++) {
        Vec feet = feet_of(player);
        arc->air_time = (double)tick / tuning->world.tick_rate;
        arc->distance = fabs(feet.on[along] - start.on[along]);
        double height = vec_dot(vec_sub(feet, start), up);
        if (height > arc->height + SKIN) {
            arc->height = height;
            arc->apex = feet;
            arc->time_to_apex = arc->air_time;
        }
        arc->ended = is_over(player, events);
        bool last = arc->ended || arc->air_time >= request.most_seconds;
        keep_point(arc, feet, tick, &every, last);
        if (last) {
            return;
        }
        world_step(&world, level, tuning, run | jump, &events);
    }
}
