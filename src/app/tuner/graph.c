#include "graph.h"

#include "draw/font.h"

#define SHOWN_SECONDS 2.5

typedef double SampleValue(const Sample *sample);

static double height_of(const Sample *sample)
{
    return -sample->position.y;
}

static double upward_speed_of(const Sample *sample)
{
    return -sample->velocity.y;
}

static int samples_shown(const Trail *trail)
{
    int count = 0;
    while (count < trail_length(trail) &&
           trail_sample(trail, 0)->time - trail_sample(trail, count)->time <= SHOWN_SECONDS) {
        count++;
    }
    return count;
}

// `bottom` and `top` are the values at the plot's edges.
static void draw_curve(const Canvas *canvas, SDL_Rect plot, const Trail *trail,
                       SampleValue *value_of, double bottom, double top, SDL_Color colour)
{
    SDL_Point last = {0};
    for (int age = 0, count = samples_shown(trail); age < count; age++) {
        const Sample *sample = trail_sample(trail, age);
        double ago = (trail_sample(trail, 0)->time - sample->time) / SHOWN_SECONDS;
        double up = (value_of(sample) - bottom) / (top - bottom);
        SDL_Point point = {plot.x + (int)((1 - ago) * plot.w),
                           plot.y + (int)lround((1 - up) * plot.h)};
        if (age > 0 && point.x != last.x) {
            canvas_line(canvas, last, point, colour);
        }
        last = age == 0 || point.x != last.x ? point : last;
    }
}

void draw_graph(const Canvas *canvas, SDL_Rect area, const Trail *trail)
{
    enum { LEAST_HEIGHT_RANGE = 64, LEAST_SPEED_RANGE = 400 };
    const Sample *now = trail_sample(trail, 0);
    double lowest = height_of(now);
    double highest = lowest;
    double fastest = LEAST_SPEED_RANGE;
    for (int age = 0, count = samples_shown(trail); age < count; age++) {
        lowest = min_of(lowest, height_of(trail_sample(trail, age)));
        highest = max_of(highest, height_of(trail_sample(trail, age)));
        fastest = max_of(fastest, fabs(upward_speed_of(trail_sample(trail, age))));
    }

    SDL_Rect plot = {area.x + 4, area.y + 2 * LINE_HEIGHT + 3, area.w - 9,
                     area.h - 2 * LINE_HEIGHT - 8};
    canvas_panel(canvas, area, with_alpha(INK, 0.8), SLATE);
    canvas_fill(canvas, (SDL_Rect){plot.x, plot.y + plot.h / 2, plot.w, 1}, SLATE);
    draw_curve(canvas, plot, trail, upward_speed_of, -fastest, fastest, SKY);
    draw_curve(canvas, plot, trail, height_of, lowest, max_of(highest, lowest + LEAST_HEIGHT_RANGE),
               GOLD);

    int right = area.x + area.w - 5;
    font_draw(canvas, plot.x + 1, area.y + 1, (Pen){GOLD}, "height");
    font_print(canvas, right, area.y + 1, (Pen){GOLD, ALIGN_RIGHT}, "%ld px",
               lround(height_of(now) - lowest));
    font_draw(canvas, plot.x + 1, area.y + 1 + LINE_HEIGHT, (Pen){SKY}, "upward speed");
    font_print(canvas, right, area.y + 1 + LINE_HEIGHT, (Pen){SKY, ALIGN_RIGHT}, "%ld px/s",
               lround(upward_speed_of(now)));
}
