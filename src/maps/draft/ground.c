// Which parts of a map are solid. A name such as `collides` is believed. One such as `floor` or
// `Terrain` may well be art, so it is tried, and kept or dropped by how the level then plays.
#include "state.h"

#include "classes.h"
#include "heap.h"

enum { FEWEST_PARTS = 4 }; // a crate or two named "block" are not the ground

typedef enum { KEEP_UNLESS_IT_HARMS, KEEP_IF_IT_ADDS_PLACES, KEEP_IF_IT_GAINS } GroundTest;

// `best` is how the draft plays, before and after.
static void try_feature(LegendDraft *draft, const Feature *feature, GroundTest test, Trial *best)
{
    int first = draft->legend.line_count;
    if (!draft_add_feature(draft, feature, ROLE_SOLID)) {
        return;
    }
    Trial now = draft_try(draft, TRIAL_JUMPING);
    bool passes =
        test == KEEP_UNLESS_IT_HARMS || trial_gains(&now, best) ||
        (test == KEEP_IF_IT_ADDS_PLACES && now.stands && 2 * now.places > 3 * best->places);
    if (passes && !trial_harms(&now, best)) {
        *best = now;
    } else {
        draft_drop_from(draft, first);
    }
}

static bool is_guessed(const LegendDraft *draft, const Feature *feature, Sureness sureness)
{
    Guess guess = feature_guess(draft, feature);
    return guess.role == ROLE_SOLID && guess.sureness == sureness;
}

// A layer in which a property has picked out many tiles has the rest for show.
static bool is_picked_over(const LegendDraft *draft, const Feature *feature)
{
    int count = 0;
    for (int i = 0; i < draft->piece_count; i++) {
        if (draft->roles[i] == ROLE_SOLID && feature_has(feature, &draft->pieces[i])) {
            count += draft->pieces[i].count;
        }
    }
    return 4 * count >= feature->tiles + feature->objects;
}

static bool has_ground(const LegendDraft *draft, const Trial *trial)
{
    return draft_count(draft, ROLE_SOLID) >= FEWEST_PARTS && (trial->stands || !draft->trials_left);
}

// Until one layer has made the spawn stand, it cannot be seen what another harms.
static void try_layers(LegendDraft *draft, Sureness sureness, Trial *best)
{
    GroundTest test = has_ground(draft, best) ? KEEP_IF_IT_ADDS_PLACES : KEEP_UNLESS_IT_HARMS;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < draft->survey.count && (round > 0 || !best->stands); i++) {
            const Feature *feature = &draft->survey.features[i];
            if (feature->kind == SELECT_LAYER && is_guessed(draft, feature, sureness) &&
                (!best->stands || !is_picked_over(draft, feature))) {
                try_feature(draft, feature, round == 0 ? KEEP_IF_IT_GAINS : test, best);
            }
        }
    }
}

// As a kill zone does: all of it is objects that lie under the map, or in its last row.
static bool lies_at_the_bottom(const LegendDraft *draft, const Feature *feature)
{
    const Map *map = draft->map;
    double last_row = (double)(map->cells.y + map->cells.height - 1) * map->tile_height;
    for (int i = 0; i < draft->piece_count; i++) {
        const Piece *piece = &draft->pieces[i];
        if (feature_has(feature, piece) &&
            (!piece->object || object_box(piece->layer, piece->object).min.y < last_row - SKIN)) {
            return false;
        }
    }
    return true;
}

// Where layers are the ground, an object that is merely named like it must prove its worth.
static void try_other_features(LegendDraft *draft, Trial *best)
{
    bool has_layers = has_ground(draft, best);
    for (int at_bottom = 0; at_bottom <= 1; at_bottom++) {
        for (int i = 0; i < draft->survey.count; i++) {
            const Feature *feature = &draft->survey.features[i];
            if (feature->kind != SELECT_LAYER &&
                (is_guessed(draft, feature, SURE_WEAK) || is_guessed(draft, feature, SURE_FAINT)) &&
                lies_at_the_bottom(draft, feature) == at_bottom) {
                bool is_doubtful = at_bottom || (has_layers && feature->kind == SELECT_NAME);
                try_feature(draft, feature, is_doubtful ? KEEP_IF_IT_GAINS : KEEP_UNLESS_IT_HARMS,
                            best);
            }
        }
    }
}

static bool ground_is_shaped(const LegendDraft *draft)
{
    int shaped = 0;
    int plain = 0;
    for (int i = 0; i < draft->piece_count; i++) {
        const Piece *piece = &draft->pieces[i];
        if (!piece->object && !draft->taken[i] &&
            guess_from_name(piece->layer->label.name).role != ROLE_SCENERY) {
            *(piece->tile && piece->tile->shape_count > 0 ? &shaped : &plain) += piece->count;
        }
    }
    return shaped > plain;
}

// A layer of ground may be of objects, but not of ones that have classes or names of their own.
static bool has_things(const LegendDraft *draft, const Feature *feature)
{
    int things = 0;
    for (int i = 0; feature->objects > 0 && i < draft->piece_count; i++) {
        const Piece *piece = &draft->pieces[i];
        things += piece->object && (*piece_class(piece) || *piece_name(piece)) &&
                  feature_has(feature, piece);
    }
    return 2 * things > feature->objects;
}

