#include "errand_model.h"

#include "heap.h"

#include <string.h>

enum { NEAR_REMOVAL_UNITS = 12 };

typedef struct {
    const Errand *errand;
    const Model *model; // the game's own
    void *game;
    ErrandNotes notes;
} ErrandGame;

static const Model *own_model(const Model *model)
{
    return ((const Errand *)model)->explorer->model;
}

static void *open_game(const Model *model)
{
    const Model *own = own_model(model);
    return heap_copy(&(ErrandGame){(const Errand *)model, own, own->open(own)}, sizeof(ErrandGame));
}

static void close_game(void *opened)
{
    ErrandGame *game = opened;
    game->model->close(game->game);
    free(game);
}

// With a creature gone, the ground round about is worth trying again.
static void note_removal(ErrandGame *game, const Observation *seen, bool has_removed)
{
    ErrandNotes *notes = &game->notes;
    notes->removed_at = has_removed ? seen->at.position : notes->removed_at;
    Box near =
        box_grown(box_of_point(notes->removed_at), NEAR_REMOVAL_UNITS * game->model->scale.px);
    notes->is_near_that = box_holds(near, box_of_point(seen->at.position));
}

static void show_changes(const ErrandGame *game, Observation *seen)
{
    uint64_t changes = 2 * (uint64_t)game->notes.changes + game->notes.is_near_that;
    if (changes) {
        seen->at.changes = (uint32_t)hash_mix(seen->at.changes, changes) | 1;
    }
}

static void save(void *opened, void *state)
{
    ErrandGame *game = opened;
    *(ErrandNotes *)state = game->notes;
    game->model->save(game->game, (ErrandNotes *)state + 1);
}

static void load(void *opened, const void *state, Observation *seen)
{
    ErrandGame *game = opened;
    game->notes = *(const ErrandNotes *)state;
    game->model->load(game->game, (const ErrandNotes *)state + 1, seen);
    show_changes(game, seen);
}

// A route lives until the tick after its find, so that a hill climb sees how near that came.
static void step(void *opened, Input input, Observation *seen)
{
    ErrandGame *game = opened;
    const Errand *errand = game->errand;
    ErrandNotes *notes = &game->notes;
    if (notes->found) {
        *seen = (Observation){.at.fate = FATE_DEAD};
        return;
    }
    game->model->step(game->game, input, seen);
    int removed = notes->wear.removed_count;
    uint64_t met = creatures_met(errand->explorer, game->game, seen, &notes->wear);
    if (notes->is_near_that || notes->wear.removed_count > removed) {
        note_removal(game, seen, notes->wear.removed_count > removed);
    }
    notes->found = errand->kind->finds(errand, (ErrandStep){game->game, input, seen, notes, met});
    seen->is_milestone = notes->found != 0;
    seen->pickups = NULL;
    seen->at.fate = notes->found || seen->at.fate == FATE_ALIVE ? FATE_ALIVE : FATE_DEAD;
    show_changes(game, seen);
}

static void state_key(void *opened, StateKeys *keys)
{
    ErrandGame *game = opened;
    game->model->state_key(game->game, keys);
    if (game->notes.found) { // it goes nowhere, and must not shut out one that would
        *keys = (StateKeys){.coarse = game->notes.found};
    }
}

static int choices(void *opened, Input *out)
{
    ErrandGame *game = opened;
    return game->model->choices(game->game, out);
}

static Input carry_on(void *opened, Input input)
{
    ErrandGame *game = opened;
    return game->model->carry_on(game->game, input);
}

static bool prolongs_jump(void *opened, Input input)
{
    ErrandGame *game = opened;
    return game->model->prolongs_jump(game->game, input);
}

static Input random_input(void *opened, unsigned dice, Input *mask)
{
    ErrandGame *game = opened;
    return game->model->random_input(game->game, dice, mask);
}

static uint64_t ledge_key(void *opened)
{
    ErrandGame *game = opened;
    return game->model->ledge_key(game->game);
}

static uint64_t long_flight_key(void *opened, uint64_t key)
{
    ErrandGame *game = opened;
    return game->model->long_flight_key(game->game, key);
}

static int32_t wait_ticks(void *opened)
{
    ErrandGame *game = opened;
    return game->model->wait_ticks(game->game);
}

