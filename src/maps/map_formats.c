#include "map_formats.h"

#include "folders.h"
#include "ldtk/ldtk.h"
#include "text/text_map.h"
#include "tiled/tmx.h"

#include <stdlib.h>

const MapFormat MAP_FORMATS[MAP_FORMAT_COUNT] = {
    {"Tiled",
     tmx_read,
     {{".tmx", NAMED_AS_MAP},
      {".tmj", NAMED_AS_MAP},
      {".json", NAMED_PERHAPS_MAP},
      {".tsx", NAMED_AS_MAP_PART},
      {".tsj", NAMED_AS_MAP_PART},
      {".tx", NAMED_AS_MAP_PART},
      {".tj", NAMED_AS_MAP_PART},
      {".tiled-project", NAMED_AS_MAP_PART}}},
    {"LDtk",
     ldtk_read,
     {{".ldtk", NAMED_AS_MAP}, {".ldtkl", NAMED_AS_MAP_PART}},
     .holds_many_levels = true},
    {"text", text_map_read, {{".txt", NAMED_PERHAPS_MAP}}, .is_text = true},
};

static MapExtension extension_in(const MapFormat *format, const char *file)
{
    const MapExtension *extension = format->extensions;
    while (extension->text && !text_ends_with(file, extension->text)) {
        extension++;
    }
    return *extension;
}

static bool is_of_maps(MapExtension extension)
{
    return extension.naming == NAMED_AS_MAP || extension.naming == NAMED_PERHAPS_MAP;
}

const MapFormat *map_format_of(const char *path)
{
    char *file = level_path_file(path);
    const MapFormat *format = &MAP_FORMATS[MAP_FORMAT_COUNT - 1];
    while (format > MAP_FORMATS && !is_of_maps(extension_in(format, file))) {
        format--;
    }
    free(file);
    return format;
}

MapExtension map_extension_of(const char *file)
{
    MapExtension found = {0};
    for (int i = 0; i < MAP_FORMAT_COUNT && !found.text; i++) {
        found = extension_in(&MAP_FORMATS[i], file);
    }
    return found;
}

static const char *joint_before(int index, bool is_last)
{
    return index == 0 ? "" : is_last ? " or " : ", ";
}

char *map_formats_listed(void)
{
    char *formats = NULL;
    for (int i = 0; i < MAP_FORMAT_COUNT; i++) {
        const MapExtension *extensions = MAP_FORMATS[i].extensions;
        text_append(&formats, "%s%s (", joint_before(i, i == MAP_FORMAT_COUNT - 1),
                    MAP_FORMATS[i].name);
        for (int e = 0; is_of_maps(extensions[e]); e++) {
            text_append(&formats, "%s%s", joint_before(e, !is_of_maps(extensions[e + 1])),
                        extensions[e].text);
        }
        text_append(&formats, ")");
    }
    return formats;
}

bool map_read(Map *map, const char *path, Quirks quirks, Problems *problems)
{
    const MapFormat *format = map_format_of(path);
    char *file = level_path_file(path);
    const char *part = level_path_part(path);
    char *formats = map_formats_listed();
    char *refusal = text_format("this kind of file is not read; a map's format is %s", formats);
    MapSource source = {file, part + (*part == '#'), quirks,
                        extension_in(format, file).text ? NULL : refusal};
    bool read = format->read(map, &source, problems);
    free(refusal);
    free(formats);
    free(file);
    return read;
}
