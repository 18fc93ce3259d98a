#include "footing.h"

#define TOUCHING_PX 0.5
#define STEEPEST 3 // rise over run; anything steeper is drawn as a wall would be
#define DEGREES_PER_RADIAN 57.29577951308232

// Rise over run of a surface, positive where it tilts clockwise; 0 if it is no slope.
static double gradient_of(Contact contact, Direction down)
{
    Vec unit = HEADINGS[down].unit;
    double facing_up = -vec_dot(contact.normal, unit);
    double leaning = vec_dot(contact.normal, vec(unit.y, -unit.x));
    return contact.edge && fabs(leaning) <= STEEPEST * facing_up ? leaning / facing_up : 0;
}

Footing footing_of(const Body *body, Direction down, const Level *level)
{
    const Heading *heading = &HEADINGS[down];
    Terrain terrain = terrain_of(level, NULL);
    Box box = body_box(body);
    if (!level_has_edges(level)) {
        return (Footing){0};
    }
    Contact corner = terrain_contact(&terrain, &box, heading->axis, heading->sign, TOUCHING_PX);
    if (corner.room > TOUCHING_PX) {
        return (Footing){0};
    }
    Axis along = axis_across(heading->axis);
    double half = body->half.on[along];
    Body line = *body;
    line.half.on[along] = 4 * SKIN;
    box = body_box(&line);
    Contact middle = terrain_contact(&terrain, &box, heading->axis, heading->sign, STEEPEST * half);

    // Over a crest the box is still on the flat, while its middle is above the slope already.
    double gradient = gradient_of(middle, down);
    if (gradient == 0 || middle.room > fabs(gradient) * half + TOUCHING_PX) {
        gradient = gradient_of(corner, down);
    }
    double drop = clamp(middle.room, 0, fabs(gradient) * half);
    return (Footing){drop, atan(sign_of(gradient) * drop / half) * DEGREES_PER_RADIAN};
}

SDL_Point feet_on_screen(const View *view, Vec centre, Direction down, double depth)
{
    SDL_Point at = view_point(view, centre);
    Vec offset = vec_scale(HEADINGS[down].unit, depth * view->zoom);
    return (SDL_Point){at.x + (int)lround(offset.x), at.y + (int)lround(offset.y)};
}

SDL_Rect standing_rect(SDL_Point feet, Vec size, Pose *pose)
{
    pose->pivot = (SDL_Point){(int)lround(size.x / 2), (int)lround(size.y)};
    return (SDL_Rect){feet.x - pose->pivot.x, feet.y - pose->pivot.y, 2 * pose->pivot.x,
                      pose->pivot.y};
}

double degrees_for_gravity(Direction down)
{
    static const double DEGREES[DIRECTION_COUNT] = {0, 180, 90, 270, 45, 315, 135, 225};
    return DEGREES[down];
}

// Turning a sprite upside down or to the right makes it face the other way.
Pose standing_pose(Direction down, int facing)
{
    bool turned_about = down == DIRECTION_UP || down == DIRECTION_RIGHT;
    return (Pose){.degrees = degrees_for_gravity(down), .mirrored = (facing < 0) != turned_about};
}
