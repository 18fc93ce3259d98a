// Errands to what the sweep has not reached. A large level is taken a block at a time, so that no
// search outgrows its limits.
#include "errand.h"
#include "heap.h"
#include "sweep.h"

enum {
    BLOCK_UNITS_WIDE = 256,
    BLOCK_UNITS_HIGH = 128,
    BLOCK_MARGIN_UNITS = 32,
    CLOSE_UNITS = 3,  // a target is at an expected point if it is this near
    CORE_UNITS = 16,  // a closer look at one point serves all that are this near...
    CLOSER_UNITS = 48 // ...and starts from this near
};

// Each pass goes through all of its targets, blocks or points. If they reach more, all are
// repeated.
typedef enum {
    PASS_PROBES,   // which targets could be no trap?
    PASS_WANTED,   // blocks with something that an answer needs
    PASS_DETOURS,  // if that is still missing, all other blocks, since one may lead to it
    PASS_EXPECTED, // a closer look
    PASS_COUNT
} Pass;

typedef struct {
    uint64_t tile; // of a place; 0 if the player does not fit there
    bool is_harmless, is_touched;
} TargetNotes;

typedef struct Unreached {
    TargetNotes *notes; // one for each of the explorer's targets
    HashSet harmless_tiles;
    Box bounds;
    int columns, rows; // of blocks
    int *places_then;  // in each block's window, when its last errand failed; or NONE

    Pass pass;
    int next;
    int places_at_start; // of the first pass
    NodeList things;     // the targets other than places and coins that the errand is after
    Box *cores;          // that have had a closer look
    int core_count;
} Unreached;

static bool is_unreached(const Explorer *explorer, int index)
{
    const Target *target = &explorer->targets.items[index];
    const TargetNotes *notes = &explorer->unreached->notes[index];
    if (index >= explorer->first_checkpoint) {
        return !checkpoint_is_touched(explorer, target->index);
    }
    switch (target->kind) {
    case TARGET_PLACE:
        return notes->tile && !hash_set_has(&explorer->tiles, notes->tile);
    case TARGET_PICKUP:
        return target->index < explorer->question.coin_count &&
               !explorer->coins[target->index].is_taken;
    case TARGET_GOAL:
        return false;
    default:
        return !notes->is_touched;
    }
}

static bool is_wanted(const Explorer *explorer, int index)
{
    TargetKind kind = explorer->targets.items[index].kind;
    return (kind == TARGET_PICKUP || (kind == TARGET_PLACE && explorer->question.places) ||
            (explorer->question.traps && !explorer->unreached->notes[index].is_harmless)) &&
           is_unreached(explorer, index);
}

static bool put(Play *play, Explorer *explorer, const Target *target)
{
    Observation seen;
    return explorer->hooks.put(explorer->game, target, &seen) &&
           play_start_probe(play, explorer, &seen, 0);
}

// Whether a plain move from a target leads to a way on, with no help from a creature.
static bool is_harmless(Explorer *explorer, const Target *target)
{
    Play play;
    Input choices[MOST_CHOICES];
    int count =
        put(&play, explorer, target) ? explorer->model->choices(explorer->game, choices) : 0;
    for (int i = 0; i < count && put(&play, explorer, target); i++) {
        sweep_probe(&play, choices[i]);
        ReachEdge edge = sweep_probe_edge(&play);
        uint64_t needs = 0;
        bool leads_on = reach_graph_leads_on(&explorer->graph, &edge, ENDING_ANY, &needs) ||
                        hash_set_has(&explorer->unreached->harmless_tiles,
                                     tile_under(explorer, explorer->game, &play.seen));
        if (leads_on && !needs) {
            return true;
        }
    }
    return false;
}

