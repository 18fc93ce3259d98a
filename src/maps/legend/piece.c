#include "piece.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>
#include <string.h>

Piece piece_of_cell(const Map *map, const Layer *layer, uint32_t gid)
{
    const Tileset *tileset = map_tileset(map, gid);
    const TileInfo *tile = map_tile(map, gid);
    return (Piece){.layer = layer,
                   .tile = tile,
                   .is_data = tileset && tile && tile->image < 0 && tileset->image < 0,
                   .tile_id = tileset ? (int64_t)((gid & GID_ID_MASK) - tileset->first_gid) : -1,
                   .count = 1};
}

Piece piece_of_object(const Map *map, const Layer *layer, const MapObject *object)
{
    Piece piece = piece_of_cell(map, layer, object->gid);
    piece.object = object->is_loose_tile ? NULL : object;
    return piece;
}

static int compare_ids(const void *a, const void *b)
{
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

Piece *pieces_of(const Map *map, int *count)
{
    Piece *pieces = NULL;
    *count = 0;
    for (int l = 0; l < map->layer_count; l++) {
        const Layer *layer = &map->layers[l];
        size_t cells = (size_t)layer->cells.width * (size_t)layer->cells.height;
        uint32_t *ids = heap_alloc(cells + 1, sizeof *ids);
        size_t painted = 0;
        for (size_t i = 0; i < cells; i++) {
            ids[painted] = layer->gids[i] & GID_ID_MASK;
            painted += ids[painted] != 0;
        }
        sort_stably(ids, painted, sizeof *ids, compare_ids);
        for (size_t first = 0, i = 1; i <= painted; i++) {
            if (i == painted || ids[i] != ids[first]) {
                Piece piece = piece_of_cell(map, layer, ids[first]);
                piece.count = (int)(i - first);
                *APPEND(pieces, *count) = piece;
                first = i;
            }
        }
        free(ids);
        for (int i = 0; i < layer->object_count; i++) {
            *APPEND(pieces, *count) = piece_of_object(map, layer, &layer->objects[i]);
        }
    }
    return pieces;
}

static const Label *own_label(const Piece *piece)
{
    static const Label NONE = {.name = "", .class_name = ""};
    if (piece->object) {
        return &piece->object->label;
    }
    return piece->tile ? &piece->tile->label : &NONE;
}

const char *piece_class(const Piece *piece)
{
    const char *name = own_label(piece)->class_name;
    for (const Label *label = &piece->layer->label; label && !*name; label = label->parent) {
        name = label->class_name;
    }
    return name;
}

const char *piece_name(const Piece *piece)
{
    return own_label(piece)->name;
}

static const char *cell_mark(const Piece *piece, const char *name)
{
    const Property *mark =
        piece->is_data && !piece->object ? label_property(own_label(piece), name) : NULL;
    return mark ? mark->value : "";
}

const char *piece_char(const Piece *piece)
{
    return cell_mark(piece, "char");
}

const char *piece_value(const Piece *piece)
{
    return cell_mark(piece, "value");
}

char *piece_selector(const Piece *piece)
{
    const char *name = piece_name(piece);
    if (*piece_char(piece)) {
        return selector_spelled(SELECT_CHAR, piece_char(piece), NULL);
    }
    if (*piece_value(piece)) {
        return selector_spelled(SELECT_VALUE, *name ? name : piece_value(piece), NULL);
    }
    if (*piece_class(piece)) {
        return selector_spelled(SELECT_CLASS, piece_class(piece), NULL);
    }
    return *name ? selector_spelled(SELECT_NAME, name, NULL)
                 : selector_spelled(SELECT_LAYER, piece->layer->label.name, NULL);
}

// The nearest label that has the property; or NULL.
static const Label *label_with(const Piece *piece, const char *name)
{
    const Label *nearest_first[] = {piece->object ? &piece->object->label : NULL,
                                    piece->shape ? &piece->shape->label : NULL,
                                    piece->tile ? &piece->tile->label : NULL, &piece->layer->label};
    for (int i = 0; i < COUNT_OF(nearest_first); i++) {
        for (const Label *label = nearest_first[i]; label; label = label->parent) {
            Label alone = {.properties = label->properties,
                           .property_count = label->property_count};
            if (label_property(&alone, name)) {
                return label;
            }
        }
    }
    return NULL;
}

const Property *piece_property(const Piece *piece, const char *name)
{
    return label_property(label_with(piece, name), name);
}

static bool has_shape_properties(const Piece *piece)
{
    for (int i = 0; piece->tile && !piece->shape && i < piece->tile->shape_count; i++) {
        if (piece->tile->shapes[i].label.property_count > 0) {
            return true;
        }
    }
    return false;
}

int piece_part_count(const Piece *piece)
{
    return has_shape_properties(piece) ? piece->tile->shape_count : 1;
}

Piece piece_part(const Piece *piece, int index)
{
    Piece part = *piece;
    if (index > 0 || has_shape_properties(piece)) {
        part.shape = &piece->tile->shapes[index];
    }
    return part;
}

static bool same_value(const char *a, const char *b)
{
    double numbers[2] = {0};
    return text_same(a, b) || (text_to_number(a, &numbers[0]) && text_to_number(b, &numbers[1]) &&
                               numbers[0] == numbers[1]);
}

bool property_is_on(const Property *property)
{
    return !text_same(property->value, "false") && !same_value(property->value, "0");
}

// A list has a value if any of its items does.
static bool has_property(const Piece *piece, const Selector *selector)
{
    const Label *label = label_with(piece, selector->text);
    const Property *first = label_property(label, selector->text);
    for (int i = 0; label && i < label->property_count; i++) {
        const Property *property = &label->properties[i];
        if ((property == first || (property->list && text_same(property->name, first->name))) &&
            (selector->value ? same_value(property->value, selector->value)
                             : property_is_on(property))) {
            return true;
        }
    }
    return false;
}

static bool is_in_layer(const Piece *piece, const char *name)
{
    const Label *label = &piece->layer->label;
    while (label && !text_same(label->name, name)) {
        label = label->parent;
    }
    return label != NULL;
}

static bool has_shape(const Piece *piece, const char *word)
{
    bool any = text_same(word, "any");
    if (piece->object && piece->tile_id < 0) {
        return text_same(word, SHAPE_WORDS[piece->object->shape]);
    }
    for (int i = 0; piece->tile && i < piece->tile->shape_count; i++) {
        if (any || text_same(word, SHAPE_WORDS[piece->tile->shapes[i].shape])) {
            return true;
        }
    }
    return false;
}

static bool has_id(const Piece *piece, const Selector *selector)
{
    for (int i = 0; i < selector->id_count; i++) {
        if (piece->tile_id >= selector->ids[i].first && piece->tile_id <= selector->ids[i].last) {
            return !piece->is_data;
        }
    }
    return false;
}

static bool is_selected(const Piece *piece, const Selector *selector)
{
    const char *text = selector->text;
    switch (selector->kind) {
    case SELECT_LAYER:
        return is_in_layer(piece, text);
    case SELECT_CLASS:
        return text_same(piece_class(piece), text);
    case SELECT_NAME:
        return text_same(piece_name(piece), text);
    case SELECT_PROPERTY:
        return has_property(piece, selector);
    case SELECT_VALUE:
        return *piece_value(piece) &&
               (same_value(piece_value(piece), text) || text_same(piece_name(piece), text));
    case SELECT_CHAR:
        return *piece_char(piece) && strstr(text, piece_char(piece));
    case SELECT_SHAPE:
        return has_shape(piece, text);
    case SELECT_TILE:
        return has_id(piece, selector);
    default:
        return false;
    }
}

// The art of a distant layer often shares its tileset with the ground, properties and all.
static bool part_matches(const Piece *piece, const LegendLine *line)
{
    for (int i = 0; i < line->selector_count; i++) {
        if (!is_selected(piece, &line->selectors[i])) {
            return false;
        }
    }
    return piece->object || !layer_is_distant(piece->layer) || legend_line_has(line, SELECT_LAYER);
}

bool piece_matches(const Piece *piece, const LegendLine *line)
{
    for (int i = 0, count = piece_part_count(piece); i < count; i++) {
        Piece part = piece_part(piece, i);
        if (part_matches(&part, line)) {
            return true;
        }
    }
    return false;
}

static Role built_in_role(const char *name, Quirks quirks)
{
    Role role = role_named(name);
    return role_exists(role, quirks) ? role : ROLE_NONE;
}

static Role terrain_role(const char *name, Quirks quirks)
{
    Role role = built_in_role(name, quirks);
    return role_is_terrain(role) ? role : ROLE_NONE;
}

Role layer_role(const Layer *layer, Quirks quirks)
{
    Role role = ROLE_NONE;
    for (const Label *label = &layer->label; !role && label; label = label->parent) {
        role = terrain_role(label->class_name, quirks);
        role = role ? role : terrain_role(label->name, quirks);
    }
    return role == ROLE_LADDER && layer_is_distant(layer) ? ROLE_NONE : role;
}

static PieceMeaning part_meaning(const Piece *piece, const Legend *legend, Quirks quirks)
{
    for (int i = 0; i < legend->line_count; i++) {
        if (part_matches(piece, &legend->lines[i])) {
            return (PieceMeaning){legend->lines[i].role, &legend->lines[i]};
        }
    }
    const char *class_name = own_label(piece)->class_name;
    Role of_layer = layer_role(piece->layer, quirks);
    if (piece->object) {
        return (PieceMeaning){*class_name ? built_in_role(class_name, quirks) : of_layer};
    }
    if (layer_is_distant(piece->layer)) {
        return (PieceMeaning){of_layer};
    }
    // Spikes painted on the collision layer are still spikes.
    Role own = terrain_role(class_name, quirks);
    return (PieceMeaning){of_layer && !(of_layer == ROLE_SOLID && own) ? of_layer : own};
}

PieceMeaning piece_meaning(const Piece *piece, const Legend *legend, Quirks quirks)
{
    PieceMeaning whole = {0};
    for (int i = 0, count = piece_part_count(piece); i < count && !role_is_terrain(whole.role);
         i++) {
        Piece part = piece_part(piece, i);
        PieceMeaning meaning = part_meaning(&part, legend, quirks);
        if (meaning.role == ROLE_GOAL && legend_all_coins(legend)) {
            meaning.role = ROLE_SCENERY;
        }
        if (role_is_terrain(meaning.role) || (meaning.role && whole.role <= ROLE_SCENERY)) {
            whole = meaning;
        }
    }
    return whole;
}
