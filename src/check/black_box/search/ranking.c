#include "ranking.h"

#include "array.h"

// How likely a try from a cell is to lead somewhere, beside one from the middle of a floor.
static const double NOT_RUN_FROM = 30, OPEN_END = 8, CROSSED_END = 2, AT_WALL = 2.5, FALLEN = 0.5;

// The staleness of a cell's region counts as this share of as many tries from the cell itself.
static const double REGION_SHARE = 0.35;

// To turn the ticks from the start into a distance.
static const double UNITS_A_SECOND = 4;

// A cell that is this many units behind the best gets about a third of its tries.
static const double FALL_OFF_UNITS = 3;

static double promise_of(const Archive *archive, const ArchiveCell *cell)
{
    const GameNode *node = archive_earliest(archive, cell);
    if (cell->is_air) {
        bool has_fallen = node->velocity.y > 0 &&
                          node->seen.feet.y > node->foothold.seen.feet.y + archive->unit_px;
        return (node->at_wall ? AT_WALL : 1) * (has_fallen ? FALLEN : 1);
    }
    return cell->run != (SIDE_LEFT | SIDE_RIGHT) ? NOT_RUN_FROM
           : cell->ends & ~cell->crossed         ? OPEN_END
           : cell->ends                          ? CROSSED_END
                                                 : 1;
}

static double depth_of(const Archive *archive, const ArchiveCell *cell)
{
    const GameNode *node = archive_earliest(archive, cell);
    double above = (node->foothold.seen.feet.y - node->seen.feet.y) / archive->unit_px;
    return node->foothold.tick * UNITS_A_SECOND / archive->info->tick_rate + max_of(above, 0);
}

// How many times fewer tries a cell deserves than the best.
static double handicap_of(const Rankings *rankings, const Archive *archive, const ArchiveCell *cell,
                          Ranking ranking)
{
    if (ranking == RANK_NOVEL) {
        int coins_left = archive->info->coin_count - archive->hauls[cell->haul].count;
        return sqrt((cell->visits + 1.0) * (archive->squares[cell->square].visits + 1.0)) *
               (archive->is_tour ? 1 + coins_left : 1);
    }
    double behind = ranking == RANK_NEAREST ? cell->distance - rankings->nearest
                                            : rankings->deepest - depth_of(archive, cell);
    bool carries_coin = cell->haul != 0 && !archive->is_tour;
    double steps = carries_coin ? 1 : max_of(2 + behind / FALL_OFF_UNITS, 1);
    return steps * sqrt(steps);
}

// Less is better, and among equals the newest. A cell's rank only gets worse until it is queued
// again, so the queues need to be put right only at their heads.
static uint64_t rank_of(const Rankings *rankings, const Archive *archive, int number,
                        Ranking ranking)
{
    const ArchiveCell *cell = &archive->cells[number];
    double tries = 1 + cell->tries + REGION_SHARE * archive->regions.counts[cell->region];
    double rank = tries * handicap_of(rankings, archive, cell, ranking) / promise_of(archive, cell);
    return (uint64_t)(min_of(rank, 1e10) * 4096) << 16 | (~(uint64_t)number & 0xffff);
}

static void queue_cells(Rankings *rankings, Archive *archive)
{
    for (int i = 0; i < archive->unqueued_count; i++) {
        const ArchiveCell *cell = &archive->cells[archive->unqueued[i]];
        if (!cell->is_air && rankings_include(rankings, archive, cell)) {
            rankings->nearest = min_of(rankings->nearest, cell->distance);
            rankings->deepest = max_of(rankings->deepest, depth_of(archive, cell));
        }
    }
    for (int i = 0; i < archive->unqueued_count; i++) {
        int32_t number = archive->unqueued[i];
        const ArchiveCell *cell = &archive->cells[number];
        for (Ranking ranking = 0; ranking < RANKINGS; ranking++) {
            if (ranking == RANK_NOVEL || rankings_include(rankings, archive, cell)) {
                QueueEntry entry = {rank_of(rankings, archive, number, ranking), number};
                queue_push(&rankings->queues[ranking][cell->is_air], entry, &archive->budget);
            }
        }
    }
    ARRAY_RELEASE(archive->unqueued, archive->unqueued_count, &archive->budget);
}

void rankings_free(Rankings *rankings, Archive *archive)
{
    for (Ranking ranking = 0; ranking < RANKINGS; ranking++) {
        queue_free(&rankings->queues[ranking][0], &archive->budget);
        queue_free(&rankings->queues[ranking][1], &archive->budget);
    }
    *rankings = (Rankings){.haul = rankings->haul, .nearest = INFINITY};
}

void rankings_renew(Rankings *rankings, Archive *archive)
{
    rankings_free(rankings, archive);
    ARRAY_RELEASE(archive->unqueued, archive->unqueued_count, &archive->budget);
    for (int32_t i = 0; i < archive->cell_count; i++) {
        ArchiveCell *cell = &archive->cells[i];
        (void)TRY_APPEND(archive->unqueued, archive->unqueued_count, &archive->budget, i);
        if (rankings_include(rankings, archive, cell)) {
            Vec feet = archive_earliest(archive, cell)->seen.feet;
            cell->distance = compass_distance(archive->compass, feet);
            cell->lead_tries = 0;
        }
    }
    for (int i = 0; i < archive->regions.count; i++) {
        archive->regions.counts[i] /= 2;
    }
}

int rankings_best(Rankings *rankings, Archive *archive, Ranking ranking, bool is_air)
{
    queue_cells(rankings, archive);
    PriorityQueue *queue = &rankings->queues[ranking][is_air];
    for (QueueEntry entry; queue_pop(queue, &entry);) {
        uint64_t rank = rank_of(rankings, archive, entry.item, ranking);
        queue_push(queue, (QueueEntry){rank, entry.item}, &archive->budget);
        if (rank <= entry.rank) {
            return entry.item;
        }
    }
    return -1;
}
