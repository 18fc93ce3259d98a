#include "branching.h"

enum {
    LANDING_COST = 3,  // more, on a floor that is won already
    NEEDLESS_COST = 4, // more, for a change on a way that gets to a new floor without it
    RUSHING_COST = 4,  // at least, near things that move, until the player stops
    KICK_COST = 3      // at most, after a kick, since a climb may take any number
};

enum { MOST_AIR_CHANGES = 5, STYLED_AIR_CHANGES = 3 };
enum { MOST_HOLD_SECONDS = 20, AREA_UNITS = 4, SAVE_EVERY_TICKS = 96 };

// Buttons that are being held.
typedef struct {
    Branch branch;       // that would be added now
    int32_t saved_at;    // the tick of the last state that was saved on the way
    int32_t waits_until; // it goes on until then, even if it gets nowhere new
    uint64_t last_key;   // that it claimed
    int32_t arrival;     // the branch at which it came on to a floor that is not won; or -1
    int stayed;          // ticks for which it has stood or climbed
    Input offered;       // by the model's choices, when it last looked
    bool is_blocked;     // if it is still, then a wall has stopped it, and not its own timing
    bool is_steady;      // its speed has stopped changing
} Holding;

static uint64_t area_of(const Stepper *stepper)
{
    const Situation *at = &stepper->seen.at;
    return key_mix_point(at->changes, at->position, AREA_UNITS * stepper->model->scale.px);
}

static int32_t add_branch(HopSearch *search, Holding *holding)
{
    const Stepper *stepper = search->stepper;
    const Situation *at = &stepper->seen.at;
    const DistanceField *field = &search->bearings->field;
    Branch branch = holding->branch;
    branch.is_wanted = true;
    branch.is_in_air = !at->has_footing && at->posture == POSTURE_AIR;
    branch.area = (uint32_t)hash_mix(area_of(stepper), stepper_is_supported(stepper));
    branch.distance =
        field->distances && !branch.wins ? field->distances[field_cell(field, at->position)] : 0;
    int32_t index = branch_tree_add(&search->tree, branch);
    if (stepper->tick - holding->saved_at >= SAVE_EVERY_TICKS && !branch.wins) {
        branch_tree_save(&search->tree, index);
        holding->branch.parent = index;
        holding->saved_at = stepper->tick;
    }
    return index;
}

// A lucky way into a state must not shut out a forgiving one. So until it is on a floor that is
// won, each style of flight has keys of its own, unless it has had many changes.
static uint64_t claim(HopSearch *search, const Branch *branch, bool *is_new)
{
    const Stepper *stepper = search->stepper;
    bool has_style = (stepper_place(stepper) || !stepper_is_supported(stepper)) &&
                     branch->air_changes <= STYLED_AIR_CHANGES;
    uint64_t extra = hash_mix(
        hash_mix(stepper->seen.at.changes, (uint64_t)branch->held << 32),
        has_style ? (uint64_t)branch->flight << 8 | (uint64_t)branch->is_unsettled << 1 | 1 : 0);
    uint64_t key = hash_mix(stepper_close_keys(stepper, search->cell_px).player, extra);
    *is_new = hop_search_is_new(search, SEEN_STATE, key);
    StateKeys keys = {0};
    stepper->model->state_key(stepper->game, &keys);
    for (int i = 0; i < keys.timed_count; i++) {
        *is_new |= hop_search_is_new(search, SEEN_STATE, hash_mix(keys.timed[i], extra));
    }
    return key;
}

bool branching_claim(HopSearch *search, const Branch *branch)
{
    bool is_new = false;
    claim(search, branch, &is_new);
    return is_new;
}

