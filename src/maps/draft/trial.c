#include "trial.h"

#include "body.h"
#include "heap.h"
#include "level_file.h"
#include "things/hazard.h"
#include "things/track.h"

#include <stdlib.h>

// A jump has so many moves in it. One across takes 1, and one up takes 2.
enum { JUMP_MOVES = 16, SPRING_MOVES = 48 };

#define PROBE_SHARE 0.4 // of a cell

typedef struct {
    const Level *level;
    Terrain terrain;
    TrialMoves moves;
    Vec cell;
    int columns, rows;
    uint8_t *moves_left; // for each cell, the most that it was reached with, plus 1; or 0
    int *queue;
    int queued;
    Trial *trial;
} Flood;

static Body probe_in(const Flood *flood, int column, int row)
{
    Vec corner = flood->level->bounds.min;
    return (Body){.position = vec(corner.x + (column + 0.5) * flood->cell.x,
                                  corner.y + (row + 0.5) * flood->cell.y),
                  .half = vec_scale(flood->cell, PROBE_SHARE / 2)};
}

static bool is_clear(const Flood *flood, const Body *probe)
{
    Box box = body_box(probe);
    return !terrain_overlaps(&flood->terrain, box) &&
           !outside_is_void(flood->level, probe->position) &&
           (flood->moves == TRIAL_FLYING ||
            !hazards_hurt(flood->level, (Sweep){box}, body_size(probe)));
}

// It may drop through whatever it could come up through.
static bool can_pass(const Flood *flood, Body from, Body to, Direction way)
{
    Axis axis = HEADINGS[way].axis;
    double distance = to.position.on[axis] - from.position.on[axis];
    return !body_slide(&from, axis, distance, &flood->terrain) ||
           (way == DIRECTION_DOWN && !body_slide(&to, axis, -distance, &flood->terrain));
}

static bool is_by_a_track(const Level *level, Box box)
{
    for (const Track *track = level->tracks; track < level->tracks + level->track_count; track++) {
        for (int i = 0; i < track->point_count; i++) {
            Box stretch = box_union(box_of_point(track->points[i]),
                                    box_of_point(track->points[(i + 1) % track->point_count]));
            if (box_overlaps(box_grown_by(stretch, vec(track->size.x / 2, 1)), box)) {
                return true;
            }
        }
    }
    return false;
}

static void note_place(Trial *trial, Vec feet)
{
    Vec way = vec_sub(feet, trial->spawn);
    Vec longest = vec_sub(trial->farthest, trial->spawn);
    trial->farthest = vec_dot(way, way) > vec_dot(longest, longest) ? feet : trial->farthest;
    trial->places++;
}

static void arrive(Flood *flood, int column, int row, int moves_left)
{
    const Level *level = flood->level;
    uint8_t *best = &flood->moves_left[row * flood->columns + column];
    Body fallen = probe_in(flood, column, row);
    Box cell = box_grown_by(box_of_point(fallen.position), vec_scale(flood->cell, 0.5));
    bool stands = body_slide(&fallen, AXIS_Y, 0.75 * flood->cell.y, &flood->terrain) != 0;
    Box ladder;
    if (box_set_find(&level->sets[BOXES_SPRING], cell) >= 0) {
        moves_left = SPRING_MOVES;
    } else if (stands || flood->moves == TRIAL_FLYING || level_ladder_in(level, cell, &ladder) ||
               is_by_a_track(level, cell)) {
        moves_left = (int)max_of(moves_left, JUMP_MOVES);
    }
    if (stands && *best == 0) {
        note_place(flood->trial, body_bottom_centre(&fallen));
    }
    if (moves_left >= *best) {
        *best = (uint8_t)(moves_left + 1);
        *APPEND(flood->queue, flood->queued) = row * flood->columns + column;
    }
}

// A fall ends the jump, but lets the box drift a cell across for each that it goes down.
static void move_on(Flood *flood, int from)
{
    int column = from % flood->columns;
    int row = from / flood->columns;
    int moves_left = flood->moves_left[from] - 1;
    for (Direction way = 0; way <= DIRECTION_RIGHT; way++) {
        int left = way == DIRECTION_DOWN ? 1 : moves_left - (way == DIRECTION_UP ? 2 : 1);
        int to_column = column + (int)HEADINGS[way].unit.x;
        int to_row = row + (int)HEADINGS[way].unit.y;
        if (to_column < 0 || to_column == flood->columns || to_row < 0 || to_row == flood->rows) {
            flood->trial->edges |= HEADINGS[way].floor;
        } else if (left >= flood->moves_left[to_row * flood->columns + to_column]) {
            Body to = probe_in(flood, to_column, to_row);
            if (is_clear(flood, &to) && can_pass(flood, probe_in(flood, column, row), to, way)) {
                arrive(flood, to_column, to_row, left);
            }
        }
    }
}

