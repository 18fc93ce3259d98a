#include "xml.h"

#include "heap.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 100 };

typedef struct {
    XML_Parser parser;
    const char *path;
    XmlNode *root, *open;
    int elements, depth;
    int skipped_depth; // elements open inside `open` that have no node
    const char *refusal;
} XmlBuilder;

bool xml_is(const XmlNode *node, const char *name)
{
    return node && strcmp(node->name, name) == 0;
}

void xml_append_text(XmlNode *node, const char *text, size_t length)
{
    if (node->text_length + length >= node->text_room) {
        node->text_room = 2 * (node->text_length + length) + 1;
        node->text = heap_resize(node->text, node->text_room);
    }
    memcpy(node->text + node->text_length, text, length);
    node->text_length += length;
    node->text[node->text_length] = '\0';
}

XmlNode *xml_add(XmlNode *parent, const char *name, Location where)
{
    XmlNode *node = heap_alloc(1, sizeof *node);
    *node = (XmlNode){.name = heap_string(name), .parent = parent, .where = where};
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
        parent->last_child = node;
    }
    return node;
}

void xml_set(XmlNode *node, const char *attribute, const char *value)
{
    *APPEND(node->attributes, node->attribute_count) = heap_string(attribute);
    *APPEND(node->attributes, node->attribute_count) = heap_string(value);
}

static void refuse(XmlBuilder *builder, const char *why)
{
    builder->refusal = why;
    XML_StopParser(builder->parser, XML_FALSE);
}

// A layer saved as XML has a <tile> for each of up to millions of cells. They are kept as the CSV
// that they stand for, not as nodes.
static bool take_cell(XmlNode *parent, const char *name, const char **attributes)
{
    if (strcmp(name, "tile") != 0 || !(xml_is(parent, "data") || xml_is(parent, "chunk"))) {
        return false;
    }
    const char *gid = attributes[0] && strcmp(attributes[0], "gid") == 0 ? attributes[1] : "0";
    xml_append_text(parent, gid, strlen(gid));
    xml_append_text(parent, ",", 1);
    return true;
}

static void start_element(void *user, const char *name, const char **attributes)
{
    XmlBuilder *builder = user;
    if (++builder->depth > MOST_DEPTH) {
        refuse(builder, "elements are nested too deeply: the limit is 100");
    } else if (builder->elements >= XML_MOST_ELEMENTS) {
        refuse(builder, "too many elements: the limit is 1,000,000");
    }
    if (builder->refusal || builder->skipped_depth > 0 ||
        take_cell(builder->open, name, attributes)) {
        builder->skipped_depth++;
        return;
    }
    builder->elements++;
    Location where = {builder->path, (int)XML_GetCurrentLineNumber(builder->parser)};
    builder->open = xml_add(builder->open, name, where);
    builder->root = builder->root ? builder->root : builder->open;
    for (int i = 0; attributes[i]; i += 2) {
        xml_set(builder->open, attributes[i], attributes[i + 1]);
    }
}

static void end_element(void *user, const char *name)
{
    (void)name;
    XmlBuilder *builder = user;
    builder->depth--;
    if (builder->skipped_depth > 0) {
        builder->skipped_depth--;
    } else {
        builder->open = builder->open->parent;
    }
}

static void take_text(void *user, const char *text, int length)
{
    XmlBuilder *builder = user;
    if (!builder->open->first_child) { // the rest is indentation
        xml_append_text(builder->open, text, (size_t)length);
    }
}

static void refuse_entities(void *user, const char *name, const char *system_id,
                            const char *public_id, int has_internal_subset)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_internal_subset) {
        refuse(user, "a DOCTYPE with its own declarations is not supported; save it from Tiled");
    }
}

XmlNode *xml_parse(const char *bytes, size_t size, const char *path, const char *root_name,
                   Problems *problems)
{
    XmlBuilder builder = {.parser = XML_ParserCreate(NULL), .path = path};
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, start_element, end_element);
    XML_SetCharacterDataHandler(builder.parser, take_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, refuse_entities);

    bool parsed = XML_Parse(builder.parser, bytes, (int)size, XML_TRUE) == XML_STATUS_OK;
    Location where = {path, (int)XML_GetCurrentLineNumber(builder.parser)};
    if (builder.refusal) {
        problems_add(problems, where, "%s", builder.refusal);
    } else if (!parsed) {
        problems_add(problems, where, "not valid XML: %s",
                     XML_ErrorString(XML_GetErrorCode(builder.parser)));
    } else if (!xml_is(builder.root, root_name)) {
        parsed = problems_add(problems, builder.root->where, "expected a Tiled <%s>, not <%s>",
                              root_name, text_excerpt(builder.root->name).text);
    }
    XML_ParserFree(builder.parser);
    if (!parsed) {
        xml_free(builder.root);
        return NULL;
    }
    return builder.root;
}

void xml_free(XmlNode *node)
{
    while (node) {
        // A node's children are queued before its next sibling, which spares a recursion.
        if (node->first_child) {
            node->last_child->next = node->next;
            node->next = node->first_child;
        }
        XmlNode *next = node->next;
        for (int i = 0; i < node->attribute_count; i++) {
            free(node->attributes[i]);
        }
        free(node->attributes);
        free(node->name);
        free(node->text);
        free(node);
        node = next;
    }
}

static const XmlNode *first_named(const XmlNode *node, const char *name)
{
    while (node && !xml_is(node, name)) {
        node = node->next;
    }
    return node;
}

const XmlNode *xml_child(const XmlNode *node, const char *name)
{
    return node ? first_named(node->first_child, name) : NULL;
}

const XmlNode *xml_next(const XmlNode *node)
{
    return node ? first_named(node->next, node->name) : NULL;
}

const char *xml_text(const XmlNode *node, const char *attribute, const char *otherwise)
{
    for (int i = 0; node && i < node->attribute_count; i += 2) {
        if (strcmp(node->attributes[i], attribute) == 0) {
            return node->attributes[i + 1];
        }
    }
    return otherwise;
}

double xml_number(const XmlNode *node, const char *attribute, double otherwise, double least,
                  double most, Problems *problems)
{
    const char *text = xml_text(node, attribute, "");
    double number = otherwise;
    if (*text && !(text_to_number(text, &number) && number >= least && number <= most)) {
        problems_add(problems, node->where,
                     node->from_json
                         ? "the %s's \"%s\" must be a number from %.10g to %.10g, not '%s'"
                         : "<%s> %s must be a number from %.10g to %.10g, not '%s'",
                     node->name, attribute, least, most, text_excerpt(text).text);
        return otherwise;
    }
    return number;
}
