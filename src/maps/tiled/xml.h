// An XML file as a tree, read by expat, and typed access to its attributes.
#pragma once

#include "problems.h"

enum { XML_MOST_MIB = 64, XML_MOST_ELEMENTS = 1000000 };

typedef struct XmlNode XmlNode;
struct XmlNode {
    char *name;
    char **attributes; // name, value, name, value, ...
    int attribute_count;
    char *text; // NULL if there is none
    size_t text_length, text_room;
    XmlNode *parent, *first_child, *last_child, *next;
    Location where;
    bool from_json;
};

// The root, which must be named `root_name`; or NULL. `path` must outlive the tree.
XmlNode *xml_parse(const char *bytes, size_t size, const char *path, const char *root_name,
                   Problems *problems);
void xml_free(XmlNode *node);

// For building a tree. A new node is its parent's last child, or else a root.
XmlNode *xml_add(XmlNode *parent, const char *name, Location where);
void xml_set(XmlNode *node, const char *attribute, const char *value);
void xml_append_text(XmlNode *node, const char *text, size_t length);

// These take a NULL node as one with nothing in it.
const XmlNode *xml_child(const XmlNode *node, const char *name);
const XmlNode *xml_next(const XmlNode *node); // the next sibling with the same name
const char *xml_text(const XmlNode *node, const char *attribute, const char *otherwise);

// A value that is not a number from `least` to `most` is reported, and `otherwise` returned.
// As in Tiled, an empty one is the same as none.
double xml_number(const XmlNode *node, const char *attribute, double otherwise, double least,
                  double most, Problems *problems);

bool xml_is(const XmlNode *node, const char *name);
