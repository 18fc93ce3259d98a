#include "reading.h"

#include "file_in.h"
#include "heap.h"

#include <stdlib.h>
#include <string.h>

static XmlNode *parse_file(const char *path, const char *root_name, Problems *problems)
{
    size_t size = 0;
    char *bytes = file_read(path, XML_MOST_MIB, &size, problems);
    XmlNode *root = NULL;
    if (bytes && bytes[strspn(bytes, " \t\r\n\xEF\xBB\xBF")] == '{') {
        problems_add(problems, (Location){path, 1},
                     "JSON is not supported; in Tiled, use Save As and choose the XML format "
                     "(.tmx, .tsx or .tx)");
    } else if (bytes) {
        root = xml_parse(bytes, size, path, root_name, problems);
    }
    free(bytes);
    return root;
}

Document *read_document(Reader *reader, const char *path, const char *root_name, Problems *problems)
{
    Names *files = &reader->map->files;
    int index = names_find(files, path);
    if (index < 0) {
        index = files->count;
        int count = index;
        names_add(files, path);
        APPEND(reader->documents, count)->root =
            parse_file(files->items[index], root_name, problems);
    }
    Document *document = &reader->documents[index];
    if (document->root && !xml_is(document->root, root_name)) {
        problems_add(problems, whole_file(path), "expected a Tiled <%s>", root_name);
    }
    return xml_is(document->root, root_name) ? document : NULL;
}

// The path of an existing file, for the caller to free; or NULL.
static char *find_named_file(const Map *map, const XmlNode *node, const char *attribute,
                             const char *kind, Problems *problems)
{
    if (map->files.count + map->image_count >= MAP_MOST_FILES) {
        problems_add(problems, node->where, "the map uses too many files: the limit is %d",
                     MAP_MOST_FILES);
        return NULL;
    }
    char *path = path_beside(node->where.file, xml_text(node, attribute, ""));
    if (path_is_file(path)) {
        return path;
    }
    problems_add(problems, node->where,
                 "the %s %s is missing; put it there, or open the map in Tiled and locate it", kind,
                 path);
    free(path);
    return NULL;
}

Document *read_named_document(Reader *reader, const XmlNode *node, const char *attribute,
                              const char *root_name, Problems *problems)
{
    char *path = find_named_file(reader->map, node, attribute, root_name, problems);
    Document *document = path ? read_document(reader, path, root_name, problems) : NULL;
    free(path);
    return document;
}

int read_image(Map *map, const XmlNode *node, Problems *problems)
{
    if (xml_child(node, "data")) {
        problems_add(problems, node->where,
                     "an image stored inside the map is not supported; save it as a PNG file");
        return -1;
    }
    bool named = *xml_text(node, "source", "") != '\0';
    char *path = named ? find_named_file(map, node, "source", "image", problems) : NULL;
    if (!path) {
        return -1;
    }
    *APPEND(map->images, map->image_count) = (MapImage){
        .path = map_own(map, path),
        .has_colour_key = xml_text(node, "trans", NULL) != NULL,
        .colour_key = read_colour(node, "trans", (Colour){0}, problems),
        .where = node->where,
    };
    return map->image_count - 1;
}

bool claim_parts(Reader *reader, int count, Location where, Problems *problems)
{
    bool had_room = reader->part_total <= MAP_MOST_PARTS;
    reader->part_total += had_room ? count : 0;
    if (had_room && reader->part_total > MAP_MOST_PARTS) {
        problems_add(problems, where,
                     "too many described tiles, frames and points: the limit is %d",
                     MAP_MOST_PARTS);
    }
    return reader->part_total <= MAP_MOST_PARTS;
}
