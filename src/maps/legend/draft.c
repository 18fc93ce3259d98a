#include "draft.h"

#include "escape.h"
#include "heap.h"
#include "map_formats.h"
#include "survey.h"
#include "vocabulary.h"

#include <stdlib.h>
#include <string.h>

#define CORPUS_SOLIDS "XS?Q<>[]Bb"

enum { MOST_LINES = 40, MOST_HINTS = 12 };

// Lines are proposed from the most particular to the most general, since the first match wins. One
// is kept only if it changes the meaning of something that no earlier line has taken.
typedef struct {
    const Map *map;
    Survey survey;
    Piece *pieces;
    int piece_count;
    Legend legend;
    bool *taken; // for each piece
    Role *roles; // the same
    char *text;
} LegendDraft;

// Takes over `line`, which may quote the map.
static void write_line(LegendDraft *draft, char *line)
{
    char *shown = escape_to_line(line);
    text_append(&draft->text, "%s\n", shown);
    free(shown);
    free(line);
}

static bool has_role(const LegendDraft *draft, Role role)
{
    for (int i = 0; i < draft->piece_count; i++) {
        if (draft->roles[i] == role) {
            return true;
        }
    }
    return false;
}

static void propose(LegendDraft *draft, Role role, const char *selectors)
{
    Problems ignored = {0};
    bool added = draft->legend.line_count < MOST_LINES &&
                 legend_add(&draft->legend, role, selectors, (Location){0}, &ignored);
    problems_free(&ignored);
    if (!added) {
        return;
    }
    const LegendLine *line = &draft->legend.lines[draft->legend.line_count - 1];
    bool changes = legend_line_is_position(line);
    // A ladder that acts already still needs its line, or the ground's might yet take it.
    bool at_risk = role_is_terrain(role) && !has_role(draft, ROLE_SOLID);
    for (int i = 0; i < draft->piece_count && !changes; i++) {
        bool gains = role == ROLE_SOLID ? !draft->roles[i] : at_risk || draft->roles[i] != role;
        changes = !draft->taken[i] && gains && piece_matches(&draft->pieces[i], line);
    }
    if (!changes) {
        legend_drop_last(&draft->legend);
        return;
    }
    for (int i = 0; i < draft->piece_count; i++) {
        if (!draft->taken[i] && piece_matches(&draft->pieces[i], line)) {
            draft->taken[i] = true;
            draft->roles[i] = role;
        }
    }
    write_line(draft, text_format("%-7s = %s", role_name(role), selectors));
}

