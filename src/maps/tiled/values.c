#include "reading.h"

#include "heap.h"

#include <string.h>

Property read_property(Map *map, const XmlNode *node)
{
    static const char *const TYPES[] = {
        [PROPERTY_WHOLE] = "int",    [PROPERTY_NUMBER] = "float", [PROPERTY_FLAG] = "bool",
        [PROPERTY_COLOUR] = "color", [PROPERTY_FILE] = "file",    [PROPERTY_OBJECT] = "object"};
    // Text of several lines is the element's content, not an attribute.
    const char *value = xml_text(node, "value", node->text ? node->text : "");
    Property property = {map_own_text(map, xml_text(node, "name", "")), map_own_text(map, value),
                         PROPERTY_TEXT, node->where};
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (text_same(xml_text(node, "type", NULL), TYPES[i])) {
            property.type = (PropertyType)i;
        }
    }
    return property;
}

Label read_label(Map *map, const XmlNode *node, const Label *parent)
{
    const char *class_name = xml_text(node, "class", "");
    Label label = {
        .name = map_own_text(map, xml_text(node, "name", "")),
        .class_name = map_own_text(map, *class_name ? class_name : xml_text(node, "type", "")),
        .parent = parent,
        .where = node->where,
    };
    for (const XmlNode *property = xml_child(xml_child(node, "properties"), "property"); property;
         property = xml_next(property)) {
        *APPEND(label.properties, label.property_count) = read_property(map, property);
    }
    map_own(map, label.properties);
    return label;
}

Colour read_colour(const XmlNode *node, const char *attribute, Colour otherwise, Problems *problems)
{
    const char *text = xml_text(node, attribute, "");
    if (!*text) {
        return otherwise;
    }
    const char *digits = text + (text[0] == '#');
    uint64_t argb = 0;
    if (!text_to_hash(digits, &argb) || (strlen(digits) != 6 && strlen(digits) != 8)) {
        problems_add(problems, node->where, "%s must be #RRGGBB or #AARRGGBB, not '%s'", attribute,
                     text_excerpt(text).text);
        return otherwise;
    }
    return (Colour){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                    strlen(digits) == 8 ? (uint8_t)(argb >> 24) : UINT8_MAX};
}

Vec read_point(const XmlNode *node, const char *x, const char *y, Vec otherwise, Problems *problems)
{
    return vec(xml_number(node, x, otherwise.x, -MAP_MOST_PX, MAP_MOST_PX, problems),
               xml_number(node, y, otherwise.y, -MAP_MOST_PX, MAP_MOST_PX, problems));
}
