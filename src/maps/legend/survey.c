#include "survey.h"

#include "heap.h"
#include "tally.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Survey survey;
    Tally seen; // an entry for each feature
    const Piece *piece;
    Piece part; // of that piece
    Role role;
} SurveyBuilder;

static void note(SurveyBuilder *builder, SelectorKind kind, const char *text, const char *value)
{
    Survey *survey = &builder->survey;
    if (!*text || survey->cut_short) {
        return;
    }
    char *selector = selector_spelled(kind, text, kind == SELECT_PROPERTY ? value : NULL);
    char *key = heap_string(selector);
    int index =
        tally_add(&builder->seen, kind == SELECT_CHAR ? key : text_lower(key), (Location){0});
    free(key);
    if (index == survey->count) {
        *APPEND(survey->features, survey->count) = (Feature){kind, text, value, selector};
        survey->cut_short = survey->count == SURVEY_MOST_FEATURES;
    } else {
        free(selector);
    }
    Feature *feature = &survey->features[index];
    const Piece *piece = builder->piece;
    if (feature->last_counted == piece) { // two of its shapes, or two items of a list, are alike
        return;
    }
    feature->last_counted = piece;
    *(piece->object ? &feature->objects : &feature->tiles) += piece->count;
    feature->roles[builder->role ? builder->role : ROLE_SCENERY] += piece->count;
}

// A class is listed by its members, unless it has none.
static bool is_listed(const Label *label, const Property *property)
{
    const Property *end = label->properties + label->property_count;
    for (const Property *other = property + 1; property->type == PROPERTY_CLASS && other < end;
         other++) {
        if (text_starts_with(other->name, property->name) &&
            other->name[strlen(property->name)] == '.') {
            return false;
        }
    }
    return true;
}

static void note_properties(SurveyBuilder *builder, const Label *label)
{
    for (; label; label = label->parent) {
        for (int i = 0; i < label->property_count && !builder->survey.cut_short; i++) {
            const Property *property = &label->properties[i];
            const Property *first =
                property->list ? label_property(label, property->name) : property;
            if (piece_property(&builder->part, property->name) == first &&
                is_listed(label, property)) {
                note(builder, SELECT_PROPERTY, property->name, property->value);
            }
        }
    }
}

static void note_piece(SurveyBuilder *builder, const Piece *piece)
{
    if (*piece_char(piece)) {
        note(builder, SELECT_CHAR, piece_char(piece), NULL);
        return;
    }
    for (const Label *label = &piece->layer->label; label; label = label->parent) {
        note(builder, SELECT_LAYER, label->name, NULL);
    }
    if (*piece_value(piece)) {
        note(builder, SELECT_VALUE, *piece_name(piece) ? piece_name(piece) : piece_value(piece),
             piece_value(piece));
        return;
    }
    note(builder, SELECT_CLASS, piece_class(piece), NULL);
    note(builder, SELECT_NAME, piece_name(piece), NULL);
    note_properties(builder, piece->object ? &piece->object->label : NULL);
    note_properties(builder, piece->shape ? &piece->shape->label : NULL);
    note_properties(builder, piece->tile ? &piece->tile->label : NULL);
    note_properties(builder, &piece->layer->label);
    if (piece->object && piece->tile_id < 0) {
        note(builder, SELECT_SHAPE, SHAPE_WORDS[piece->object->shape], NULL);
    } else if (piece->tile && piece->tile->shape_count > 0) {
        note(builder, SELECT_SHAPE, SHAPE_WORDS[piece->tile->shapes[0].shape], NULL);
    }
}

Survey survey_of(const Map *map, const Legend *legend)
{
    SurveyBuilder builder = {0};
    int count = 0;
    Piece *pieces = pieces_of(map, &count);
    for (int i = 0; i < count; i++) {
        builder.piece = &pieces[i];
        for (int p = 0, parts = piece_part_count(&pieces[i]); p < parts; p++) {
            builder.part = piece_part(&pieces[i], p);
            builder.role = piece_meaning(&builder.part, legend, 0).role;
            note_piece(&builder, &builder.part);
        }
    }
    free(pieces);
    tally_free(&builder.seen);

    Survey sorted = {.cut_short = builder.survey.cut_short};
    for (SelectorKind kind = 0; kind < SELECT_COUNT; kind++) {
        for (int i = 0; i < builder.survey.count; i++) {
            if (builder.survey.features[i].kind == kind) {
                *APPEND(sorted.features, sorted.count) = builder.survey.features[i];
            }
        }
    }
    free(builder.survey.features);
    return sorted;
}

void survey_free(Survey *survey)
{
    for (int i = 0; i < survey->count; i++) {
        free(survey->features[i].selector);
    }
    free(survey->features);
    *survey = (Survey){0};
}
