// Gives each part of a map the default properties of its class, and each property of a class the
// members that it leaves unset.
#include "project.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DEFAULTS = 1024 };

// A label that is being given defaults. Its properties are a copy until they are all there.
typedef struct {
    const Project *project;
    Label label;
    const MapObject *object; // whose label it is; or NULL
    int own_count;
} LabelWithDefaults;

// A class that does not say what it is for is for anything.
static bool is_for(const TiledClass *type, const char *kind)
{
    const XmlNode *use = xml_child(type->node, "use");
    bool found = !use;
    for (; use && !found; use = xml_next(use)) {
        found = text_same(xml_text(use, "as", ""), kind);
    }
    return found;
}

// Among the first `count`. `item` is 0 for one that is in any item of a list, or in none.
static Property *find_property(const LabelWithDefaults *filling, int count, const char *name,
                               int item)
{
    for (int i = 0; i < count; i++) {
        Property *property = &filling->label.properties[i];
        if ((!item || property->item == item) && text_same(property->name, name)) {
            return property;
        }
    }
    return NULL;
}

// An object lacks nothing that its template or tile has. A list is overruled as a whole, but inside
// the `item` of one, only that item counts.
static bool lacks(const LabelWithDefaults *filling, int count, const Property *member, int item)
{
    const char *name = member->list && !item ? member->list : member->name;
    return !find_property(filling, count, name, item) &&
           (item || !filling->object ||
            !map_object_property(filling->project->reader->map, filling->object, name));
}

// A class's member as a part of the property `owner`. It has no name if that would be too long.
static Property as_part_of(Map *map, const Property *owner, Property member)
{
    member.name = member_name(map, owner->name, member.name);
    if (owner->list) {
        member.list = owner->list;
        member.item = owner->item;
    } else if (member.list) {
        member.list = member_name(map, owner->name, member.list);
    }
    return member;
}

// `owner` is the property that is of this class, or NULL if the label itself is.
static bool add_members(LabelWithDefaults *filling, const TiledClass *type, const Property *owner)
{
    const Project *project = filling->project;
    Label *label = &filling->label;
    if (!claim_parts(project->reader, type->members.property_count, label->where,
                     project->problems)) {
        return false;
    }
    int count = label->property_count;
    int item = owner ? owner->item : 0;
    for (int i = 0; i < type->members.property_count; i++) {
        Property member = type->members.properties[i];
        member = owner ? as_part_of(project->reader->map, owner, member) : member;
        if (member.name && lacks(filling, count, &member, item)) {
            *APPEND(label->properties, label->property_count) = member;
        } else if (member.name && member.type == PROPERTY_CLASS) {
            // JSON does not name the class of a value inside another.
            Property *set = find_property(filling, count, member.name, item);
            if (set && set->type == PROPERTY_CLASS && !*set->class_name) {
                set->class_name = member.class_name;
            }
        }
    }
    return label->property_count - filling->own_count <= MOST_DEFAULTS ||
           problems_add(project->problems, label->where,
                        "the project's classes give this too many defaults: the limit is %d",
                        MOST_DEFAULTS);
}

static int compare_classes(const void *a, const void *b)
{
    return strcmp(((const TiledClass *)a)->name, ((const TiledClass *)b)->name);
}

// NULL if there is none of that name.
static const TiledClass *project_class(const Project *project, const char *name)
{
    return *name ? bsearch(&(TiledClass){.name = name}, project->classes,
                           (size_t)project->class_count, sizeof(TiledClass), compare_classes)
                 : NULL;
}

// `kind` is what the label's own class must be for; NULL if that is to give nothing.
static void add_defaults(const Project *project, Label *label, const char *kind,
                         const MapObject *object)
{
    LabelWithDefaults filling = {project, {.where = label->where}, object, label->property_count};
    Label *copy = &filling.label;
    for (int i = 0; i < label->property_count; i++) {
        *APPEND(copy->properties, copy->property_count) = label->properties[i];
    }
    const TiledClass *type = kind ? project_class(project, label->class_name) : NULL;
    bool sound = project->problems->errors == 0 &&
                 (!type || !is_for(type, kind) || add_members(&filling, type, NULL));
    for (int i = 0; sound && i < copy->property_count; i++) {
        Property owner = copy->properties[i];
        type = owner.type == PROPERTY_CLASS ? project_class(project, owner.class_name) : NULL;
        sound = !type || add_members(&filling, type, &owner);
    }
    if (copy->property_count > label->property_count) {
        label->properties = map_own(project->reader->map, copy->properties);
        label->property_count = copy->property_count;
    } else {
        free(copy->properties);
    }
}

static void add_to_tile(const Project *project, TileInfo *tile)
{
    add_defaults(project, &tile->label, "tile", NULL);
    for (int i = 0; i < tile->shape_count && !(project->reader->quirks & QUIRK_FLAT_PROPERTIES);
         i++) {
        add_defaults(project, &tile->shapes[i].label, "object", NULL);
    }
}

// Objects come before templates and tiles, so that the defaults of an object's class beat theirs.
void project_add_defaults(Project *project)
{
    sort_stably(project->classes, (size_t)project->class_count, sizeof(TiledClass),
                compare_classes);
    TiledReader *reader = project->reader;
    Map *map = reader->map;
    add_defaults(project, &map->label, "map", NULL);
    for (int i = 0; i < reader->group_count; i++) {
        add_defaults(project, reader->groups[i].label, "layer", NULL);
    }
    for (int l = 0; l < map->layer_count; l++) {
        Layer *layer = &map->layers[l];
        add_defaults(project, &layer->label, "layer", NULL);
        for (int i = 0; i < layer->object_count; i++) {
            MapObject *object = &layer->objects[i];
            const TileInfo *tile = map_tile(map, object->gid);
            bool inherited = tile && tile->label.class_name == object->label.class_name;
            add_defaults(project, &object->label, inherited ? "tile" : "object", object);
        }
    }
    for (int i = 0; i < map->files.count; i++) {
        if (reader->documents[i].template) {
            add_defaults(project, &reader->documents[i].template->label, NULL, NULL);
        }
    }
    for (int t = 0; t < map->tileset_count; t++) {
        for (int i = 0; i < map->tilesets[t].tile_count; i++) {
            add_to_tile(project, &map->tilesets[t].tiles[i]);
        }
    }
}
