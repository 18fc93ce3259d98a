// What was chosen, guessed, frozen or left out in making a level, all of which a verdict rests on.
#include "classes.h"

#include "heap.h"
#include "legend/vocabulary.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FROZEN = 12, MOST_LEFT_OUT = 24 };

void assume_of_object(LevelBuilder *builder, const Layer *layer, const MapObject *object,
                      const char *what, ...)
{
    Piece piece = piece_of_object(&builder->file->map, layer, object);
    if (layer->kind == LAYER_TILES) {
        piece.object = NULL; // it stands in for a cell
    }
    char *selector = layer->label.name ? piece_selector(&piece) : heap_string("A position");
    va_list arguments;
    va_start(arguments, what);
    char *rest = text_vformat(what, arguments);
    va_end(arguments);
    char *text = text_format("%s %s", text_excerpt(selector).text, rest);
    tally_add(&builder->assumed, text, object->label.where);
    free(text);
    free(rest);
    free(selector);
}

static bool seems_to_move(const MapObject *object)
{
    bool moves = object->path || name_suggests_motion(object->label.class_name) ||
                 name_suggests_motion(object->label.name);
    for (const Label *label = &object->label; label; label = label->parent) {
        for (int i = 0; i < label->property_count; i++) {
            moves |= name_suggests_motion(label->properties[i].name) &&
                     property_is_on(&label->properties[i]);
        }
    }
    return moves;
}

void assume_still_if_it_moves(LevelBuilder *builder, const Layer *layer, const MapObject *object,
                              Role role)
{
    if (seems_to_move(object)) {
        assume_of_object(builder, layer, object, "seems made to move, but stands still as %s",
                         role_name(role));
    }
}

void keep_assumptions(LevelBuilder *builder)
{
    const Tally *tally = &builder->assumed;
    for (int i = 0; i < tally->count && i < MOST_FROZEN; i++) {
        const TallyEntry *entry = &tally->entries[i];
        names_take(&builder->file->assumed,
                   entry->count == 1 ? text_format("%s.", entry->key)
                                     : text_format("%s (%d times).", entry->key, entry->count));
    }
    if (tally->count > MOST_FROZEN) {
        names_take(&builder->file->assumed,
                   text_format("%d more kinds of thing stand still or have a default speed.",
                               tally->count - MOST_FROZEN));
    }
    tally_free(&builder->assumed);
}

static bool layer_acts(const Layer *layer)
{
    for (int i = 0; i < layer->cells.width * layer->cells.height; i++) {
        if (layer->roles[i] > ROLE_SCENERY) {
            return true;
        }
    }
    return false;
}

static bool is_art(const char *name)
{
    return guess_from_name(name).role == ROLE_SCENERY;
}

// Whether a piece that acts as scenery may do more in its own game. With no legend, the map was
// drawn for Hangtime, and a layer or an object with no class is most likely art or a path.
static bool may_matter(const Piece *piece, const LevelFile *file, bool in_idle_layer)
{
    if (*piece_char(piece)) {
        return !strchr(" .-", *piece_char(piece));
    }
    if (*piece_value(piece) || *piece_class(piece)) {
        return !is_art(piece_class(piece));
    }
    if (guess_from_name(piece_name(piece)).role > ROLE_SCENERY) {
        return true;
    }
    const Layer *layer = piece->layer;
    if (!file->legend.path || is_art(layer->label.name) || is_art(piece_name(piece))) {
        return false;
    }
    return piece->object ? piece->object->shape != SHAPE_TEXT
                         : in_idle_layer && !layer_is_distant(layer) && !file->map.is_world;
}

// NULL if nothing was.
static char *list_left_out(const LevelFile *file)
{
    Tally kinds = {0};
    int count = 0;
    Piece *pieces = pieces_of(&file->map, &count);
    bool in_idle_layer = false;
    for (int i = 0; i < count; i++) {
        const Piece *piece = &pieces[i];
        if (!piece->layer->roles) { // a text map's paint
            continue;
        }
        if (i == 0 || piece->layer != pieces[i - 1].layer) {
            in_idle_layer = !layer_acts(piece->layer);
        }
        if (piece_meaning(piece, &file->legend, file->quirks).role <= ROLE_SCENERY &&
            may_matter(piece, file, in_idle_layer)) {
            char *selector = piece_selector(piece);
            int kind = tally_add(&kinds, selector, (Location){0});
            kinds.entries[kind].count += piece->count - 1;
            free(selector);
        }
    }
    char *list = NULL;
    for (int i = 0; i < kinds.count && i < MOST_LEFT_OUT; i++) {
        text_append(&list, "%s%s (%d)", i > 0 ? ", " : "", text_excerpt(kinds.entries[i].key).text,
                    kinds.entries[i].count);
    }
    if (kinds.count > MOST_LEFT_OUT) {
        text_append(&list, ", and %d more that `hangtime inspect` lists",
                    kinds.count - MOST_LEFT_OUT);
    }
    free(pieces);
    tally_free(&kinds);
    return list;
}

