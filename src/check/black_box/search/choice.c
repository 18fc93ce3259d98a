#include "choice.h"

#include "dice.h"
#include "leads.h"
#include "new_move.h"

// While it gets nearer, it goes by the compass and from the ground. Once it has got no nearer for
// about so many seconds of play, it tries the rest as well.
static const double OTHER_RANKINGS_AFTER = 5, AIR_AFTER = 6;
static const double MOST_OTHER_RANKINGS = 0.75;

// In units. A move pauses sooner if it can be taken up again without a replay.
static const double SHORT_FALL = 0.5, LONG_FALL = 2.5;

// Of a replay. To be later than the quickest way by more than this is not worth sparing one.
static const double MOST_LATENESS = 0.35;

enum { RARELY_VISITED = 4, PLAIN_TRIES = 6 };

static bool rolls_stalled(GameSearch *search, double seconds, double most)
{
    double stalled = (double)search->stalled;
    double share = stalled / (stalled + seconds * search->archive->info->tick_rate);
    return roll_chance(&search->dice, most * share);
}

static int pick_by_rank(GameSearch *search)
{
    Ranking ranking = RANK_NEAREST;
    if (rolls_stalled(search, OTHER_RANKINGS_AFTER, MOST_OTHER_RANKINGS)) {
        ranking = roll_chance(&search->dice, 0.5) ? RANK_DEEPEST : RANK_NOVEL;
    }
    bool is_air =
        rolls_stalled(search, AIR_AFTER, 1) && bandit_pick(&search->postures, &search->dice);
    int cell = -1;
    for (int i = 0; i < 4 && cell < 0; i++) { // the queue that was picked may be empty
        cell = rankings_best(&search->rankings, search->archive, i < 2 ? ranking : RANK_NOVEL,
                             is_air != (i % 2));
    }
    return cell;
}

// Most falls end in nothing new. One goes on if the archive has just kept a state of it, or it is
// somewhere rare; but below every floor, only if it is the first to come that way.
static bool should_fall_on(const GameSearch *search, const GameNode *now)
{
    const Archive *archive = search->archive;
    const ArchiveCell *cell = &archive->cells[now->cell];
    bool is_kept = now->tick - archive->nodes[now->parent].tick <= search->flight_ticks / 8;
    return now->seen.feet.y > archive->lowest ? archive->squares[cell->square].visits <= 1
                                              : is_kept || cell->visits <= RARELY_VISITED;
}

// A game that cannot load must replay from its start to go back. So it plays on from where it is,
// for as long as that has not put it far behind the quickest way there.
static bool should_go_on(const GameSearch *search, const GameNode *now, const GameNode *best)
{
    const Archive *archive = search->archive;
    const ArchiveCell *cell = &archive->cells[now->cell];
    int32_t earliest = archive_earliest(archive, cell)->tick;
    return !search->plan.pool->setup.may_save &&
           now->tick - earliest < MOST_LATENESS * (best->tick + RESET_TICKS) &&
           (!archive->is_tour || now->haul == search->rankings.haul || cell->is_air);
}

// Past the end of the floor, if nothing has got past it yet; or else toward the target.
static int side_to_try(GameSearch *search, const Choice *choice)
{
    const ArchiveCell *cell = &search->archive->cells[choice->cell];
    int open_end = input_along(cell->ends & ~cell->crossed, AXIS_X);
    return open_end != 0 && roll_chance(&search->dice, 0.85)
               ? open_end
               : compass_side(search->archive->compass, choice->from.seen.feet);
}

bool choice_make(Choice *choice, GameSearch *search, const GameNode *now)
{
    Archive *archive = search->archive;
    bool is_in_cell = now && now->cell >= 0;
    choice->is_resumed = is_in_cell && choice->move.has_paused && should_fall_on(search, now);
    bool pauses_soon = search->plan.pool->setup.may_save && !choice->is_resumed;
    game_move_clear(&choice->move, (pauses_soon ? SHORT_FALL : LONG_FALL) * archive->unit_px);
    if (choice->is_resumed) {
        choice->from = *now;
        choice->goes_on = true;
        choice->is_vigil = false;
        game_move_add(&choice->move, now->held, 1);
        return true;
    }

    int led_cell = leads_pick_cell(search);
    choice->cell = led_cell >= 0 ? led_cell : pick_by_rank(search);
    if (choice->cell < 0) {
        return false;
    }
    choice->arm = choice->link = -1;
    choice->is_plain_jump = choice->is_vigil = choice->goes_on = false;
    choice_prefer(choice, archive, (Elite)roll_dice(&search->dice, ELITES));
    if (is_in_cell && should_go_on(search, now, &choice->from)) {
        choice->from = *now;
        choice->goes_on = true;
        choice->cell = now->cell;
    }
    MoveContext context = {archive->info,
                           &choice->from,
                           side_to_try(search, choice),
                           search->flight_ticks,
                           &search->dice,
                           min_of(1, (archive->cells[choice->cell].tries + 1.0) / PLAIN_TRIES)};
    if (led_cell < 0 || !leads_follow(choice, search, &context)) {
        new_move_make(choice, search, &context);
    }
    return true;
}
