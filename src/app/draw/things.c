#include "things.h"

#include "bits.h"
#include "font.h"
#include "footing.h"
#include "goal.h"
#include "level/zones.h"
#include "play/rooms.h"
#include "things/track.h"

enum { CELL = 16, PLATFORM_ART_PX = 8 };

typedef struct {
    int index; // among those of its kind
    Box box;
    const void *data;
    SpringWobble wobble;
} DrawnThing;

typedef struct {
    BoxKind kind;
    void (*draw)(const Canvas *canvas, const View *view, const Frame *frame, DrawnThing thing);
} ThingArt;

// Draws a sprite standing on the side of `box` that lies toward `down`.
static void draw_on_side(const Canvas *canvas, const View *view, Sprite sprite, int side, Box box,
                         Direction down)
{
    const Heading *heading = &HEADINGS[down];
    Vec foot = box_centre(box);
    foot.on[heading->axis] = box_edge(&box, heading->axis, heading->sign);
    double size = side * view->sprite_px;
    SDL_Rect to = view_rect(view, box_at(foot.x - size / 2, foot.y - size, size, size));
    canvas_sprite_posed(canvas, sprite, to,
                        (Pose){.degrees = degrees_for_gravity(down), .pivot = {to.w / 2, to.h}});
}

// Signs and flags hang from the ceiling or stand on the wall where gravity is turned.
static void draw_upright(const Canvas *canvas, const View *view, const Frame *frame, Sprite sprite,
                         int side, Box box)
{
    draw_on_side(canvas, view, sprite, side, box,
                 zones_down_at(&frame->file->level, box_centre(box), false));
}

// A tinted field with chevrons that drift the way things fall.
static void draw_zone(const Canvas *canvas, const View *view, const Frame *frame, DrawnThing zone)
{
    enum { SPACING = 48, DRIFT_SPEED = 22 };
    Box box = zone.box;
    Direction direction = *(const Direction *)zone.data;
    SDL_Rect rect = view_rect(view, box);
    SDL_Color colour = HEADINGS[direction].axis == AXIS_X ? MINT : SKY;
    canvas_fill(canvas, rect, with_alpha(colour, 0.22));

    Vec unit = HEADINGS[direction].unit;
    double spacing = SPACING * view->sprite_px;
    double drift = fmod(frame_time(frame) * DRIFT_SPEED, SPACING) * view->sprite_px;
    Vec shift = vec(sign_of(unit.x) * drift + spacing / 2, sign_of(unit.y) * drift + spacing / 2);
    Box seen = box_grown(view_box(view), CELL * view->sprite_px);
    Vec first = vec(floor((max_of(seen.min.x, box.min.x) - box.min.x) / spacing) - 1,
                    floor((max_of(seen.min.y, box.min.y) - box.min.y) / spacing) - 1);
    for (int row = 0; row < view->height / SPACING + 4; row++) {
        for (int column = 0; column < view->width / SPACING + 4; column++) {
            Vec at = vec_add(vec_add(box.min, shift),
                             vec_scale(vec_add(first, vec(column, row)), spacing));
            double inside = min_of(min_of(at.x - box.min.x, box.max.x - at.x),
                                   min_of(at.y - box.min.y, box.max.y - at.y)) /
                            view->sprite_px;
            if (inside > CELL / 4.0) {
                SDL_Point centre = view_point(view, at);
                Pose pose = {degrees_for_gravity(direction) + 180,
                             {CELL / 2, CELL / 2},
                             false,
                             1 - 0.6 * min_of((inside - CELL / 4.0) / 8, 1)};
                canvas_sprite_posed(
                    canvas, THING(ROW_ODDS, ODD_CHEVRON),
                    (SDL_Rect){centre.x - CELL / 2, centre.y - CELL / 2, CELL, CELL}, pose);
            }
        }
    }
}

static void draw_spring(const Canvas *canvas, const View *view, const Frame *frame,
                        DrawnThing thing)
{
    const Spring *spring = thing.data;
    Vec unit = HEADINGS[spring->direction].unit;
    double since = frame_time(frame) - thing.wobble.time;
    bool quivering = thing.index == thing.wobble.index && since >= 0 && since < 0.3;
    draw_on_side(canvas, view, THING(ROW_SPRING, quivering ? 2 - (int)(since * 14) % 2 : 0), CELL,
                 thing.box,
                 direction_from_signs(-sign_of(unit.x), -sign_of(unit.y), DIRECTION_DOWN));
}

