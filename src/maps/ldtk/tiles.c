// LDtk lists a layer's tiles in drawing order, each anywhere and any number to a cell. Those that
// fit the map's grid go in a stack of tile layers, which are quick to draw. The rest are loose:
// they become tile objects, over the stack, and mean the same.
#include "reading.h"

#include "heap.h"

#include <stdlib.h>

enum { MOST_STACKED = 8 };

typedef struct {
    Vec corner; // top left, in the layer
    uint32_t gid;
    double alpha;
    Vec size;
} LdtkTile;

typedef struct {
    LdtkTile *tiles;
    int count;
} LdtkTiles;

typedef struct {
    LdtkReader *reader;
    Layer look;
    Vec size_px;
    int tile_px;

    int columns, rows;
    uint8_t *heights; // how many tiles each cell has; full under a loose tile, to keep the order
    uint32_t *stack[MOST_STACKED];
    LdtkTiles loose;
    LdtkTiles cropped; // the pictures of tiles that the sheet's image cuts off
} TileStacker;

static void add_loose(TileStacker *stacker, LdtkTile tile)
{
    enum { MOST_REACH = 16 }; // cells each way, which keeps the work for a huge tile small
    *APPEND(stacker->loose.tiles, stacker->loose.count) = tile;
    double grid = stacker->reader->map->tile_width;
    int left = (int)clamp(floor(tile.corner.x / grid), 0, stacker->columns);
    int top = (int)clamp(floor(tile.corner.y / grid), 0, stacker->rows);
    int right = (int)clamp(ceil((tile.corner.x + stacker->tile_px) / grid), 0, stacker->columns);
    int bottom = (int)clamp(ceil((tile.corner.y + stacker->tile_px) / grid), 0, stacker->rows);
    for (int row = top; row < bottom && row < top + MOST_REACH; row++) {
        for (int column = left; column < right && column < left + MOST_REACH; column++) {
            stacker->heights[row * stacker->columns + column] = MOST_STACKED;
        }
    }
}

static void place(TileStacker *stacker, LdtkTile tile)
{
    int grid = stacker->reader->map->tile_width;
    Vec at = vec(tile.corner.x / grid, tile.corner.y / grid);
    bool fits = stacker->tile_px == grid && tile.alpha == 1 && at.x == floor(at.x) &&
                at.y == floor(at.y) && at.x >= 0 && at.y >= 0 && at.x < stacker->columns &&
                at.y < stacker->rows;
    int cell = fits ? (int)at.y * stacker->columns + (int)at.x : 0;
    if (!fits || stacker->heights[cell] == MOST_STACKED) {
        add_loose(stacker, tile);
        return;
    }
    uint32_t **gids = &stacker->stack[stacker->heights[cell]++];
    if (!*gids) {
        const Layer *layer = add_cell_layer(stacker->reader, stacker->look, stacker->size_px);
        *gids = layer ? layer->gids : NULL;
    }
    if (*gids) {
        (*gids)[cell] = tile.gid;
    }
}

// A Map cannot draw a tile that hangs over the edge of its sheet, so what there is of it is added
// as a picture.
static void add_if_cropped(TileStacker *stacker, const Definition *sheet, LdtkTile tile, Vec source)
{
    Vec size = vec(min_of(sheet->px.x - source.x, tile.size.x),
                   min_of(sheet->px.y - source.y, tile.size.y));
    const Tileset *tileset = &stacker->reader->map->tilesets[sheet->tileset];
    int image = tileset->image;
    bool is_part = (tile.gid & GID_ID_MASK) - tileset->first_gid >= sheet->grid.x * sheet->grid.y;
    if (!is_part || image < 0 || size.x < 1 || size.y < 1) {
        return;
    }
    tile.corner.x += tile.gid & GID_FLIP_X ? tile.size.x - size.x : 0;
    tile.corner.y += tile.gid & GID_FLIP_Y ? tile.size.y - size.y : 0;
    IntRect part = {(int)source.x, (int)source.y, (int)size.x, (int)size.y};
    tile.gid = (tile.gid & ~GID_ID_MASK) | picture_gid(stacker->reader, image, part, (Colour){0});
    tile.size = size;
    *APPEND(stacker->cropped.tiles, stacker->cropped.count) = tile;
}

// Only a layer has an opacity, so each run of tiles with one alpha is a layer.
static void add_loose_layers(LdtkReader *reader, Layer look, LdtkTiles list)
{
    Layer *layer = NULL;
    for (int i = 0; i < list.count; i++) {
        LdtkTile tile = list.tiles[i];
        if (i == 0 || tile.alpha != list.tiles[i - 1].alpha) {
            Layer faded = look;
            faded.opacity *= tile.alpha;
            layer = add_layer(reader, faded);
        }
        if (!layer) {
            return;
        }
        MapObject *object = add_layer_object(reader, layer, tile.corner,
                                             box_at(0, 0, tile.size.x, tile.size.y), tile.gid);
        object->is_loose_tile = !(reader->quirks & QUIRK_LDTK_TAGS_ON_GRID);
    }
}

void read_drawn_tiles(LdtkReader *reader, LdtkPart instance, Layer look, Vec size_px, Vec pivot)
{
    const char *key = part_count(instance, "gridTiles") > 0 ? "gridTiles" : "autoLayerTiles";
    int count = part_count(instance, key);
    const Definition *sheet =
        find_definition(reader->sheets, reader->sheet_count, part_uid(instance, "__tilesetDefUid"));
    if (count == 0 || instance.problems->errors > 0) {
        return;
    }
    if (!sheet) {
        problems_add(instance.problems, part_where(instance),
                     "the layer has tiles but no tileset; save the project again in LDtk");
        return;
    }
    int grid = reader->map->tile_width;
    TileStacker stacker = {.reader = reader,
                           .look = look,
                           .size_px = size_px,
                           .tile_px = reader->map->tilesets[sheet->tileset].tile_width,
                           .columns = (int)ceil(size_px.x / grid),
                           .rows = (int)ceil(size_px.y / grid)};
    stacker.heights = heap_alloc((size_t)stacker.columns * (size_t)stacker.rows, 1);

    // A tile of another size than its layer's cells is held to its cell by the layer's pivot.
    double spare = part_number(instance, "__gridSize", grid, 1, MAP_MOST_TILE_PX) - stacker.tile_px;
    for (int i = 0; i < count && instance.problems->errors == 0; i++) {
        LdtkPart tile = part_item(instance, key, i);
        Vec source = part_pair(tile, "src", 0, vec(0, 0));
        uint32_t gid = sheet_gid(reader, sheet, source);
        int flips = (int)part_number(tile, "f", 0, 0, 3);
        LdtkTile placed = {vec_add(part_pair(tile, "px", 0, vec(0, 0)), vec_scale(pivot, spare)),
                           gid | (flips & 1 ? GID_FLIP_X : 0) | (flips & 2 ? GID_FLIP_Y : 0),
                           part_number(tile, "a", 1, 0, 1), vec(stacker.tile_px, stacker.tile_px)};
        if (gid != 0) {
            place(&stacker, placed);
            add_if_cropped(&stacker, sheet, placed, source);
        }
    }
    add_loose_layers(reader, look, stacker.loose);
    look.label.name = "(level art)";
    add_loose_layers(reader, look, stacker.cropped);
    free(stacker.heights);
    free(stacker.loose.tiles);
    free(stacker.cropped.tiles);
}
