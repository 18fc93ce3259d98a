// Custom properties. A Map has only plain values, so those of a class or a list are flattened.
#include "reading.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

// A value that has yet to be read, and what it is part of.
typedef struct {
    const XmlNode *node;
    const char *name, *list;
    int item;
} PendingValue;

static Property read_value(Map *map, PendingValue value)
{
    static const char *const TYPES[] = {
        [PROPERTY_WHOLE] = "int",    [PROPERTY_NUMBER] = "float", [PROPERTY_FLAG] = "bool",
        [PROPERTY_COLOUR] = "color", [PROPERTY_FILE] = "file",    [PROPERTY_OBJECT] = "object"};
    const XmlNode *node = value.node;
    // Text of several lines is the element's content, not an attribute.
    const char *text = xml_text(node, "value", node->text ? node->text : "");
    Property property = {value.name,  map_own_text(map, text), PROPERTY_TEXT,
                         node->where, .list = value.list,      .item = value.item};
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (text_same(xml_text(node, "type", NULL), TYPES[i])) {
            property.type = (PropertyType)i;
        }
    }
    return property;
}

const char *member_name(Map *map, const char *owner, const char *member)
{
    enum { LONGEST = 200 }; // more than a legend's line can hold
    bool fits = strlen(owner) + 1 + strlen(member) <= LONGEST;
    return fits ? map_own(map, text_format("%s.%s", owner, member)) : NULL;
}

typedef struct {
    PendingValue *values;
    int count;
} ValueQueue;

static void queue_members(Map *map, ValueQueue *queue, PendingValue owner)
{
    for (const XmlNode *node = xml_child(xml_child(owner.node, "properties"), "property"); node;
         node = xml_next(node)) {
        const char *name = member_name(map, owner.name, xml_text(node, "name", ""));
        if (name) {
            *APPEND(queue->values, queue->count) =
                (PendingValue){node, name, owner.list, owner.item};
        }
    }
}

static void queue_items(ValueQueue *queue, PendingValue list)
{
    int item = 0;
    for (const XmlNode *node = xml_child(list.node, "item"); node; node = xml_next(node)) {
        *APPEND(queue->values, queue->count) =
            list.list ? (PendingValue){node, list.name, list.list, list.item}
                      : (PendingValue){node, list.name, list.name, ++item};
    }
}

void read_property(TiledReader *reader, const XmlNode *node, Label *label)
{
    Map *map = reader->map;
    ValueQueue queue = {0};
    *APPEND(queue.values, queue.count) =
        (PendingValue){node, map_own_text(map, xml_text(node, "name", ""))};
    for (int i = 0; i < queue.count; i++) {
        PendingValue value = queue.values[i];
        const char *type =
            reader->quirks & QUIRK_FLAT_PROPERTIES ? "" : xml_text(value.node, "type", "");
        if (text_same(type, "list") && xml_child(value.node, "item")) {
            queue_items(&queue, value);
            continue;
        }
        Property property = read_value(map, value);
        if (text_same(type, "class")) {
            property.type = PROPERTY_CLASS;
            property.value = "";
            property.class_name = map_own_text(map, xml_text(value.node, "propertytype", ""));
            queue_members(map, &queue, value);
        }
        *APPEND(label->properties, label->property_count) = property;
    }
    free(queue.values);
}
