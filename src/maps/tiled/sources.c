#include "reading.h"

#include "escape.h"
#include "file_in.h"
#include "from_json.h"
#include "heap.h"
#include "json_file.h"
#include "used_files.h"

#include <stdlib.h>
#include <string.h>

static bool is_named_json(const char *path)
{
    const char *dot = strrchr(path, '.');
    return text_same(dot, ".json") || text_same(dot, ".tmj") || text_same(dot, ".tsj") ||
           text_same(dot, ".tj") || text_same(dot, ".tiled-project");
}

// What is in a file decides its format. The name is for one that is neither, to say what is wrong.
static XmlNode *parse_bytes(const char *bytes, size_t size, const char *path, const char *root_name,
                            Problems *problems)
{
    bool is_json = json_file_begins(bytes) || (bytes[0] != '<' && is_named_json(path));
    return (is_json ? xml_from_json : xml_parse)(bytes, size, path, root_name, problems);
}

// A map may have any name. If such a file does not parse, it is most likely another program's, so
// the parser's complaint is passed on only if it does have the start of a map.
static XmlNode *parse_oddly_named_map(const char *bytes, size_t size, const char *path,
                                      const char *refusal, Problems *problems)
{
    Problems faults = {0};
    XmlNode *root = parse_bytes(bytes, size, path, "map", &faults);
    if (root || strstr(bytes, "<map ") || strstr(bytes, "\"tiledversion\"") ||
        strstr(bytes, "\"jsonVersion\"")) {
        problems_repeat(problems, &faults);
    } else {
        problems_add(problems, whole_file(path), "%s", refusal);
    }
    problems_free(&faults);
    return root;
}

static XmlNode *parse_file(const TiledReader *reader, const char *path, const char *root_name,
                           Problems *problems)
{
    size_t size = 0;
    char *bytes = file_read(path, XML_MOST_MIB, &size, problems);
    XmlNode *root = NULL;
    if (bytes && text_same(root_name, "map") && reader->refusal) {
        root = parse_oddly_named_map(bytes, size, path, reader->refusal, problems);
    } else if (bytes) {
        root = parse_bytes(bytes, size, path, root_name, problems);
    }
    free(bytes);
    return root;
}

Document *read_document(TiledReader *reader, const char *path, const char *root_name,
                        Problems *problems)
{
    Names *files = &reader->map->files;
    int index = names_find(files, path);
    if (index < 0) {
        index = files->count;
        int count = index;
        names_add(files, path);
        APPEND(reader->documents, count)->root =
            parse_file(reader, files->items[index], root_name, problems);
    }
    Document *document = &reader->documents[index];
    if (document->root && !xml_is(document->root, root_name)) {
        problems_add(problems, whole_file(path), "expected a Tiled <%s>", root_name);
    }
    return xml_is(document->root, root_name) ? document : NULL;
}

char *named_path(const XmlNode *node, const char *attribute)
{
    static const char *const URL_STARTS[] = {"file://localhost/", "file:///", "file:/"};
    const char *name = xml_text(node, attribute, "");
    for (int i = 0; i < COUNT_OF(URL_STARTS); i++) {
        if (text_starts_with(name, URL_STARTS[i])) {
            const char *rest = name + strlen(URL_STARTS[i]);
            bool has_drive = rest[0] && rest[1] == ':';
            return percent_decode(has_drive ? rest : rest - 1);
        }
    }
    return map_path_beside(node->where.file, name);
}

static bool has_room_for_file(const Map *map, Location where, Problems *problems)
{
    return map->files.count + map->image_count < MAP_MOST_FILES ||
           problems_add(problems, where, "the map uses too many files: the limit is %d",
                        MAP_MOST_FILES);
}

Document *read_named_document(TiledReader *reader, const XmlNode *node, const char *attribute,
                              const char *root_name, Problems *problems)
{
    char *path = named_path(node, attribute);
    Document *document = NULL;
    if (!path_is_file(path)) {
        report_missing_file(root_name, path, LOCATE_IN_TILED, node->where, problems);
    } else if (has_room_for_file(reader->map, node->where, problems)) {
        document = read_document(reader, path, root_name, problems);
    }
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
    if (!*xml_text(node, "source", "") || !has_room_for_file(map, node->where, problems)) {
        return -1;
    }
    *APPEND(map->images, map->image_count) = (MapImage){
        .path = map_own(map, named_path(node, "source")),
        .has_colour_key = *xml_text(node, "trans", "") != '\0',
        .colour_key = read_colour(node, "trans", (Colour){0}, problems),
        .where = node->where,
    };
    return map->image_count - 1;
}

bool claim_parts(TiledReader *reader, int count, Location where, Problems *problems)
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