// A steady run or a standstill is a fresh start. But near things that move, a player who has not
// stopped to watch them would need every earlier press to be on time.
static void note_standing(HopSearch *search, Holding *holding, int floor)
{
    Stepper *stepper = search->stepper;
    Branch *branch = &holding->branch;
    bool is_still = stepper->seen.at.is_still;
    int32_t wait = stepper_wait_ticks(stepper);
    branch->floor = floor;
    branch->bound_for = NOWHERE;
    branch->has_rested |= is_still;
    bool is_rushing = wait > 0 && !branch->has_rested;
    if (is_rushing) {
        branch->cost = (uint8_t)max_of(branch->cost, RUSHING_COST);
    } else if (holding->is_steady && is_still == !branch->held &&
               stepper->seen.at.posture != POSTURE_SLIDING) {
        branch->cost = 0;
    }
    branch->flight = is_still ? (holding->is_blocked ? BY_A_WALL : CALM)
                              : (is_rushing || stepper->tick < branch->calm_at ? IN_HASTE : CALM);
    branch->origin = branch->style =
        (uint32_t)hash_mix(branch->held, (uint64_t)branch->flight << 9 | (uint64_t)is_still << 8);
    if (is_still && wait > 0 && holding->waits_until == 0 &&
        hop_search_is_new(search, SEEN_WAIT, hash_mix(area_of(stepper), branch->held))) {
        holding->waits_until = stepper->tick + wait;
    }
}

// Adds a branch here if the state is new. False if there is no use in holding on. Near things that
// move, a plain flight goes on in any case, since it may meet them in a new way.
static bool visit(HopSearch *search, Holding *holding, bool has_landed)
{
    Stepper *stepper = search->stepper;
    bool is_still = stepper->seen.at.is_still;
    Branch *branch = &holding->branch;
    uint64_t place = stepper_place(stepper);
    int floor = place ? floors_find(&search->floors, place, &stepper->budget) : -1;
    bool is_won = floor >= 0 && search->floors.items[floor].is_won;
    branch->is_unsettled = place && !is_won;
    branch->is_timed |= stepper_wait_ticks(stepper) > 0;
    if (is_won && has_landed) {
        branch->is_landing = true;
        branch->cost += LANDING_COST;
        add_branch(search, holding);
        return false;
    }
    if (branch->is_unsettled && holding->arrival < 0) {
        holding->arrival = add_branch(search, holding);
        return true;
    }
    if (is_won) {
        note_standing(search, holding, floor);
    }
    bool is_new = false;
    uint64_t key = claim(search, branch, &is_new);
    if (!is_new) {
        bool is_plain_flight = branch->is_timed && !place && branch->air_changes == 0;
        return is_plain_flight || branch->is_unsettled || (key == holding->last_key && !is_still) ||
               stepper->tick < holding->waits_until;
    }
    holding->last_key = key;
    if (branch->air_changes < MOST_AIR_CHANGES) {
        add_branch(search, holding);
    }
    return true;
}

// Whether a walk has just come to something that gives a button a use, such as a ladder.
static bool has_new_offer(const Stepper *stepper, Holding *holding)
{
    if (stepper->seen.at.posture != POSTURE_GROUND || stepper->seen.at.is_still ||
        stepper->tick % stepper_fine_ticks(stepper) != 0) {
        return false;
    }
    Input before = holding->offered;
    holding->offered = stepper_offers(stepper);
    return before && (holding->offered & ~before);
}

// A player who has stayed on a new floor has ended a hop, where it arrived.
static bool has_settled(HopSearch *search, Holding *holding)
{
    holding->stayed = stepper_is_supported(search->stepper) ? holding->stayed + 1 : 0;
    holding->arrival = holding->stayed > 0 ? holding->arrival : -1;
    if (holding->arrival < 0 || holding->stayed < search->settling) {
        return false;
    }
    search->tree.count = (size_t)holding->arrival + 1;
    search->tree.branches[holding->arrival].is_landing = true;
    return true;
}

