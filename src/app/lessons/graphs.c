#include "graphs.h"

#include "draw/font.h"

typedef struct {
    SDL_Rect plot;
    PlotRange time, values;
    bool of_speed;
} LessonGraph;

// 1, 2 or 5 times a power of ten, of which `most` are enough to cover `length`.
static double round_step(double length, int most)
{
    double power = pow(10, floor(log10(length / most)));
    double steps = length / power / most;
    return power * (steps <= 1 ? 1 : steps <= 2 ? 2 : steps <= 5 ? 5 : 10);
}

static PlotRange with_margin(PlotRange span)
{
    double length = span.most - span.least;
    return length < 1 ? (PlotRange){span.least - 1, span.most + 1}
                      : (PlotRange){span.least - length * 0.04, span.most + length * 0.08};
}

static SDL_Point point_of(const LessonGraph *graph, double time, double value)
{
    double across = (time - graph->time.least) / (graph->time.most - graph->time.least);
    double down = (graph->values.most - value) / (graph->values.most - graph->values.least);
    return (SDL_Point){graph->plot.x + (int)lround(clamp(across, 0, 1) * (graph->plot.w - 1)),
                       graph->plot.y + (int)lround(clamp(down, 0, 1) * (graph->plot.h - 1))};
}

static void draw_axes(const Canvas *canvas, const LessonGraph *graph)
{
    SDL_Rect plot = graph->plot;
    canvas_fill(canvas, plot, PANEL);
    double step = round_step(graph->time.most - graph->time.least, 7);
    for (int i = (int)ceil(graph->time.least / step); i * step <= graph->time.most + 1e-9; i++) {
        int x = point_of(graph, i * step, 0).x;
        canvas_fill(canvas, (SDL_Rect){x, plot.y, 1, plot.h}, with_alpha(SLATE, 0.6));
        if (graph->of_speed && x < plot.x + plot.w - 44) {
            font_print(canvas, x, plot.y + plot.h + 1, (Pen){MIST, ALIGN_CENTRE}, "%g", i * step);
        }
    }
    step = round_step(graph->values.most - graph->values.least, SDL_clamp(plot.h / 11, 2, 5));
    for (int i = (int)ceil(graph->values.least / step); i * step <= graph->values.most; i++) {
        int y = point_of(graph, 0, i * step).y;
        canvas_fill(canvas, (SDL_Rect){plot.x, y, plot.w, 1},
                    i == 0 ? HAZE : with_alpha(SLATE, 0.6));
        font_print(canvas, plot.x - 4, y - 6, (Pen){MIST, ALIGN_RIGHT}, "%g", i * step);
    }
    canvas_fill(canvas, (SDL_Rect){plot.x, plot.y, 1, plot.h}, HAZE);
}

static double value_of(const LessonGraph *graph, const LessonState *state, const LessonActor *actor,
                       const Sample *sample)
{
    return graph->of_speed ? actor_plotted_speed(sample, lesson_page(state)->axis)
                           : actor_plotted_position(actor, sample, lesson_page(state)->axis);
}

static void draw_curve(const Canvas *canvas, const LessonGraph *graph, const LessonState *state,
                       int index)
{
    const LessonActor *actor = &state->actors[index];
    bool sparse = actor->tuning.world.tick_rate * lesson_page(state)->seconds < 40;
    SDL_Point later = {0};
    for (int age = 0; age < trail_length(&actor->trail); age++) {
        const Sample *sample = trail_sample(&actor->trail, age);
        if (sample->time < graph->time.least) {
            return;
        }
        SDL_Point at = point_of(graph, sample->time, value_of(graph, state, actor, sample));
        canvas_line(canvas, at, age ? later : at, actor_colour(index));
        if (age == 0 || sparse) {
            canvas_dot(canvas, at, 3, actor_colour(index));
        }
        later = at;
    }
}

static void draw_fish_height(const Canvas *canvas, const LessonGraph *graph,
                             const LessonState *state)
{
    int y = point_of(graph, 0, lesson_fish_height(state)).y;
    for (int x = 0; x + 4 < graph->plot.w; x += 8) {
        canvas_fill(canvas, (SDL_Rect){graph->plot.x + x, y, 4, 1}, with_alpha(CREAM, 0.5));
    }
}

static void draw_graph(const Canvas *canvas, LessonGraph graph, const LessonState *state,
                       const char *name, const char *unit)
{
    const LessonActor *watched = &state->actors[state->watched];
    double now = value_of(&graph, state, watched, trail_sample(&watched->trail, 0));
    draw_axes(canvas, &graph);
    if (state->page == PAGE_GOAL && !graph.of_speed) {
        draw_fish_height(canvas, &graph, state);
    }
    for (int i = 1; i <= state->actor_count; i++) { // the watched one last, and so on top
        draw_curve(canvas, &graph, state, (state->watched + i) % state->actor_count);
    }
    int y = graph.plot.y - LINE_HEIGHT - 1;
    font_print(canvas, graph.plot.x, y, (Pen){CREAM}, "%s, %s", name, unit);
    font_print(canvas, graph.plot.x + graph.plot.w, y,
               (Pen){actor_colour(state->watched), ALIGN_RIGHT}, "%.1f",
               fabs(now) < 0.05 ? 0 : now);
}

void graphs_draw(const Canvas *canvas, SDL_Rect area, const LessonState *state)
{
    enum { LABEL_WIDTH = 38, TITLE_HEIGHT = 15, MARGIN = 8 };
    int plot_height = (area.h - LINE_HEIGHT - 2) / 2 - TITLE_HEIGHT;
    const LessonPage *page = lesson_page(state);
    bool upright = page->axis == AXIS_Y;
    double end = max_of(state->seconds, page->seconds); // a run by hand scrolls
    LessonGraph graph = {
        {area.x + LABEL_WIDTH, area.y + TITLE_HEIGHT, area.w - LABEL_WIDTH - MARGIN, plot_height},
        {end - page->seconds, end},
        with_margin(state->positions)};
    canvas_fill(canvas, area, INK);
    draw_graph(canvas, graph, state, upright ? "Height" : "Distance across", "px");
    graph.plot.y += plot_height + TITLE_HEIGHT;
    graph.values = with_margin(state->speeds);
    graph.of_speed = true;
    draw_graph(canvas, graph, state, upright ? "Speed upward" : "Speed across", "px/s");
    font_draw(canvas, graph.plot.x + graph.plot.w, graph.plot.y + graph.plot.h + 1,
              (Pen){CREAM, ALIGN_RIGHT}, "Time, s");
}
