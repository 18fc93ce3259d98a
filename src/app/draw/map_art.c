#include "map_art.h"

#include "classes.h"
#include "heap.h"
#include "role.h"
#include "used_files.h"

#include <stdlib.h>
#include <string.h>

// One layer on its way to the screen.
typedef struct {
    const MapArt *art;
    const Map *map;
    const Layer *layer;
    SDL_Renderer *renderer;
    View view; // moved by the layer's offset and parallax
    MapMoment moment;
    SDL_Texture *tinted; // the texture last given the layer's tint
} MapPainter;

typedef struct {
    SDL_Texture *texture; // NULL if there is nothing to draw
    SDL_Rect part;
    const Tileset *tileset;
    Vec size; // a frame of an animation is scaled to the size of its tile
} Tile;

static double tile_overhang(const Map *map, const Tileset *tileset, Vec size, Vec frame_size)
{
    double overhang = 0;
    for (int turned = 0; turned < 2; turned++) {
        Box box = map_fit_frame_in_cell(map, tileset, turned ? GID_FLIP_DIAGONAL : 0, size,
                                        frame_size, vec(0, map->tile_height));
        overhang = max_of(overhang, max_of(-box.min.x, box.max.x - map->tile_width));
        overhang = max_of(overhang, max_of(-box.min.y, box.max.y - map->tile_height));
    }
    return overhang;
}

static SDL_Rect part_of_image(const TileInfo *info, const Image *image)
{
    return (SDL_Rect){info->part.x, info->part.y,
                      info->part.width ? info->part.width : image->width,
                      info->part.height ? info->part.height : image->height};
}

// As in Tiled, the real size of the image decides how many columns it has.
static Tile tile_in_sheet(const Tileset *tileset, const Image *image, uint32_t id)
{
    Vec grid = tileset_grid(tileset, vec(image->width, image->height));
    if (id >= grid.x * grid.y) {
        return (Tile){0};
    }
    int columns = (int)grid.x;
    SDL_Rect part = {tileset->margin + (int)id % columns * (tileset->tile_width + tileset->spacing),
                     tileset->margin +
                         (int)id / columns * (tileset->tile_height + tileset->spacing),
                     tileset->tile_width, tileset->tile_height};
    return (Tile){image->texture, part, tileset};
}

static Tile tile_by_id(const MapArt *art, const Tileset *tileset, uint32_t id)
{
    if (tileset->image >= 0) {
        return tile_in_sheet(tileset, &art->images[tileset->image], id);
    }
    const TileInfo *info = tileset_tile(tileset, id);
    if (!info || info->image < 0) {
        return (Tile){0};
    }
    const Image *image = &art->images[info->image];
    return (Tile){image->texture, part_of_image(info, image), tileset};
}

// One frame of a tile, with the size that it is to be drawn at.
static Tile frame_of(const MapArt *art, const Tileset *tileset, uint32_t id, uint32_t frame_id)
{
    Tile frame = tile_by_id(art, tileset, frame_id);
    Tile own = frame_id == id ? frame : tile_by_id(art, tileset, id);
    frame.size = own.texture ? vec(own.part.w, own.part.h) : vec(frame.part.w, frame.part.h);
    return frame;
}

static double measure_overhang(const MapArt *art, const Map *map)
{
    double overhang = 0;
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *tileset = &map->tilesets[i];
        Vec size = vec(tileset->tile_width, tileset->tile_height);
        overhang = max_of(overhang, tile_overhang(map, tileset, size, size));
        for (int t = 0; t < tileset->tile_count; t++) {
            const TileInfo *info = &tileset->tiles[t];
            for (int f = 0; info->used && f < SDL_max(info->frame_count, 1); f++) {
                Tile tile =
                    frame_of(art, tileset, info->id, info->frames ? info->frames[f].id : info->id);
                overhang = max_of(overhang, tile_overhang(map, tileset, tile.size,
                                                          vec(tile.part.w, tile.part.h)));
            }
        }
    }
    return overhang;
}

static bool is_named_as_readable(const char *path)
{
    static const char *const EXTENSIONS[] = {".png", ".jpg", ".jpeg", ".gif", ".bmp"};
    for (int i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (text_same(strrchr(path, '.'), EXTENSIONS[i])) {
            return true;
        }
    }
    return false;
}

// The editors also draw from files such as Aseprite's. One of those is not damaged, so the level
// goes on without it.
bool map_art_load(MapArt *art, const Map *map, const Canvas *canvas, Problems *problems)
{
    *art = (MapArt){.images = heap_alloc((size_t)map->image_count, sizeof(Image))};
    const MapImage *left_out = NULL;
    int other_count = 0;
    for (; art->image_count < map->image_count; art->image_count++) {
        const MapImage *source = &map->images[art->image_count];
        Image *image = &art->images[art->image_count];
        if (!source->used || source->missing) {
            continue;
        }
        SDL_Color key = {source->colour_key.red, source->colour_key.green, source->colour_key.blue,
                         0};
        bool must_load = is_named_as_readable(source->path);
        Problems ignored = {0};
        *image = canvas_load_image(canvas, source->path, source->has_colour_key ? &key : NULL,
                                   source->where, must_load ? problems : &ignored);
        problems_free(&ignored);
        if (!image->texture && must_load) {
            return false;
        }
        if (!image->texture) {
            left_out = left_out ? left_out : source;
            other_count += strcmp(source->path, left_out->path) != 0;
        }
    }
    if (left_out) {
        warn_of_images_left_out(left_out, other_count, "is of a kind that cannot be drawn",
                                "export it as a PNG file, and use that", problems);
    }
    art->overhang = measure_overhang(art, map);
    return true;
}

