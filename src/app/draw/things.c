#include "things.h"

#include "bits.h"
#include "creatures.h"
#include "font.h"
#include "level/zones.h"
#include "things/track.h"

enum { CELL = 16, GOAL_CELL = 32, PLATFORM_ART_PX = 8 };

void draw_blocks(const Canvas *canvas, const View *view, const LevelFile *file)
{
    for (int i = 0; i < file->block_count; i++) {
        SDL_Rect rect = view_rect(view, file->blocks[i].box);
        if (file->blocks[i].flag == TILE_SOLID) {
            canvas_sprite_tiled(canvas, THING(ROW_ODDS, ODD_BLOCK), rect);
        } else if (file->blocks[i].flag == TILE_ONE_WAY) {
            canvas_sprite_tiled(canvas, THING(ROW_ODDS, ODD_PLANK),
                                (SDL_Rect){rect.x, rect.y, rect.w, CELL});
        } else {
            int height = (rect.h + CELL - 1) / CELL * CELL;
            canvas_sprite_tiled(canvas, THING(ROW_ODDS, ODD_SPIKES),
                                (SDL_Rect){rect.x, rect.y + rect.h - height, rect.w, height});
        }
    }
}

// Draws a sprite standing on the side of `box` that lies toward `down`.
static void draw_on_side(const Canvas *canvas, const View *view, Sprite sprite, int side, Box box,
                         Direction down)
{
    const Heading *heading = &HEADINGS[down];
    Vec foot = box_centre(box);
    foot.on[heading->axis] = box_edge(&box, heading->axis, heading->sign);
    SDL_Rect to = view_rect(view, box_at(foot.x - side / 2.0, foot.y - side, side, side));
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
static void draw_zone(const Canvas *canvas, const View *view, const Frame *frame, Box box,
                      Direction direction)
{
    enum { SPACING = 48, DRIFT_SPEED = 22 };
    SDL_Rect rect = view_rect(view, box);
    SDL_Color colour = HEADINGS[direction].axis == AXIS_X ? MINT : SKY;
    canvas_fill(canvas, rect, with_alpha(colour, 0.22));

    Vec unit = HEADINGS[direction].unit;
    double drift = fmod(frame_time(frame) * DRIFT_SPEED, SPACING);
    Vec shift =
        vec(sign_of(unit.x) * drift + SPACING / 2.0, sign_of(unit.y) * drift + SPACING / 2.0);
    Box seen = box_grown(view_box(view), CELL);
    Vec first = vec(floor((max_of(seen.min.x, box.min.x) - box.min.x) / SPACING) - 1,
                    floor((max_of(seen.min.y, box.min.y) - box.min.y) / SPACING) - 1);
    for (int row = 0; row < view->height / SPACING + 4; row++) {
        for (int column = 0; column < view->width / SPACING + 4; column++) {
            Vec at = vec_add(vec_add(box.min, shift),
                             vec_scale(vec_add(first, vec(column, row)), SPACING));
            double inside = min_of(min_of(at.x - box.min.x, box.max.x - at.x),
                                   min_of(at.y - box.min.y, box.max.y - at.y));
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

static void draw_spring(const Canvas *canvas, const View *view, const Frame *frame, int index,
                        SpringWobble wobble)
{
    const Level *level = &frame->file->level;
    Vec unit = HEADINGS[level->springs[index].direction].unit;
    double since = frame_time(frame) - wobble.time;
    bool quivering = index == wobble.index && since >= 0 && since < 0.3;
    draw_on_side(canvas, view, THING(ROW_SPRING, quivering ? 2 - (int)(since * 14) % 2 : 0), CELL,
                 level->sets[BOXES_SPRING].boxes[index],
                 direction_from_signs(-sign_of(unit.x), -sign_of(unit.y), DIRECTION_DOWN));
}

static void draw_fixed_thing(const Canvas *canvas, const View *view, const Frame *frame,
                             BoxKind kind, int index, SpringWobble wobble)
{
    const Level *level = &frame->file->level;
    Box box = level->sets[kind].boxes[index];
    if (kind == BOXES_ZONE) {
        draw_zone(canvas, view, frame, box, level->zones[index]);
    } else if (kind == BOXES_GOAL) {
        draw_upright(canvas, view, frame, (Sprite){SHEET_GOAL, frame_cycle(frame, 6, 4), 0},
                     GOAL_CELL, box);
    } else if (kind == BOXES_CHECKPOINT) {
        bool lit = frame->world->player.checkpoint == index;
        draw_upright(canvas, view, frame,
                     THING(ROW_CHECKPOINT, lit ? 1 + frame_cycle(frame, 8, 4) : 0), CELL, box);
    } else if (kind == BOXES_SPRING) {
        draw_spring(canvas, view, frame, index, wobble);
    } else if (!bits_have(frame->world->coins.taken, index)) {
        Vec centre = box_centre(box);
        draw_on_side(canvas, view, THING(ROW_COIN, (frame_cycle(frame, 9, 6) + index) % 6), CELL,
                     box_grown(box_of_point(centre), CELL / 2.0), DIRECTION_DOWN);
    }
}

static void draw_fixed_things(const Canvas *canvas, const View *view, const Frame *frame,
                              BoxKind kind, SpringWobble wobble)
{
    const BoxSet *set = &frame->file->level.sets[kind];
    Box seen = box_grown(view_box(view), GOAL_CELL);
    for (int i = 0; i < set->count; i++) {
        if (box_overlaps(set->boxes[i], seen)) {
            draw_fixed_thing(canvas, view, frame, kind, i, wobble);
        }
    }
}

static void draw_track(const Canvas *canvas, const View *view, const Track *track)
{
    enum { DOT_SPACING = 8, MOST_DOTS = 256 };
    int legs = track->turn_point ? track->turn_point : track->point_count - 1;
    for (int leg = 0; leg < legs; leg++) {
        Vec along = vec_sub(track->points[leg + 1], track->points[leg]);
        int dots = (int)clamp(sqrt(vec_dot(along, along)) / DOT_SPACING, 1, MOST_DOTS);
        for (int i = 0; i <= dots; i++) {
            Vec at = vec_add(track->points[leg], vec_scale(along, (double)i / dots));
            at.y += PLATFORM_ART_PX / 2.0;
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
    draw_fixed_things(canvas, view, frame, BOXES_ZONE, (SpringWobble){0});
}

void draw_things(const Canvas *canvas, const View *view, const Frame *frame, SpringWobble wobble)
{
    static const BoxKind BACK_TO_FRONT[] = {BOXES_GOAL, BOXES_CHECKPOINT, BOXES_SPRING, BOXES_COIN};
    for (int i = 0; i < frame->file->sign_count; i++) {
        draw_upright(canvas, view, frame, THING(ROW_ODDS, ODD_SIGN), CELL,
                     frame->file->signs[i].box);
    }
    for (size_t i = 0; i < SDL_arraysize(BACK_TO_FRONT); i++) {
        draw_fixed_things(canvas, view, frame, BACK_TO_FRONT[i], wobble);
    }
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
        double distance = sqrt(vec_dot(apart, apart));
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
        font_bubble(canvas, foot, view_screen(view), pen, words.text);
    }
}
