// Where a level starts, and what wins it.
#include "state.h"

#include "heap.h"

#include <stdlib.h>

#define NO_GOAL "Nothing is named like a goal"
#define OR_AT " You can also give a position, as at:X,Y."

enum { MOST_NAMED_SPAWNS = 3 };

static Vec map_size(const Map *map)
{
    return vec((double)map->cells.width * map->tile_width,
               (double)map->cells.height * map->tile_height);
}

static bool is_tower(const Map *map)
{
    return map_size(map).y > 1.5 * map_size(map).x;
}

// Other games spawn enemies and items too. Such an object is named for what it spawns.
static bool spawns_other_things(const LegendDraft *draft, const Feature *feature)
{
    for (int i = 0; i < draft->piece_count; i++) {
        const Piece *piece = &draft->pieces[i];
        if (feature_has(feature, piece)) {
            Role named = guess_from_name(piece_name(piece)).role;
            bool has_data = piece->object && piece->object->label.property_count > 0;
            if (named == ROLE_SPAWN || !(named || (*piece_name(piece) && has_data))) {
                return false;
            }
        }
    }
    return true;
}

// The less, the likelier; -1 if it is no start at all.
static int rank_as_spawn(const LegendDraft *draft, const Feature *feature)
{
    int count = feature->tiles + feature->objects;
    if (draft->is_text) {
        return guess_from_character(feature->text, count, "") == ROLE_SPAWN ? 0 : -1;
    }
    Guess guess = feature_guess(draft, feature);
    bool is_weak = guess.sureness != SURE_STRONG;
    if (guess.role != ROLE_SPAWN || (is_weak && spawns_other_things(draft, feature))) {
        return -1;
    }
    bool is_own_name = feature->kind != SELECT_LAYER && feature->kind != SELECT_PROPERTY;
    return 4 * !is_own_name + 2 * is_weak + (count > 1);
}

Names draft_list_spawns(const LegendDraft *draft, int *sure_count)
{
    enum { RANKS = 8 };
    Names spawns = {0};
    *sure_count = 0;
    for (int rank = 0; rank < RANKS; rank++) {
        for (int i = 0; i < draft->survey.count && spawns.count < MOST_NAMED_SPAWNS; i++) {
            const Feature *feature = &draft->survey.features[i];
            if (rank_as_spawn(draft, feature) == rank) {
                bool is_own = feature->kind == SELECT_CLASS && feature->objects == 1 &&
                              feature->roles[ROLE_SPAWN] == 1;
                bool is_sure = draft->is_text || is_own ||
                               feature_guess(draft, feature).sureness == SURE_STRONG;
                *sure_count += is_sure && *sure_count == spawns.count;
                names_add(&spawns, is_own ? "" : feature->selector);
            }
        }
    }
    if (*sure_count == 0) {
        names_add(&spawns, is_tower(draft->map) ? "edge:bottom" : "edge:left");
        names_add(&spawns, is_tower(draft->map) ? "edge:left" : "edge:bottom");
    }
    return spawns;
}

// A goal that is plainly named is kept even if it is walled off, since that may be the level's
// fault. A mere door or trigger is not, if it is outside a closed room.
static void drop_goal_outside(LegendDraft *draft, const Trial *flown)
{
    bool is_outside = flown->stands && !flown->edges && !flown->reaches_goal;
    for (int i = draft->legend.line_count - 1; i >= 0 && is_outside; i--) {
        const LegendLine *line = &draft->legend.lines[i];
        const char *name = line->selectors[line->selector_count - 1].text;
        if (line->role == ROLE_GOAL && !draft->is_text &&
            guess_from_name(name).sureness == SURE_WEAK) {
            draft_drop(draft, i);
        }
    }
}

static void set_goal(LegendDraft *draft, const char *selector, const char *note)
{
    draft_add(draft, ROLE_GOAL, selector);
    draft->goal_note = note;
}

void draft_settle_goal(LegendDraft *draft)
{
    Trial flown = draft_try(draft, TRIAL_FLYING);
    drop_goal_outside(draft, &flown);
    if (draft_count(draft, ROLE_GOAL) > 0) {
        return;
    }
    Trial jumped = draft_try(draft, TRIAL_JUMPING);
    const Map *map = draft->map;
    double middle = (map->cells.x + map->cells.width / 2.0) * map->tile_width;
    Sides side = is_tower(map)                              ? SIDE_TOP
                 : jumped.stands && jumped.spawn.x > middle ? SIDE_LEFT
                                                            : SIDE_RIGHT;
    const char *edge = side == SIDE_TOP    ? "edge:top"
                       : side == SIDE_LEFT ? "edge:left"
                                           : "edge:right";

    // A long level leads somewhere. One that fits a screen is more likely there to be cleared.
    bool is_long = is_tower(map) || map_size(map).x >= 2 * map_size(map).y;
    bool is_open = jumped.edges & side;
    if (flown.reaches_all_coins && !(is_open && is_long)) {
        set_goal(draft, "all:coin", NO_GOAL ", so it is to take every coin." OR_AT);
    } else if (is_open || !jumped.stands || jumped.places < 2) {
        set_goal(draft, edge, NO_GOAL "." OR_AT);
    } else {
        Word at = word_format("at:%.0f,%.0f", jumped.farthest.x, jumped.farthest.y);
        set_goal(draft, at.text,
                 NO_GOAL
                 ", and the far edge is out of reach. This is the farthest place in reach.");
    }
}
