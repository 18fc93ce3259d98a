#include "camera.h"

#include "video.h"

#define LEAD_SECONDS 0.35
#define MOST_LEAD_PX 56
#define SLACK_Y_PX 28  // a hop inside this band does not bob the view
#define EDGE_SHARE 0.8 // at any speed, the player stays in this middle share of the view
#define GROUND_SHOWN_PX 64
#define HEADROOM_PX 150

#define OWN_TILE_PX 16 // what the sprites are drawn for
#define LARGEST_TILE_PX 36
#define SMALLEST_PLAYER_PX 12
#define LARGEST_PLAYER_PX 96

static double tile_px(const Level *level)
{
    return min_of(level->grid.cell_size.x, level->grid.cell_size.y);
}

double camera_fitting_zoom(const Level *level, Vec player_size)
{
    double tile = tile_px(level);
    if (!isfinite(level->bounds.max.x) || tile == OWN_TILE_PX) {
        return 1;
    }
    double player = max_of(player_size.x, player_size.y);
    double zoom = exp2(ceil(log2(OWN_TILE_PX / tile)));
    bool map_is_low = box_size(level->bounds).y * zoom < PICTURE_HEIGHT;
    if (player * zoom < SMALLEST_PLAYER_PX || (map_is_low && 2 * zoom * tile <= LARGEST_TILE_PX)) {
        zoom *= 2;
    }
    while (player * zoom > LARGEST_PLAYER_PX && zoom * tile > 4) {
        zoom /= 2;
    }
    return zoom;
}

// A sprite is about a tile across, and always a whole multiple of its own size on screen.
void camera_set_zoom(Camera *camera, const Level *level, double zoom)
{
    double tile = isfinite(level->bounds.max.x) ? tile_px(level) : OWN_TILE_PX;
    camera->view.zoom = zoom;
    camera->view.sprite_px = max_of(round(tile * zoom / OWN_TILE_PX), 1) / zoom;
}

static Box limits(const Level *level)
{
    Box box = level->bounds;
    if (isfinite(level->ground_y) && !(isfinite(box.max.y) && box.max.y > level->ground_y)) {
        box.max.y = level->ground_y + GROUND_SHOWN_PX;
    }
    return box;
}

// The share of a gap to close in `seconds`, so that the motion is the same at any frame rate.
static double easing(double rate, double seconds)
{
    return 1 - exp(-rate * seconds);
}

static void aim_view(Camera *camera, const Level *level, Vec target)
{
    Box box = limits(level);
    Vec half = vec_scale(box_size(view_box(&camera->view)), 0.5);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double reach = half.on[axis] * EDGE_SHARE;
        double centre =
            clamp(camera->centre.on[axis], target.on[axis] - reach, target.on[axis] + reach);
        double least = box.min.on[axis] + half.on[axis];
        double most = box.max.on[axis] - half.on[axis];

        // A map smaller than the view is centred across, and stands on the bottom.
        double when_small = axis == AXIS_X && least > most ? (least + most) / 2 : most;
        camera->centre.on[axis] = least > most ? when_small : clamp(centre, least, most);

        double shaken = camera->centre.on[axis] + camera->view.sprite_px * camera->shake *
                                                      sin(camera->shake * (17 + 6 * axis));
        camera->view.corner.on[axis] =
            (least > most ? when_small : clamp(shaken, least, most)) - half.on[axis];
    }
}

void camera_snap(Camera *camera, const Level *level, Vec target)
{
    *camera = (Camera){.view = camera->view, .centre = target};
    aim_view(camera, level, target);
}

void camera_follow(Camera *camera, const Level *level, Vec target, Vec velocity, double seconds)
{
    velocity = vec_scale(velocity, min_of(camera->view.zoom, 1));
    Vec lead = vec(clamp(velocity.x * LEAD_SECONDS, -MOST_LEAD_PX, MOST_LEAD_PX),
                   clamp(velocity.y * LEAD_SECONDS / 2, -MOST_LEAD_PX, MOST_LEAD_PX));
    camera->lead = vec_lerp(camera->lead, lead, easing(2, seconds));

    Vec aim = vec_add(target, vec_scale(camera->lead, 1.0 / camera->view.zoom));
    double slack = SLACK_Y_PX * camera->view.sprite_px;
    aim.y = clamp(camera->centre.y, aim.y - slack, aim.y + slack);
    camera->centre = vec_lerp(camera->centre, aim, easing(7, seconds));
    camera->shake = max_of(camera->shake - 14 * seconds, 0);
    aim_view(camera, level, target);
}

void camera_show(Camera *camera, const Level *level, Vec point, double seconds)
{
    camera->centre = vec_lerp(camera->centre, point, easing(7, seconds));
    aim_view(camera, level, point);
    View *view = &camera->view;
    view->corner.y = min_of(view->corner.y, point.y - HEADROOM_PX / view->zoom);
}

double camera_climbed(const Camera *camera, const Level *level)
{
    return (limits(level).max.y - view_box(&camera->view).max.y) / camera->view.sprite_px;
}
