#include "touch.h"

#include "bits.h"
#include "hazard.h"
#include "player/jump.h"
#include "spring.h"

// Like hazards, walkers and balls hurt a little less far out than they are drawn.
#define HURTING_SHARE 0.7

static void touch_checkpoints(Player *player, const Level *level, Box swept, Events *events)
{
    int checkpoint = box_set_find(&level->sets[BOXES_CHECKPOINT], swept);
    if (checkpoint >= 0 && checkpoint != player->checkpoint) {
        player->checkpoint = checkpoint;
        events_add(events, EVENT_CHECKPOINT);
    }
}

Box touch_hurting_box(Box path, const Body *body)
{
    return box_grown(path, body->half * HURTING_SHARE);
}

// A stomp is a touch by a player who was not rising, and whose feet were above the walker's middle.
static bool is_stomp(const Player *player, const Body *before, const Walker *walker)
{
    const Heading *down = &HEADINGS[player->down];
    double height =
        down->sign * (walker->body.position.on[down->axis] - before->position.on[down->axis]);
    return player_falling_speed(player) >= 0 && height >= before->half;
}

static Outcome touch_walkers(Player *player, const Body *before, Box swept, const Walker *walkers,
                             const StepContext *context)
{
    Outcome outcome = OUTCOME_NONE;
    for (int i = 0; i < context->terrain.level->walker_count; i++) {
        const Walker *walker = &walkers[i];
        if (!box_overlaps(body_box(&walker->body), swept) || walker->gone ||
            bits_have(player->stomped, i)) {
            continue;
        }
        if (is_stomp(player, before, walker)) {
            bits_add(player->stomped, i);
            outcome = OUTCOME_THROWN;
        } else if (box_overlaps(
                       touch_hurting_box(box_of_point(walker->body.position), &walker->body),
                       swept)) {
            return OUTCOME_DEATH;
        }
    }
    if (outcome == OUTCOME_THROWN) {
        jump_cancel(player);
        player->air_jumps_used = 0;
        player_set_falling_speed(player, -context->tuning->player.stomp_speed);
        events_add(context->events, EVENT_STOMP);
    }
    return outcome;
}

static bool balls_touch(const Ball *balls, int count, Box swept)
{
    for (int i = 0; i < count; i++) {
        const Ball *ball = &balls[i];
        if (box_overlaps(touch_hurting_box(ball->path, &ball->body), swept)) {
            return true;
        }
    }
    return false;
}

Outcome touch_things(Player *player, Coins *coins, const Body *before, Box path,
                     const MoversView *movers, const StepContext *context)
{
    const Level *level = context->terrain.level;
    Box swept = box_grown(box_union(path, box_of_point(before->position)), player->body.half);

    coins_collect(coins, level, swept, context->events);
    touch_checkpoints(player, level, swept, context->events);
    if (box_set_find(&level->sets[BOXES_GOAL], swept) >= 0) {
        return OUTCOME_GOAL;
    }
    if (hazards_touch(level, swept, 2 * player->body.half) ||
        balls_touch(movers->balls, level->ball_count, swept) ||
        body_fell_out(&player->body, player->down, level)) {
        return OUTCOME_DEATH;
    }
    Outcome outcome = touch_walkers(player, before, swept, movers->walkers, context);
    if (outcome == OUTCOME_NONE && springs_touch(player, swept, context)) {
        return OUTCOME_THROWN;
    }
    return outcome;
}
