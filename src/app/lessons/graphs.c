// Position and speed against time, for every subject.
#include "classroom.h"
#include "draw/font.h"

typedef struct {
    SDL_Rect plot;
    Extent time, values;
    bool of_speed;
} Graph;

// 1, 2 or 5 times a power of ten, of which `most` are enough to cover `length`.
static double round_step(double length, int most)
{
    double power = pow(10, floor(log10(length / most)));
    double steps = length / power / most;
    return power * (steps <= 1 ? 1 : steps <= 2 ? 2 : steps <= 5 ? 5 : 10);
}

static Extent with_margin(Extent span)
{
    double length = span.most - span.least;
    return length < 1 ? (Extent){span.least - 1, span.most + 1}
                      : (Extent){span.least - length * 0.04, span.most + length * 0.08};
}

static SDL_Point point_of(const Graph *graph, double time, double value)
{
    double across = (time - graph->time.least) / (graph->time.most - graph->time.least);
    double down = (graph->values.most - value) / (graph->values.most - graph->values.least);
    return (SDL_Point){graph->plot.x + (int)lround(clamp(across, 0, 1) * (graph->plot.w - 1)),
                       graph->plot.y + (int)lround(clamp(down, 0, 1) * (graph->plot.h - 1))};
}

static void draw_axes(const Canvas *canvas, const Graph *graph)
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
    step = round_step(graph->values.most - graph->values.least, 5);
    for (int i = (int)ceil(graph->values.least / step); i * step <= graph->values.most; i++) {
        int y = point_of(graph, 0, i * step).y;
        canvas_fill(canvas, (SDL_Rect){plot.x, y, plot.w, 1},
                    i == 0 ? HAZE : with_alpha(SLATE, 0.6));
        font_print(canvas, plot.x - 4, y - 6, (Pen){MIST, ALIGN_RIGHT}, "%g", i * step);
    }
    canvas_fill(canvas, (SDL_Rect){plot.x, plot.y, 1, plot.h}, HAZE);
}

static double value_of(const Graph *graph, const Lab *lab, const Subject *subject,
                       const Sample *sample)
{
    return graph->of_speed ? subject_plotted_speed(sample, lab_page(lab)->axis)
                           : subject_plotted_position(subject, sample, lab_page(lab)->axis);
}

static void draw_curve(const Canvas *canvas, const Graph *graph, const Lab *lab, int index)
{
    const Subject *subject = &lab->subjects[index];
    bool sparse = subject->tuning.world.tick_rate * lab_page(lab)->seconds < 40;
    SDL_Point later = {0};
    for (int age = 0; age < trail_length(&subject->trail); age++) {
        const Sample *sample = trail_sample(&subject->trail, age);
        if (sample->time < graph->time.least) {
            return;
        }
        SDL_Point at = point_of(graph, sample->time, value_of(graph, lab, subject, sample));
        canvas_line(canvas, at, age ? later : at, subject_colour(index));
        if (age == 0 || sparse) {
            canvas_dot(canvas, at, 3, subject_colour(index));
        }
        later = at;
    }
}

static void draw_fish_height(const Canvas *canvas, const Graph *graph, const Lab *lab)
{
    int y = point_of(graph, 0, lab_fish_height(lab)).y;
    for (int x = 0; x + 4 < graph->plot.w; x += 8) {
        canvas_fill(canvas, (SDL_Rect){graph->plot.x + x, y, 4, 1}, with_alpha(CREAM, 0.5));
    }
}

static void draw_graph(const Canvas *canvas, Graph graph, const Lab *lab, const char *name,
                       const char *unit)
{
    const Subject *watched = &lab->subjects[lab->watched];
    double now = value_of(&graph, lab, watched, trail_sample(&watched->trail, 0));
    draw_axes(canvas, &graph);
    if (lab->page == PAGE_GOAL && !graph.of_speed) {
        draw_fish_height(canvas, &graph, lab);
    }
    for (int i = 1; i <= lab->subject_count; i++) { // the watched one last, and so on top
        draw_curve(canvas, &graph, lab, (lab->watched + i) % lab->subject_count);
    }
    int y = graph.plot.y - LINE_HEIGHT - 1;
    font_print(canvas, graph.plot.x, y, (Pen){CREAM}, "%s, %s", name, unit);
    font_print(canvas, graph.plot.x + graph.plot.w, y,
               (Pen){subject_colour(lab->watched), ALIGN_RIGHT}, "%.1f",
               fabs(now) < 0.05 ? 0 : now);
}

void classroom_draw_graphs(const Canvas *canvas, const Lab *lab)
{
    enum { LABEL_WIDTH = 38, PLOT_HEIGHT = 56, PITCH = 71 };
    const LessonPage *page = lab_page(lab);
    bool upright = page->axis == AXIS_Y;
    double end = max_of(lab->seconds, page->seconds); // a run by hand scrolls
    Graph graph = {{GRAPHS_RECT.x + LABEL_WIDTH, GRAPHS_RECT.y + 15,
                    GRAPHS_RECT.w - LABEL_WIDTH - CARD_PAD, PLOT_HEIGHT},
                   {end - page->seconds, end},
                   with_margin(lab->positions)};
    canvas_fill(canvas, GRAPHS_RECT, INK);
    draw_graph(canvas, graph, lab, upright ? "Height" : "Distance across", "px");
    graph.plot.y += PITCH;
    graph.values = with_margin(lab->speeds);
    graph.of_speed = true;
    draw_graph(canvas, graph, lab, upright ? "Speed upward" : "Speed across", "px/s");
    font_draw(canvas, graph.plot.x + graph.plot.w, graph.plot.y + graph.plot.h + 1,
              (Pen){CREAM, ALIGN_RIGHT}, "Time, s");
}