// One tick. False if there is no use in holding on.
static bool hold_on(HopSearch *search, Holding *holding, bool is_at_stride)
{
    Stepper *stepper = search->stepper;
    const Observation *seen = &stepper->seen;
    Branch *branch = &holding->branch;
    Situation was = seen->at;
    double speed = seen->speed;
    bool was_rising = seen->is_rising;
    if (!stepper_step(stepper, branch->held)) {
        branch->wins = stepper_has_won(stepper);
        if (branch->wins) {
            add_branch(search, holding);
        }
        return false;
    }
    if ((seen->at.changes != was.changes &&
         !hash_set_has(&search->bearings->changes, hash_mix(0, seen->at.changes))) ||
        has_settled(search, holding)) {
        return false;
    }
    holding->is_steady = seen->speed == speed;
    bool has_touched =
        seen->needs_choice || (seen->at.posture != was.posture && seen->at.posture != POSTURE_AIR);
    if (seen->is_rising && !was_rising && !was.has_footing && !seen->needs_choice) {
        branch->cost = (uint8_t)min_of(branch->cost, KICK_COST); // off a wall, or in mid-air
        branch->air_changes = 0;
        branch->flight = branch->origin;
    }
    if (has_touched) {
        branch->air_changes = 0;
        branch->flight = stepper_place(stepper) ? branch->flight : branch->origin;
    }
    bool is_chance = has_touched || is_at_stride || has_new_offer(stepper, holding);
    Input idle =
        is_chance || was_rising != seen->is_rising ? stepper_idle(stepper, branch->held) : 0;
    if (idle) {
        branch->parent = branch_tree_add(&search->tree, *branch);
        branch->held &= (Input)~idle;
    }
    return !is_chance ||
           visit(search, holding,
                 has_touched && (was.posture == POSTURE_AIR || was.posture == POSTURE_SLIDING));
}

int branching_floor(HopSearch *search, int32_t index)
{
    Stepper *stepper = search->stepper;
    if (search->tree.branches[index].wins) {
        return GOAL;
    }
    Moment moment = branch_tree_load(&search->tree, index);
    int floor = floors_find(&search->floors, stepper_place(stepper), &stepper->budget);
    return floor >= 0 ? floor : floors_add(&search->floors, stepper, moment);
}

// The new floor that the last branch has arrived at; or GOAL, or NOWHERE.
static int arrival_of(HopSearch *search)
{
    int32_t index = (int32_t)search->tree.count - 1;
    const Branch *last = &search->tree.branches[index];
    return last->wins || (last->is_landing && last->is_unsettled) ? branching_floor(search, index)
                                                                  : NOWHERE;
}

// If the buttons lead somewhere new by themselves, there is little to gain by changing them on the
// way, and nothing if the change leads to the same floor.
static void queue_branches(HopSearch *search, size_t first)
{
    BranchTree *tree = &search->tree;
    int end = arrival_of(search);
    for (size_t i = first; i < tree->count; i++) {
        Branch *branch = &tree->branches[i];
        if (end != NOWHERE && i + 1 == tree->count) {
            branch->is_wanted = branch->bound_for != end;
            branch->area = ~branch->area;
        } else if (end != NOWHERE && (branch->is_in_air || branch->is_unsettled)) {
            branch->bound_for = end;
            branch->cost += NEEDLESS_COST;
        }
        if (branch->is_wanted) {
            int crowd = branch_queue_add(&search->queue, (int32_t)i, branch->area, branch->cost,
                                         branch->distance, &search->stepper->budget);
            search->news_at = crowd == 0 ? search->stepper->steps : search->news_at;
            branch->is_wanted = crowd < MOST_CROWD;
        }
    }
    while (tree->count > first && !tree->branches[tree->count - 1].is_wanted) {
        tree->count--;
    }
}

void branching_follow(HopSearch *search, Branch branch)
{
    Stepper *stepper = search->stepper;
    size_t first = search->tree.count;
    branch_tree_load(&search->tree, branch.parent);
    Holding holding = {branch, stepper->tick, .arrival = -1};
    holding.is_blocked =
        (branch.held & ARROWS) || (stepper->seen.at.is_still && branch.flight == BY_A_WALL);
    if (search->tree.branches[branch.parent].is_landing) {
        holding.last_key = claim(search, &branch, &(bool){false});
    }
    int32_t until = stepper->tick + MOST_HOLD_SECONDS * stepper->second;
    int ticks = search->stride / 2; // so the first chance to change comes half a stride in
    while (hold_on(search, &holding, ++ticks % search->stride == 0) &&
           (stepper->tick < until || stepper->tick < holding.waits_until)) {
    }
    if (search->tree.count > first && !stepper->budget.spent) {
        queue_branches(search, first);
    }
}
