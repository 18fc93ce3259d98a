#include "game_survey.h"

#include "../game/game_shapes.h"
#include "heap.h"

#include <stdlib.h>

enum { PROBES_A_TILE = 2, MOST_PROBES = 1 << 21 };

static const double STEEPEST_SLOPE = 1.05;

static Vec tile_size_of(const GameInfo *info)
{
    return vec(info->tile_size, info->tile_size);
}

static Spot ledge_at(Vec tile)
{
    return spot_at(SPOT_LEDGE, tile, vec(1, 1));
}

typedef struct {
    const GameInfo *info;
    Box extent;
    Box *boxes; // round each shape
    int *near;  // the shapes that may cover the edge in hand
    int near_count, probe_count;
    LevelRecord *record;
} ShapeSurvey;

// By terrain or a hazard. A one-way shape covers only its own underside.
static bool is_covered(const ShapeSurvey *survey, const GameShape *own, Vec point)
{
    for (int i = 0; i < survey->near_count; i++) {
        const GameShape *shape = &survey->info->shapes[survey->near[i]];
        bool covers = shape == own || shape->kind == SHAPE_SOLID || shape->kind == SHAPE_HAZARD;
        if (covers && game_shape_holds(shape, point)) {
            return true;
        }
    }
    return false;
}

// A shape's points may go round either way, so a floor is an edge with open space just above it.
static void survey_edge(ShapeSurvey *survey, const GameShape *shape, Vec from, Vec to)
{
    const GameInfo *info = survey->info;
    double headroom = info->tile_size / 8;
    Box box = box_grown(box_union(box_of_point(from), box_of_point(to)), 2 * headroom);
    survey->near_count = 0;
    for (int i = 0; i < info->shape_count; i++) {
        if (box_overlaps(box, survey->boxes[i])) {
            survey->near[survey->near_count++] = i;
        }
    }
    double left = max_of(min_of(from.x, to.x), survey->extent.min.x);
    double width = min_of(max_of(from.x, to.x), survey->extent.max.x) - left;
    int probes = (int)clamp(ceil(width / info->tile_size * PROBES_A_TILE), 0,
                            MOST_PROBES - survey->probe_count);
    survey->probe_count += probes;
    for (int i = 0; i < probes; i++) {
        double x = left + (i + 0.5) * width / probes;
        Vec feet = vec_lerp(from, to, (x - from.x) / (to.x - from.x));
        if (!is_covered(survey, shape, vec(feet.x, feet.y - headroom))) {
            *APPEND(survey->record->spots, survey->record->spot_count) =
                ledge_at(game_info_tile_of_feet(info, feet));
        }
    }
}

static void survey_shapes(LevelRecord *record, const GameInfo *info)
{
    size_t count = (size_t)info->shape_count + 1;
    ShapeSurvey survey = {info, game_extent(info), heap_alloc(count, sizeof(Box)),
                          heap_alloc(count, sizeof(int)), .record = record};
    for (int i = 0; i < info->shape_count; i++) {
        survey.boxes[i] = game_shape_box(&info->shapes[i]);
    }
    for (int s = 0; s < info->shape_count; s++) {
        const GameShape *shape = &info->shapes[s];
        for (int i = 0; game_shape_is_terrain(shape) && i < shape->count; i++) {
            Vec from = shape->points[i];
            Vec to = shape->points[(i + 1) % shape->count];
            if (fabs(to.y - from.y) < STEEPEST_SLOPE * fabs(to.x - from.x)) {
                survey_edge(&survey, shape, from, to);
            }
        }
    }
    free(survey.boxes);
    free(survey.near);
}

// Sorts it, and leaves one spot for each tile of ledge: reached if any was, and barely if all were.
static void join_ledges(LevelRecord *record)
{
    record_sort(record);
    int kept = 0;
    for (int i = 0; i < record->spot_count; i++) {
        Spot spot = record->spots[i];
        Spot *last = kept > 0 ? &record->spots[kept - 1] : NULL;
        if (last && last->kind == SPOT_LEDGE && last->down == spot.down &&
            last->tile[AXIS_X] == spot.tile[AXIS_X] && last->tile[AXIS_Y] == spot.tile[AXIS_Y]) {
            last->barely &= spot.barely || !spot.reached;
        } else {
            record->spots[kept++] = spot;
        }
    }
    record->spot_count = kept;
}

// Its search stands on most tiles of a ledge, and not on every one as ours does.
Changes game_survey(const GameInfo *info)
{
    Changes changes = {.tile_size = tile_size_of(info),
                       .fringe_tiles =
                           1 + (int)clamp(ceil(info->player_size.x / info->tile_size), 1, 64),
                       .lacks_terrain = !game_has_terrain(info)};
    LevelRecord *now = &changes.now;
    if (info->has_goal_point) {
        *APPEND(now->spots, now->spot_count) =
            spot_at(SPOT_GOAL, info->goal_point, changes.tile_size);
    }
    for (int i = 0; i < info->coin_count; i++) {
        Spot coin = spot_at(SPOT_COIN, info->coins[i].at, changes.tile_size);
        coin.source = i;
        *APPEND(now->spots, now->spot_count) = coin;
    }
    survey_shapes(now, info);
    join_ledges(now);
    return changes;
}

// On a slope the feet may be in the tile above the ground, or in the one below. -1 if the place is
// on no ledge, as on something that moves.
static int find_ledge(const LevelRecord *record, Vec tile)
{
    static const int ROWS[] = {0, 1, -1};
    int found = -1;
    for (int i = 0; i < COUNT_OF(ROWS) && found < 0; i++) {
        found = record_find(record, ledge_at(vec(tile.x, tile.y + ROWS[i])));
    }
    return found;
}

static void add_places(Changes *changes, const GameReport *report)
{
    LevelRecord *now = &changes->now;
    LevelRecord surveyed = record_filtered(now, NULL);
    for (int i = 0; i < report->place_count; i++) {
        const GamePlace *place = &report->places[i];
        int found = changes->lacks_terrain
                        ? -1
                        : find_ledge(&surveyed, game_tile_stood_on(report->info, place->feet));
        Spot spot = found >= 0 ? surveyed.spots[found] : ledge_at(place->tile);
        spot.reached = true;
        spot.barely = place->barely;
        if (found >= 0 || changes->lacks_terrain) {
            *APPEND(now->spots, now->spot_count) = spot;
        }
    }
    record_free(&surveyed);
}

void game_survey_finish(Changes *changes, const GameReport *report)
{
    LevelRecord *now = &changes->now;
    now->verdict = !report->has.verdict                  ? RECORDED_NO_GOAL
                   : report->verdict == VERDICT_BEATABLE ? RECORDED_BEATABLE
                                                         : RECORDED_NOT_FOUND;
    for (Spot *spot = now->spots; spot < now->spots + now->spot_count; spot++) {
        spot->reached =
            spot->kind == SPOT_COIN && bits_have(report->coins_reached.words, spot->source);
    }
    add_places(changes, report);
    *APPEND(now->spots, now->spot_count) =
        spot_at(SPOT_START, vec(report->start.x, report->start.y - 1), changes->tile_size);
    join_ledges(now);
    changes_match_again(changes);
    changes_finish(changes, !report->has.verdict || report->verdict != VERDICT_OUT_OF_BUDGET,
                   report->has.places == ANSWER_WHOLE);
}
