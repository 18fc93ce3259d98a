// A class can have default properties, which Tiled keeps in the project and not in the map.
#include "reading.h"

#include "heap.h"
#include "sort.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MEMBERS = 256 };

typedef struct {
    const char *name;
    const XmlNode *node;
    Property *members;
    int member_count;
} Class;

typedef struct {
    Reader *reader;
    Class *classes; // in order of name
    int class_count;
    Problems *problems;
} Project;

// If a folder has several, the first by name, so that every machine takes the same.
static char *project_in(const char *folder)
{
    Names files = system_list(folder);
    const char *first = NULL;
    for (int i = 0; i < files.count; i++) {
        const char *name = files.items[i];
        if (text_ends_with(name, ".tiled-project") && !text_starts_with(name, "._") &&
            (!first || strcmp(name, first) < 0)) {
            first = name;
        }
    }
    char *path = first ? text_format("%s/%s", folder, first) : NULL;
    names_free(&files);
    return path;
}

static char *nearest_project(const char *map_path)
{
    char *path = system_real_path(map_path);
    char *project = NULL;
    for (bool climbed = path != NULL; climbed && !project;) {
        char *folder = path_folder(path);
        climbed = strlen(folder) < strlen(path) && strcmp(folder, ".") != 0;
        project = climbed ? project_in(folder) : NULL;
        free(path);
        path = folder;
    }
    free(path);
    return project;
}

static void read_members(Map *map, Class *type, Problems *problems)
{
    for (const XmlNode *node = xml_child(type->node, "property"); node; node = xml_next(node)) {
        Property member = read_property(map, node);
        if (xml_text(node, "default", NULL)) {
            member.value = map_own_text(map, xml_text(node, "default", ""));
        }
        if (!*member.value || (member.type == PROPERTY_OBJECT && text_same(member.value, "0"))) {
            continue; // it was left unset
        }
        if (member.type == PROPERTY_FILE) {
            member.value = map_own(map, path_beside(node->where.file, member.value));
        }
        if (type->member_count == MOST_MEMBERS) {
            problems_add(problems, node->where, "too many members in a class: the limit is %d",
                         MOST_MEMBERS);
            break;
        }
        *APPEND(type->members, type->member_count) = member;
    }
    map_own(map, type->members);
}

static void read_classes(Project *project, const XmlNode *root, Problems *problems)
{
    for (const XmlNode *node = xml_child(root, "objecttype"); node; node = xml_next(node)) {
        Class *type = APPEND(project->classes, project->class_count);
        *type = (Class){.name = xml_text(node, "name", ""), .node = node};
        read_members(project->reader->map, type, problems);
    }
}

static int compare_classes(const void *a, const void *b)
{
    return strcmp(((const Class *)a)->name, ((const Class *)b)->name);
}

// A class that does not say what it is for is for anything.
static bool is_for(const Class *type, const char *kind)
{
    const XmlNode *use = xml_child(type->node, "use");
    bool found = !use;
    for (; use && !found; use = xml_next(use)) {
        found = text_same(xml_text(use, "as", ""), kind);
    }
    return found;
}

// Gives the label each member that it lacks. An object lacks none that its template or tile has.
static void add_defaults(Project *project, Label *label, const char *kind, const MapObject *object)
{
    Map *map = project->reader->map;
    const Class *type = bsearch(&(Class){.name = label->class_name}, project->classes,
                                (size_t)project->class_count, sizeof(Class), compare_classes);
    if (!type || !*type->name || !is_for(type, kind) ||
        !claim_parts(project->reader, type->member_count, label->where, project->problems)) {
        return;
    }
    Label own = {.properties = label->properties, .property_count = label->property_count};
    Property *all = map_own(
        map, heap_alloc((size_t)own.property_count + (size_t)type->member_count, sizeof *all));
    int count = 0;
    for (; count < own.property_count; count++) {
        all[count] = own.properties[count];
    }
    for (int i = 0; i < type->member_count; i++) {
        const char *name = type->members[i].name;
        if (!(object ? map_object_property(map, object, name) : label_property(&own, name))) {
            all[count++] = type->members[i];
        }
    }
    label->properties = all;
    label->property_count = count;
}

// Objects come before tiles, so that the defaults of an object's class beat those of its tile's.
static void add_all_defaults(Project *project)
{
    Reader *reader = project->reader;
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
    for (int t = 0; t < map->tileset_count; t++) {
        for (int i = 0; i < map->tilesets[t].tile_count; i++) {
            add_defaults(project, &map->tilesets[t].tiles[i].label, "tile", NULL);
        }
    }
}

void read_class_defaults(Reader *reader, Problems *problems)
{
    char *path = nearest_project(reader->map->files.items[0]);
    Project project = {.reader = reader, .problems = problems};
    Problems faults = {0};
    const Document *document =
        path && path_is_file(path) ? read_document(reader, path, "project", &faults) : NULL;
    const XmlNode *root = document ? document->root : NULL;
    read_classes(&project, root, &faults);
    if (*xml_text(root, "objectTypesFile", "")) { // where classes were kept before Tiled 1.9
        char *types = named_path(root, "objectTypesFile");
        document =
            path_is_file(types) ? read_document(reader, types, "objecttypes", &faults) : NULL;
        read_classes(&project, document ? document->root : NULL, &faults);
        free(types);
    }

    // The map does not name the project, which may be anyone's, so a bad one must not stop it.
    if (faults.errors > 0) {
        problems_warn(problems, whole_file(reader->map->files.items[0]),
                      "class defaults are left out, because of %s", faults.messages[0]);
    } else if (project.classes) {
        sort_stably(project.classes, (size_t)project.class_count, sizeof(Class), compare_classes);
        add_all_defaults(&project);
    }
    problems_free(&faults);
    free(project.classes);
    free(path);
}
