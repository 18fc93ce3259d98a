#include "choice.h"

#include "dice.h"
#include "tactics.h"

// In seconds of play for which it has got no nearer. After about so long it starts to try from
// mid-air, and to go by novelty.
static const double AIR_AFTER = 6, NOVELTY_AFTER = 20;
static const double MOST_NOVELTY = 0.6;

static double stall_share(const GameSearch *search, double seconds)
{
    double stalled = (double)search->stalled;
    return stalled / (stalled + seconds * search->archive->info->tick_rate);
}

static bool rolls_lead(GameSearch *search)
{
    return search->has_leads &&
           roll_chance(&search->dice, max_of(0.2, 1 - search->lead_failures / 30.0));
}

// A game that cannot load must replay from its start to go back. So it plays on from where it is,
// for as long as that has not put it far behind the quickest way there.
static bool should_go_on(const GameSearch *search, const GameNode *now, const GameNode *best)
{
    const Archive *archive = search->archive;
    if (search->plan.pool->setup.may_save || !now || now->cell < 0) {
        return false;
    }
    const ArchiveCell *cell = &archive->cells[now->cell];
    int32_t earliest = archive->nodes[cell->elites[ELITE_EARLIEST]].tick;
    return now->tick - earliest < 0.4 * (best->tick + RESET_TICKS) &&
           (!archive->is_tour || now->haul == search->rankings.haul);
}

static int pick_cell(Choice *choice, GameSearch *search)
{
    int cell = rolls_lead(search) ? rankings_best_lead(&search->rankings, search->archive) : -1;
    choice->is_led = cell >= 0;
    bool is_novel = roll_chance(&search->dice, MOST_NOVELTY * stall_share(search, NOVELTY_AFTER));
    bool is_air = roll_chance(&search->dice, stall_share(search, AIR_AFTER)) &&
                  bandit_pick(&search->postures, &search->dice);
    for (int i = 0; i < 4 && cell < 0; i++) {
        cell = rankings_best(&search->rankings, search->archive,
                             is_novel || i >= 2 ? RANK_NOVEL : RANK_NEAREST, is_air != (i % 2));
    }
    return cell;
}

static void start_from(Choice *choice, const GameSearch *search, int32_t node)
{
    choice->from = search->archive->nodes[node];
    choice->from.parent = node;
    choice->goes_on = false;
}

static void start_from_elite(Choice *choice, const GameSearch *search, Elite elite)
{
    if (!choice->goes_on) {
        start_from(choice, search, search->archive->cells[choice->cell].elites[elite]);
    }
}

static bool open_cell(Choice *choice, GameSearch *search, const MoveContext *context)
{
    ArchiveCell *cell = &search->archive->cells[choice->cell];
    int toward = context->side != 0 ? context->side : choice->from.velocity.x < 0 ? -1 : 1;
    for (int i = 0; i < 4 && !cell->is_air; i++) {
        int side = i < 2 ? toward : -toward;
        bool jumps = i % 2;
        uint8_t flag = (uint8_t)((jumps ? OPENED_JUMP_LEFT : OPENED_RUN_LEFT) << (side > 0));
        if (cell->opened & flag) {
            continue;
        }
        cell->opened |= flag;
        start_from_elite(choice, search,
                         !jumps     ? ELITE_EARLIEST
                         : side < 0 ? ELITE_LEFT
                                    : ELITE_RIGHT);
        choice->is_plain_jump = jumps;
        (jumps ? tactic_plain_jump : tactic_plain_run)(&choice->move, side, context);
        return true;
    }
    return false;
}

// The first try is just as the atlas has it.
static bool follow_atlas(Choice *choice, GameSearch *search, const MoveContext *context)
{
    const Atlas *atlas = search->archive->atlas;
    uint32_t tries = search->archive->cells[choice->cell].lead_tries++;
    bool varies = tries > 0 || search->lead_failures > 1;
    if (!varies) {
        start_from_elite(choice, search, ELITE_EARLIEST);
    }
    int place = choice->from.seen.state == STATE_GROUND ? atlas_near(atlas, choice->from.seen) : -1;
    if (place < 0 || (varies && roll_chance(&search->dice, 0.35))) {
        return false;
    }
    choice->link = atlas_lead(atlas, place);
    const AtlasLink *link = &atlas->links[choice->link];
    GameMove *move = &choice->move;
    const Input *inputs = atlas->inputs + link->first_input;
    move->approaches = true;
    move->start_x = link->start_x;
    if (varies && roll_chance(&search->dice, 0.2)) {
        tactic_wait(move, context);
    } else if (varies) {
        move->start_x += (roll_share(&search->dice) - 0.5) * search->archive->unit_px;
    }
    bool is_held = choice->from.held & inputs[0] & context->info->controls.jump;
    game_move_add(move, inputs[0] & ~context->info->controls.jump, is_held);
    for (int i = 0; i < link->input_count; i++) {
        game_move_add(move, inputs[i], 1);
    }
    if (varies && roll_chance(&search->dice, 0.6)) {
        tactic_mutate(move, context);
    }
    return true;
}

// Plays the way to a state again from a little before it, with a change.
static bool retry(Choice *choice, GameSearch *search, const MoveContext *context)
{
    const Archive *archive = search->archive;
    int32_t last = choice->from.parent;
    int32_t first = last;
    double back = (0.3 + 1.5 * roll_share(&search->dice)) * search->flight_ticks;
    while (archive->nodes[first].parent >= 0 &&
           archive->nodes[last].tick - archive->nodes[first].tick < back) {
        first = archive->nodes[first].parent;
    }
    int count = archive->nodes[last].tick - archive->nodes[first].tick;
    if (choice->goes_on || count == 0 || count > MOST_PLANNED_TICKS / 2) {
        return false;
    }
    archive_write_inputs_after(archive, first, last, choice->move.inputs);
    choice->move.count = count;
    tactic_mutate(&choice->move, context);
    choice->move.least_ticks = choice->move.count;
    start_from(choice, search, first);
    return true;
}

bool choice_make(Choice *choice, GameSearch *search, const GameNode *now)
{
    Archive *archive = search->archive;
    choice->cell = pick_cell(choice, search);
    if (choice->cell < 0) {
        return false;
    }
    start_from(choice, search,
               archive->cells[choice->cell].elites[roll_dice(&search->dice, ELITES)]);
    if (should_go_on(search, now, &choice->from)) {
        choice->from = *now;
        choice->goes_on = true;
        choice->cell = now->cell;
    }
    choice->arm = choice->link = -1;
    choice->is_plain_jump = false;
    GameMove *move = &choice->move;
    move->count = move->least_ticks = 0;
    move->approaches = move->stops_at_wall = false;

    MoveContext context = {archive->info, &choice->from,
                           compass_side(archive->compass, choice->from.seen.feet),
                           search->flight_ticks, &search->dice};
    if ((choice->is_led && follow_atlas(choice, search, &context)) ||
        open_cell(choice, search, &context)) {
        return true;
    }
    choice->arm = bandit_pick(&search->tactics[archive->cells[choice->cell].is_air], &search->dice);
    if (choice->arm != TACTIC_RETRY || !retry(choice, search, &context)) {
        tactic_make(move, choice->arm, &context);
    }
    return true;
}
