#include "leads.h"

#include "mutation.h"

// For each try to follow the atlas from a cell.
static const double PENALTY_SECONDS = 0.4;

enum { FAILURES_TO_DESPAIR = 30 };

int leads_pick_cell(GameSearch *search)
{
    const Archive *archive = search->archive;
    double trust = max_of(0.2, 1 - search->lead_failures / (double)FAILURES_TO_DESPAIR);
    if (!search->has_leads || !roll_chance(&search->dice, trust)) {
        return -1;
    }
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < archive->cell_count; i++) {
        const ArchiveCell *cell = &archive->cells[i];
        int place = cell->is_air || !rankings_include(&search->rankings, archive, cell)
                        ? -1
                        : archive_earliest(archive, cell)->foothold.place;
        double penalty = PENALTY_SECONDS * archive->info->tick_rate * cell->lead_tries;
        double cost = place < 0 ? INFINITY : archive->atlas->places[place].cost + penalty;
        best = cost < least ? i : best;
        least = min_of(least, cost);
    }
    return best;
}

static void take_link(Choice *choice, const Atlas *atlas)
{
    const AtlasLink *link = &atlas->links[choice->link];
    const Input *inputs = atlas->inputs + link->first_input;
    Input jump = atlas->info->controls.jump;
    GameMove *move = &choice->move;
    move->approaches = true;
    move->pause_px = INFINITY;
    move->start_x = link->start_x;
    game_move_add(move, inputs[0] & ~jump, (choice->from.held & inputs[0] & jump) != 0);
    for (int i = 0; i < link->input_count; i++) {
        game_move_add(move, inputs[i], 1);
    }
}

// The first try is just as the atlas has it. Later ones wait, start elsewhere, or are mutated.
bool leads_follow(Choice *choice, GameSearch *search, const MoveContext *context)
{
    const Archive *archive = search->archive;
    bool varies = archive->cells[choice->cell].lead_tries++ > 0 || search->lead_failures > 1;
    if (!varies) {
        choice_prefer(choice, archive, ELITE_EARLIEST);
    }
    Sighting seen = choice->from.seen;
    int place = seen.state == STATE_GROUND ? atlas_near(archive->atlas, seen) : -1;
    if (place < 0 || (varies && roll_chance(&search->dice, 0.35))) {
        return false;
    }
    bool waits = varies && roll_chance(&search->dice, 0.2);
    if (waits) {
        tactic_wait(&choice->move, context);
    }
    choice->link = atlas_lead(archive->atlas, place);
    take_link(choice, archive->atlas);
    if (varies && !waits) {
        choice->move.start_x += (roll_share(&search->dice) - 0.5) * archive->unit_px;
    }
    if (varies && roll_chance(&search->dice, 0.6)) {
        move_mutate(&choice->move, context);
    }
    return true;
}

void leads_judge(GameSearch *search, int link, const GameNode *now, Finds finds)
{
    Atlas *atlas = search->archive->atlas;
    int place = now->seen.state == STATE_GROUND ? atlas_near(atlas, now->seen) : -1;
    bool is_further =
        place >= 0 && atlas->places[place].cost < atlas->places[atlas->links[link].from].cost;
    if (!is_further && finds.prizes == 0) {
        search->lead_failures++;
        atlas_doubt(atlas, link);
    } else if (finds.cells > 0) {
        search->lead_failures = 0;
        search->stalled = 0;
    }
}
