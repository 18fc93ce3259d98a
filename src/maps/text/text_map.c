#include "text_map.h"

#include "file_in.h"
#include "heap.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Map *map;
    Tileset tileset;
    uint32_t gid_of_ascii[128]; // a short cut for nearly every character
} TextMapReader;

// In bytes. The text is known to be UTF-8.
static size_t character_length(const char *text)
{
    size_t length = 1;
    while ((text[length] & 0xC0) == 0x80) {
        length++;
    }
    return length;
}

static bool is_blank(const char *character)
{
    return *character == ' ' || *character == '\t' || text_starts_with(character, "\xC2\xA0");
}

// In characters, without any blanks at the end; or -1 if a tab makes that a matter of opinion.
static int row_width(const char *row)
{
    int width = 0;
    bool after_tab = false;
    for (int column = 1; *row; row += character_length(row), column++) {
        after_tab |= *row == '\t';
        if (!is_blank(row) && after_tab) {
            return -1;
        }
        width = is_blank(row) ? width : column;
    }
    return width;
}

// 0 if there are too many different ones.
static uint32_t gid_of(TextMapReader *reader, const char *character, Location where)
{
    Tileset *tileset = &reader->tileset;
    size_t length = character_length(character);
    for (int i = 0; i < tileset->tile_count; i++) {
        if (strncmp(tileset->tiles[i].label.properties->value, character, length) == 0) {
            return (uint32_t)i + 1;
        }
    }
    if (tileset->tile_count == TEXT_MAP_MOST_CHARACTERS) {
        return 0;
    }
    Property *mark = map_own(reader->map, heap_alloc(1, sizeof *mark));
    *mark = (Property){"char", map_own(reader->map, text_format("%.*s", (int)length, character)),
                       PROPERTY_TEXT, where};
    *APPEND(tileset->tiles, tileset->tile_count) =
        (TileInfo){.id = tileset->id_limit++, .label = {"", "", mark, 1, NULL, where}, .image = -1};
    if (length == 1) {
        reader->gid_of_ascii[*character & 0x7F] = tileset->id_limit;
    }
    return tileset->id_limit;
}

static bool read_row(TextMapReader *reader, const char *row, uint32_t *gids, Location where,
                     Problems *problems)
{
    for (int column = 0; column < reader->map->cells.width; column++) {
        const char *character = !*row || is_blank(row) ? " " : row;
        uint32_t known = *character & 0x80 ? 0 : reader->gid_of_ascii[*character & 0x7F];
        gids[column] = known ? known : gid_of(reader, character, where);
        if (!gids[column]) {
            return problems_add(problems, where, "too many different characters: the limit is %d",
                                TEXT_MAP_MOST_CHARACTERS);
        }
        row += *row ? character_length(row) : 0;
    }
    return true;
}

// Finds the map's size. Empty lines before the first row are sky, and those after the last are not
// rows. Each row is copied to `rows`, ended by a NUL.
static bool measure(Map *map, Lines lines, char *rows, Problems *problems)
{
    for (const char *line; (line = lines_next(&lines));) {
        int width = row_width(line);
        if (width < 0) {
            return problems_add(problems, lines.where,
                                "a tab has no width in tiles; use one character for each tile");
        }
        map->cells.width = width > map->cells.width ? width : map->cells.width;
        map->cells.height = width > 0 ? lines.where.line : map->cells.height;
        size_t size = strlen(line) + 1;
        rows = (char *)memcpy(rows, line, size) + size;
    }
    return map->cells.width > 0
               ? map_cells_fit(map, map->cells, problems)
               : problems_add(problems, map->label.where,
                              "the map is empty; write a line for each row of tiles");
}

