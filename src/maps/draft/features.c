// What the layers, classes, names and properties of a map suggest.
#include "state.h"

#include "heap.h"

#include <stdlib.h>

Guess feature_guess(const LegendDraft *draft, const Feature *feature)
{
    Guess guess = guess_from_name(feature->text);
    if (feature->kind == SELECT_PROPERTY) {
        bool is_switch =
            !*feature->value || text_same(feature->value, "true") || text_same(feature->value, "1");
        bool is_sort = text_same(feature->text, "type") || text_same(feature->text, "kind") ||
                       text_same(feature->text, "tag") || text_same(feature->text, "bodyType") ||
                       guess.role == ROLE_SOLID;
        guess = is_switch ? guess : guess_from_name(is_sort ? feature->value : "");
        if (guess.role == ROLE_SOLID && text_same(feature->text, "bodyType")) {
            guess.sureness = SURE_STRONG;
        }
    }
    bool is_platform = guess.role == ROLE_ONE_WAY && guess.sureness == SURE_WEAK;
    if (is_platform && feature->kind == SELECT_LAYER) {
        guess.role = ROLE_SOLID; // a layer of "Platforms" is often all the ground there is
    }
    // In a map that was made for Hangtime, our classes mean what they say.
    bool is_ours = false;
    for (int i = 0; feature->roles[ROLE_PLATFORM] > 0 && i < draft->survey.count && !is_ours; i++) {
        is_ours = draft->survey.features[i].roles[ROLE_SPAWN] > 0;
    }
    bool is_crowd = guess.role == ROLE_SPAWN && feature->kind == SELECT_LAYER &&
                    feature->tiles + feature->objects > 1;
    bool is_art = guess.role == ROLE_PLATFORM && feature->tiles > 0;
    return is_ours || is_crowd || is_art || feature->kind == SELECT_SHAPE ? (Guess){0} : guess;
}

bool feature_has(const Feature *feature, const Piece *piece)
{
    Selector selector = {feature->kind, (char *)feature->text,
                         feature->kind == SELECT_PROPERTY ? (char *)feature->value : NULL};
    return piece_matches(piece, &(LegendLine){.selectors = {selector}, .selector_count = 1});
}

// A name means less than a class or a layer that says otherwise: a `floor` may be of class
// KillZone, and a `wall` a tooltip, or in the layer Decoration.
static bool is_something_else(const Piece *piece, const Feature *feature, Role role)
{
    bool is_ground = role == ROLE_SOLID || role == ROLE_ONE_WAY;
    if (piece->object && piece->object->shape == SHAPE_TEXT) {
        return true;
    }
    if (guess_from_name(piece->layer->label.name).role == ROLE_SCENERY) {
        return !piece->object || is_ground || feature->kind == SELECT_NAME;
    }
    Role of_class = guess_from_name(piece_class(piece)).role;
    return feature->kind == SELECT_NAME && *piece_class(piece) &&
           (is_ground ? of_class != ROLE_SOLID && of_class != ROLE_ONE_WAY
                      : of_class == ROLE_SCENERY);
}

// Adds a line for each layer that has the real thing.
static bool add_by_layer(LegendDraft *draft, const Feature *feature, Role role,
                         const char *selector)
{
    bool added = false;
    const Layer *done = NULL;
    for (int i = 0; i < draft->piece_count; i++) {
        const Piece *piece = &draft->pieces[i];
        if (piece->layer != done && feature_has(feature, piece) &&
            !is_something_else(piece, feature, role)) {
            done = piece->layer;
            char *layer = selector_spelled(SELECT_LAYER, done->label.name, NULL);
            char *narrowed = text_format("%s + %s", layer, selector);
            added |= draft_add(draft, role, narrowed);
            free(narrowed);
            free(layer);
        }
    }
    return added;
}

// A game often applies a tile's property on only one of the layers that the tile is painted on. If
// a property or a class is found only among the art, though, that is where the game has it.
bool draft_add_feature(LegendDraft *draft, const Feature *feature, Role role)
{
    int real = 0;
    int others = 0;
    for (int i = 0; feature->kind != SELECT_LAYER && i < draft->piece_count; i++) {
        if (feature_has(feature, &draft->pieces[i])) {
            ++*(is_something_else(&draft->pieces[i], feature, role) ? &others : &real);
        }
    }
    bool is_on = feature->kind == SELECT_PROPERTY && text_same(feature->value, "true");
    char *selector = is_on ? selector_spelled(SELECT_PROPERTY, feature->text, NULL)
                           : heap_string(feature->selector);
    bool is_sure = feature_guess(draft, feature).sureness == SURE_STRONG &&
                   (feature->kind != SELECT_NAME || role == ROLE_GOAL);
    bool added = others == 0 || (real == 0 && is_sure)
                     ? draft_add(draft, role, selector)
                     : add_by_layer(draft, feature, role, selector);
    free(selector);
    return added;
}
