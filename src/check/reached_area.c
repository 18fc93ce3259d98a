// A search keeps only a few of the states that it passes through, so the way to each is played
// again, tick by tick.
#include "reached_area.h"

#include "hangtime/level_model.h"
#include "heap.h"
#include "reach/reach_guide.h"
#include "search/search_state.h"

#include <stdlib.h>

enum { MOST_AREA_CELLS = 1 << 22, CELLS_A_PLAYER = 4 };

ReachedArea reached_area_new(Box bounds, Vec player_size)
{
    Vec size = box_size(bounds);
    double cell_px = max_of(floor(min_of(player_size.x, player_size.y) / CELLS_A_PLAYER), 1);
    while (ceil(size.x / cell_px) * ceil(size.y / cell_px) > MOST_AREA_CELLS) {
        cell_px *= 2;
    }
    int columns = (int)ceil(size.x / cell_px);
    int rows = (int)ceil(size.y / cell_px);
    return (ReachedArea){bounds.min, cell_px, columns, rows,
                         heap_alloc((size_t)columns * (size_t)rows, sizeof(bool))};
}

void reached_area_mark(ReachedArea *area, Vec centre, Vec player_size)
{
    Vec first = vec_sub(vec_sub(centre, vec_scale(player_size, 0.5)), area->origin);
    Vec last = vec_add(first, player_size);
    int left = (int)clamp(floor(first.x / area->cell_px), 0, area->columns);
    int right = (int)clamp(ceil(last.x / area->cell_px), 0, area->columns);
    int top = (int)clamp(floor(first.y / area->cell_px), 0, area->rows);
    int bottom = (int)clamp(ceil(last.y / area->cell_px), 0, area->rows);
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            area->cells[row * area->columns + column] = true;
        }
    }
}

static bool make_tick_ready(Search *search, int32_t tick)
{
    Model *model = search->shared.model;
    return !model->need_ticks || model->need_ticks(model, tick, tick + 1, false, &search->budget) ||
           model->need_ticks(model, tick, tick + 1, true, &search->budget);
}

static void mark_way_to(ReachedArea *area, const Node *node, Search *search, Vec player_size)
{
    reached_area_mark(area, node->at.position, player_size);
    if (node->parent == NO_NODE) {
        return;
    }
    const Node *parent = node_at(&search->shared.tree, node->parent);
    void *game = search_game_at(search, parent);
    for (int32_t tick = parent->tick; tick + 1 < node->tick && make_tick_ready(search, tick);
         tick++) {
        Observation seen = {0};
        search->shared.model->step(game, node->input, &seen);
        reached_area_mark(area, seen.at.position, player_size);
    }
}

ReachedArea reached_area_of(const Level *level, const Tuning *tuning, SearchLimits limits,
                            int variant)
{
    Level explored = *level;
    explored.needs_all_coins = false; // or each set of coins would be explored
    Model *model = &level_model_new(&explored, tuning, limits.law)->model;
    model->scale.span_ticks += variant;
    Search *search = search_begin_model(model, limits);
    while (search_set_up(search)) {
    }
    search_restart(search, NULL, 0, 0, (Aim){.everywhere = true});
    while (search_go_on(search)) {
    }
    Vec player_size = tuning_player_size(tuning);
    ReachedArea area = reached_area_new(level->bounds, player_size);
    for (uint32_t i = 0; i < search->shared.tree.count; i++) {
        const Node *node = node_at(&search->shared.tree, i);
        mark_way_to(&area, node, search, player_size);
        if (node->at.fate == FATE_ALIVE && node->at.posture == POSTURE_GROUND &&
            model->reach_guide->ground_tile(search_game_at(search, node), &(Vec){0})) {
            *APPEND(area.places, area.place_count) = (Place){node->at.position, node->at.down};
        }
    }
    SearchResult result = search_end(search);
    area.finished = result.verdict == VERDICT_NOT_FOUND;
    search_result_free(&result);
    return area;
}

void reached_area_free(ReachedArea *area)
{
    free(area->cells);
    free(area->places);
    *area = (ReachedArea){0};
}
