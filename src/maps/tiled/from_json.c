#include "from_json.h"

#include "heap.h"
#include "json_file.h"

#include <stdlib.h>
#include <string.h>

// An element that has its place in the tree, and has yet to be filled.
typedef struct {
    XmlNode *node;
    json_t *object;
} PendingElement;

typedef struct {
    JsonFile file;
    PendingElement *pending;
    int pending_count;
    size_t inner_values; // of classes and lists, so far
    Problems *problems;
} JsonToXml;

// Members that hold one child element, or an array of them.
static const struct {
    const char *parent, *key, *child;
    bool many;
} CHILDREN[] = {
    {"map", "tilesets", "tileset", true},
    {"map", "layers", "layer", true},
    {"group", "layers", "layer", true},
    {"objectgroup", "objects", "object", true},
    {"tileset", "tiles", "tile", true},
    {"tileset", "tileoffset", "tileoffset", false},
    {"tile", "objectgroup", "objectgroup", false},
    {"template", "tileset", "tileset", false},
    {"template", "object", "object", false},
    {"project", "propertyTypes", "objecttype", true},
};

static XmlNode *add_child(XmlNode *parent, const char *name)
{
    XmlNode *node = xml_add(parent, name, parent->where);
    node->from_json = true;
    return node;
}

static void locate(const JsonToXml *converter, XmlNode *node, const json_t *object)
{
    Location where = json_file_where(&converter->file, object);
    node->where = where.line > 0 ? where : node->where;
}

// An array or object where a number belongs is kept as a word that the reader will refuse.
static void set_attribute(XmlNode *node, const char *name, const json_t *value)
{
    if (json_is_boolean(value)) {
        xml_set(node, name, json_is_true(value) ? "1" : "0");
    } else if (json_is_array(value) || json_is_object(value)) {
        xml_set(node, name, json_is_array(value) ? "[...]" : "{...}");
    } else if (value && !json_is_null(value)) {
        char *text = json_scalar_text(value);
        xml_set(node, name, text);
        free(text);
    }
}

static bool expect(JsonToXml *converter, const XmlNode *node, const char *key, bool holds,
                   const char *kind)
{
    return holds || problems_add(converter->problems, node->where, "\"%s\" must be %s", key, kind);
}

static void queue(JsonToXml *converter, XmlNode *parent, const char *name, json_t *object)
{
    if (strcmp(name, "layer") == 0) {
        const char *type = json_member_text(object, "type", "tilelayer");
        name = strcmp(type, "tilelayer") == 0 ? name : type;
    }
    XmlNode *node = add_child(parent, name);
    locate(converter, node, object);
    *APPEND(converter->pending, converter->pending_count) = (PendingElement){node, object};
}

static void queue_all(JsonToXml *converter, XmlNode *parent, const char *key, const char *name,
                      json_t *list)
{
    bool sound = json_is_array(list);
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        sound = json_is_object(json_array_get(list, i));
        queue(converter, parent, name, json_array_get(list, i));
    }
    expect(converter, parent, key, sound, "an array of objects");
}

// What is inside a class or a list is queued, as it may hold others in turn.
static XmlNode *add_value(JsonToXml *converter, XmlNode *parent, const char *element,
                          const char *type, json_t *value)
{
    XmlNode *node = add_child(parent, element);
    char *text = json_scalar_text(value);
    xml_set(node, "type", json_is_object(value) ? "class" : json_is_array(value) ? "list" : type);
    xml_set(node, "value", text);
    free(text);
    if (json_is_object(value) || json_is_array(value)) {
        *APPEND(converter->pending, converter->pending_count) = (PendingElement){node, value};
    }
    return node;
}

// From an object that has the value and its type. A project spells one key differently from a map.
static XmlNode *add_typed_value(JsonToXml *converter, XmlNode *parent, const char *element,
                                const json_t *typed)
{
    XmlNode *node = add_value(converter, parent, element, json_member_text(typed, "type", ""),
                              json_object_get(typed, "value"));
    xml_set(node, "propertytype",
            json_member_text(typed, "propertytype", json_member_text(typed, "propertyType", "")));
    locate(converter, node, typed);
    return node;
}

static void add_items(JsonToXml *converter, XmlNode *list, const json_t *items)
{
    for (size_t i = 0; i < json_array_size(items); i++) {
        json_t *item = json_array_get(items, i);
        if (json_object_get(item, "type") && json_object_get(item, "value")) {
            add_typed_value(converter, list, "item", item);
        } else {
            add_value(converter, list, "item", "", item);
        }
    }
}

