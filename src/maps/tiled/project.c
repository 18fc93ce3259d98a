// A class can have default properties, which Tiled keeps in the project and not in the map.
#include "project.h"

#include "heap.h"
#include "missing_file.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MEMBERS = 256 };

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

static bool is_unset(const Property *member)
{
    return member->type != PROPERTY_CLASS &&
           (!*member->value || (member->type == PROPERTY_OBJECT && text_same(member->value, "0")));
}

static void read_members(TiledReader *reader, TiledClass *type, Problems *problems)
{
    Map *map = reader->map;
    Label *members = &type->members;
    int count = 0;
    for (const XmlNode *node = xml_child(type->node, "property"); node; node = xml_next(node)) {
        int first = members->property_count;
        read_property(reader, node, members);
        Property *member = &members->properties[first];
        if (xml_text(node, "default", NULL)) {
            member->value = map_own_text(map, xml_text(node, "default", ""));
        }
        if (!member->list && is_unset(member)) {
            members->property_count = first;
            continue;
        }
        if (member->type == PROPERTY_FILE) {
            member->value = map_own(map, path_beside(node->where.file, member->value));
        }
        if (++count > MOST_MEMBERS) {
            problems_add(problems, node->where, "too many members in a class: the limit is %d",
                         MOST_MEMBERS);
            break;
        }
    }
    map_own(map, members->properties);
}

static void read_classes(Project *project, const XmlNode *root, Problems *problems)
{
    for (const XmlNode *node = xml_child(root, "objecttype"); node; node = xml_next(node)) {
        TiledClass *type = APPEND(project->classes, project->class_count);
        *type = (TiledClass){.name = xml_text(node, "name", ""), .node = node};
        read_members(project->reader, type, problems);
    }
}

void read_class_defaults(TiledReader *reader, Problems *problems)
{
    char *path = nearest_project(reader->map->files.items[0]);
    Project project = {.reader = reader, .problems = problems};
    Problems faults = {0};
    const Document *document =
        path && path_is_file(path) ? read_document(reader, path, "project", &faults) : NULL;
    const XmlNode *root = document ? document->root : NULL;
    read_classes(&project, root, &faults);
    // Before Tiled 1.9, classes were kept in a file of their own.
    if (root && *xml_text(root, "objectTypesFile", "")) {
        char *types = named_path(root, "objectTypesFile");
        document =
            path_is_file(types) ? read_document(reader, types, "objecttypes", &faults) : NULL;
        read_classes(&project, document ? document->root : NULL, &faults);
        char *cause = path_is_file(types) ? NULL : missing_file_cause(types);
        if (cause) {
            problems_warn(problems, root->where, "the object types %s cannot be found; %s", types,
                          cause);
        }
        free(cause);
        free(types);
    }

    // The map does not name the project, which may be anyone's, so a bad one must not stop it.
    if (faults.errors > 0) {
        problems_warn(problems, whole_file(reader->map->files.items[0]),
                      "class defaults are left out, because of %s", faults.messages[0]);
    } else if (project.classes) {
        project_add_defaults(&project);
    }
    problems_free(&faults);
    free(project.classes);
    free(path);
}
