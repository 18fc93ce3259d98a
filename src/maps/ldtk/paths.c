// An entity's field of points, as the path that it follows if it is a platform.
#include "reading.h"

#include "heap.h"

static bool holds_points(LdtkPart field)
{
    const char *type = json_member_text(field.json, "__type", "");
    return text_same(type, "Point") || text_same(type, "Array<Point>");
}

// The one named `path`, or else the first.
static LdtkPart find_point_field(LdtkPart entity)
{
    LdtkPart found = {NULL, entity.file, entity.problems};
    for (int i = part_count(entity, "fieldInstances") - 1; i >= 0; i--) {
        LdtkPart field = part_item(entity, "fieldInstances", i);
        if (holds_points(field) &&
            !text_same(json_member_text(found.json, "__identifier", ""), "path")) {
            found = field;
        }
    }
    return found;
}

static LdtkPart item_with_uid(LdtkPart part, const char *key, int uid)
{
    for (int i = 0; uid >= 0 && i < part_count(part, key); i++) {
        if (part_uid(part_item(part, key, i), "uid") == uid) {
            return part_item(part, key, i);
        }
    }
    return (LdtkPart){NULL, part.file, part.problems};
}

static bool is_drawn_as_loop(const LdtkReader *reader, LdtkPart entity, LdtkPart field)
{
    LdtkPart kind =
        item_with_uid(part_member(reader->project, "defs"), "entities", part_uid(entity, "defUid"));
    LdtkPart definition = item_with_uid(kind, "fieldDefs", part_uid(field, "defUid"));
    return text_same(json_member_text(definition.json, "editorDisplayMode", ""), "PointPathLoop");
}

// A point is a cell, so the entity moves by whole cells from its own. A pivot on its right or
// bottom edge belongs to the cell before that edge.
void read_entity_path(LdtkReader *reader, LdtkPart entity, int grid, MapObject *object)
{
    LdtkPart field = find_point_field(entity);
    if (!field.json || (reader->quirks & QUIRK_LDTK_NO_PATHS)) {
        return;
    }
    Vec pivot = part_pair(entity, "__pivot", 0, vec(0, 0));
    Vec own = vec(floor((object->position.x - (pivot.x == 1)) / grid),
                  floor((object->position.y - (pivot.y == 1)) / grid));
    MapPath *path = map_own(reader->map, heap_alloc(1, sizeof *path));
    *APPEND(path->moves, path->count) = vec(0, 0);
    json_t *value = json_object_get(field.json, "__value");
    bool is_list = json_is_array(value);
    for (size_t i = 0; i < (is_list ? json_array_size(value) : 1); i++) {
        LdtkPart point = {is_list ? json_array_get(value, i) : value, field.file, field.problems};
        if (json_is_object(point.json)) { // LDtk writes null for a point that is not set
            Vec cell = vec(part_px(point, "cx"), part_px(point, "cy"));
            *APPEND(path->moves, path->count) = vec_scale(vec_sub(cell, own), grid);
        }
    }
    map_own(reader->map, path->moves);
    path->loops = is_drawn_as_loop(reader, entity, field);
    object->path = path;
}
