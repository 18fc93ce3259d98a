#include "scale.h"

#include "arc.h"
#include "things/track.h"

enum { QUIET_SECONDS = 5, MOST_CYCLE_SECONDS = 600, LOOK_EVERY = 8 };

bool scale_watch_movers(LevelScale *scale, Timeline *timeline, double most_seconds, Budget *budget)
{
    const Level *level = timeline->level;
    const Tuning *tuning = timeline->tuning;
    int quiet = tuning_ticks(tuning, QUIET_SECONDS);
    int tick = scale->watched_ticks;
    int until = tick > 0 ? scale->watch_until : mover_count(level) > 0;
    MoversView view;
    for (; tick < until && timeline_at(timeline, tick, &view, budget); tick += LOOK_EVERY) {
        for (int i = 0; i < mover_count(level); i++) {
            Mover mover = mover_at(level, &view, i);
            MoverRange *range = &scale->ranges[i];
            Box within = box_grown(range->box, 2);
            if (mover.track && tick == 0) {
                double seconds = min_of(mover.track->cycle_seconds, MOST_CYCLE_SECONDS);
                *range = (MoverRange){track_extent(mover.track), tuning_ticks(tuning, seconds)};
            } else if (!mover.track && (tick == 0 || !box_holds(within, mover.box))) {
                range->box = tick == 0 ? mover.box : box_union(range->box, mover.box);
                range->cycle_ticks = 2 * tick + quiet / 2;
                until = (int)min_of(max_of(until, 1.5 * tick + quiet),
                                    tuning_ticks(tuning, most_seconds));
            }
        }
        if (tick >= scale->watched_ticks + PAGE_TICKS) {
            scale->watched_ticks = tick + LOOK_EVERY;
            scale->watch_until = until;
            return true;
        }
    }
    scale->watched_ticks = 0;
    return false;
}

static bool reaches_sky(const Level *level, BoxKind kind)
{
    return box_set_find(&level->sets[kind], box_face(level->bounds, DIRECTION_DOWN, 2)) >= 0;
}

void scale_start(LevelScale *scale, const Level *level, const Tuning *tuning)
{
    Level flat = level_flat();
    World world;
    Arc arc;
    world_start(&world, &flat, tuning);
    arc_trace(&arc, &world, &flat, tuning, (ArcRequest){.direction = 1, .most_seconds = 3});
    level_free(&flat);

    *scale = (LevelScale){.half = vec_scale(tuning_player_size(tuning), 0.5)};
    double by_size = min_of(scale->half.x, scale->half.y) * 8 / 7;
    double by_jump = min_of(arc.height / 10, arc.distance / 16);
    // However strong the jump, it must still make out things of a few tiles.
    by_jump = min_of(by_jump, 2 * max_of(level->grid.cell_size.x, level->grid.cell_size.y));
    scale->search.px = round(clamp(max_of(by_size, by_jump), 4, 256));
    scale->has_plain_sky = !reaches_sky(level, BOXES_LAW) && !reaches_sky(level, BOXES_ZONE) &&
                           level->areas.count == 0 && tuning->player.control == CONTROL_RUN;
    scale->jump =
        vec(1.2 * arc.distance + 4 * scale->search.px, 1.5 * arc.height + 4 * scale->search.px);
    scale->search.span_ticks = (int)clamp(tuning_ticks(tuning, 1.0 / 12), 1, MOST_MOVE_TICKS / 8.0);
}