static bool read_rows(Map *map, const char *row, Problems *problems)
{
    TextMapReader reader = {.map = map, .tileset = {.first_gid = 1, .image = -1}};
    size_t width = (size_t)map->cells.width;
    uint32_t *gids = map_own(map, heap_alloc(width * (size_t)map->cells.height, sizeof *gids));
    bool read = true;
    for (int i = 0; read && i < map->cells.height; i++, row += strlen(row) + 1) {
        read = read_row(&reader, row, gids + (size_t)i * width,
                        (Location){map->label.where.file, i + 1}, problems);
    }
    map_own(map, reader.tileset.tiles);
    *APPEND(map->tilesets, map->tileset_count) = reader.tileset;
    *APPEND(map->layers, map->layer_count) = (Layer){.label = map->label,
                                                     .kind = LAYER_TILES,
                                                     .tint = {255, 255, 255, 255},
                                                     .opacity = 1,
                                                     .parallax = vec(1, 1),
                                                     .cells = map->cells,
                                                     .gids = gids,
                                                     .image = -1};
    return read;
}

bool text_map_read(Map *map, const MapSource *source, Problems *problems)
{
    const char *path = source->path;
    *map = (Map){.tile_width = TEXT_MAP_TILE_PX, .tile_height = TEXT_MAP_TILE_PX};
    names_add(&map->files, path);
    map->label = (Label){.name = "", .class_name = "", .where = whole_file(map->files.items[0])};
    char *text = file_read_text(path, TEXT_MAP_MOST_MIB, problems);
    char *rows = text ? heap_alloc(strlen(text) + 1, 1) : NULL;
    bool read = text && measure(map, lines_of(text, path), rows, problems) &&
                read_rows(map, rows, problems);
    free(rows);
    free(text);
    return read;
}

static int count_of(const Map *map, char mark)
{
    int count = 0;
    const TileInfo *tiles = map->tilesets[0].tiles;
    for (int i = 0; i < map->cells.width * map->cells.height; i++) {
        count += *tiles[map->layers[0].gids[i] - 1].label.properties->value == mark;
    }
    return count;
}

// Many collections of levels write the air as dashes.
static bool air_is_dashes(const Map *map)
{
    return count_of(map, '-') > count_of(map, ' ') + count_of(map, '.');
}

static bool has_only_built_in_characters(const Map *map)
{
    const Tileset *tileset = &map->tilesets[0];
    for (int i = 0; i < tileset->tile_count; i++) {
        if (!strchr(" .#-^HoSG", *tileset->tiles[i].label.properties->value)) {
            return false;
        }
    }
    return true;
}

// In another game's alphabet, G may be gold or a goblin, and S a stone. Those seldom come singly.
static bool marks_spawn_and_goal(const Map *map)
{
    return has_only_built_in_characters(map) ||
           (count_of(map, 'S') == 1 && count_of(map, 'G') == 1);
}

void text_map_meet_legend(Map *map, Legend *legend, Quirks quirks)
{
    static const struct {
        Role role;
        const char *selector;
    } BUILT_IN[] = {{ROLE_SOLID, "char:#"},  {ROLE_ONE_WAY, "char:-"}, {ROLE_HAZARD, "char:^"},
                    {ROLE_LADDER, "char:H"}, {ROLE_COIN, "char:o"},    {ROLE_SPAWN, "char:S"},
                    {ROLE_GOAL, "char:G"}};
    bool dropped[ROLE_COUNT] = {[ROLE_ONE_WAY] = legend->line_count > 0 && air_is_dashes(map)};
    bool has_own = marks_spawn_and_goal(map);
    for (int i = 0; i < legend->line_count; i++) {
        const LegendLine *line = &legend->lines[i];
        if (legend_line_is_fallback(legend, line, quirks)) {
            dropped[line->role] |= !has_own;
        } else {
            dropped[ROLE_GOAL] |= line->role == ROLE_GOAL;
        }
    }
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++) {
        if (!dropped[BUILT_IN[i].role]) {
            legend_add(legend, BUILT_IN[i].role, BUILT_IN[i].selector, (Location){0}, NULL);
        }
    }
    if (legend->tile_size > 0) {
        map->tile_width = map->tile_height = legend->tile_size;
    }
}