static void probe(Explorer *explorer, int index)
{
    Unreached *unreached = explorer->unreached;
    const Target *target = &explorer->targets.items[index];
    TargetNotes *notes = &unreached->notes[index];
    Play play;
    if (target->kind == TARGET_PLACE && !notes->tile) {
        notes->tile = !explorer->hooks.put ? 1 // which no one stands on
                      : put(&play, explorer, target)
                          ? tile_under(explorer, explorer->game, &play.seen)
                          : 0;
    }
    if (explorer->question.traps && explorer->hooks.put && target->kind != TARGET_PICKUP &&
        !notes->is_harmless && is_unreached(explorer, index)) {
        notes->is_harmless =
            (notes->tile && hash_set_has(&unreached->harmless_tiles, notes->tile)) ||
            is_harmless(explorer, target);
        if (notes->is_harmless && notes->tile) {
            hash_set_add(&unreached->harmless_tiles, notes->tile, &explorer->budget);
        }
    }
}

// The first of the errand's things that the player is at, or NONE.
static int thing_at(const Explorer *explorer, void *game, const Observation *seen)
{
    const Unreached *unreached = explorer->unreached;
    for (int i = 0; i < unreached->things.count; i++) {
        int index = unreached->things.items[i];
        const Target *target = &explorer->targets.items[index];
        if (!unreached->notes[index].is_touched &&
            box_holds(box_grown(target->box, 1), box_of_point(seen->at.position)) &&
            (target->kind != TARGET_PLATFORM ||
             (seen->at.posture == POSTURE_GROUND && !tile_under(explorer, game, seen)))) {
            return index;
        }
    }
    return NONE;
}

static uint64_t finds_anything_new(const Errand *errand, ErrandStep step)
{
    const Explorer *explorer = errand->explorer;
    const Observation *seen = step.seen;
    for (int coin = next_coin_taken(seen->pickups, 0); coin < explorer->question.coin_count;
         coin = next_coin_taken(seen->pickups, coin + 1)) {
        if (!explorer->coins[coin].is_taken) {
            return hash_mix(1, (uint64_t)coin << 8) | 1;
        }
    }
    if (is_at_new_checkpoint(explorer, step.game, seen)) {
        return hash_mix(2, (uint64_t)explorer->hooks.checkpoint(step.game) << 8) | 1;
    }
    uint64_t tile = tile_under(explorer, step.game, seen);
    if (tile && !hash_set_has(&explorer->tiles, tile)) {
        return tile;
    }
    int thing = thing_at(explorer, step.game, seen);
    if (thing != NONE) {
        return hash_mix(3, (uint64_t)thing << 8) | 1;
    }
    errand_keep_within(errand, step);
    return 0;
}

static void take_anything_new(Errand *errand, Play *play)
{
    Explorer *explorer = errand->explorer;
    int thing = thing_at(explorer, explorer->game, &play->seen);
    if (thing != NONE) {
        explorer->unreached->notes[thing].is_touched = true;
    }
    play_finish(play);
}

static bool is_in(Box box, const Target *target)
{
    return box_overlaps(box_grown(target->box, 1), box);
}

static bool has_target(const Explorer *explorer, Box box, bool (*is_one)(const Explorer *, int))
{
    for (int i = 0; i < explorer->targets.count; i++) {
        if (is_in(box, &explorer->targets.items[i]) && is_one(explorer, i)) {
            return true;
        }
    }
    return false;
}

static Errand *begin_errand(Explorer *explorer, const ErrandKind *kind, int subject, Box window)
{
    Errand *errand = errand_begin(explorer, kind);
    errand->subject = subject;
    errand_start_within(errand, window);
    node_list_free(&explorer->unreached->things, &explorer->budget);
    return errand;
}

// The search would take any coin for the one that it is after, so it is told of a mere thing.
static void add_target(Errand *errand, int index, bool wanted)
{
    Explorer *explorer = errand->explorer;
    Target target = explorer->targets.items[index];
    if (wanted && target.kind >= TARGET_THING && index < explorer->first_checkpoint) {
        node_list_add(&explorer->unreached->things, index, &explorer->budget);
    }
    target.kind = target.kind == TARGET_PICKUP ? TARGET_THING : target.kind;
    errand_add_target(errand, target, wanted);
}

// Blocks