void map_art_free(MapArt *art)
{
    for (int i = 0; i < art->image_count; i++) {
        if (art->images[i].texture) {
            SDL_DestroyTexture(art->images[i].texture);
        }
    }
    free(art->images);
    *art = (MapArt){0};
}

static uint32_t animated_id(const Tileset *tileset, uint32_t id, int64_t time_ms)
{
    const TileInfo *info = tileset_tile(tileset, id);
    if (!info || info->frame_count == 0) {
        return id;
    }
    int64_t into = time_ms % SDL_max(info->frames[info->frame_count - 1].end_ms, 1);
    int frame = 0;
    while (frame + 1 < info->frame_count && info->frames[frame].end_ms <= into) {
        frame++;
    }
    return info->frames[frame].id;
}

static Tile find_tile(const MapPainter *painter, uint32_t gid)
{
    const Tileset *tileset = map_tileset(painter->map, gid);
    if (!tileset) {
        return (Tile){0};
    }
    uint32_t id = (gid & GID_ID_MASK) - tileset->first_gid;
    return frame_of(painter->art, tileset, id, animated_id(tileset, id, painter->moment.time_ms));
}

bool map_art_lacks_tile(const MapArt *art, const Map *map, uint32_t gid)
{
    const Tileset *tileset = gid & GID_ID_MASK ? map_tileset(map, gid) : NULL;
    if (!tileset) {
        return false;
    }
    const TileInfo *info = map_tile(map, gid);
    int image = tileset->image < 0 && info ? info->image : tileset->image;
    return image >= 0 && !art->images[image].texture;
}

static void tint(MapPainter *painter, SDL_Texture *texture)
{
    if (texture != painter->tinted) {
        Colour colour = painter->layer->tint;
        SDL_SetTextureColorMod(texture, colour.red, colour.green, colour.blue);
        SDL_SetTextureAlphaMod(texture, (Uint8)lround(colour.alpha * painter->layer->opacity));
        painter->tinted = texture;
    }
}

static SDL_RendererFlip flip_of(bool across, bool down)
{
    return (across ? SDL_FLIP_HORIZONTAL : 0) | (down ? SDL_FLIP_VERTICAL : 0);
}

