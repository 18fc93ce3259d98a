// Maps whose images are of a kind that cannot be drawn, such as Aseprite's own files.
#include "pictures.h"

#include "draw/canvas.h"

#define WARNING "warning: the image walls.aseprite is of a kind that cannot be drawn"

// Tile 1 has no picture, and tile 2 has. Only the last two of the eight cells collide.
#define TILED(layers)                                                                              \
    "<map width='4' height='2' tilewidth='16' tileheight='16'>"                                    \
    "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1'>"                          \
    "<image source='walls.aseprite'/></tileset>"                                                   \
    "<tileset firstgid='2' tilewidth='16' tileheight='16'><image source='a.png'/></tileset>"       \
    "<layer name='collision' visible='0'><data "                                                   \
    "encoding='csv'>0,0,0,0,0,0,2,2</data></layer>" layers                                         \
    "<objectgroup><object type='spawn' x='8' y='16'/></objectgroup></map>"
#define CELLS(cells) "<layer><data encoding='csv'>" cells "</data></layer>"

// The colour in the middle of the last cell.
static SDL_Color rendered(const char *arguments)
{
    scratch_write("walls.aseprite", "pixels that only Aseprite reads");
    SDL_Surface *art = picture_new(16, 16);
    SDL_FillRect(art, NULL, SDL_MapRGB(art->format, MAGENTA.r, MAGENTA.g, MAGENTA.b));
    picture_save(art, "a.png");
    Ran ran = hangtime("render %s --out ours.png", arguments);
    assert_status(ran, 0);
    assert_contains(ran.err, WARNING);
    SDL_Surface *picture = picture_load("ours.png");
    SDL_Color colour = *pixel_at(picture, 56, 24);
    SDL_FreeSurface(picture);
    return colour;
}

static void assert_drawn_in(const char *map, SDL_Color expected)
{
    SDL_Color drawn[] = {rendered(map), rendered(scratch_keep(text_format("%s --game", map)))};
    assert_memory_equal(&drawn[0], &expected, sizeof expected);
    assert_memory_equal(&drawn[1], &expected, sizeof expected);
}

TEST(walls_that_lose_their_art_are_plain_even_in_front_of_much_other_art)
{
    scratch_write("my.tmx", TILED(CELLS("2,2,2,2,2,2,2,2") CELLS("0,0,0,0,0,0,1,1")));
    assert_drawn_in("my.tmx", SLATE);
}

TEST(walls_keep_their_art_when_only_what_is_behind_them_loses_it)
{
    scratch_write("my.tmx", TILED(CELLS("0,0,0,0,0,0,0,1") CELLS("0,0,0,0,0,0,2,2")));
    assert_drawn_in("my.tmx", MAGENTA);
}

TEST(an_int_grid_that_its_tiles_cannot_show_is_plain)
{
    const char *project =
        "{\"defs\":{\"layers\":[{\"uid\":1,\"intGridValues\":[{\"value\":1,\"identifier\":"
        "\"solid\"}]}],\"tilesets\":[{\"uid\":9,\"relPath\":\"walls.aseprite\",\"pxWid\":16,"
        "\"pxHei\":16}]},\"levels\":[{\"pxWid\":64,\"pxHei\":32,\"layerInstances\":[{\"__type\":"
        "\"IntGrid\",\"layerDefUid\":1,\"__gridSize\":16,\"__tilesetDefUid\":9,\"intGridCsv\":"
        "[0,0,0,0,0,0,0,1],\"autoLayerTiles\":[{\"px\":[48,16],\"src\":[0,0]}]}]}]}";
    scratch_write("my.ldtk", project);
    scratch_write("start.ini", "spawn = at:8,16");
    assert_drawn_in("my.ldtk --legend start.ini", SLATE);

    scratch_write("my.ldtk", scratch_replaced(project, "solid", "unknown"));
    assert_true(rendered("my.ldtk").a > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(walls_that_lose_their_art_are_plain_even_in_front_of_much_other_art),
        scratch_test(walls_keep_their_art_when_only_what_is_behind_them_loses_it),
        scratch_test(an_int_grid_that_its_tiles_cannot_show_is_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
