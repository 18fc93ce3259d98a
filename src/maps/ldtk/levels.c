// Which of a project's levels make the map, and what each is called.
#include "reading.h"

#include "file_in.h"
#include "heap.h"
#include "used_files.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LEVELS = 2048, MOST_NAMES_SHOWN = 8 };

static const char *name_of(LdtkPart part)
{
    return json_member_text(part.json, "identifier", "");
}

// A project of one world is that world itself.
static int world_count(LdtkPart project)
{
    int count = part_count(project, "worlds");
    return count > 0 ? count : 1;
}

static LdtkPart world_at(LdtkPart project, int index)
{
    return part_count(project, "worlds") > 0 ? part_item(project, "worlds", index) : project;
}

static void add_level(LdtkReader *reader, LdtkPart level, int x, int y)
{
    if (reader->level_count == MOST_LEVELS) {
        problems_add(level.problems, part_where(level),
                     "too many levels: the limit is %d; name one, as in FILE.ldtk#Name",
                     MOST_LEVELS);
        return;
    }
    IntRect px = {x, y, (int)part_number(level, "pxWid", 0, 1, MAP_MOST_PX),
                  (int)part_number(level, "pxHei", 0, 1, MAP_MOST_PX)};
    if (level.problems->errors == 0 && (px.width == 0 || px.height == 0)) {
        problems_add(level.problems, part_where(level), "the level needs a pxWid and a pxHei");
    } else if (abs(x) > MAP_MOST_PX || abs(y) > MAP_MOST_PX) {
        problems_add(level.problems, part_where(level),
                     "the world is too large: the limit is %d px from the origin", MAP_MOST_PX);
    }
    *APPEND(reader->levels, reader->level_count) = (LdtkLevel){.part = level, .px = px};
}

// Levels at other depths lie over or under these, so only one depth can be joined.
static int depth_to_join(LdtkPart world)
{
    int count = part_count(world, "levels");
    for (int i = 0; i < count; i++) {
        if (part_px(part_item(world, "levels", i), "worldDepth") == 0) {
            return 0;
        }
    }
    return count > 0 ? part_px(part_item(world, "levels", 0), "worldDepth") : 0;
}

static WorldLayout layout_of(LdtkPart world)
{
    const char *layout = json_member_text(world.json, "worldLayout", "");
    return text_same(layout, "LinearHorizontal") ? LAYOUT_ROW
           : text_same(layout, "LinearVertical") ? LAYOUT_COLUMN
                                                 : LAYOUT_FREE;
}

// In a linear layout levels have no coordinates, and each follows the one before. `start` is the
// level to join the others to, or NULL.
static void add_world(LdtkReader *reader, LdtkPart world, const LdtkPart *start)
{
    reader->layout = layout_of(world);
    bool across = reader->layout == LAYOUT_ROW;
    bool down = reader->layout == LAYOUT_COLUMN;
    int depth = start ? part_px(*start, "worldDepth") : depth_to_join(world);
    int count = part_count(world, "levels");
    for (int i = 0, along = 0; i < count && world.problems->errors == 0; i++) {
        LdtkPart level = part_item(world, "levels", i);
        if (across || down) {
            add_level(reader, level, across ? along : 0, down ? along : 0);
            along += part_px(level, across ? "pxWid" : "pxHei");
        } else if (part_px(level, "worldDepth") == depth) {
            add_level(reader, level, part_px(level, "worldX"), part_px(level, "worldY"));
        }
        if (start && level.json == start->json) {
            reader->levels[reader->level_count - 1].is_start = true;
        }
    }
    if (count == 0) {
        problems_add(world.problems, part_where(world), "expected an LDtk project with levels");
    } else if (!start && reader->level_count < count && world.problems->errors == 0) {
        problems_warn(world.problems, part_where(world),
                      "only the levels at depth %d are joined; for one of the other %d, use "
                      "FILE.ldtk#Name",
                      depth, count - reader->level_count);
    }
}

// A level is found by its own name, or as World.Level.
static bool is_named(LdtkPart world, LdtkPart level, const char *name)
{
    char *full = text_format("%.200s.%s", name_of(world), name_of(level));
    bool named = text_same(name_of(level), name) || text_same(full, name);
    free(full);
    return named;
}

static void add_named(LdtkReader *reader, const char *name, bool with_world)
{
    LdtkPart project = reader->project;
    char *names = heap_string("");
    int seen = 0;
    for (int w = 0; w < world_count(project) && reader->level_count == 0; w++) {
        LdtkPart world = world_at(project, w);
        if (text_same(name_of(world), name) && !with_world) {
            add_world(reader, world, NULL);
        }
        for (int i = 0; i < part_count(world, "levels") && reader->level_count == 0; i++) {
            LdtkPart level = part_item(world, "levels", i);
            bool named = is_named(world, level, name);
            if (named && with_world) {
                add_world(reader, world, &level);
            } else if (named) {
                add_level(reader, level, 0, 0);
            } else if (seen++ < MOST_NAMES_SHOWN) {
                text_append(&names, "%s%.100s", seen > 1 ? ", " : "", name_of(level));
            }
        }
    }
    if (reader->level_count == 0) {
        problems_add(project.problems, whole_file(project.file->path),
                     "there is no level '%s'; it has %s%s", text_excerpt(name).text,
                     seen ? names : "none", seen > MOST_NAMES_SHOWN ? " and more" : "");
    }
    free(names);
}

