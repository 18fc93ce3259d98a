#include "flood.h"

#include "heap.h"
#include "level/shapes.h"
#include "player/life.h"
#include "things/track.h"

#include <stdlib.h>

// The step lets a body overlap a surface by a SKIN or two. The box is this much smaller on each
// side, so it fits an opening of just its own size.
#define GIVE (4 * SKIN)

#define SKY_PX 1e7 // stands for no end
#define SLICE_PX 8 // the longest move that the step makes at once

static Vec half_of(const Flood *flood)
{
    return vec(flood->rules.size.x / 2 - GIVE, flood->rules.size.y / 2 - GIVE);
}

// A gate where the box's leading side has just passed the face of `box`.
static void stop_at_face(Flood *flood, Box box, Direction stops)
{
    Box face = box_face(box_grown_by(box, half_of(flood)), stops, 0);
    free_space_add_gate(&flood->space, box_moved(face, vec_scale(HEADINGS[stops].unit, GIVE)),
                        stops);
}

static bool pulls_toward(Direction gravity, Direction direction)
{
    return direction_toward(HEADINGS[gravity].axis, HEADINGS[gravity].sign) == direction;
}

// Zones and laws at the top of the map go on above it.
static bool gravity_may_point(const Level *level, Direction direction, Box area)
{
    area.max.y = max_of(area.max.y, level_top_at(level, box_centre(area)) + 2);
    bool may = direction == DIRECTION_DOWN;
    const BoxSet *zones = &level->sets[BOXES_ZONE];
    Nearby nearby = box_set_near(zones, area);
    for (const int *i = nearby.index; nearby.count-- > 0; i++) {
        may |= *(const Direction *)level_thing(level, BOXES_ZONE, *i) == direction &&
               box_overlaps(zones->boxes[*i], area);
    }
    const BoxSet *laws = &level->sets[BOXES_LAW];
    nearby = box_set_near(laws, area);
    for (const int *i = nearby.index; nearby.count-- > 0; i++) {
        const Law *law = level_thing(level, BOXES_LAW, *i);
        may |= law->turns_gravity && pulls_toward(law->down, direction) &&
               box_overlaps(laws->boxes[*i], area);
    }
    return may;
}

// A one-way is no bar where it is a floor, since the player can drop through it; nor to a player
// that can grow past its face.
static void add_shape(const LevelShape *shape, void *context)
{
    Flood *flood = context;
    const FloodRules *rules = &flood->rules;
    if (shape->tile == TILE_SOLID && shape->kind == BOXES_OUTLINE) {
        for (const Edge *edge = shape->edges; edge < shape->edges + shape->edge_count; edge++) {
            free_space_block_line(&flood->space, edge->from, edge->to, half_of(flood));
        }
    } else if (shape->tile == TILE_SOLID) {
        free_space_block(&flood->space, box_grown_by(shape->box, half_of(flood)));
    } else if ((shape->tile & TILE_ANY_ONE_WAY) && shape->kind != BOXES_OUTLINE &&
               !rules->resizes) {
        Direction stops = one_way_direction(shape->tile);
        if (!gravity_may_point(rules->level, stops, box_grown_by(shape->box, rules->size))) {
            stop_at_face(flood, shape->box, stops);
        }
    }
}

// A platform that moves is no bar, since it may be somewhere else.
static void add_still_platforms(Flood *flood)
{
    const Level *level = flood->rules.level;
    for (const Track *track = level->tracks; track < level->tracks + level->track_count; track++) {
        Box deck = platform_start(track).box;
        if (!track->one_way && box_holds(box_grown(deck, SKIN), track_extent(track))) {
            free_space_block(&flood->space, box_grown_by(deck, half_of(flood)));
        }
    }
}

// The other barriers are the pits under a world's areas, and the lines along their sides.
bool barrier_is_top_wall(const Level *level, Box barrier)
{
    return level->areas.count == 0 ||
           (box_size(barrier).x > 0 && box_set_find(&level->outside.pits, barrier) < 0);
}

// A body can rise or grow into a barrier, which then stops its middle and not its side.
static void add_barrier(Flood *flood, Box barrier)
{
    Vec half = half_of(flood);
    if (barrier.min.y < flood->rules.level->bounds.min.y - 1) {
        barrier.min.y = -2 * SKY_PX;
    }
    for (Direction stops = DIRECTION_LEFT; stops <= DIRECTION_RIGHT; stops++) {
        Box face = box_face(box_grown_by(barrier, vec(0, half.y)), stops, 0);
        free_space_add_gate(&flood->space, face, stops);
        if (!flood->rules.resizes) {
            stop_at_face(flood, barrier, stops);
        }
    }
}

// The player dies once its head is under the map, or under its area of a world.
static double lowest_centre(const Flood *flood, double bottom)
{
    return bottom + half_of(flood).y - GIVE;
}