// Before Tiled 1.2 properties were an object, and their types another.
static void add_properties(JsonToXml *converter, XmlNode *node, json_t *properties,
                           const json_t *types)
{
    // An object type has its properties directly inside it.
    XmlNode *list = xml_is(node, "objecttype") ? node : add_child(node, "properties");
    bool sound = json_is_array(properties) || json_is_object(properties);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (properties, name, value) {
        xml_set(add_value(converter, list, "property", json_member_text(types, name, ""), value),
                "name", name);
    }
    for (size_t i = 0; sound && i < json_array_size(properties); i++) {
        const json_t *one = json_array_get(properties, i);
        sound = json_is_object(one);
        xml_set(add_typed_value(converter, list, "property", one), "name",
                json_member_text(one, "name", ""));
    }
    expect(converter, node, "properties", sound, "an array of objects");
}

static void append_number(XmlNode *node, const json_t *value, char separator)
{
    char digits[24];
    char *start = digits + sizeof digits;
    *--start = separator;
    if (json_is_integer(value) && json_integer_value(value) >= 0) { // millions of these: no printf
        json_int_t rest = json_integer_value(value);
        do {
            *--start = (char)('0' + rest % 10);
        } while ((rest /= 10) > 0);
    } else {
        Word word =
            json_is_number(value) ? text_from_number(json_number_value(value)) : (Word){"?"};
        xml_append_text(node, word.text, strlen(word.text));
    }
    xml_append_text(node, start, (size_t)(digits + sizeof digits - start));
}

// An array becomes the CSV that it stands for, and a string is base64 already.
static void set_cells(JsonToXml *converter, XmlNode *holder, const json_t *cells)
{
    for (size_t i = 0; i < json_array_size(cells); i++) {
        append_number(holder, json_array_get(cells, i), ',');
    }
    if (json_is_string(cells)) {
        xml_append_text(holder, json_string_value(cells), json_string_length(cells));
    }
    expect(converter, holder, "data", json_is_array(cells) || json_is_string(cells),
           "an array of tiles, or base64 text");
}

static void add_data(JsonToXml *converter, XmlNode *layer, const json_t *object)
{
    XmlNode *data = add_child(layer, "data");
    json_t *chunks = json_object_get(object, "chunks");
    const json_t *cells = json_object_get(chunks ? json_array_get(chunks, 0) : object, "data");
    if (json_is_string(cells)) {
        xml_set(data, "encoding", json_member_text(object, "encoding", "base64"));
        xml_set(data, "compression", json_member_text(object, "compression", ""));
    }
    if (chunks) {
        queue_all(converter, data, "chunks", "chunk", chunks);
    } else {
        set_cells(converter, data, cells);
    }
}

static void add_image(XmlNode *node, const json_t *object)
{
    XmlNode *image = add_child(node, "image");
    set_attribute(image, "source", json_object_get(object, "image"));
    set_attribute(image, "width", json_object_get(object, "imagewidth"));
    set_attribute(image, "height", json_object_get(object, "imageheight"));
    set_attribute(image, "trans", json_object_get(object, "transparentcolor"));
}

static void add_points(JsonToXml *converter, XmlNode *node, const char *key, const json_t *points)
{
    XmlNode *line = add_child(node, key);
    for (size_t i = 0; i < json_array_size(points); i++) {
        append_number(line, json_object_get(json_array_get(points, i), "x"), ',');
        append_number(line, json_object_get(json_array_get(points, i), "y"), ' ');
    }
    xml_set(line, "points", line->text ? line->text : "");
    expect(converter, node, key, json_is_array(points), "an array of points");
}

// Returns whether the member was one that gives an object its shape.
static bool add_shape(JsonToXml *converter, XmlNode *node, const char *key, const json_t *value)
{
    if (text_same(key, "polygon") || text_same(key, "polyline")) {
        add_points(converter, node, key, value);
    } else if (text_same(key, "text")) {
        const char *words = json_member_text(value, "text", "");
        XmlNode *text = add_child(node, key);
        if (*words) {
            xml_append_text(text, words, strlen(words));
        }
    } else if (json_is_true(value) && !text_same(key, "visible")) { // point, ellipse or capsule
        add_child(node, key);
    } else {
        return false;
    }
    return true;
}

// Before Tiled 1.2 "tiles" was an object keyed by id, and their properties lay apart from them.
static void gather_old_tiles(json_t *tileset)
{
    static const char *const PARTS[][2] = {{"tileproperties", "properties"},
                                           {"tilepropertytypes", "propertytypes"}};
    json_t *tiles = json_object_get(tileset, "tiles");
    if (json_array_size(tiles) > 0 || (tiles && !json_is_array(tiles) && !json_is_object(tiles))) {
        return;
    }
    tiles = json_is_object(tiles) ? json_incref(tiles) : json_object();
    const char *id = NULL;
    json_t *value = NULL;
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        json_object_foreach (json_object_get(tileset, PARTS[i][0]), id, value) {
            if (!json_object_get(tiles, id)) {
                json_object_set_new(tiles, id, json_object());
            }
            json_object_set(json_object_get(tiles, id), PARTS[i][1], value);
        }
    }
    json_t *list = json_array();
    json_object_foreach (tiles, id, value) {
        json_object_set_new(value, "id", json_string(id));
        json_array_append(list, value);
    }
    json_object_set_new(tileset, "tiles", list);
    json_decref(tiles);
}

