#include "picture.h"

#include <assert.h>
#include <string.h>

enum { LABEL_PX = 20 };
enum { LEAST_TILE_PX = 16, MOST_TILE_PX = 32, TALLEST_ENLARGED_PX = 640, LARGEST_PX = 1 << 18 };

Box picture_whole_tiles(Box box, Vec tile_size)
{
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        box.min.on[axis] = floor(box.min.on[axis] / tile_size.on[axis]) * tile_size.on[axis];
        box.max.on[axis] = ceil(box.max.on[axis] / tile_size.on[axis]) * tile_size.on[axis];
    }
    return box;
}

// A tile is a whole number of pixels, so that its edges are sharp.
double picture_scale(Box frame, double tile, double least_width)
{
    Vec size = box_size(frame);
    double to_fill = min_of(least_width / size.x, TALLEST_ENLARGED_PX / size.y);
    double tile_px = max_of(floor(to_fill * tile), round(clamp(tile, LEAST_TILE_PX, MOST_TILE_PX)));
    return min_of(tile_px / tile, LARGEST_PX / max_of(size.x, size.y));
}

static bool covers_a_label(const Picture *picture, Box box)
{
    for (int i = 0; i < picture->label_count; i++) {
        if (box_overlaps(box_grown(box, 2), picture->labels[i].box)) {
            return true;
        }
    }
    return false;
}

Vec picture_on_page(const Picture *picture, Vec point)
{
    return vec_scale(vec_sub(point, picture->frame.min), picture->scale);
}

double picture_radius_round(const Picture *picture, Box box)
{
    return max_of(box_size(box).x, box_size(box).y) / 2 + 4 / picture->scale;
}

void picture_label(Picture *picture, Vec at, double radius, const char *colour, const char *text)
{
    Vec size = picture_on_page(picture, picture->frame.max);
    at = picture_on_page(picture, box_nearest(picture->frame, at));
    radius *= picture->scale;
    double width = 7.4 * (double)strlen(text) + 14;
    double x = max_of(min_of(at.x - width / 2, size.x - width), 0);
    for (int i = 0; i < 8 && picture->label_count < MOST_LABELS; i++) {
        double away = max_of(radius + 8, 26) + (i % 4) * (LABEL_PX + 4);
        Box box = box_at(x, i < 4 ? at.y - away - LABEL_PX : at.y + away, width, LABEL_PX);
        if (box.min.y >= -12 && box.max.y <= size.y && !covers_a_label(picture, box)) {
            picture->labels[picture->label_count++] = (PictureLabel){
                box, vec(at.x, at.y + (i < 4 ? -radius : radius)), colour, word_format("%s", text)};
            return;
        }
    }
}

void picture_draw_labels(const Picture *picture)
{
    char style[80];
    const PictureLabel *end = picture->labels + picture->label_count;
    for (const PictureLabel *label = picture->labels; label < end; label++) {
        snprintf(style, sizeof style, "stroke=\"%s\" stroke-width=\"1.5\"", label->colour);
        svg_line(picture->out, label->string_end, box_nearest(label->box, label->string_end),
                 style);
    }
    for (const PictureLabel *label = picture->labels; label < end; label++) {
        snprintf(style, sizeof style, "fill=\"%s\" stroke=\"#ffffff\" rx=\"5\"", label->colour);
        svg_rect(picture->out, label->box, style);
        svg_text(picture->out, vec(box_centre(label->box).x, label->box.max.y - 6),
                 "text-anchor=\"middle\" font-size=\"12\" font-weight=\"bold\" fill=\"#ffffff\"",
                 label->text.text);
    }
}

static Box player_at(const Picture *picture, Vec centre)
{
    return box_grown_by(box_of_point(centre), vec_scale(picture->level->player_size, 0.5));
}

void picture_jump(const Picture *picture, const Vec *arc, int count, const char *colour)
{
    char style[112];
    svg_polyline(picture->out, arc, count, "stroke=\"#ffffff\" stroke-width=\"5\"");
    snprintf(style, sizeof style, "stroke=\"%s\" stroke-width=\"2.5\"", colour);
    svg_polyline(picture->out, arc, count, style);
    snprintf(style, sizeof style, "fill=\"%s\" fill-opacity=\"0.3\" stroke=\"%s\" rx=\"2\"", colour,
             colour);
    svg_rect(picture->out, player_at(picture, arc[0]), style);
    svg_rect(picture->out, player_at(picture, arc[count - 1]), style);
}

void picture_add_to_key(Picture *picture, const char *style, const char *name)
{
    assert(picture->key_count < MOST_KEY_ENTRIES);
    picture->key[picture->key_count++] = (KeyEntry){style, name};
}

Vec topmost_point(const Vec *points, int count)
{
    Vec top = points[0];
    for (int i = 1; i < count; i++) {
        top = points[i].y < top.y ? points[i] : top;
    }
    return top;
}
