// Maps written in a test and loaded from its scratch folder, as "my.tmx".
#pragma once

#include "level_file.h"
#include "scratch.h"

#include <stdio.h>

#define map_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, map_leave)

// Tiles 1 to 4 are scenery, solid, one-way and a hazard; 5 to 8 are scenery. It takes one line.
#define TILESET                                                                                    \
    "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='8'><image source='a.png'/>"   \
    "<tile id='1' type='solid'/><tile id='2' class='One_Way'/><tile id='3' type='hazard'/>"        \
    "</tileset>"

// Four columns and two rows of 16 px. The body starts on line 2.
#define MAP(body) "<map width='4' height='2' tilewidth='16' tileheight='16'>\n" body "</map>"
#define INFINITE_MAP(body) "<map infinite='1' tilewidth='16' tileheight='16'>\n" body "</map>"
#define LAYER(attributes, cells)                                                                   \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define PROPERTIES(properties) "<properties>" properties "</properties>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"

#define springs_of(level) ((const Spring *)(level)->sets[BOXES_SPRING].data)
#define zones_of(level) ((const Direction *)(level)->sets[BOXES_ZONE].data)

#define assert_vec(actual, expected_x, expected_y)                                                 \
    (assert_near((actual).x, expected_x, 0), assert_near((actual).y, expected_y, 0))
#define assert_box(box, x, y, width, height)                                                       \
    (assert_vec((box).min, x, y), assert_vec(box_size(box), width, height))

static LevelFile loaded;

static inline int map_leave(void **state)
{
    level_file_free(&loaded);
    return scratch_leave(state);
}

// Loads a file into `loaded`, and returns the messages.
static inline const char *load_file(const char *path, bool should_load)
{
    Problems problems = {0};
    level_file_free(&loaded);
    bool did_load = level_file_load(&loaded, path, scratch_folders(), &problems);
    const char *messages = scratch_messages(&problems);
    if (did_load != should_load) {
        fail_msg("%s was %s\n%s", path, did_load ? "accepted" : "refused", messages);
    }
    return messages;
}

static inline const char *load_text(const char *text, bool should_load)
{
    if (!path_exists("a.png")) {
        scratch_write("a.png", ""); // only drawing opens an image
    }
    scratch_write("my.tmx", text);
    return load_file("my.tmx", should_load);
}

// Writes each ' as ", which spares the tests a thicket of backslashes.
static inline void write_json(const char *path, const char *text)
{
    char *json = heap_string(text);
    for (char *quote = json; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    scratch_write(path, scratch_keep(json));
}

// The map must load without a word.
static inline const Level *load(const char *text)
{
    assert_string_equal(load_text(text, true), "");
    return &loaded.level;
}

static inline const char *refusal(const char *text)
{
    return load_text(text, false);
}

// `start`, then `count` times `part`, then `end`.
static inline const char *repeated(const char *start, const char *part, int count, const char *end)
{
    char *middle = heap_alloc(strlen(part) * (size_t)count + 1, 1);
    for (char *cursor = middle; count > 0; count--) {
        cursor += sprintf(cursor, "%s", part);
    }
    return scratch_keep(text_format("%s%s%s", start, scratch_keep(middle), end));
}

// The loaded level's cells, a row a line: # solid, = one-way, ^ hazard, * several, . none.
static inline const char *drawn_grid(void)
{
    const TileGrid *grid = &loaded.level.grid;
    char *text = heap_alloc((size_t)grid->count[AXIS_X] * (size_t)grid->count[AXIS_Y], 1);
    char *cursor = text;
    for (int row = 1; row < grid->count[AXIS_Y] - 1; row++) {
        for (int column = 1; column < grid->count[AXIS_X] - 1; column++) {
            *cursor++ = ".#=*^***"[(int)min_of(tile_grid_at(grid, column, row), 7)];
        }
        *cursor++ = '\n';
    }
    return scratch_keep(text);
}
