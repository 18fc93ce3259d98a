#include "vigil.h"

#include "dice.h"

static const double VIGIL_SECONDS = 30, MOMENT_SECONDS = 0.25;

// Of all ticks. Waiting is seldom what is needed.
static const double MOST_SHARE = 0.08;

enum { TRIES_BEFORE = 5 };

bool vigil_begin(Choice *choice, GameSearch *search)
{
    const Archive *archive = search->archive;
    ArchiveCell *cell = &archive->cells[choice->cell];
    int ticks = (int)min_of(ticks_in(archive->info, VIGIL_SECONDS), MOST_TRIED_TICKS);
    bool is_open_end = cell->ends & ~cell->crossed;
    if (cell->is_air || cell->vigil >= 0 || cell->tries < TRIES_BEFORE * (is_open_end ? 1 : 3) ||
        search->idle < 2 * (int64_t)ticks ||
        (double)(search->vigil_ticks + ticks) > MOST_SHARE * (double)search->ticks) {
        return false;
    }
    search->vigil_ticks += ticks;
    choice_prefer(choice, archive, ELITE_EARLIEST);
    cell->vigil = cell->elites[ELITE_EARLIEST];
    choice->is_vigil = true;
    game_move_add(&choice->move, 0, 1);
    choice->move.least_ticks = ticks;
    return true;
}

void vigil_note_tick(GameSearch *search, const Choice *choice, GameNode *now, const Input *played)
{
    Archive *archive = search->archive;
    if (now->seen.state == STATE_GROUND &&
        now->tick % ticks_in(archive->info, MOMENT_SECONDS) == 0) {
        int32_t node = archive_keep(archive, now, played);
        archive->cells[choice->cell].vigil = node >= 0 ? node : archive->cells[choice->cell].vigil;
    }
}

bool vigil_pick_moment(Choice *choice, GameSearch *search)
{
    const Archive *archive = search->archive;
    const ArchiveCell *cell = &archive->cells[choice->cell];
    if (choice->goes_on || cell->vigil < 0 || !roll_chance(&search->dice, 0.5)) {
        return false;
    }
    int32_t node = cell->vigil;
    int32_t first = archive_earliest(archive, cell)->tick;
    double tick = first + roll_share(&search->dice) * (archive->nodes[node].tick - first);
    while (archive->nodes[node].tick > tick && archive->nodes[node].parent >= 0) {
        node = archive->nodes[node].parent;
    }
    choice_start_at(choice, archive, node);
    return true;
}
