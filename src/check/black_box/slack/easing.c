#include "easing.h"

#include "change_window.h"
#include "variations.h"

enum { VARIATIONS = 48, FEW_VARIATIONS = 12, AT_ONCE = 4 };

// One way to play the stretch.
typedef struct {
    ButtonChanges changes;
    int width;
} Rendition;

typedef struct {
    SlackWalk *walk;
    int wide_enough;
    Rendition best;
    bool has_changed;
    Rendition tried[AT_ONCE];
} Easing;

static bool arrives(const Stretch *stretch, const ButtonChanges *changes, Driver *driver)
{
    return stretch_arrived(stretch_play(stretch, changes, driver));
}

// Drops every press that the stretch can do without.
static bool simplify(const Stretch *stretch, ButtonChanges *changes, Driver *driver)
{
    bool has_changed = false;
    for (int i = changes->count - 1; i >= 0 && changes->items[i].tick >= stretch->first; i--) {
        ButtonChanges fewer = button_changes_copy(changes);
        button_changes_drop(&fewer, i);
        bool will_do = arrives(stretch, &fewer, driver);
        button_changes_free(will_do ? changes : &fewer);
        *changes = will_do ? fewer : *changes;
        has_changed |= will_do;
    }
    return has_changed;
}

// It gives up as soon as the width is no more than `to_beat`.
static int guess_width(const Easing *easing, const ButtonChanges *changes, int to_beat,
                       Driver *driver)
{
    const Stretch *stretch = &easing->walk->stretch;
    int width = easing->wide_enough;
    for (int i = changes->count - 1; i >= 0 && width > to_beat; i--) {
        if (stretch_times(stretch, &changes->items[i])) {
            width = change_window_width(change_window_guess(stretch, changes, i, width, driver));
        }
    }
    return width;
}

// Takes over the rendition.
static void offer(Easing *easing, Rendition rendition)
{
    bool is_better = rendition.width > easing->best.width;
    button_changes_free(is_better ? &easing->best.changes : &rendition.changes);
    easing->best = is_better ? rendition : easing->best;
    easing->has_changed |= is_better;
}

static bool needs_more(const Easing *easing)
{
    return easing->best.width < easing->wide_enough &&
           copy_pool_may_go_on(easing->walk->checker->pool);
}

// A press at the very edge of its window leaves the others little room.
static void centre(Easing *easing)
{
    const Stretch *stretch = &easing->walk->stretch;
    Driver *driver = &easing->walk->checker->pool->drivers[0];
    ButtonChanges centred = button_changes_copy(&easing->best.changes);
    for (int i = 0; i < centred.count && needs_more(easing); i++) {
        if (!stretch_times(stretch, &centred.items[i])) {
            continue;
        }
        ChangeWindow window =
            change_window_guess(stretch, &centred, i, easing->wide_enough, driver);
        int by = (int)max_of((window.reach[1] - window.reach[0]) / 2.0,
                             stretch->first - centred.items[i].tick);
        ButtonChanges moved = {0};
        StretchArrival arrival = change_window_play(stretch, &centred, i, by, driver, &moved);
        if (arrival.inputs.items) {
            button_changes_free(&centred);
            centred = moved;
        }
        input_list_free(&arrival.inputs);
    }
    int width = needs_more(easing) ? guess_width(easing, &centred, easing->best.width, driver) : 0;
    offer(easing, (Rendition){centred, width});
}

static void try_variation(void *argument, int index, Driver *driver)
{
    Easing *easing = argument;
    Rendition *tried = &easing->tried[index];
    if (arrives(&easing->walk->stretch, &tried->changes, driver)) {
        simplify(&easing->walk->stretch, &tried->changes, driver);
        tried->width = guess_width(easing, &tried->changes, easing->best.width, driver);
    }
}

static void vary(Easing *easing)
{
    SlackWalk *walk = easing->walk;
    const GameInfo *info = walk->checker->info;
    int most = copy_pool_is_costly(walk->checker->pool) ? FEW_VARIATIONS : VARIATIONS;
    for (int count = 0; count < most && needs_more(easing); count += AT_ONCE) {
        for (int i = 0; i < AT_ONCE; i++) {
            easing->tried[i] =
                (Rendition){variation_of(&walk->stretch, &easing->best.changes, info, &walk->dice)};
        }
        copy_pool_share(walk->checker->pool, AT_ONCE, try_variation, easing);
        for (int i = 0; i < AT_ONCE; i++) {
            offer(easing, easing->tried[i]);
        }
    }
}

// False if there is no way on from where it ends.
static bool adopt(SlackWalk *walk, const ButtonChanges *changes)
{
    StretchArrival arrival =
        stretch_play(&walk->stretch, changes, &walk->checker->pool->drivers[0]);
    Playthrough route =
        arrival.inputs.items ? slack_walk_finish(walk, arrival.inputs) : (Playthrough){0};
    if (route.seen) {
        playthrough_free(&walk->route);
        walk->route = route;
        walk->stretch.last = (int)min_of(arrival.inputs.count, route.inputs.count);
    }
    input_list_free(&arrival.inputs);
    return route.seen != NULL;
}

int easing_of_stretch(SlackWalk *walk, int wide_enough)
{
    Driver *driver = &walk->checker->pool->drivers[0];
    Easing easing = {walk, wide_enough, {slack_walk_changes(walk)}};
    easing.has_changed = simplify(&walk->stretch, &easing.best.changes, driver);
    easing.best.width = guess_width(&easing, &easing.best.changes, 0, driver);
    centre(&easing);
    int centred_width = easing.best.width;
    vary(&easing);
    if (easing.best.width > centred_width) {
        centre(&easing);
    }
    if (easing.has_changed && !adopt(walk, &easing.best.changes)) {
        button_changes_free(&easing.best.changes);
        easing.best.changes = slack_walk_changes(walk);
        easing.best.width = guess_width(&easing, &easing.best.changes, 0, driver);
    }
    button_changes_free(&easing.best.changes);
    return easing.best.width;
}
