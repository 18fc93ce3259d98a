// A line sweeps from left to right. Between one stop and the next, no border begins, ends or
// crosses another, so the gaps between them there are trapezoids.
#include "free_space.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>

// Far above rounding error, and far below the tolerance with which obstacles are given.
#define HAIR (SKIN / 16)

static void add_border(FreeSpace *space, Vec from, Vec to, int deeper, int stops)
{
    double left = max_of(from.x, space->extent.min.x);
    double right = min_of(to.x, space->extent.max.x);
    if (left < right) {
        double slope = (to.y - from.y) / (to.x - from.x);
        TRY_APPEND(space->borders, space->border_count, &space->budget,
                   (Border){left, right, from.y + (left - from.x) * slope, slope, deeper, stops});
    }
}

void free_space_block(FreeSpace *space, Box box)
{
    add_border(space, box.min, vec(box.max.x, box.min.y), 1, 0);
    add_border(space, vec(box.min.x, box.max.y), box.max, -1, 0);
}

// That is a hexagon. Its top and its bottom each have a level part and a sloping one.
void free_space_block_line(FreeSpace *space, Vec from, Vec to, Vec half)
{
    Vec left = from.x < to.x ? from : to;
    Vec right = from.x < to.x ? to : from;
    if (right.x - left.x < SKIN || left.y == right.y) {
        Box line = box_union(box_of_point(left), box_of_point(right));
        free_space_block(space, box_grown_by(line, half));
        return;
    }
    for (int deeper = -1; deeper <= 1; deeper += 2) {
        Vec first = vec(left.x - half.x, left.y - deeper * half.y);
        Vec last = vec(right.x + half.x, right.y - deeper * half.y);
        bool starts_level = (left.y < right.y) == (deeper > 0);
        Vec bend = starts_level ? vec(left.x + half.x, first.y) : vec(right.x - half.x, last.y);
        add_border(space, first, bend, deeper, 0);
        add_border(space, bend, last, deeper, 0);
    }
}

void free_space_add_gate(FreeSpace *space, Box line, Direction stops)
{
    int sign = HEADINGS[stops].sign;
    if (HEADINGS[stops].axis == AXIS_Y) {
        add_border(space, line.min, line.max, 0, sign);
    } else if (line.min.x > space->extent.min.x) {
        TRY_APPEND(space->gates, space->gate_count, &space->budget,
                   (Gate){line.min.x, line.min.y, line.max.y, sign});
    }
}

static double border_y(const FreeSpace *space, int index, double x)
{
    const Border *border = &space->borders[index];
    return border->y + (x - border->left) * border->slope;
}

// A border that the sweep line crosses.
typedef struct {
    int border;
    double y, slope;
} Crossed;

typedef struct {
    FreeSpace *space;
    double x;
    Crossed *crossed; // from top to bottom
    int crossed_count;
    int *before, *after; // the cells on each side of it, from top to bottom
    int before_count, after_count;
    int next_border, first_gate, next_gate; // the gates between those two are at `x`
} SweepLine;

static int by_left(const void *a, const void *b)
{
    return sign_of(((const Border *)a)->left - ((const Border *)b)->left);
}

static int by_x_then_top(const void *a, const void *b)
{
    const Gate *first = a;
    const Gate *second = b;
    return sign_of(first->x != second->x ? first->x - second->x : first->top - second->top);
}

static int by_y_then_slope(const void *a, const void *b)
{
    const Crossed *first = a;
    const Crossed *second = b;
    return sign_of(first->y != second->y ? first->y - second->y : first->slope - second->slope);
}

static void find_what_is_crossed(SweepLine *line)
{
    const FreeSpace *space = line->space;
    while (line->next_border < space->border_count &&
           space->borders[line->next_border].left <= line->x) {
        line->crossed[line->crossed_count++].border = line->next_border++;
    }
    int kept = 0;
    for (int i = 0; i < line->crossed_count; i++) {
        int border = line->crossed[i].border;
        if (space->borders[border].right > line->x) {
            line->crossed[kept++] =
                (Crossed){border, border_y(space, border, line->x), space->borders[border].slope};
        }
    }
    line->crossed_count = kept;
    sort_stably(line->crossed, (size_t)kept, sizeof(Crossed), by_y_then_slope);
    line->first_gate = line->next_gate;
    while (line->next_gate < space->gate_count && space->gates[line->next_gate].x <= line->x) {
        line->next_gate++;
    }
}

// It stops a hair past a crossing, where rounding cannot hide the new order.
static double next_stop(const SweepLine *line)
{
    const FreeSpace *space = line->space;
    double stop = space->extent.max.x;
    if (line->next_border < space->border_count) {
        stop = min_of(stop, space->borders[line->next_border].left);
    }
    if (line->next_gate < space->gate_count) {
        stop = min_of(stop, space->gates[line->next_gate].x);
    }
    for (const Crossed *one = line->crossed; one < line->crossed + line->crossed_count; one++) {
        stop = min_of(stop, space->borders[one->border].right);
        if (one > line->crossed && one[-1].slope > one->slope) {
            double run = (one->y - one[-1].y + HAIR) / (one[-1].slope - one->slope);
            stop = min_of(stop, max_of(line->x + run, nextafter(line->x, INFINITY)));
        }
    }
    return stop;
}

static void add_link(FreeSpace *space, int from, int to, Vec at)
{
    if (TRY_APPEND(space->links, space->link_count, &space->budget,
                   (CellLink){to, space->cells[from].first_link, at})) {
        space->cells[from].first_link = space->link_count - 1;
    }
}