static Word tile_at(const LevelFile *file, Vec point)
{
    return word_format("tile %.0f,%.0f", floor(point.x / file->map.tile_width),
                       floor(point.y / file->map.tile_height));
}

// Other games use the class `spawn` for enemies and items too.
static void assume_spawn(const LevelFile *file, bool is_foreign, Names *sentences)
{
    Vec feet = file->level.spawn;
    Word tile = tile_at(file, vec(feet.x, feet.y - 1));
    const LegendLine *line = file->spawn_line;
    const char *name = file->spawn_name;
    bool is_doubtful = !line && !file->shipped &&
                       (is_foreign || (*name && guess_from_name(name).role != ROLE_SPAWN));
    bool is_moved = feet.x != file->marked_spawn.x || feet.y != file->marked_spawn.y;
    if (!is_doubtful && !is_moved && !file->spawn_edge && file->spawn_count == 1) {
        return;
    }
    char *text = text_format("The spawn is at %s: ", tile.text);
    if (line && file->spawn_edge) {
        text_append(&text, "the place to stand that is nearest to %s", line->text);
    } else if (line) {
        text_append(&text, "%s", line->text);
    } else {
        text_append(&text, "the object %s%s%sof class spawn, which is taken to be the player's",
                    *name ? "'" : "", text_excerpt(name).text, *name ? "' " : "");
    }
    if (is_moved && !file->spawn_edge) {
        text_append(&text, ", moved clear of the terrain");
    }
    if (file->spawn_count > 1) {
        text_append(&text, ". It is one of %d things that are marked as a spawn",
                    file->spawn_count);
    }
    text_append(&text, ".");
    names_take(sentences, text);
}

// A door that is two tiles tall is one goal.
static bool touches_earlier_box(const BoxSet *set, int index)
{
    Box around = box_grown(set->boxes[index], 0.5);
    Nearby nearby = box_set_near(set, around);
    for (int i = 0; i < nearby.count; i++) {
        if (nearby.index[i] < index && box_overlaps(set->boxes[nearby.index[i]], around)) {
            return true;
        }
    }
    return false;
}

static void assume_goal(const LevelFile *file, Names *sentences)
{
    enum { MOST_NAMED = 4 };
    const Level *level = &file->level;
    if (level->needs_all_coins) {
        names_take(sentences,
                   text_format("The goal is all:coin: to take every coin, of %d, in one run.",
                               level->sets[BOXES_COIN].count));
        return;
    }
    char *list = NULL;
    int count = 0;
    for (int i = 0; i < file->legend.line_count; i++) {
        const LegendLine *line = &file->legend.lines[i];
        if (line->role == ROLE_GOAL && line->selectors[0].kind == SELECT_EDGE) {
            text_append(&list, "%s%s", count++ > 0 ? " or " : "", line->text);
        }
    }
    const BoxSet *goals = &level->sets[BOXES_GOAL];
    for (int i = 0; i < goals->count; i++) {
        Vec size = box_size(goals->boxes[i]);
        bool is_edge = file->goal_edges && min_of(size.x, size.y) <= 1;
        if (!is_edge && !touches_earlier_box(goals, i) && count++ < MOST_NAMED) {
            text_append(&list, "%sat %s", count > 1 ? " or " : "",
                        tile_at(file, box_centre(goals->boxes[i])).text);
        }
    }
    if (count > 1) {
        names_take(sentences, text_format("There are %d goals, and any one of them wins: %s%s.",
                                          count, list, count > MOST_NAMED ? " or others" : ""));
    } else if (file->goal_edges && list) {
        names_take(sentences, text_format("The goal is %s.", list));
    }
    free(list);
}

void level_file_assumptions(const LevelFile *file, Names *sentences)
{
    if (!file->has_spawn) {
        return;
    }
    char *left_out = list_left_out(file);
    assume_spawn(file, file->legend.path || left_out, sentences);
    assume_goal(file, sentences);
    for (int i = 0; i < file->assumed.count; i++) {
        names_add(sentences, file->assumed.items[i]);
    }
    if (left_out) {
        names_take(sentences, text_format("These are left out, and act as scenery: %s.", left_out));
    }
    free(left_out);
}
