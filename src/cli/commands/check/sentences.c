#include "sentences.h"

#include "classes.h"
#include "escape.h"
#include "heap.h"

#include <stdlib.h>
#include <string.h>

// In a text map that is the point's row. In any other it is the smallest object there.
int line_of_point(const LevelReport *level, Vec point)
{
    const LevelFile *file = level->file;
    if (!file) {
        return 0;
    }
    Box bounds = file->level.bounds;
    if (file->is_text) {
        double y = clamp(point.y, bounds.min.y, bounds.max.y - 1) - bounds.min.y;
        return (int)(y / file->level.grid.cell_size.y) + 1;
    }
    int line = 0;
    double least = INFINITY;
    for (int l = 0; l < file->map.layer_count; l++) {
        const Layer *layer = &file->map.layers[l];
        for (int i = 0; i < layer->object_count; i++) {
            Box box = object_box(layer, &layer->objects[i]);
            Location where = layer->objects[i].label.where;
            double area = box_size(box).x * box_size(box).y;
            if (area < least && layer->roles[i] > ROLE_SCENERY && where.file &&
                box_holds(box_grown(box, 1), box_of_point(point)) &&
                strcmp(where.file, file->path) == 0) {
                line = where.line;
                least = area;
            }
        }
    }
    return line;
}

Sentence *sentence_add(SentenceWriter *writer, SentenceKind kind, const Vec *about, char *text)
{
    Sentence *sentence = APPEND(writer->sentences.items, writer->sentences.count);
    sentence->kind = kind;
    sentence->text = escape_to_line(text);
    sentence->line = about ? line_of_point(writer->level, *about) : 0;
    free(text);
    return sentence;
}

void sentence_say(SentenceWriter *writer, SentenceKind kind, const char *text)
{
    sentence_add(writer, kind, NULL, heap_string(text));
}

Word tile_text(Vec tile)
{
    return word_format("%d,%d", (int)tile.x, (int)tile.y);
}

Word px_text(Vec point)
{
    return word_format("(%.0f, %.0f)", round(point.x) + 0.0, round(point.y) + 0.0); // never "-0"
}

void sentences_free(Sentences *sentences)
{
    for (int i = 0; i < sentences->count; i++) {
        free(sentences->items[i].text);
        free(sentences->items[i].file);
    }
    free(sentences->items);
    *sentences = (Sentences){0};
}