// All the files of a world are held at once, so they have a limit together.
static void load_apart(LdtkReader *reader, LdtkLevel *level, size_t *total_bytes)
{
    enum { MOST_MIB_TOGETHER = 2 * JSON_MOST_MIB };
    LdtkPart entry = level->part;
    char *path =
        map_path_beside(entry.file->path, json_member_text(entry.json, "externalRelPath", ""));
    Names *files = &reader->map->files;
    names_add(files, path);
    size_t size = 0;
    char *text = NULL;
    if (path_is_file(path)) {
        text = file_read(path, JSON_MOST_MIB, &size, entry.problems);
    } else {
        report_missing_file("level's file", path, "save the project again in LDtk",
                            part_where(entry), entry.problems);
    }
    *total_bytes += size;
    if (*total_bytes > (size_t)MOST_MIB_TOGETHER << 20) {
        problems_add(entry.problems, part_where(entry),
                     "the levels' files are too large together: the limit is %d MiB",
                     MOST_MIB_TOGETHER);
    } else if (text && json_file_parse(&level->own, text, size, files->items[files->count - 1],
                                       entry.problems)) {
        level->part = (LdtkPart){level->own.root, &level->own, entry.problems};
    }
    free(text);
    free(path);
}

static bool has_layers(const LdtkLevel *level)
{
    return json_is_array(json_object_get(level->part.json, "layerInstances"));
}

void choose_levels(LdtkReader *reader, const char *name)
{
    LdtkPart project = reader->project;
    bool is_whole = !*name || text_same(name, "*");
    if (is_whole) {
        add_world(reader, world_at(project, 0), NULL);
    } else {
        bool with_world = text_ends_with(name, "+");
        char *bare = text_format("%.*s", (int)strlen(name) - with_world, name);
        add_named(reader, bare, with_world);
        free(bare);
    }
    if (is_whole && world_count(project) > 1) {
        problems_warn(project.problems, whole_file(project.file->path),
                      "this is the first of %d worlds; for another, add its name, as in #%s",
                      world_count(project), text_excerpt(name_of(world_at(project, 1))).text);
    }
    size_t total_bytes = 0;
    for (int i = 0; i < reader->level_count && project.problems->errors == 0; i++) {
        LdtkLevel *level = &reader->levels[i];
        if (!has_layers(level) && *json_member_text(level->part.json, "externalRelPath", "")) {
            load_apart(reader, level, &total_bytes);
        }
        if (project.problems->errors == 0 && !has_layers(level)) {
            problems_add(project.problems, part_where(level->part),
                         "the level needs an array of \"layerInstances\"");
        }
    }
}

static IntRect place_of(LdtkPart level)
{
    return (IntRect){part_px(level, "worldX"), part_px(level, "worldY"), part_px(level, "pxWid"),
                     part_px(level, "pxHei")};
}

static bool touches_another(LdtkPart world, LdtkPart level)
{
    for (int i = 0; layout_of(world) == LAYOUT_FREE && i < part_count(world, "levels"); i++) {
        LdtkPart other = part_item(world, "levels", i);
        if (other.json != level.json && levels_touch(place_of(level), place_of(other)) &&
            part_px(other, "worldDepth") == part_px(level, "worldDepth")) {
            return true;
        }
    }
    return false;
}

// Its own name, unless a world or another level has that too.
static char *unique_name(LdtkPart project, LdtkPart world, LdtkPart level)
{
    int namesakes = 0;
    for (int w = 0; w < world_count(project); w++) {
        LdtkPart other = world_at(project, w);
        namesakes += text_same(name_of(other), name_of(level));
        for (int i = 0; i < part_count(other, "levels"); i++) {
            namesakes += text_same(name_of(part_item(other, "levels", i)), name_of(level));
        }
    }
    return namesakes > 1 ? text_format("%.200s.%s", name_of(world), name_of(level))
                         : heap_string(name_of(level));
}

// Each level is compared with all the others, so a project far past the limit is not listed.
LdtkVisit *list_levels(LdtkPart project, const char *only, int *count)
{
    LdtkVisit *levels = NULL;
    *count = 0;
    int total = 0;
    for (int w = 0; w < world_count(project); w++) {
        total += 1 + part_count(world_at(project, w), "levels");
    }
    for (int w = 0; w < world_count(project) && total <= 2 * MOST_LEVELS; w++) {
        LdtkPart world = world_at(project, w);
        bool wanted = !*only || text_same(name_of(world), only);
        for (int i = 0; wanted && i < part_count(world, "levels"); i++) {
            LdtkPart level = part_item(world, "levels", i);
            *APPEND(levels, *count) =
                (LdtkVisit){unique_name(project, world, level), touches_another(world, level)};
        }
    }
    return levels;
}