// What a feature's name suggests, given what kind of thing it is the name of.
static Guess guess_for(const LegendDraft *draft, const Feature *feature)
{
    Guess guess = guess_from_name(feature->text);
    if (feature->kind == SELECT_PROPERTY) {
        bool is_switch =
            !*feature->value || text_same(feature->value, "true") || text_same(feature->value, "1");
        bool is_sort = text_same(feature->text, "type") || text_same(feature->text, "kind") ||
                       text_same(feature->text, "tag") || text_same(feature->text, "bodyType") ||
                       guess.role == ROLE_SOLID;
        guess = is_switch ? guess : guess_from_name(is_sort ? feature->value : "");
    }
    bool is_platform = guess.role == ROLE_ONE_WAY && guess.sureness == SURE_WEAK;
    if (is_platform && feature->kind == SELECT_LAYER) {
        guess.role = ROLE_SOLID; // a layer of "Platforms" is all the ground there is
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

// A game often applies a tile's property on only one of the layers that the tile is painted on.
static char *narrowed_to_ground(const LegendDraft *draft, const Feature *feature,
                                const char *selector)
{
    const Layer *ground = NULL;
    bool also_in_art = false;
    for (int i = 0; feature->kind == SELECT_PROPERTY && i < draft->piece_count; i++) {
        const Layer *layer = draft->pieces[i].layer;
        const Property *property = piece_property(&draft->pieces[i], feature->text);
        if (!property || !property_is_on(property)) {
            continue;
        }
        if (guess_from_name(layer->label.name).role == ROLE_SCENERY) {
            also_in_art = true;
        } else if (ground && ground != layer) {
            return heap_string(selector);
        } else {
            ground = layer;
        }
    }
    char *name =
        ground && also_in_art ? selector_spelled(SELECT_LAYER, ground->label.name, NULL) : NULL;
    char *narrowed = name ? text_format("%s + %s", name, selector) : heap_string(selector);
    free(name);
    return narrowed;
}

static void propose_feature(LegendDraft *draft, const Feature *feature, Role role)
{
    bool is_on = feature->kind == SELECT_PROPERTY && text_same(feature->value, "true");
    char *selector = is_on ? selector_spelled(SELECT_PROPERTY, feature->text, NULL)
                           : heap_string(feature->selector);
    char *narrowed = narrowed_to_ground(draft, feature, selector);
    propose(draft, role, narrowed);
    free(narrowed);
    free(selector);
}

static void propose_all(LegendDraft *draft, Role role, Sureness sureness, bool layers)
{
    bool just_one = role == ROLE_SPAWN || (role == ROLE_GOAL && sureness == SURE_WEAK);
    for (int i = 0; i < draft->survey.count && draft->legend.line_count < MOST_LINES; i++) {
        const Feature *feature = &draft->survey.features[i];
        Guess guess = guess_for(draft, feature);
        // Of many doors or triggers, most lead nowhere, and the nearest would make any level easy.
        bool is_vague = role == ROLE_GOAL && sureness == SURE_WEAK && feature->objects > 1;
        if (guess.role == role && guess.sureness == sureness && !is_vague &&
            (feature->kind == SELECT_LAYER) == layers && !(just_one && has_role(draft, role))) {
            propose_feature(draft, feature, role);
        }
    }
}

static void propose_best(LegendDraft *draft, Role role)
{
    for (int pass = 0; pass < 4 && (pass < 2 || !has_role(draft, role)); pass++) {
        propose_all(draft, role, pass < 2 ? SURE_STRONG : SURE_WEAK, pass % 2 == 1);
    }
}

// With no name to go by, the ground is the fullest layer, and if possible not one named as art.
static void propose_fullest_layer(LegendDraft *draft)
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
        propose(draft, ROLE_SOLID, best->selector);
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

// A crate or two named "block" are not the ground.
static bool has_ground(const LegendDraft *draft)
{
    enum { FEWEST_PARTS = 4 };
    int parts = 0;
    for (int i = 0; i < draft->piece_count; i++) {
        parts += draft->roles[i] == ROLE_SOLID ? draft->pieces[i].count : 0;
    }
    return parts >= FEWEST_PARTS;
}

static void propose_solids(LegendDraft *draft)
{
    propose_all(draft, ROLE_SOLID, SURE_STRONG, false);
    bool by_name = has_role(draft, ROLE_SOLID);
    propose_all(draft, ROLE_SOLID, SURE_WEAK, false);
    propose_all(draft, ROLE_SOLID, SURE_STRONG, true);
    if (!by_name && !has_ground(draft)) {
        propose_all(draft, ROLE_SOLID, SURE_WEAK, true);
    }
    if (!has_role(draft, ROLE_SOLID) && ground_is_shaped(draft)) {
        propose(draft, ROLE_SOLID, "shape:any");
    }
    if (!has_role(draft, ROLE_SOLID)) {
        propose_fullest_layer(draft);
    }
}

static void propose_by_names(LegendDraft *draft)
{
    static const Role FIRST[] = {ROLE_SPAWN,  ROLE_GOAL,    ROLE_HAZARD,
                                 ROLE_LADDER, ROLE_ONE_WAY, ROLE_PLATFORM};
    for (int i = 0; i < COUNT_OF(FIRST); i++) {
        propose_best(draft, FIRST[i]);
    }
    for (Role role = ROLE_COUNT - 1; role > ROLE_SCENERY; role--) {
        if (ROLES[role].synonyms) {
            propose_best(draft, role);
        }
    }
    propose_solids(draft);
}

static void propose_by_characters(LegendDraft *draft)
{
    const Feature *features = draft->survey.features;
    const char *air = "";
    for (int i = 0, most = 0; i < draft->survey.count; i++) {
        if (strchr(" .-", *features[i].text) && features[i].tiles > most) {
            most = features[i].tiles;
            air = features[i].text;
        }
    }
    for (Role role = ROLE_SOLID; role <= ROLE_COIN; role++) {
        char *characters = heap_string("");
        for (int i = 0; i < draft->survey.count; i++) {
            if (features[i].text != air && !(role == ROLE_SPAWN && *characters) &&
                guess_from_character(features[i].text, features[i].tiles, air) == role) {
                text_append(&characters, "%s", features[i].text);
            }
        }
        // The Video Game Level Corpus's set: the next level in the folder may use the rest of it.
        bool is_corpus = role == ROLE_SOLID && *air == '-' && strchr(characters, 'X') &&
                         strspn(characters, CORPUS_SOLIDS) == strlen(characters) &&
                         strpbrk(characters, "?Q<");
        char *selector =
            selector_spelled(SELECT_CHAR, is_corpus ? CORPUS_SOLIDS : characters, NULL);
        propose(draft, role, selector);
        free(selector);
        free(characters);
    }
}

static void propose_positions(LegendDraft *draft)
{
    const Map *map = draft->map;
    bool is_tower =
        (double)map->cells.height * map->tile_height > 1.5 * map->cells.width * map->tile_width;
    if (!has_role(draft, ROLE_SPAWN)) {
        text_append(&draft->text,
                    "# Nothing is named like a start. You can also give a position, as at:X,Y.\n");
        propose(draft, ROLE_SPAWN, is_tower ? "edge:bottom" : "edge:left");
    }
    if (!has_role(draft, ROLE_GOAL)) {
        text_append(&draft->text,
                    "# Nothing is named like a goal. You can also give a position, as at:X,Y.\n");
        propose(draft, ROLE_GOAL, is_tower ? "edge:top" : "edge:right");
    }
}

static bool has_class(const Survey *survey, const char *name)
{
    for (int i = 0; i < survey->count && survey->features[i].kind <= SELECT_CLASS; i++) {
        if (survey->features[i].kind == SELECT_CLASS && text_same(survey->features[i].text, name)) {
            return true;
        }
    }
    return false;
}

// Enemies move in their own game's ways, so a verdict is truer without them.
static void hint_at_the_rest(LegendDraft *draft)
{
    Survey rest = survey_of(draft->map, &draft->legend);
    for (int i = 0, hints = 0; i < rest.count && hints < MOST_HINTS; i++) {
        const Feature *feature = &rest.features[i];
        Guess guess = guess_from_name(feature->text);
        bool is_sort = feature->kind == SELECT_CLASS || feature->kind == SELECT_VALUE ||
                       (feature->kind == SELECT_CHAR && !strchr(" .-", *feature->text)) ||
                       (feature->kind == SELECT_NAME && guess.role > ROLE_SCENERY &&
                        !has_class(&rest, feature->text));
        if (is_sort && feature->roles[ROLE_SCENERY] == feature->tiles + feature->objects) {
            if (hints++ == 0) {
                text_append(&draft->text, "# These do nothing until they have a line:\n");
            }
            write_line(draft, text_format("# %-7s = %s", role_name(guess.role), feature->selector));
        }
    }
    survey_free(&rest);
}

char *legend_draft(const Map *map)
{
    LegendDraft draft = {.map = map, .text = heap_string("")};
    draft.survey = survey_of(map, &draft.legend);
    draft.pieces = pieces_of(map, &draft.piece_count);
    draft.taken = heap_alloc((size_t)draft.piece_count + 1, sizeof *draft.taken);
    draft.roles = heap_alloc((size_t)draft.piece_count + 1, sizeof *draft.roles);
    for (int i = 0; i < draft.piece_count; i++) {
        draft.roles[i] = piece_meaning(&draft.pieces[i], &draft.legend, 0).role;
    }
    const char *path = map->label.where.file;
    write_line(&draft,
               text_format("# Guessed from %s. Save it beside the map as " LEGEND_FILE_NAME ".",
                           path_file_name(path)));
    text_append(&draft.text, "[legend]\n");
    (map_format_of(path)->is_text ? propose_by_characters : propose_by_names)(&draft);
    propose_positions(&draft);
    hint_at_the_rest(&draft);
    text_append(
        &draft.text,
        "\n[map]\n# tuning = physics.ini    # your game's gravity, jump, run and player size\n");
    survey_free(&draft.survey);
    legend_free(&draft.legend);
    free(draft.pieces);
    free(draft.taken);
    free(draft.roles);
    return draft.text;
}
