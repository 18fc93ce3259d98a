// Paints a text map as Tiled's terrain brush would, with edges, corners and a few flowers.
#include "text_map.h"

#include "heap.h"
#include "mix.h"

// Where things are in assets/tilesets/meadow.tsx. The test maps/text holds the two together.
enum {
    FIRST_GID = TEXT_MAP_MOST_CHARACTERS + 1,
    SHEET_TILES = 192,
    GRASS = 31,
    EARTH = 46,
    OTHER_EARTHS = 48,
    OTHER_GRASSES = 52,
    PLANK_LEFT = 56,
    PLANK_MIDDLE = 57,
    PLANK_RIGHT = 58,
    PLANK_ALONE = 59,
    SPIKES_UP = 60,
    SPIKES_DOWN = 61,
    SPIKES_LEFT = 62,
    SPIKES_RIGHT = 63,
    PLANTS = 80,
    LADDER_TOP = 174,
    LADDER = 190,
    NO_TILE = -1
};

typedef struct {
    const Layer *cells;
    uint8_t ground[256]; // the tile for each set of solid neighbours
} Painter;

// Ground carries on past the sides and the bottom of the map.
static Role role_at(const Layer *layer, int column, int row)
{
    column = (int)clamp(column, 0, layer->cells.width - 1);
    row = (int)clamp(row, 0, layer->cells.height - 1);
    return layer->roles[row * layer->cells.width + column];
}

// Neighbours are bits, clockwise from the north. A corner counts only between two solid sides.
static unsigned without_lone_corners(unsigned neighbours)
{
    unsigned before = neighbours << 1 | neighbours >> 7;
    unsigned after = neighbours >> 1 | neighbours << 7;
    return neighbours & (0x55U | (before & after));
}

// The sheet has a tile for each set that has no lone corner, in order.
static void number_ground(Painter *painter)
{
    uint8_t next = 0;
    for (unsigned set = 0; set < 256; set++) {
        unsigned kept = without_lone_corners(set);
        painter->ground[set] = kept == set ? next++ : painter->ground[kept];
    }
}

static int roll(int column, int row, int sides)
{
    return (int)((hash_mix(hash_mix(1, (uint64_t)column), (uint64_t)row) >> 20) % (uint64_t)sides);
}

static int ground_tile(const Painter *painter, int column, int row)
{
    static const int AROUND[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    unsigned neighbours = 0;
    for (int i = 0; i < COUNT_OF(AROUND); i++) {
        Role role = role_at(painter->cells, column + AROUND[i][0], row + AROUND[i][1]);
        neighbours |= (unsigned)(role == ROLE_SOLID) << i;
    }
    int tile = painter->ground[neighbours];
    int variant = roll(column, row, 14);
    if (tile == EARTH && variant < 4) {
        return OTHER_EARTHS + variant;
    }
    return tile == GRASS && variant < 3 ? OTHER_GRASSES + variant : tile;
}

static int plank_tile(const Layer *cells, int column, int row)
{
    bool left = role_at(cells, column - 1, row) == ROLE_ONE_WAY;
    bool right = role_at(cells, column + 1, row) == ROLE_ONE_WAY;
    if (left) {
        return right ? PLANK_MIDDLE : PLANK_RIGHT;
    }
    return right ? PLANK_LEFT : PLANK_ALONE;
}

// Spikes grow out of whatever is next to them.
static int spike_tile(const Layer *cells, int column, int row)
{
    static const int ROOTS[][3] = {
        {0, 1, SPIKES_UP}, {0, -1, SPIKES_DOWN}, {1, 0, SPIKES_LEFT}, {-1, 0, SPIKES_RIGHT}};
    for (int i = 0; i < COUNT_OF(ROOTS) && row + 1 < cells->cells.height; i++) {
        if (role_at(cells, column + ROOTS[i][0], row + ROOTS[i][1]) == ROLE_SOLID) {
            return ROOTS[i][2];
        }
    }
    return SPIKES_UP;
}

static int plant_tile(const Layer *cells, int column, int row)
{
    enum { KINDS = 6, RARITY = 4 };
    int kind =
        role_at(cells, column, row + 1) == ROLE_SOLID ? roll(column, row, KINDS * RARITY) : KINDS;
    return kind < KINDS ? PLANTS + kind : NO_TILE;
}

static int tile_at(const Painter *painter, int column, int row)
{
    switch (role_at(painter->cells, column, row)) {
    case ROLE_SOLID:
        return ground_tile(painter, column, row);
    case ROLE_ONE_WAY:
        return plank_tile(painter->cells, column, row);
    case ROLE_HAZARD:
        return spike_tile(painter->cells, column, row);
    case ROLE_LADDER:
        return role_at(painter->cells, column, row - 1) == ROLE_LADDER ? LADDER : LADDER_TOP;
    case ROLE_NONE:
    case ROLE_SCENERY:
        return plant_tile(painter->cells, column, row);
    default:
        return NO_TILE;
    }
}

void text_map_paint(Map *map, const Folders *folders)
{
    Painter painter = {.cells = &map->layers[0]};
    number_ground(&painter);
    Layer art = map->layers[0];
    int count = art.cells.width * art.cells.height;
    art.visible = true;
    art.roles = NULL;
    art.gids = map_own(map, heap_alloc((size_t)count, sizeof *art.gids));
    for (int i = 0; i < count; i++) {
        int tile = tile_at(&painter, i % art.cells.width, i / art.cells.width);
        art.gids[i] = tile == NO_TILE ? 0 : (uint32_t)(FIRST_GID + tile);
    }
    *APPEND(map->layers, map->layer_count) = art;
    *APPEND(map->tilesets, map->tileset_count) = (Tileset){.first_gid = FIRST_GID,
                                                           .id_limit = SHEET_TILES,
                                                           .image = map->image_count,
                                                           .tile_width = TEXT_MAP_TILE_PX,
                                                           .tile_height = TEXT_MAP_TILE_PX,
                                                           .anchor = vec(0, 1),
                                                           .fit_to_grid = true,
                                                           .used = true};
    char *path = map_own(map, folders_asset(folders, "tilesets/meadow.png"));
    *APPEND(map->images, map->image_count) = (MapImage){
        .path = path, .used = true, .missing = !path_is_file(path), .where = map->label.where};
}
