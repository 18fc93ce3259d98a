#include "new_move.h"

#include "mutation.h"
#include "vigil.h"

// A move that rests ends sooner if the floor does not carry the player.
static const double RIDE_SECONDS = 10;

enum {
    SAMPLES_A_JUMP = 6,       // moves that agree at these ticks count as the same
    TRIES_BEFORE_REPEAT = 16, // after which the cell's elites have most likely changed
    TRIES_BEFORE_REST = 3,
    MOST_ROLLS = 4
};

// Notes the try as well.
static bool is_new_try(GameSearch *search, const Choice *choice)
{
    const GameMove *move = &choice->move;
    uint64_t hash = hash_mix(hash_start((uint64_t)choice->cell),
                             search->archive->cells[choice->cell].tries / TRIES_BEFORE_REPEAT);
    int step = 1 + search->flight_ticks / SAMPLES_A_JUMP;
    for (int tick = step / 2; tick < search->flight_ticks + move->least_ticks; tick += step) {
        hash = hash_mix(hash, game_move_input(move, tick));
    }
    return hash_set_add(&search->tries, hash, &search->archive->budget);
}

static Elite furthest_toward(int sign)
{
    return sign < 0 ? ELITE_LEFT : ELITE_RIGHT;
}

// A run each way, and a full jump from each end of the floor. False once those have been tried.
static bool make_plain_move(Choice *choice, GameSearch *search, const MoveContext *context)
{
    const Archive *archive = search->archive;
    ArchiveCell *cell = &archive->cells[choice->cell];
    int first = context->side != 0 ? context->side : choice->from.velocity.x < 0 ? -1 : 1;
    for (int i = 0, sign = first; i < 2 && !cell->is_air; i++, sign = -sign) {
        uint8_t side = (uint8_t)side_toward(AXIS_X, sign);
        if (!(cell->run & side)) {
            cell->run |= side;
            choice_prefer(choice, archive, ELITE_EARLIEST);
            choice->move.leaps = true;
            tactic_plain_run(&choice->move, sign, context);
            return true;
        }
        if (cell->ends & ~cell->jumped & side) {
            cell->jumped |= side;
            choice_prefer(choice, archive, furthest_toward(sign));
            choice->is_plain_jump = true;
            tactic_plain_jump(&choice->move, sign, context);
            return true;
        }
    }
    if (cell->ends && !cell->has_rested && cell->tries >= TRIES_BEFORE_REST) {
        cell->has_rested = true;
        choice_prefer(choice, archive, ELITE_EARLIEST);
        game_move_add(&choice->move, 0, ticks_in(archive->info, RIDE_SECONDS));
        return true;
    }
    return false;
}

// Plays the way to a state again from a little before it, with a change.
static bool make_retry(Choice *choice, GameSearch *search, const MoveContext *context)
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
    move_mutate(&choice->move, context);
    choice->move.least_ticks = choice->move.count;
    choice_start_at(choice, archive, first);
    return true;
}

void new_move_make(Choice *choice, GameSearch *search, const MoveContext *context)
{
    if (make_plain_move(choice, search, context)) {
        is_new_try(search, choice);
        return;
    }
    if (vigil_begin(choice, search)) {
        return;
    }
    if (!vigil_pick_moment(choice, search) && context->side != 0 &&
        roll_chance(&search->dice, 0.4)) {
        choice_prefer(choice, search->archive, furthest_toward(context->side));
    }
    const Bandit *tactics = &search->tactics[search->archive->cells[choice->cell].is_air];
    int rolls = 0;
    do {
        game_move_clear(&choice->move, choice->move.pause_px);
        choice->arm = bandit_pick(tactics, &search->dice);
        if (choice->arm == TACTIC_RETRY && make_retry(choice, search, context)) {
            return;
        }
        tactic_make(&choice->move, choice->arm, context);
    } while (!is_new_try(search, choice) && ++rolls < MOST_ROLLS);
}
