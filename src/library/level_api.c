#include "handles.h"

#include "heap.h"

#include <math.h>
#include <stdlib.h>

// A box may be given any finite size, to stand for an endless one. It is cut off here, far outside
// the largest level, so that sums of sizes stay finite.
#define FARTHEST_PX 1e12

enum { MOST_PLAIN_BOXES = 1 << 24 };

// By HangtimeKind.
static const BoxKind KINDS[] = {BOXES_SOLID,      BOXES_ONE_WAY, BOXES_HAZARD, BOXES_GOAL,
                                BOXES_CHECKPOINT, BOXES_COIN,    BOXES_LADDER};

// By HangtimePart.
static const BoxKind PARTS[] = {
    BOXES_SOLID,  BOXES_ONE_WAY,    BOXES_HAZARD,       BOXES_GOAL,          BOXES_CHECKPOINT,
    BOXES_COIN,   BOXES_ONE_WAY_UP, BOXES_ONE_WAY_LEFT, BOXES_ONE_WAY_RIGHT, BOXES_LADDER,
    BOXES_SPRING, BOXES_ZONE,       BOXES_LAW};

HangtimeLevel *new_level_handle(void)
{
    HangtimeLevel *level = heap_alloc(1, sizeof *level);
    atomic_init(&level->holders, 1);
    level->lock = mutex_new();
    return level;
}

HangtimeLevel *hangtime_level_new(int columns, int rows, int tile_size)
{
    if (columns < 1 || rows < 1 || (int64_t)columns * rows > MAP_MOST_CELLS || tile_size < 1 ||
        tile_size > MAP_MOST_TILE_PX) {
        return NULL;
    }
    HangtimeLevel *level = new_level_handle();
    level->file.level = level_new(vec(0, 0), vec(tile_size, tile_size), columns, rows);
    return level;
}

void hangtime_level_free(HangtimeLevel *level)
{
    if (level && atomic_fetch_sub(&level->holders, 1) == 1) {
        level_file_free(&level->file);
        problems_free(&level->warnings);
        mutex_free(level->lock);
        free(level);
    }
}

Level *open_level(HangtimeLevel *level)
{
    if (level->finished) {
        level_reopen(&level->file.level);
        level->finished = false;
    }
    return &level->file.level;
}

bool start_world(Call call, World *world, HangtimeLevel *level, const HangtimeTuning *tuning)
{
    if (!level->finished) {
        level_finish(&level->file.level);
        level->finished = true;
    }
    if (level->spawn_from_map && !level->in_use) { // else other worlds would respawn elsewhere
        Problems problems = {0};
        level_file_playable(&level->file, &tuning->tuning, &problems);
        if (!call_hand_over(call, &problems)) {
            return false;
        }
    }
    world_start(world, &level->file.level, &tuning->tuning);
    Terrain terrain = terrain_of(&level->file.level, NULL);
    return !terrain_overlaps(&terrain, body_box(&world->player.body)) ||
           call_refuse(call, "the spawn puts the player inside a wall");
}

static bool can_add(const HangtimeLevel *level, Box box)
{
    Vec size = box_size(box);
    return level && !level->in_use && isfinite(size.x + size.y) && size.x > 0 && size.y > 0 &&
           box_overlaps(box, level->file.level.bounds);
}

bool hangtime_level_add_box(HangtimeLevel *level, HangtimeKind kind, double x, double y,
                            double width, double height)
{
    Box box = box_at(x, y, width, height);
    if ((unsigned)kind >= COUNT_OF(KINDS) || !can_add(level, box)) {
        return false;
    }
    BoxSet *set = &open_level(level)->sets[KINDS[kind]];
    if (set->count >= (kind == HANGTIME_COIN ? MAX_COINS : MOST_PLAIN_BOXES)) {
        return false;
    }
    Box everywhere = box_grown(box_of_point(vec(0, 0)), FARTHEST_PX);
    box_set_add(set, (Box){box_nearest(everywhere, box.min), box_nearest(everywhere, box.max)});
    return true;
}

bool hangtime_level_add_tile(HangtimeLevel *level, HangtimeKind kind, int column, int row)
{
    if (!level || level->in_use) {
        return false;
    }
    if ((unsigned)kind < COUNT_OF(KINDS) && BOX_KINDS[KINDS[kind]].tile) {
        unsigned tile = hangtime_level_tile(level, column, row) | BOX_KINDS[KINDS[kind]].tile;
        return hangtime_level_set_tile(level, column, row, tile, NULL);
    }
    Vec size = level->file.level.grid.cell_size;
    return hangtime_level_add_box(level, kind, column * size.x, row * size.y, size.x, size.y);
}

bool hangtime_level_set_spawn(HangtimeLevel *level, double x, double y)
{
    if (!can_add(level, box_at(x - 1, y - 1, 2, 2))) {
        return false;
    }
    level->file.level.spawn = vec(x, y);
    level->spawn_from_map = false;
    return true;
}

bool hangtime_level_box(const HangtimeLevel *level, HangtimePart part, int index, HangtimeBox *box)
{
    if (!level || !box || (unsigned)part >= COUNT_OF(PARTS)) {
        return false;
    }
    mutex_lock(level->lock);
    const BoxSet *set = &level->file.level.sets[PARTS[part]];
    int ladder_tops = part == HANGTIME_PART_ONE_WAY ? level->file.level.ladder_top_count : 0;
    bool exists = index >= 0 && index < set->count - ladder_tops;
    if (exists) {
        *box = public_box(set->boxes[index]);
    }
    mutex_unlock(level->lock);
    return exists;
}

bool hangtime_level_edge(const HangtimeLevel *level, int index, HangtimeEdge *edge)
{
    if (!level || !edge || index < 0 || index >= level->file.level.sets[BOXES_EDGE].count) {
        return false;
    }
    const Edge *found = &level->file.level.edges[index];
    *edge = (HangtimeEdge){{found->from.x, found->from.y}, {found->to.x, found->to.y}, found->flag};
    return true;
}