static int cell_along(const Flood *flood, Axis axis, double px)
{
    double cell = (px - flood->level->bounds.min.on[axis]) / flood->cell.on[axis];
    return (int)clamp(cell, 0, (axis == AXIS_X ? flood->columns : flood->rows) - 1);
}

static bool is_reached(const Flood *flood, Box box)
{
    box = box_grown_by(box, vec_scale(flood->cell, 0.25));
    for (int row = cell_along(flood, AXIS_Y, box.min.y);
         row <= cell_along(flood, AXIS_Y, box.max.y); row++) {
        for (int column = cell_along(flood, AXIS_X, box.min.x);
             column <= cell_along(flood, AXIS_X, box.max.x); column++) {
            if (flood->moves_left[row * flood->columns + column]) {
                return box_overlaps(box, flood->level->bounds);
            }
        }
    }
    return false;
}

// Returns how many were reached.
static int count_things(const Flood *flood, BoxKind kind)
{
    const BoxSet *set = &flood->level->sets[kind];
    int reached = 0;
    for (int i = 0; i < set->count; i++) {
        Box middle = box_grown(box_of_point(box_centre(set->boxes[i])), 0.5);
        if (is_reached(flood, set->boxes[i])) {
            reached++;
        } else {
            flood->trial->buried += terrain_overlaps(&flood->terrain, middle);
        }
    }
    flood->trial->reached += reached;
    return reached;
}

static bool lands_safely(const Level *level, Body body)
{
    Platform platforms[MAX_PLATFORMS];
    for (int i = 0; i < level->track_count; i++) {
        platforms[i] = platform_start(&level->tracks[i]);
    }
    Terrain terrain = terrain_of(level, platforms);
    Box start = body_box(&body);
    bool lands = body_slide(&body, AXIS_Y, box_size(level->bounds).y, &terrain) != 0;
    return lands && !body_is_above(&body, level) &&
           !hazards_near(level, box_union(start, body_box(&body)));
}

static void flood_from_spawn(Trial *trial, LevelFile *file, TrialMoves moves)
{
    const Level *level = &file->level;
    Flood flood = {level,
                   terrain_of(level, NULL),
                   moves,
                   level->grid.cell_size,
                   level->grid.count[AXIS_X] - 2,
                   level->grid.count[AXIS_Y] - 2,
                   .trial = trial};
    flood.moves_left = heap_alloc((size_t)flood.columns * (size_t)flood.rows, 1);
    Tuning tuning = tuning_defaults();
    tuning.player.size = max_of(PROBE_SHARE * min_of(flood.cell.x, flood.cell.y), 1);
    trial->has_room = level_file_place_spawn(file, &tuning);
    if (trial->has_room) {
        trial->spawn = trial->farthest = level->spawn;
        trial->stands =
            lands_safely(level, body_standing_at(level->spawn, tuning_player_size(&tuning)));
        arrive(&flood, cell_along(&flood, AXIS_X, level->spawn.x),
               cell_along(&flood, AXIS_Y, level->spawn.y - 0.7 * flood.cell.y), 0);
    }
    for (int i = 0; i < flood.queued; i++) {
        move_on(&flood, flood.queue[i]);
    }
    trial->reaches_goal = count_things(&flood, BOXES_GOAL) > 0;
    int coins = level->sets[BOXES_COIN].count;
    trial->reaches_all_coins = count_things(&flood, BOXES_COIN) == coins && coins > 0;
    count_things(&flood, BOXES_CHECKPOINT);
    count_things(&flood, BOXES_SPRING);
    free(flood.moves_left);
    free(flood.queue);
}

Trial trial_run(const Map *map, const Legend *legend, TrialMoves moves)
{
    LevelFile file;
    Problems ignored = {0};
    Trial trial = {.fails = !level_file_of_map(&file, map, legend, &ignored)};
    if (!trial.fails && file.level.grid.count[AXIS_X] > 2 && file.level.grid.count[AXIS_Y] > 2) {
        flood_from_spawn(&trial, &file, moves);
    }
    problems_free(&ignored);
    level_file_free(&file);
    return trial;
}

bool trial_gains(const Trial *now, const Trial *before)
{
    return now->stands && (!before->stands || now->reached > before->reached);
}

// A coin or two may be hidden in the ground on purpose.
bool trial_harms(const Trial *now, const Trial *before)
{
    bool buries = 3 * (now->buried - before->buried) > now->reached;
    return (now->fails && !before->fails) || (before->has_room && !now->has_room) ||
           (before->stands && (!now->stands || buries || 4 * now->places < before->places));
}