static bool is_goal_edge(const LevelFile *file, Box box)
{
    return file->goal_edges && min_of(box_size(box).x, box_size(box).y) <= 1;
}

// A whole side of the map has nowhere to plant a flag, so it is chequered.
static void draw_finish_line(const Canvas *canvas, const View *view, Box box)
{
    enum { SQUARE = 6 };
    SDL_Rect band = view_rect(view, box_grown(box, 2 * SQUARE / view->zoom));
    SDL_Rect screen = view_screen(view);
    SDL_Rect seen;
    if (!SDL_IntersectRect(&band, &screen, &seen)) {
        return;
    }
    for (int row = (seen.y - band.y) / SQUARE; band.y + row * SQUARE < seen.y + seen.h; row++) {
        for (int column = (seen.x - band.x) / SQUARE; band.x + column * SQUARE < seen.x + seen.w;
             column++) {
            canvas_fill(canvas,
                        (SDL_Rect){band.x + column * SQUARE, band.y + row * SQUARE, SQUARE, SQUARE},
                        with_alpha((row + column) % 2 ? INK : CREAM, 0.7));
        }
    }
}

static void draw_goal(const Canvas *canvas, const View *view, const Frame *frame, DrawnThing goal)
{
    if (is_goal_edge(frame->file, goal.box)) {
        draw_finish_line(canvas, view, goal.box);
    } else {
        draw_upright(canvas, view, frame, goal_sprite(frame, goal.box), GOAL_CELL, goal.box);
    }
}

static void draw_checkpoint(const Canvas *canvas, const View *view, const Frame *frame,
                            DrawnThing checkpoint)
{
    bool lit = frame->world->player.checkpoint == checkpoint.index;
    draw_upright(canvas, view, frame, THING(ROW_CHECKPOINT, lit ? 1 + frame_cycle(frame, 8, 4) : 0),
                 CELL, checkpoint.box);
}

static void draw_coin(const Canvas *canvas, const View *view, const Frame *frame, DrawnThing coin)
{
    if (bits_have(frame->world->coins.taken, coin.index)) {
        return;
    }
    Sprite sprite = is_room(frame->file)
                        ? FISH(frame_cycle(frame, 6, FISH_FRAMES))
                        : THING(ROW_COIN, (frame_cycle(frame, 9, 6) + coin.index) % 6);
    Box box = box_grown(box_of_point(box_centre(coin.box)), view->sprite_px * CELL / 2);
    draw_on_side(canvas, view, sprite, CELL, box, DIRECTION_DOWN);
}

// From back to front.
static const ThingArt THING_ART[] = {
    {BOXES_ZONE, draw_zone},     {BOXES_GOAL, draw_goal}, {BOXES_CHECKPOINT, draw_checkpoint},
    {BOXES_SPRING, draw_spring}, {BOXES_COIN, draw_coin},
};

static void draw_fixed_things(const Canvas *canvas, const View *view, const Frame *frame,
                              BoxEffect effect, SpringWobble wobble)
{
    const Level *level = &frame->file->level;
    Box seen = box_grown(view_box(view), GOAL_CELL * view->sprite_px);
    for (const ThingArt *art = THING_ART; art < THING_ART + SDL_arraysize(THING_ART); art++) {
        const BoxSet *set = &level->sets[art->kind];
        for (int i = 0; BOX_KINDS[art->kind].effect == effect && i < set->count; i++) {
            if (box_overlaps(set->boxes[i], seen)) {
                const void *data = set->data ? level_thing(level, art->kind, i) : NULL;
                art->draw(canvas, view, frame, (DrawnThing){i, set->boxes[i], data, wobble});
            }
        }
    }
}

static void draw_track(const Canvas *canvas, const View *view, const Track *track)
{
    enum { DOT_SPACING = 8, MOST_DOTS = 256 };
    int legs = track->turn_point ? track->turn_point : track->point_count - 1;
    for (int leg = 0; leg < legs; leg++) {
        Vec along = vec_sub(track->points[leg + 1], track->points[leg]);
        int dots =
            (int)clamp(sqrt(vec_dot(along, along)) / (DOT_SPACING * view->sprite_px), 1, MOST_DOTS);
        for (int i = 0; i <= dots; i++) {
            Vec at = vec_add(track->points[leg], vec_scale(along, (double)i / dots));
            at.y += view->sprite_px * PLATFORM_ART_PX / 2;
            canvas_dot(canvas, view_point(view, at), i % dots == 0 ? 4 : 2, with_alpha(MIST, 0.6));
        }
    }
}