static void add_outside(Flood *flood)
{
    const Level *level = flood->rules.level;
    const Outside *outside = &level->outside;
    for (int i = 0; i < outside->barriers.count; i++) {
        Box barrier = outside->barriers.boxes[i];
        if (!(flood->rules.tuning->quirks & QUIRK_OPEN_TOP) &&
            !(flood->rules.open_top && barrier_is_top_wall(level, barrier))) {
            add_barrier(flood, barrier);
        }
    }
    for (int i = 0; i < outside->pits.count; i++) {
        Box pit = outside->pits.boxes[i];
        double y = lowest_centre(flood, pit.min.y);
        free_space_add_gate(&flood->space, (Box){vec(pit.min.x, y), vec(pit.max.x, y)},
                            DIRECTION_DOWN);
        if (!flood->rules.resizes) {
            stop_at_face(flood, pit, DIRECTION_UP);
        }
    }
}

static Box extent_of(const Flood *flood)
{
    const Level *level = flood->rules.level;
    Vec half = half_of(flood);
    double bottom = min_of(lowest_centre(flood, level->bounds.max.y), level->ground_y - half.y);
    return (Box){vec(max_of(level->bounds.min.x + half.x, -SKY_PX), -SKY_PX),
                 vec(min_of(level->bounds.max.x - half.x, SKY_PX), min_of(bottom, SKY_PX))};
}

static void enter(Flood *flood, int cell, int from, Vec at)
{
    if (!flood->entries[cell].reached) {
        flood->entries[cell] = (FloodEntry){true, from, at};
        flood->reached[flood->reached_count++] = cell;
    }
}

// False if the point is not free.
static bool spread_from(Flood *flood, Vec point, int from)
{
    const FreeSpace *space = &flood->space;
    int next = flood->reached_count;
    bool is_free = false;
    for (int cell = 0; cell < space->cell_count; cell++) {
        if (free_cell_meets(space, cell, box_of_point(point))) {
            enter(flood, cell, from, point);
            is_free = true;
        }
    }
    for (; next < flood->reached_count; next++) {
        int cell = flood->reached[next];
        for (int i = space->cells[cell].first_link; i >= 0; i = space->links[i].next) {
            enter(flood, space->links[i].to, cell, space->links[i].at);
        }
    }
    return is_free;
}

// A checkpoint that is touched from one side of a wall may bring the player back on the other.
static void spread_from_checkpoints(Flood *flood)
{
    const FloodRules *rules = &flood->rules;
    const BoxSet *checkpoints = &rules->level->sets[BOXES_CHECKPOINT];
    for (int before = 0; before < flood->reached_count;) {
        before = flood->reached_count;
        for (int i = 0; i < checkpoints->count; i++) {
            int cell = flood_cell_touching(flood, checkpoints->boxes[i]);
            if (cell >= 0) {
                Vec centre = life_at_checkpoint(i, rules->level, rules->tuning).body.position;
                flood->is_whole &= spread_from(flood, centre, cell);
            }
        }
    }
}

Flood flood_from_spawn(FloodRules rules)
{
    Flood flood = {rules};
    flood.space = (FreeSpace){extent_of(&flood), {.limit = rules.most_bytes}};
    Box everywhere = box_grown(box_of_point(vec(0, 0)), 2 * SKY_PX);
    level_visit_shapes(rules.level, (ShapeVisitor){everywhere, true, add_shape, &flood});
    add_still_platforms(&flood);
    add_outside(&flood);
    free_space_cut(&flood.space);
    size_t cells = (size_t)flood.space.cell_count + 1;
    if (budget_claim(&flood.space.budget, cells * (sizeof(FloodEntry) + sizeof(int)))) {
        flood.entries = heap_alloc(cells, sizeof(FloodEntry));
        flood.reached = heap_alloc(cells, sizeof(int));
        Vec start = body_standing_at(rules.level->spawn, rules.size).position;
        flood.is_whole = spread_from(&flood, start, -1);
        spread_from_checkpoints(&flood);
    }
    return flood;
}

void flood_free(Flood *flood)
{
    free_space_free(&flood->space);
    free(flood->entries);
    free(flood->reached);
    *flood = (Flood){0};
}

int flood_cell_in(const Flood *flood, Box centres)
{
    for (int i = 0; i < flood->reached_count; i++) {
        if (free_cell_meets(&flood->space, flood->reached[i], centres)) {
            return flood->reached[i];
        }
    }
    return -1;
}

// The step tests the box round a whole move. So a move round a corner can touch what lies just
// inside it, and the move on which the player falls out can touch what lies under the map.
int flood_cell_touching(const Flood *flood, Box thing)
{
    const Level *level = flood->rules.level;
    Box centres = box_grown(box_grown_by(thing, half_of(flood)), -GIVE);
    bool is_under = thing.max.y > level->bounds.max.y ||
                    box_set_find(&level->outside.pits, box_grown(thing, -GIVE)) >= 0;
    centres.min.y -= is_under ? SLICE_PX : 0;
    int cell = flood_cell_in(flood, centres);
    if (cell < 0 && flood_cell_in(flood, box_grown_by(centres, vec(SLICE_PX, 0))) >= 0) {
        cell = flood_cell_in(flood, box_grown_by(centres, vec(0, SLICE_PX)));
    }
    return cell;
}

// Euler's formula, for a graph in one piece.
int flood_loop_count(const Flood *flood)
{
    int loops = 1 - flood->reached_count;
    for (int i = 0; i < flood->reached_count; i++) {
        loops += flood->space.cells[flood->reached[i]].older_neighbours;
    }
    return loops;
}
