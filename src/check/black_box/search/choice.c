#include "choice.h"

#include "aiming.h"
#include "leads.h"
#include "new_move.h"

// While it gets nearer, it goes by the compass and from the ground. Once it has got no nearer for
// about so many seconds of play, it tries the rest as well.
static const double OTHER_RANKINGS_AFTER = 12, AIR_AFTER = 6;
static const double MOST_OTHER_RANKINGS = 0.6;

// In units. A move pauses sooner if it can be taken up again without a replay.
static const double SHORT_FALL = 0.5, LONG_FALL = 2.5;

// Of a replay. To be later than the quickest way by more than this is not worth sparing one.
static const double MOST_LATENESS = 0.35;

// When even the likeliest mark has been missed this often, half of the jumps at it are let go.
static const double TRIES_TO_DOUBT = 6;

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
        ranking = roll_chance(&search->dice, 0.65) ? RANK_DEEPEST : RANK_NOVEL;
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

static double variety_after(double tries)
{
    return min_of(1, (tries + 1) / PLAIN_TRIES);
}

// Picks a mark to jump at, and a state to jump from. NULL if this is to be a blind move.
static AimMark *pick_mark(Choice *choice, GameSearch *search, const GameNode *now)
{
    const Archive *archive = search->archive;
    AimMark *mark = !bandit_pick(&search->manners, &search->dice)
                        ? NULL
                        : aim_marks_pick(&search->marks, archive, search->rankings.haul,
                                         &choice->cell, &search->dice);
    if (!mark || !roll_chance(&search->dice, TRIES_TO_DOUBT / (TRIES_TO_DOUBT + mark->tries))) {
        return NULL;
    }
    Vec feet = archive_earliest(archive, &archive->cells[choice->cell])->seen.feet;
    Elite furthest = feet.x > mark->span.right ? ELITE_LEFT : ELITE_RIGHT;
    choice_prefer(choice, archive,
                  roll_chance(&search->dice, 0.5) ? furthest
                                                  : (Elite)roll_dice(&search->dice, ELITES));
    if (!now || !should_go_on(search, now, &choice->from)) {
        return mark;
    }
    int ledge = compass_ledge_at(archive->compass, feet);
    if (now->seen.state == STATE_GROUND && ledge >= 0 &&
        ledge == compass_ledge_at(archive->compass, now->seen.feet)) {
        choice_go_on(choice, now);
    }
    return choice->goes_on || roll_chance(&search->dice, 0.45) ? mark : NULL;
}

static void make_aimed(Choice *choice, GameSearch *search, AimMark *mark)
{
    MoveContext context = {search->archive->info, &choice->from, 0,
                           search->flight_ticks,  &search->dice, variety_after(1.5 * mark->tries)};
    bool looks_easy = mark->tries++ == 0 && mark->strain < 0.7;
    choice->is_aimed = true;
    choice->arm = looks_easy ? TACTIC_JUMP : bandit_pick(&search->aims, &search->dice);
    aiming_make(&choice->move, choice->arm, mark, search->marks.reach, &context);
}

static void make_blind(Choice *choice, GameSearch *search, const GameNode *now, bool is_led)
{
    const Archive *archive = search->archive;
    choice_prefer(choice, archive, (Elite)roll_dice(&search->dice, ELITES));
    if (now && should_go_on(search, now, &choice->from)) {
        choice_go_on(choice, now);
        choice->cell = now->cell;
    }
    MoveContext context = {
        archive->info,        &choice->from, side_to_try(search, choice),
        search->flight_ticks, &search->dice, variety_after(archive->cells[choice->cell].tries)};
    if (!is_led || !leads_follow(choice, search, &context)) {
        new_move_make(choice, search, &context);
    }
}

bool choice_make(Choice *choice, GameSearch *search, const GameNode *now)
{
    const Archive *archive = search->archive;
    now = now && now->cell >= 0 ? now : NULL;
    bool resumes = now && choice->move.has_paused && should_fall_on(search, now);
    choice->is_resumed = resumes;
    choice->is_vigil = false;
    bool pauses_soon = search->plan.pool->setup.may_save && !resumes;
    game_move_clear(&choice->move, (pauses_soon ? SHORT_FALL : LONG_FALL) * archive->unit_px);
    choice->move.compass = archive->compass;
    if (resumes) {
        choice_go_on(choice, now);
        game_move_add(&choice->move, now->held, 1);
        return true;
    }

    choice->arm = choice->link = -1;
    choice->is_plain_jump = choice->is_aimed = choice->goes_on = false;
    int led_cell = leads_pick_cell(search);
    AimMark *mark = led_cell < 0 ? pick_mark(choice, search, now) : NULL;
    if (mark) {
        make_aimed(choice, search, mark);
        return true;
    }
    choice->cell = led_cell >= 0 ? led_cell : pick_by_rank(search);
    if (choice->cell >= 0) {
        make_blind(choice, search, now, led_cell >= 0);
    }
    return choice->cell >= 0;
}