// Links two cells through the first stretch of their shared side that no gate bars.
static void link_across(const SweepLine *line, int from, int to, int sign, double top,
                        double bottom)
{
    FreeSpace *space = line->space;
    for (int i = line->first_gate; i < line->next_gate; i++) {
        const Gate *gate = &space->gates[i];
        if (gate->stops == sign && gate->top > top + HAIR) {
            bottom = min_of(bottom, gate->top);
        } else if (gate->stops == sign) {
            top = max_of(top, gate->bottom);
        }
    }
    if (bottom - top > 4 * HAIR) {
        add_link(space, from, to, vec(line->x, (top + bottom) / 2));
    }
}

// `*first` is the first of the cells before the line that is not wholly above the new one.
static void link_to_the_left(const SweepLine *line, int cell, int *first)
{
    FreeSpace *space = line->space;
    double top = border_y(space, space->cells[cell].top, line->x);
    double bottom = border_y(space, space->cells[cell].bottom, line->x);
    for (int i = *first; i < line->before_count; i++) {
        int other = line->before[i];
        double from = max_of(top, border_y(space, space->cells[other].top, line->x));
        double to = min_of(bottom, border_y(space, space->cells[other].bottom, line->x));
        if (from > bottom) {
            break;
        }
        *first = to < top ? i + 1 : *first;
        if (to - from > 4 * HAIR) {
            space->cells[cell].older_neighbours++;
            link_across(line, other, cell, 1, from, to);
            link_across(line, cell, other, -1, from, to);
        }
    }
}

// If a gate is all that lies between the last two cells, and one of them is new.
static void link_through_gate(const SweepLine *line, double stop)
{
    FreeSpace *space = line->space;
    int above = line->after[line->after_count - 2];
    int below = line->after[line->after_count - 1];
    int gate = space->cells[above].bottom;
    if (gate == space->cells[below].top &&
        max_of(space->cells[above].left, space->cells[below].left) == line->x) {
        bool stops_falls = space->borders[gate].stops > 0;
        space->cells[below].older_neighbours++;
        add_link(space, stops_falls ? below : above, stops_falls ? above : below,
                 vec((line->x + stop) / 2, space->borders[gate].y));
    }
}

// A cell goes on for as long as the same two borders bound it. `cell_under` has the latest cell
// under each border, plus one.
static void find_cells(SweepLine *line, double stop, int *cell_under)
{
    FreeSpace *space = line->space;
    int depth = 1; // above the extent
    int first_before = 0;
    line->after_count = 0;
    for (int i = 0; i + 1 < line->crossed_count && !space->budget.spent; i++) {
        int top = line->crossed[i].border;
        int bottom = line->crossed[i + 1].border;
        depth += space->borders[top].deeper;
        if (depth > 0) {
            continue;
        }
        int cell = cell_under[top] - 1;
        if (cell < 0 || space->cells[cell].bottom != bottom ||
            space->cells[cell].right != line->x || line->first_gate < line->next_gate) {
            cell = space->cell_count;
            if (!TRY_APPEND(space->cells, space->cell_count, &space->budget,
                            (FreeCell){line->x, stop, top, bottom, -1})) {
                return;
            }
            cell_under[top] = cell + 1;
            link_to_the_left(line, cell, &first_before);
        }
        space->cells[cell].right = stop;
        line->after[line->after_count++] = cell;
        if (line->after_count > 1) {
            link_through_gate(line, stop);
        }
    }
}

void free_space_cut(FreeSpace *space)
{
    Box extent = space->extent;
    add_border(space, extent.min, vec(extent.max.x, extent.min.y), -1, 0);
    add_border(space, vec(extent.min.x, extent.max.y), extent.max, 1, 0);
    size_t count = (size_t)space->border_count;
    if (!budget_claim(&space->budget, count * (sizeof(Border) + sizeof(Crossed)))) {
        return;
    }
    sort_stably(space->borders, count, sizeof(Border), by_left);
    sort_stably(space->gates, (size_t)space->gate_count, sizeof(Gate), by_x_then_top);
    int *cell_under = heap_alloc(3 * count + 1, sizeof(int));
    SweepLine line = {space, extent.min.x, heap_alloc(count + 1, sizeof(Crossed)),
                      .before = cell_under + count, .after = cell_under + 2 * count};
    while (line.x < extent.max.x && !space->budget.spent) {
        find_what_is_crossed(&line);
        double stop = next_stop(&line);
        find_cells(&line, stop, cell_under);
        int *spare = line.before;
        line.before = line.after;
        line.before_count = line.after_count;
        line.after = spare;
        line.x = stop;
    }
    free(line.crossed);
    free(cell_under);
}

void free_space_free(FreeSpace *space)
{
    free(space->borders);
    free(space->gates);
    free(space->cells);
    free(space->links);
    *space = (FreeSpace){0};
}

bool free_cell_meets(const FreeSpace *space, int cell, Box box)
{
    const FreeCell *open = &space->cells[cell];
    double left = max_of(open->left, box.min.x);
    double right = min_of(open->right, box.max.x);
    return left <= right &&
           min_of(border_y(space, open->top, left), border_y(space, open->top, right)) <=
               box.max.y &&
           max_of(border_y(space, open->bottom, left), border_y(space, open->bottom, right)) >=
               box.min.y;
}