// What the model keeps outlasts the search, so it is counted in the explorer's budget.
static bool need_ticks(Model *model, int32_t first, int32_t last, bool forget, Budget *budget)
{
    (void)budget;
    Explorer *explorer = ((Errand *)model)->explorer;
    return explorer->model->need_ticks(explorer->model, first, last, forget, &explorer->budget);
}

static Box platform_box(const Model *model, const Target *platform, int32_t tick)
{
    return target_box(platform, tick, own_model(model));
}

static Box reach(void *opened)
{
    ErrandGame *game = opened;
    return game->model->guide->reach(game->game);
}

static void list_targets(const Model *model, const DistanceField *field, Targets *targets,
                         Budget *budget)
{
    (void)field;
    const Errand *errand = (const Errand *)model;
    for (int i = 0; i < errand->targets.count; i++) {
        Target target = errand->targets.items[i];
        target.reached = false;
        TRY_APPEND(targets->items, targets->count, budget, target);
    }
}

// Along x plus along y, to the nearest cell whose distance is 0.
static void fill_distances(DistanceField *field)
{
    int cells = field->columns * field->rows;
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (int i = 0; i < cells; i++) {
            uint32_t *here = &field->distances[sign > 0 ? i : cells - 1 - i];
            uint32_t beside = i % field->columns > 0 ? here[-sign] + 1 : *here;
            uint32_t across =
                i >= field->columns ? here[-sign * (ptrdiff_t)field->columns] + 1 : *here;
            *here = (uint32_t)min_of(*here, min_of(beside, across));
        }
    }
}

// The window's part of the level's field, which is turned toward the wanted targets, if any.
static DistanceField measure_distances(const Model *model)
{
    const Errand *errand = (const Errand *)model;
    const DistanceField *whole = &errand->explorer->field;
    int first = field_cell(whole, errand->window.min);
    int last = field_cell(whole, errand->window.max);
    DistanceField field = {field_box(whole, first).min, whole->cell_px,
                           last % whole->columns - first % whole->columns + 1,
                           last / whole->columns - first / whole->columns + 1};
    size_t cells = (size_t)field.columns * (size_t)field.rows;
    field.distances = heap_alloc(cells, sizeof *field.distances);
    field.visits = heap_alloc(cells, sizeof *field.visits);
    field.inside = heap_alloc(cells, sizeof *field.inside);
    field.open = whole->open ? heap_alloc(cells, sizeof *field.open) : NULL;
    bool has_wanted = false;
    for (int i = 0; i < errand->targets.count; i++) {
        has_wanted |= !errand->targets.items[i].reached;
    }
    for (int cell = 0; cell < (int)cells; cell++) {
        int from = first + cell / field.columns * whole->columns + cell % field.columns;
        field.distances[cell] = (uint32_t)min_of(has_wanted ? UINT32_MAX : whole->distances[from],
                                                 (double)whole->columns * whole->rows);
        field.inside[cell] = whole->inside[from];
        if (whole->open) {
            field.open[cell] = whole->open[from];
        }
    }
    for (int i = 0; i < errand->targets.count; i++) {
        if (!errand->targets.items[i].reached) {
            field.distances[field_cell(&field, box_centre(errand->targets.items[i].box))] = 0;
        }
    }
    if (has_wanted) {
        fill_distances(&field);
    }
    return field;
}

void errand_model_set_up(Errand *errand)
{
    const Model *own = errand->explorer->model;
    bool has_reach = own->guide && own->guide->reach && !errand->kind->waits_anywhere;
    errand->guide = (Guide){.measure_distances = measure_distances,
                            .list_targets = list_targets,
                            .platform_box = platform_box,
                            .reach = has_reach ? reach : NULL};
    errand->model = (Model){.state_size = sizeof(ErrandNotes) + own->state_size,
                            .scale = own->scale,
                            .open = open_game,
                            .close = close_game,
                            .step = step,
                            .save = save,
                            .load = load,
                            .state_key = state_key,
                            .choices = choices,
                            .guide = own->guide ? &errand->guide : NULL,
                            .law_button = own->law_button,
                            .carry_on = own->carry_on ? carry_on : NULL,
                            .prolongs_jump = own->prolongs_jump ? prolongs_jump : NULL,
                            .random_input = own->random_input ? random_input : NULL,
                            .ledge_key = own->ledge_key ? ledge_key : NULL,
                            .long_flight_key = own->long_flight_key ? long_flight_key : NULL,
                            .wait_ticks = own->wait_ticks ? wait_ticks : NULL,
                            .need_ticks = own->need_ticks ? need_ticks : NULL};
}
