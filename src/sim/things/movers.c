#include "movers.h"

#include "level/zones.h"
#include "track.h"

#include <string.h>

void movers_start(Movers *movers, const Level *level)
{
    movers->time = 0;
    for (int i = 0; i < level->track_count; i++) {
        movers->platforms[i] = platform_start(&level->tracks[i]);
    }
    for (int i = 0; i < level->walker_count; i++) {
        Walker *walker = &movers->walkers[i];
        *walker = walker_start(&level->walkers[i]);
        walker->down = zones_down_at(level, walker->body.position, false);
    }
    for (int i = 0; i < level->ball_count; i++) {
        movers->balls[i] = ball_start(&level->balls[i]);
    }
}

INLINE_ALL_CALLS RARELY_CALLED static void step_each(Movers *movers, const Level *level,
                                                     const Tuning *tuning)
{
    StepContext context = step_context_of(level, movers->platforms, tuning);
    for (int i = 0; i < level->track_count; i++) {
        platform_step(&movers->platforms[i], &level->tracks[i], movers->time);
    }
    for (int i = 0; i < level->walker_count; i++) {
        walker_step(&movers->walkers[i], &level->walkers[i], &context);
    }
    for (int i = 0; i < level->ball_count; i++) {
        ball_step(&movers->balls[i], &level->balls[i], &context);
    }
}

void movers_step(Movers *movers, const Level *level, const Tuning *tuning)
{
    movers->time += 1 / tuning->world.tick_rate;
    if (mover_count(level) > 0) {
        step_each(movers, level, tuning);
    }
}

Mover mover_at(const Level *level, const MoversView *movers, int index)
{
    if (index < level->track_count) {
        Box box = movers->platforms[index].box;
        return (Mover){box, box_centre(box), movers->platforms[index].moved,
                       .track = &level->tracks[index]};
    }
    index -= level->track_count;
    const Body *body = index < level->walker_count
                           ? &movers->walkers[index].body
                           : &movers->balls[index - level->walker_count].body;
    return (Mover){body_box(body), body->position, body->velocity};
}

size_t movers_packed_size(const Level *level)
{
    return (size_t)level->track_count * sizeof(Platform) +
           (size_t)level->walker_count * sizeof(Walker) + (size_t)level->ball_count * sizeof(Ball);
}

static void copy_movers(MoversView to, MoversView from, const Level *level)
{
    memcpy((Platform *)to.platforms, from.platforms, (size_t)level->track_count * sizeof(Platform));
    memcpy((Walker *)to.walkers, from.walkers, (size_t)level->walker_count * sizeof(Walker));
    memcpy((Ball *)to.balls, from.balls, (size_t)level->ball_count * sizeof(Ball));
}

void movers_pack(void *packed, const Movers *movers, const Level *level)
{
    copy_movers(movers_packed_view(packed, level), movers_view(movers), level);
}

void movers_unpack(Movers *movers, const void *packed, const Level *level)
{
    copy_movers(movers_view(movers), movers_packed_view(packed, level), level);
}
