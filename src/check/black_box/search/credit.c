#include "credit.h"

#include "leads.h"

enum { DOOMED_TRIES = 12 };

// A new floor is worth 1. New air and new cells only hint that one may follow.
static double reward_of(Finds finds)
{
    return min_of(finds.floors, 3) + 0.15 * min_of(finds.airs, 6) + 0.01 * min_of(finds.cells, 10) +
           2 * min_of(finds.prizes, 2) + 0.5 * clamp(finds.keys - finds.floors, 0, 2);
}

static uint32_t staleness_of(Finds finds)
{
    return finds.keys + finds.floors + finds.prizes + finds.airs > 0 ? 0 : finds.cells > 0 ? 1 : 3;
}

static void note_landing(GameSearch *search, const Choice *choice, const GameNode *now)
{
    const Archive *archive = search->archive;
    ArchiveCell *cell = &archive->cells[choice->cell];
    Vec way = vec_sub(now->seen.feet, archive_earliest(archive, cell)->seen.feet);
    way = vec_scale(way, 1 / archive->unit_px);
    if (fabs(way.x) > 1 && way.y < 1.5) { // and so it has not just dropped off
        cell->crossed |= (uint8_t)side_toward(AXIS_X, sign_of(way.x));
    }
    int ticks = now->tick - choice->from.foothold.tick;
    if (choice->is_plain_jump && fabs(way.y) < 0.1 && ticks > search->flight_ticks / 2) {
        search->flight_ticks =
            (int)min_of((search->flight_ticks + ticks) / 2.0, MOST_PLANNED_TICKS / 8.0);
    }
}

void credit_give(GameSearch *search, const Choice *choice, const GameNode *now, Finds finds,
                 int ticks)
{
    Archive *archive = search->archive;
    ArchiveCell *cell = &archive->cells[choice->cell];
    if (!choice->is_resumed) {
        // A state that dies whatever is pressed would else be tried as often as its neighbours.
        bool dies_at_once = now->seen.state == STATE_DEAD && ticks < search->flight_ticks / 4;
        cell->tries += dies_at_once && cell->is_air ? DOOMED_TRIES : 1;
        archive->regions.counts[cell->region] += staleness_of(finds);
    }
    if (choice->arm >= 0) {
        bandit_learn(choice->is_aimed ? &search->aims : &search->tactics[cell->is_air], choice->arm,
                     reward_of(finds), ticks);
    }
    if (choice->is_aimed || choice->arm >= 0) {
        bandit_learn(&search->manners, choice->is_aimed, reward_of(finds), ticks);
    }
    if (!choice->is_aimed) {
        bandit_learn(&search->postures, cell->is_air, reward_of(finds), ticks);
    }
    if (choice->link >= 0) {
        leads_judge(search, choice->link, now, finds);
    }
    if (now->seen.state == STATE_GROUND) {
        note_landing(search, choice, now);
    }
}