// Those at the level's edge go on without end.
static Box block_box(const Unreached *unreached, int block)
{
    Vec size = box_size(unreached->bounds);
    int column = block % unreached->columns;
    int row = block / unreached->columns;
    size = vec(size.x / unreached->columns, size.y / unreached->rows);
    Box box = box_at(unreached->bounds.min.x + column * size.x,
                     unreached->bounds.min.y + row * size.y, size.x, size.y);
    return (Box){vec(column == 0 ? -INFINITY : box.min.x, row == 0 ? -INFINITY : box.min.y),
                 vec(column + 1 == unreached->columns ? INFINITY : box.max.x,
                     row + 1 == unreached->rows ? INFINITY : box.max.y)};
}

static Box block_window(const Explorer *explorer, int block)
{
    return box_grown(block_box(explorer->unreached, block),
                     explorer_units(explorer, BLOCK_MARGIN_UNITS));
}

static int places_in(const Explorer *explorer, Box box)
{
    int count = 0;
    for (int i = 0; i < explorer->place_count; i++) {
        count += box_holds(box, box_of_point(explorer->places[i].place.centre));
    }
    return count;
}

static bool may_hide_more(const Explorer *explorer)
{
    const Model *model = explorer->model;
    return !model->guide || !model->guide->list_targets ||
           (explorer->question.places && explorer->hooks.has_unlisted_places &&
            explorer->hooks.has_unlisted_places(model));
}

static bool block_needs_errand(const Explorer *explorer, int block)
{
    Box box = block_box(explorer->unreached, block);
    if (may_hide_more(explorer)) {
        return true;
    }
    if (explorer->unreached->pass == PASS_WANTED) {
        return has_target(explorer, box, is_wanted);
    }
    Box everywhere = {vec(-INFINITY, -INFINITY), vec(INFINITY, INFINITY)};
    return has_target(explorer, box, is_unreached) && has_target(explorer, everywhere, is_wanted);
}

static bool block_is_done(Errand *errand)
{
    return !block_needs_errand(errand->explorer, errand->subject);
}

static void note_failed_block(Errand *errand)
{
    errand->explorer->unreached->places_then[errand->subject] =
        places_in(errand->explorer, errand->window);
}

static const ErrandKind TO_BLOCK = {finds_anything_new, block_is_done, take_anything_new,
                                    note_failed_block, .takes_new_anchors = true};

static void look_at_block(Explorer *explorer, int block)
{
    Box window = block_window(explorer, block);
    if (explorer->unreached->places_then[block] == places_in(explorer, window) ||
        !block_needs_errand(explorer, block)) {
        return;
    }
    Errand *errand = begin_errand(explorer, &TO_BLOCK, block, window);
    for (int i = 0; i < explorer->targets.count; i++) {
        if (is_in(window, &explorer->targets.items[i]) && is_unreached(explorer, i)) {
            add_target(errand, i, is_wanted(explorer, i));
        }
    }
}

// Expected points

static bool is_missing(const Explorer *explorer, Vec point)
{
    for (Direction down = 0; down < DIRECTION_COUNT; down++) {
        if (hash_set_has(&explorer->tiles, tile_key(point, down))) {
            return false;
        }
    }
    for (int i = 0; i < explorer->first_checkpoint; i++) {
        const Target *target = &explorer->targets.items[i];
        if (target->kind == TARGET_PICKUP && box_holds(target->box, box_of_point(point)) &&
            !is_unreached(explorer, i)) {
            return false;
        }
    }
    return true;
}

static Box round_expected(const Explorer *explorer, int index, double units)
{
    return box_grown(box_of_point(explorer->question.expected[index]),
                     explorer_units(explorer, units));
}

static bool expected_is_reached(Errand *errand)
{
    return !is_missing(errand->explorer, errand->explorer->question.expected[errand->subject]);
}

static void note_failed_core(Errand *errand)
{
    Explorer *explorer = errand->explorer;
    TRY_APPEND(explorer->unreached->cores, explorer->unreached->core_count, &explorer->budget,
               round_expected(explorer, errand->subject, CORE_UNITS));
}

static const ErrandKind TO_EXPECTED = {finds_anything_new, expected_is_reached, take_anything_new,
                                       note_failed_core, .takes_new_anchors = true};