// A tile with no image may have a colour instead, as the values of LDtk's IntGrid do. Outside play,
// one whose image could not be loaded is a faint block, or a whole picture could be blank.
static void draw_plain(const MapPainter *painter, uint32_t gid, Box box)
{
    static const Colour STAND_IN = {128, 128, 144, 96};
    const TileInfo *info = map_tile(painter->map, gid);
    Colour colour = info ? info->colour : (Colour){0};
    if (!painter->moment.in_play && map_art_lacks_tile(painter->art, painter->map, gid)) {
        colour = STAND_IN;
    }
    if (colour.alpha > 0) {
        SDL_Rect to = view_rect(&painter->view, box);
        SDL_SetRenderDrawBlendMode(painter->renderer, SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(painter->renderer, colour.red, colour.green, colour.blue,
                               (Uint8)lround(colour.alpha * painter->layer->opacity));
        SDL_RenderFillRect(painter->renderer, &to);
    }
}

// Whether the game draws a layer's cell or object itself, because it moves or can be taken.
static bool is_left_to_game(const MapPainter *painter, ptrdiff_t index)
{
    const uint8_t *roles = painter->layer->roles;
    return painter->moment.in_play && roles && role_is_thing(roles[index]);
}

static void draw_cell(MapPainter *painter, uint32_t gid, Vec bottom_left)
{
    Tile tile = find_tile(painter, gid);
    if (!tile.texture) {
        Vec size = vec(painter->map->tile_width, painter->map->tile_height);
        draw_plain(painter, gid, box_at(bottom_left.x, bottom_left.y - size.y, size.x, size.y));
        return;
    }
    SDL_Rect to = view_rect(&painter->view,
                            map_fit_frame_in_cell(painter->map, tile.tileset, gid, tile.size,
                                                  vec(tile.part.w, tile.part.h), bottom_left));
    tint(painter, tile.texture);
    if (gid & GID_FLIP_DIAGONAL) {
        // Swapping x and y is a flip and a quarter turn. Tiled's other two flips come after it.
        to = (SDL_Rect){to.x + to.w, to.y, to.h, to.w};
        SDL_RenderCopyEx(painter->renderer, tile.texture, &tile.part, &to, 90, &(SDL_Point){0, 0},
                         flip_of(gid & GID_FLIP_Y, !(gid & GID_FLIP_X)));
    } else {
        SDL_RenderCopyEx(painter->renderer, tile.texture, &tile.part, &to, 0, NULL,
                         flip_of(gid & GID_FLIP_X, gid & GID_FLIP_Y));
    }
}

static int cell_index(double px, int tile_size, int first, int count)
{
    return (int)clamp(floor(px / tile_size) - first, 0, count - 1);
}

static void draw_tiles(MapPainter *painter)
{
    const Map *map = painter->map;
    IntRect cells = painter->layer->cells;
    if (cells.width == 0 || cells.height == 0) {
        return;
    }
    Box seen = box_grown(view_box(&painter->view), painter->art->overhang + 1);
    int left = cell_index(seen.min.x, map->tile_width, cells.x, cells.width);
    int right = cell_index(seen.max.x, map->tile_width, cells.x, cells.width);
    int top = cell_index(seen.min.y, map->tile_height, cells.y, cells.height);
    int bottom = cell_index(seen.max.y, map->tile_height, cells.y, cells.height);

    for (int r = top; r <= bottom; r++) {
        int row = map->draw_upward ? top + bottom - r : r;
        for (int c = left; c <= right; c++) {
            int column = map->draw_leftward ? left + right - c : c;
            ptrdiff_t index = (ptrdiff_t)row * cells.width + column;
            uint32_t gid = painter->layer->gids[index];
            if ((gid & GID_ID_MASK) && !is_left_to_game(painter, index)) {
                draw_cell(painter, gid,
                          vec((double)(cells.x + column) * map->tile_width,
                              (double)(cells.y + row + 1) * map->tile_height));
            }
        }
    }
}

static void draw_object(MapPainter *painter, const MapObject *object)
{
    Tile tile = find_tile(painter, object->gid);
    if (!tile.texture) {
        draw_plain(painter, object->gid, box_moved(object->box, object->position));
        return;
    }
    SDL_Rect to = view_rect(&painter->view, box_moved(object->box, object->position));
    SDL_Point pivot = view_point(&painter->view, object->position);
    tint(painter, tile.texture);
    SDL_RenderCopyEx(painter->renderer, tile.texture, &tile.part, &to, object->rotation,
                     &(SDL_Point){pivot.x - to.x, pivot.y - to.y},
                     flip_of(object->gid & GID_FLIP_X, object->gid & GID_FLIP_Y));
}

static void draw_objects(MapPainter *painter)
{
    Box seen = box_moved(box_grown(view_box(&painter->view), 1), painter->layer->offset);
    for (int i = 0; i < painter->layer->object_count; i++) {
        const MapObject *object = &painter->layer->objects[i];
        if (object->gid && object->visible && !is_left_to_game(painter, i) &&
            box_overlaps(object_box(painter->layer, object), seen)) {
            draw_object(painter, object);
        }
    }
}

// Where a repeating image starts: the last copy that begins at or before the view's edge.
static double first_copy(double edge, int size)
{
    return floor(edge / size) * size;
}

static void draw_image(MapPainter *painter)
{
    const Layer *layer = painter->layer;
    const Image *image = &painter->art->images[layer->image];
    Vec corner = painter->view.corner;
    if (!image->texture) {
        return;
    }
    Box first = box_at(layer->repeat_x ? first_copy(corner.x, image->width) : 0,
                       layer->repeat_y ? first_copy(corner.y, image->height) : 0, image->width,
                       image->height);
    Vec end = view_box(&painter->view).max;
    int columns = layer->repeat_x ? (int)((end.x - first.min.x) / image->width) + 1 : 1;
    int rows = layer->repeat_y ? (int)((end.y - first.min.y) / image->height) + 1 : 1;
    tint(painter, image->texture);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            Vec by = vec((double)column * image->width, (double)row * image->height);
            SDL_Rect to = view_rect(&painter->view, box_moved(first, by));
            SDL_RenderCopy(painter->renderer, image->texture, NULL, &to);
        }
    }
}

void map_art_draw(const MapArt *art, const Map *map, int first, int end, const Canvas *canvas,
                  const View *view, MapMoment moment)
{
    // A layer with parallax is where it was drawn when the view is centred on the parallax origin.
    Vec from_origin = vec_sub(box_centre(view_box(view)), map->parallax_origin);
    for (int i = first; i < end; i++) {
        const Layer *layer = &map->layers[i];
        Vec shift = layer->offset;
        if (moment.in_play) {
            shift.x += (1 - layer->parallax.x) * from_origin.x;
            shift.y += (1 - layer->parallax.y) * from_origin.y;
        }
        MapPainter painter = {art, map, layer, canvas->renderer, *view, moment, NULL};
        painter.view.corner =
            vec_sub(view->corner, vec(floor(shift.x + 0.5), floor(shift.y + 0.5)));
        if (layer->visible) {
            draw_tiles(&painter);
            draw_objects(&painter);
            if (layer->image >= 0) {
                draw_image(&painter);
            }
        }
    }
}
