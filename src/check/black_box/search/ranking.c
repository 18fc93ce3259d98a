#include "ranking.h"

// In units of distance, for each try that found nothing.
static const double CELL_PENALTY = 1, REGION_PENALTY = 0.5;

// In seconds, for each try to follow the atlas from a cell.
static const double LEAD_PENALTY = 0.4;

static bool is_in_focus(const Rankings *rankings, const Archive *archive, const ArchiveCell *cell)
{
    return !archive->is_tour || cell->haul == rankings->haul;
}

// Less is better. A cell's rank never gets better until the rankings are renewed, so the queues
// need to be put right only at their heads.
static uint64_t rank_of(const Archive *archive, int number, Ranking ranking)
{
    const ArchiveCell *cell = &archive->cells[number];
    double rank = 0;
    if (ranking == RANK_NEAREST) {
        bool carries_coin = cell->haul != 0 && !archive->is_tour && cell->tries < 4;
        rank = (carries_coin ? 0 : cell->distance) + CELL_PENALTY * cell->tries +
               REGION_PENALTY * archive->regions.counts[cell->region];
    } else {
        double square_visits = archive->squares[cell->square].visits;
        rank = (cell->visits + 3.0 * cell->tries + 1) * sqrt(square_visits + 1);
        rank *=
            archive->is_tour ? 1 + archive->info->coin_count - archive->hauls[cell->haul].count : 1;
    }
    uint64_t newest_first = 0xffff - ((uint64_t)number & 0xffff);
    return (uint64_t)(clamp(rank + 1e9, 0, 1e12) * 64) << 16 | newest_first;
}

static void queue_new_cells(Rankings *rankings, Archive *archive)
{
    for (; rankings->queued < archive->cell_count; rankings->queued++) {
        const ArchiveCell *cell = &archive->cells[rankings->queued];
        for (Ranking ranking = 0; ranking < RANKINGS; ranking++) {
            if (ranking == RANK_NOVEL || is_in_focus(rankings, archive, cell)) {
                QueueEntry entry = {rank_of(archive, rankings->queued, ranking), rankings->queued};
                queue_push(&rankings->queues[ranking][cell->is_air], entry, &archive->budget);
            }
        }
    }
}

void rankings_free(Rankings *rankings, Archive *archive)
{
    for (Ranking ranking = 0; ranking < RANKINGS; ranking++) {
        queue_free(&rankings->queues[ranking][0], &archive->budget);
        queue_free(&rankings->queues[ranking][1], &archive->budget);
    }
    *rankings = (Rankings){.haul = rankings->haul};
}

void rankings_renew(Rankings *rankings, Archive *archive)
{
    rankings_free(rankings, archive);
    for (ArchiveCell *cell = archive->cells; cell < archive->cells + archive->cell_count; cell++) {
        if (is_in_focus(rankings, archive, cell)) {
            Vec feet = archive->nodes[cell->elites[ELITE_EARLIEST]].seen.feet;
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
    queue_new_cells(rankings, archive);
    PriorityQueue *queue = &rankings->queues[ranking][is_air];
    for (QueueEntry entry; queue_pop(queue, &entry);) {
        uint64_t rank = rank_of(archive, entry.item, ranking);
        queue_push(queue, (QueueEntry){rank, entry.item}, &archive->budget);
        if (rank == entry.rank) {
            return entry.item;
        }
    }
    return -1;
}

int rankings_best_lead(const Rankings *rankings, const Archive *archive)
{
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < archive->cell_count; i++) {
        const ArchiveCell *cell = &archive->cells[i];
        int place = cell->is_air || !is_in_focus(rankings, archive, cell)
                        ? -1
                        : archive->nodes[cell->elites[ELITE_EARLIEST]].foothold.place;
        double cost = place < 0 ? INFINITY
                                : archive->atlas->places[place].cost +
                                      LEAD_PENALTY * archive->info->tick_rate * cell->lead_tries;
        best = cost < least ? i : best;
        least = min_of(least, cost);
    }
    return best;
}