// The point is made a goal, which the search tries hardest for. On a ceiling that only a law makes
// a floor, there is no target, and the point itself must do.
static void look_closer(Explorer *explorer, int index)
{
    const Unreached *unreached = explorer->unreached;
    Vec point = explorer->question.expected[index];
    for (int i = 0; i < unreached->core_count; i++) {
        if (box_holds(unreached->cores[i], box_of_point(point))) {
            return;
        }
    }
    if (!is_missing(explorer, point)) {
        return;
    }
    Errand *errand =
        begin_errand(explorer, &TO_EXPECTED, index, round_expected(explorer, index, CLOSER_UNITS));
    bool has_goal = false;
    for (int i = 0; i < explorer->targets.count; i++) {
        Target target = explorer->targets.items[i];
        if (!is_in(errand->window, &target) || !is_unreached(explorer, i)) {
            continue;
        }
        if ((target.kind == TARGET_PLACE || target.kind == TARGET_PICKUP) &&
            is_in(round_expected(explorer, index, CLOSE_UNITS), &target)) {
            target.kind = TARGET_GOAL;
            errand_add_target(errand, target, true);
            has_goal = true;
        } else if (target.kind >= TARGET_THING ||
                   is_in(round_expected(explorer, index, 2 * CORE_UNITS), &target)) {
            add_target(errand, i, false);
        }
    }
    if (!has_goal) {
        errand_add_target(errand, (Target){TARGET_GOAL, round_expected(explorer, index, 2)}, true);
    }
}

static Unreached *unreached_new(const Explorer *explorer)
{
    const DistanceField *field = &explorer->field;
    Vec size = vec(field->columns * field->cell_px, field->rows * field->cell_px);
    Unreached *unreached = heap_alloc(1, sizeof *unreached);
    unreached->notes = heap_alloc((size_t)explorer->targets.count, sizeof(TargetNotes));
    unreached->bounds = (Box){field->origin, vec_add(field->origin, size)};
    unreached->columns = (int)max_of(ceil(size.x / explorer_units(explorer, BLOCK_UNITS_WIDE)), 1);
    unreached->rows = (int)max_of(ceil(size.y / explorer_units(explorer, BLOCK_UNITS_HIGH)), 1);
    unreached->places_then =
        heap_alloc((size_t)unreached->columns * (size_t)unreached->rows, sizeof(int));
    for (int i = 0; i < unreached->columns * unreached->rows; i++) {
        unreached->places_then[i] = NONE;
    }
    unreached->pass = PASS_COUNT;
    unreached->places_at_start = NONE;
    return unreached;
}

// Targets are probed from the last to the first, which for places is from the bottom up.
bool unreached_go_on(Explorer *explorer)
{
    Unreached *unreached = explorer->unreached =
        explorer->unreached ? explorer->unreached : unreached_new(explorer);
    if (unreached->pass == PASS_COUNT) {
        if (unreached->places_at_start == explorer->place_count) {
            return false;
        }
        unreached->places_at_start = explorer->place_count;
        unreached->pass = PASS_PROBES;
    }
    int count = unreached->pass == PASS_PROBES     ? explorer->first_checkpoint
                : unreached->pass == PASS_EXPECTED ? explorer->question.expected_count
                                                   : unreached->columns * unreached->rows;
    int index = unreached->next++;
    if (index == count) {
        unreached->pass++;
        unreached->next = 0;
    } else if (unreached->pass == PASS_PROBES) {
        probe(explorer, count - 1 - index);
    } else if (unreached->pass == PASS_EXPECTED) {
        look_closer(explorer, index);
    } else {
        look_at_block(explorer, index);
    }
    return true;
}

void unreached_free(Explorer *explorer)
{
    Unreached *unreached = explorer->unreached;
    if (unreached) {
        hash_set_free(&unreached->harmless_tiles, &explorer->budget);
        free(unreached->notes);
        free(unreached->places_then);
        free(unreached->things.items);
        free(unreached->cores);
    }
    free(unreached);
}
