#include "outputs.h"

#include "map_formats.h"
#include "output/svg.h"
#include "replay_file.h"
#include "system.h"
#include "trace.h"

#include <string.h>

struct OutputKind {
    const char *name;
    const char *extension; // that only this kind has; or NULL
    const char *opening;   // of every such file that the program writes; NULL if none is replaced
};

const OutputKind PNG_OUTPUT = {"a PNG picture", ".png", "\x89PNG"};
const OutputKind SVG_OUTPUT = {"an SVG picture", ".svg", SVG_OPENING};
const OutputKind REPLAY_OUTPUT = {"a replay", ".replay", REPLAY_MAGIC};
const OutputKind TRACE_OUTPUT = {"a trace", NULL, TRACE_HEADER}; // a .csv may be a map's layer
const OutputKind NEW_FILE_OUTPUT = {0};

// An empty file, as mktemp makes, has nothing to lose.
static bool is_of_kind(const char *path, const OutputKind *kind)
{
    if (text_same(strrchr(path, '.'), kind->extension)) {
        return true;
    }
    char start[64] = "";
    FILE *file = system_open(path, "rb");
    if (!file) {
        return false;
    }
    size_t length = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    return length == 0 || text_starts_with(start, kind->opening);
}

static bool is_same_file(const char *path, const char *other)
{
    return other && path_is_file(path) && system_file_stamp(path) == system_file_stamp(other);
}

// Such a name is a slip even before there is a file of it.
static const char *input_extension_of(const char *path)
{
    MapExtension extension = map_extension_of(path);
    if (extension.naming == NAMED_AS_MAP || extension.naming == NAMED_AS_MAP_PART) {
        return extension.text;
    }
    return text_ends_with(path, ".ini") ? ".ini" : NULL;
}

static bool is_safe(Invocation *invocation, const Option *option, const char *path)
{
    Problems *problems = &invocation->problems;
    Location where = whole_file(path);
    if (!option->writes->opening) {
        return !path_is_file(path) ||
               problems_add(problems, where,
                            "--%s will not write over a file; delete it, or give another name",
                            option->name);
    }
    bool is_level = is_same_file(path, invocation_level(invocation));
    if (is_level || is_same_file(path, invocation_option(invocation, "legend"))) {
        return problems_add(problems, where, "--%s will not write over %s", option->name,
                            is_level ? "the level itself" : "the legend");
    }
    if (input_extension_of(path)) {
        return problems_add(
            problems, where,
            "--%s takes the name of a file to write, and will not write over a %s file",
            option->name, input_extension_of(path));
    }
    return !path_is_file(path) || is_of_kind(path, option->writes) ||
           problems_add(problems, where,
                        "--%s will not write over this file, which is not %s; give another name",
                        option->name, option->writes->name);
}

bool outputs_are_safe(Invocation *invocation, const Command *command)
{
    for (const Option *option = command->options; option && option->name; option++) {
        const char *path = option->writes ? invocation_option(invocation, option->name) : NULL;
        if (path && !is_safe(invocation, option, path)) {
            return false;
        }
    }
    return true;
}

bool output_spares_images(const char *path, const Map *map, Problems *problems)
{
    for (int i = 0; i < map->image_count; i++) {
        if (is_same_file(path, map->images[i].path)) {
            return problems_add(problems, whole_file(path),
                                "the map uses this image, so it is not written over; give the "
                                "output another name");
        }
    }
    return true;
}
