#include "reading.h"

#include <string.h>

Label read_label(TiledReader *reader, const XmlNode *node, const Label *parent)
{
    Map *map = reader->map;
    const char *class_name = xml_text(node, "class", "");
    Label label = {
        .name = map_own_text(map, xml_text(node, "name", "")),
        .class_name = map_own_text(map, *class_name ? class_name : xml_text(node, "type", "")),
        .parent = parent,
        .where = node->where,
    };
    for (const XmlNode *property = xml_child(xml_child(node, "properties"), "property"); property;
         property = xml_next(property)) {
        read_property(reader, property, &label);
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
