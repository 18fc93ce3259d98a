#include "arc_plot.h"

#include "file_out.h"
#include "svg.h"

#include <math.h>
#include <stdlib.h>

enum { TILE_PX = 16, MOST_CELLS = 20, PLOT_WIDTH = 720, PLOT_HEIGHT = 440, LEGEND_ROW = 20 };

static const char *const COLOURS[PLOT_MOST_TUNINGS] = {"#d9661a", "#2a7fbf", "#2e9960", "#c9345a",
                                                       "#7a52b3", "#8a6d1f", "#1f8f94", "#55506e"};

// Both axes have one scale, so that tiles are square and the arc keeps its shape.
typedef struct {
    double cell_px; // a grid square in game pixels: one tile, or several for a large jump
    int columns, rows;
    double side; // a grid square on the page
} Grid;

static Grid fit_grid(const Measured *tunings, int count)
{
    Vec reach = vec(4 * TILE_PX, 2 * TILE_PX);
    for (int i = 0; i < count; i++) {
        const Measures *measures = &tunings[i].measures;
        reach.x = max_of(reach.x, max_of(measures->full.distance, measures->tap.distance));
        reach.y = max_of(reach.y, measures->full.height);
    }
    Grid grid = {.cell_px = TILE_PX};
    while (max_of(reach.x, reach.y) / grid.cell_px > MOST_CELLS) {
        grid.cell_px *= 2;
    }
    grid.columns = (int)(reach.x / grid.cell_px) + 1;
    grid.rows = (int)(reach.y / grid.cell_px) + 1;
    grid.side = floor(min_of((double)PLOT_WIDTH / grid.columns, (double)PLOT_HEIGHT / grid.rows));
    return grid;
}

static void print_grid_line(FILE *out, const Grid *grid, Axis axis, int index)
{
    double at = index * grid->side;
    Vec ends[2] = {vec(at, 0), vec(at, -grid->rows * grid->side)};
    if (axis == AXIS_Y) {
        ends[0] = vec(0, -at);
        ends[1] = vec(grid->columns * grid->side, -at);
    }
    svg_polyline(out, ends, 2, index == 0 ? "stroke=\"" SVG_INK "\"" : "stroke=\"#ddd6c8\"");
    Word label = text_from_number(index * grid->cell_px / TILE_PX);
    if (axis == AXIS_X) {
        svg_text(out, vec(at, 18), "text-anchor=\"middle\"", label.text);
    } else {
        svg_text(out, vec(-8, 4 - at), "text-anchor=\"end\"", label.text);
    }
}

static void print_grid(FILE *out, const Grid *grid)
{
    for (int row = grid->rows; row >= 0; row--) {
        print_grid_line(out, grid, AXIS_Y, row);
    }
    for (int column = 0; column <= grid->columns; column++) {
        print_grid_line(out, grid, AXIS_X, column);
    }
    svg_text(out, vec(grid->columns * grid->side / 2, 40), "text-anchor=\"middle\"",
             "distance (tiles of 16 px)");
    svg_text(out, vec(grid->rows * grid->side / 2, -46),
             "text-anchor=\"middle\" transform=\"rotate(-90)\"", "height (tiles of 16 px)");
}

static void print_arc(FILE *out, const Grid *grid, const Arc *arc, const char *colour, bool dashed)
{
    Vec points[ARC_MOST_POINTS];
    for (int i = 0; i < arc->point_count; i++) {
        points[i] = vec_scale(vec_sub(arc->points[i], arc->points[0]), grid->side / grid->cell_px);
    }
    char style[96];
    snprintf(style, sizeof style, "stroke=\"%s\" stroke-width=\"2.5\"%s", colour,
             dashed ? " stroke-dasharray=\"6 4\"" : "");
    svg_polyline(out, points, arc->point_count, style);
}

static void print_legend_row(FILE *out, const Measured *tuning, int row)
{
    const Measures *measures = &tuning->measures;
    char *text = text_format("%s: %.1f px high, %.1f px far, %.3f s in the air; tap %.1f px high",
                             tuning->name, measures->full.height, measures->full.distance,
                             measures->full.air_time, measures->tap.height);
    Word style = word_format("fill=\"%s\"", COLOURS[row]);
    svg_rect(out, box_at(0, 60 + row * LEGEND_ROW, 16, 6), style.text);
    svg_text(out, vec(24, 68 + row * LEGEND_ROW), "", text);
    free(text);
}

bool arc_plot_save(const char *path, const Measured *tunings, int count, Problems *problems)
{
    FileOut out;
    if (!file_out_open(&out, path, problems)) {
        return false;
    }
    Grid grid = fit_grid(tunings, count);
    double top = -grid.rows * grid.side;
    svg_open(out.stream, (Box){vec(-70, top - 44), vec(PLOT_WIDTH + 24, 68 + count * LEGEND_ROW)});
    svg_text(out.stream, vec(0, top - 18), "font-size=\"15\" font-weight=\"bold\"",
             "Full jump (solid) and tap (dashed), at top speed");
    print_grid(out.stream, &grid);
    for (int i = 0; i < count; i++) {
        print_arc(out.stream, &grid, &tunings[i].measures.full, COLOURS[i], false);
        print_arc(out.stream, &grid, &tunings[i].measures.tap, COLOURS[i], true);
        print_legend_row(out.stream, &tunings[i], i);
    }
    svg_close(out.stream);
    return file_out_commit(&out, problems);
}