static bool add_children(JsonToXml *converter, XmlNode *node, const char *key, json_t *value)
{
    for (int i = 0; i < COUNT_OF(CHILDREN); i++) {
        if (strcmp(key, CHILDREN[i].key) != 0 || !xml_is(node, CHILDREN[i].parent)) {
            continue;
        }
        if (CHILDREN[i].many) {
            queue_all(converter, node, key, CHILDREN[i].child, value);
        } else if (expect(converter, node, key, json_is_object(value), "an object")) {
            queue(converter, node, CHILDREN[i].child, value);
        }
        return true;
    }
    return false;
}

static void add_member(JsonToXml *converter, PendingElement parent, const char *key, json_t *value)
{
    XmlNode *node = parent.node;
    if (json_is_null(value) || add_children(converter, node, key, value)) {
        return;
    }
    if (text_same(key, "properties") || text_same(key, "members")) {
        add_properties(converter, node, value, json_object_get(parent.object, "propertytypes"));
    } else if (text_same(key, "animation") && xml_is(node, "tile")) {
        queue_all(converter, add_child(node, "animation"), key, "frame", value);
    } else if (text_same(key, "image")) {
        add_image(node, parent.object);
    } else if (text_same(key, "data") && xml_is(node, "chunk")) {
        set_cells(converter, node, value);
    } else if ((text_same(key, "data") || text_same(key, "chunks")) && xml_is(node, "layer")) {
        if (!xml_child(node, "data")) {
            add_data(converter, node, parent.object);
        }
    } else if (text_same(key, "useAs")) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            set_attribute(add_child(node, "use"), "as", json_array_get(value, i));
        }
    } else if (text_same(key, "type") && !xml_is(node, "object") && !xml_is(node, "tile")) {
        return; // elsewhere it is the kind of element, and not its class
    } else if (!xml_is(node, "object") || !add_shape(converter, node, key, value)) {
        set_attribute(node, key, value);
    }
}

// Files from before Tiled 1.0 do not say what they are.
static const char *kind_of(const json_t *root)
{
    if (json_object_get(root, "jsonVersion")) {
        return "file of LDtk's; give it the extension .ldtk";
    }
    if (json_object_get(root, "layers")) {
        return "map";
    }
    if (json_object_get(root, "object")) {
        return "template";
    }
    return json_member_text(
        root, "type", json_object_get(root, "tilewidth") ? "tileset" : "JSON file of another kind");
}

// The value of a class or a list. Each part becomes an element, so they have the limit of those.
static void fill_value(JsonToXml *converter, PendingElement value)
{
    converter->inner_values += json_array_size(value.object) + json_object_size(value.object);
    if (converter->inner_values > XML_MOST_ELEMENTS) {
        problems_add(converter->problems, value.node->where,
                     "too many values in classes and lists: the limit is %d", XML_MOST_ELEMENTS);
    } else if (json_is_array(value.object)) {
        add_items(converter, value.node, value.object);
    } else {
        add_properties(converter, value.node, value.object, NULL);
    }
}

static XmlNode *convert(JsonToXml *converter, const char *root_name)
{
    json_t *top = converter->file.root;
    XmlNode *root = xml_add(NULL, root_name, (Location){converter->file.path, 1});
    root->from_json = true;
    locate(converter, root, top);
    if (xml_is(root, "objecttypes")) {
        queue_all(converter, root, "object types", "objecttype", top);
    } else if (xml_is(root, "project") || xml_is(root, kind_of(top))) {
        *APPEND(converter->pending, converter->pending_count) = (PendingElement){root, top};
    } else {
        problems_add(converter->problems, root->where, "expected a Tiled %s, not a %.60s",
                     root_name, kind_of(top));
    }
    for (int i = 0; i < converter->pending_count && !problems_full(converter->problems); i++) {
        PendingElement next = converter->pending[i];
        if (xml_is(next.node, "property") || xml_is(next.node, "item")) {
            fill_value(converter, next);
            continue;
        }
        if (xml_is(next.node, "tileset")) {
            gather_old_tiles(next.object);
        }
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach (next.object, key, value) {
            add_member(converter, next, key, value);
        }
    }
    return root;
}

XmlNode *xml_from_json(const char *bytes, size_t size, const char *path, const char *root_name,
                       Problems *problems)
{
    int errors_before = problems->errors;
    JsonToXml converter = {.problems = problems};
    XmlNode *root = json_file_parse(&converter.file, bytes, size, path, problems)
                        ? convert(&converter, root_name)
                        : NULL;
    json_file_free(&converter.file);
    free(converter.pending);
    if (problems->errors > errors_before) {
        xml_free(root);
        return NULL;
    }
    return root;
}