static void draw_platform(const Canvas *canvas, const View *view, const Frame *frame, int index)
{
    const Track *track = &frame->file->level.tracks[index];
    if (!box_overlaps(track_extent(track), view_box(view))) {
        return;
    }
    draw_track(canvas, view, track);
    SDL_Point at =
        view_point(view, vec_lerp(frame->previous->movers.platforms[index].box.min,
                                  frame->world->movers.platforms[index].box.min, frame->between));
    int width = (int)(track->size.x * view->zoom);
    int height = (int)(track->size.y * view->zoom);
    if (height > PLATFORM_ART_PX) {
        canvas_sprite_tiled(canvas, THING(ROW_ODDS, ODD_BLOCK),
                            (SDL_Rect){at.x, at.y, width, height});
        canvas_outline(canvas, (SDL_Rect){at.x, at.y, width, height}, INK);
    }
    int cap = SDL_min(CELL, width / 2);
    canvas_sprite_tiled(canvas, THING(ROW_PLATFORM, 1),
                        (SDL_Rect){at.x + cap, at.y, width - 2 * cap, CELL});
    canvas_sprite_posed(canvas, THING(ROW_PLATFORM, 0), (SDL_Rect){at.x, at.y, cap, CELL},
                        (Pose){0});
    canvas_sprite_posed(canvas, THING(ROW_PLATFORM, 2),
                        (SDL_Rect){at.x + width - cap, at.y, cap, CELL}, (Pose){0});
}

void draw_zones(const Canvas *canvas, const View *view, const Frame *frame)
{
    draw_fixed_things(canvas, view, frame, ACTS_INSIDE, (SpringWobble){0});
}

void draw_things(const Canvas *canvas, const View *view, const Frame *frame, SpringWobble wobble)
{
    for (int i = 0; i < frame->file->sign_count; i++) {
        draw_upright(canvas, view, frame, THING(ROW_ODDS, ODD_SIGN), CELL,
                     frame->file->signs[i].box);
    }
    draw_fixed_things(canvas, view, frame, ACTS_ON_TOUCH, wobble);
    for (int i = 0; i < frame->file->level.track_count; i++) {
        draw_platform(canvas, view, frame, i);
    }
}

void draw_sign_text(const Canvas *canvas, const View *view, const Frame *frame,
                    const Controls *controls)
{
    enum { FADES_IN_AT = 64, FADE_PX = 16, CLEARANCE_PX = 16 };
    const Sign *nearest = NULL;
    double least = FADES_IN_AT;
    for (int i = 0; i < frame->file->sign_count; i++) {
        Vec apart = vec_sub(box_centre(frame->file->signs[i].box), frame_player_position(frame));
        double distance = sqrt(vec_dot(apart, apart)) / view->sprite_px;
        if (distance < least && *frame->file->signs[i].text) {
            least = distance;
            nearest = &frame->file->signs[i];
        }
    }
    if (nearest) {
        Pen pen = {with_alpha(CREAM, (FADES_IN_AT - least) / FADE_PX), ALIGN_CENTRE, .wrap = 260,
                   .most_lines = 8};
        // The words go over the floor that the sign stands on, where they hide nothing.
        Vec centre = box_centre(nearest->box);
        Vec down = HEADINGS[zones_down_at(&frame->file->level, centre, false)].unit;
        Prompt words = prompt_fill(controls, nearest->text);
        SDL_Point size = font_measure(canvas, pen, words.text);
        SDL_Point foot = view_point(view, centre);
        foot.x += (int)(down.x * (CLEARANCE_PX + BUBBLE_PAD_X + size.x / 2.0));
        foot.y += (int)(down.y * (CLEARANCE_PX + size.y / 2.0)) + size.y / 2 + BUBBLE_PAD_Y;
        font_bubble(canvas, foot, down_to_edge(view_screen(view)), pen, words.text);
    }
}
