#include "reading.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

Location part_where(LdtkPart part)
{
    return json_file_where(part.file, part.json);
}

static json_t *member_of(LdtkPart part, const char *key)
{
    json_t *value = json_object_get(part.json, key);
    return json_is_null(value) ? NULL : value;
}

static json_t *typed_member(LdtkPart part, const char *key, json_type type, const char *kind)
{
    json_t *value = member_of(part, key);
    if (value && json_typeof(value) != type) {
        problems_add(part.problems, part_where(part), "\"%s\" must be %s", key, kind);
        return NULL;
    }
    return value;
}

LdtkPart part_member(LdtkPart part, const char *key)
{
    return (LdtkPart){typed_member(part, key, JSON_OBJECT, "an object"), part.file, part.problems};
}

int part_count(LdtkPart part, const char *key)
{
    return (int)json_array_size(typed_member(part, key, JSON_ARRAY, "an array"));
}

LdtkPart part_item(LdtkPart part, const char *key, int index)
{
    json_t *item = json_array_get(member_of(part, key), (size_t)index);
    if (!json_is_object(item)) {
        problems_add(part.problems, part_where(part), "\"%s\" must be an array of objects", key);
        item = NULL;
    }
    return (LdtkPart){item, part.file, part.problems};
}

static bool is_within(const json_t *value, double least, double most)
{
    return json_is_number(value) && json_number_value(value) >= least &&
           json_number_value(value) <= most;
}

double part_number(LdtkPart part, const char *key, double otherwise, double least, double most)
{
    const json_t *value = member_of(part, key);
    if (value && !is_within(value, least, most)) {
        problems_add(part.problems, part_where(part), "\"%s\" must be a number from %.10g to %.10g",
                     key, least, most);
        return otherwise;
    }
    return value ? json_number_value(value) : otherwise;
}

int part_px(LdtkPart part, const char *key)
{
    return (int)part_number(part, key, 0, -MAP_MOST_PX, MAP_MOST_PX);
}

int part_uid(LdtkPart part, const char *key)
{
    return (int)part_number(part, key, -1, -1, INT32_MAX);
}

Vec part_pair(LdtkPart part, const char *key, int first, Vec otherwise)
{
    const json_t *list = member_of(part, key);
    const json_t *x = json_array_get(list, (size_t)first);
    const json_t *y = json_array_get(list, (size_t)first + 1);
    if (is_within(x, -MAP_MOST_PX, MAP_MOST_PX) && is_within(y, -MAP_MOST_PX, MAP_MOST_PX)) {
        return vec(json_number_value(x), json_number_value(y));
    }
    if (list) {
        problems_add(part.problems, part_where(part),
                     "\"%s\" must be an array of %d numbers, each within %d of 0", key, first + 2,
                     MAP_MOST_PX);
    }
    return otherwise;
}

Colour part_colour(LdtkPart part, const char *key)
{
    const char *text = json_member_text(part.json, key, "");
    uint64_t rgb = 0;
    if (text[0] == '#' && strlen(text) == 7 && text_to_hash(text + 1, &rgb)) {
        return (Colour){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX};
    }
    if (member_of(part, key)) {
        problems_add(part.problems, part_where(part), "\"%s\" must be a colour, as #RRGGBB", key);
    }
    return (Colour){0};
}

Label part_label(Map *map, LdtkPart part, const char *name)
{
    return (Label){.name = map_own_text(map, name), .class_name = "", .where = part_where(part)};
}

// A point is "column,row", and a reference is the id of its entity.
static char *single_text(const json_t *value)
{
    if (json_object_get(value, "cx")) {
        return text_format("%.0f,%.0f", json_number_value(json_object_get(value, "cx")),
                           json_number_value(json_object_get(value, "cy")));
    }
    return json_scalar_text(json_is_object(value) ? json_object_get(value, "entityIid") : value);
}

// The items of an array have a space between them.
static char *field_text(const json_t *value)
{
    if (!json_is_array(value)) {
        return single_text(value);
    }
    char *text = NULL;
    int length = 0;
    for (size_t i = 0; i < json_array_size(value); i++) {
        char *item = single_text(json_array_get(value, i));
        if (i > 0) {
            *APPEND(text, length) = ' ';
        }
        for (const char *letter = item; *letter; letter++) {
            *APPEND(text, length) = *letter;
        }
        free(item);
    }
    *APPEND(text, length) = '\0';
    return text;
}

static PropertyType field_type(LdtkPart field)
{
    static const char *const TYPES[] = {[PROPERTY_WHOLE] = "Int",
                                        [PROPERTY_NUMBER] = "Float",
                                        [PROPERTY_FLAG] = "Bool",
                                        [PROPERTY_COLOUR] = "Color",
                                        [PROPERTY_FILE] = "FilePath"};
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (text_same(json_member_text(field.json, "__type", NULL), TYPES[i])) {
            return (PropertyType)i;
        }
    }
    return PROPERTY_TEXT;
}

void label_add_fields(Map *map, Label *label, LdtkPart part)
{
    for (int i = 0, count = part_count(part, "fieldInstances"); i < count; i++) {
        LdtkPart field = part_item(part, "fieldInstances", i);
        const json_t *value = member_of(field, "__value");
        if (value) {
            *APPEND(label->properties, label->property_count) =
                (Property){map_own_text(map, json_member_text(field.json, "__identifier", "")),
                           map_own(map, field_text(value)), field_type(field), part_where(field)};
        }
    }
    for (int i = 0, count = part_count(part, "__tags"); i < count; i++) {
        char *tag = json_scalar_text(json_array_get(member_of(part, "__tags"), (size_t)i));
        *APPEND(label->properties, label->property_count) =
            (Property){map_own(map, tag), "true", PROPERTY_FLAG, label->where};
    }
    map_own(map, label->properties);
}