static bool may_be_ground(const LegendDraft *draft, const Feature *feature, Role named)
{
    if (feature->kind == SELECT_CHAR) {
        return named == ROLE_NONE && !text_same(feature->text, " ") &&
               !text_same(feature->text, ".") && !text_same(feature->text, "-");
    }
    bool is_whole = feature->kind == SELECT_LAYER || feature->kind == SELECT_VALUE;
    return is_whole && feature_guess(draft, feature).role == named && !has_things(draft, feature);
}

static bool plays_better(const Trial *now, const Trial *best)
{
    int more = (now->reached - now->buried) - (best->reached - best->buried);
    return now->stands && (!best->stands || more > 0 || (more == 0 && now->places > best->places));
}

// Adds the one that plays best, of all that are `named` so, if it makes the spawn stand.
static void try_best_of(LegendDraft *draft, Role named, Trial *best)
{
    const Feature *chosen = NULL;
    for (int i = 0; i < draft->survey.count && draft->trials_left > 0; i++) {
        const Feature *feature = &draft->survey.features[i];
        if (may_be_ground(draft, feature, named) &&
            draft_add(draft, ROLE_SOLID, feature->selector)) {
            Trial now = draft_try(draft, TRIAL_JUMPING);
            draft_drop(draft, draft->legend.line_count - 1);
            if (plays_better(&now, best)) {
                chosen = feature;
                *best = now;
            }
        }
    }
    if (chosen) {
        draft_add(draft, ROLE_SOLID, chosen->selector);
    }
}

// With nothing else to go by, it is the fullest layer, and if possible not one named as art.
static void add_fullest_layer(LegendDraft *draft)
{
    const Feature *best = NULL;
    double best_score = 0;
    for (int i = 0; i < draft->survey.count; i++) {
        const Feature *feature = &draft->survey.features[i];
        double score = feature->tiles / (guess_from_name(feature->text).role ? 1e9 : 1);
        if (feature->kind == SELECT_LAYER && score > best_score) {
            best = feature;
            best_score = score;
        }
    }
    if (best) {
        draft_add(draft, ROLE_SOLID, best->selector);
    }
}

static void try_unnamed(LegendDraft *draft, Trial *best)
{
    if (!best->stands && ground_is_shaped(draft) && draft_add(draft, ROLE_SOLID, "shape:any")) {
        Trial now = draft_try(draft, TRIAL_JUMPING);
        if (now.stands || !draft->trials_left) {
            *best = now;
        } else {
            draft_drop(draft, draft->legend.line_count - 1);
        }
    }
    static const Role NAMED[] = {ROLE_NONE, ROLE_SCENERY};
    for (int i = 0; i < COUNT_OF(NAMED) && !best->stands; i++) {
        try_best_of(draft, NAMED[i], best);
    }
    if (draft_count(draft, ROLE_SOLID) == 0 && !best->stands) {
        add_fullest_layer(draft);
    }
}

static bool is_solid_by_its_layer(const LegendDraft *draft, const Feature *feature)
{
    for (int i = 0; i < draft->piece_count; i++) {
        const Piece *piece = &draft->pieces[i];
        if (draft->roles[i] == ROLE_SOLID && feature_has(feature, piece)) {
            const LegendLine *line = piece_meaning(piece, &draft->legend, 0).line;
            return !line || (line->selector_count == 1 && legend_line_has(line, SELECT_LAYER));
        }
    }
    return false;
}

// A layer that is solid as a whole may also hold a tooltip, an enemy or water.
static void spare_what_is_not_ground(LegendDraft *draft)
{
    for (int i = 0; i < draft->survey.count; i++) {
        const Feature *feature = &draft->survey.features[i];
        Role role = feature_guess(draft, feature).role;
        bool is_other = role == ROLE_SCENERY || role == ROLE_WALKER || role == ROLE_HAZARD ||
                        (feature->tiles == 0 && (role == ROLE_SPAWN || role == ROLE_GOAL));
        bool names_it = feature->kind == SELECT_VALUE ||
                        ((feature->kind == SELECT_CLASS || feature->kind == SELECT_NAME) &&
                         feature->tiles == 0);
        if (is_other && names_it && is_solid_by_its_layer(draft, feature)) {
            draft_add_before_ground(draft, ROLE_SCENERY, feature->selector);
        }
    }
}

void draft_ground(LegendDraft *draft, bool spawn_is_sure)
{
    for (int layers = 0; layers <= 1 && !draft->is_text; layers++) {
        for (int i = 0; i < draft->survey.count; i++) {
            const Feature *feature = &draft->survey.features[i];
            if ((feature->kind == SELECT_LAYER) == layers &&
                is_guessed(draft, feature, SURE_STRONG)) {
                draft_add_feature(draft, feature, ROLE_SOLID);
            }
        }
    }
    Trial best = draft_try(draft, TRIAL_JUMPING);
    if (!spawn_is_sure && !best.stands && draft->most_trials > 0 &&
        draft_count(draft, ROLE_SOLID) >= FEWEST_PARTS) {
        return;
    }
    if (!draft->is_text) {
        try_layers(draft, SURE_WEAK, &best);
        try_other_features(draft, &best);
        try_layers(draft, SURE_FAINT, &best);
    }
    try_unnamed(draft, &best);
    spare_what_is_not_ground(draft);
}
