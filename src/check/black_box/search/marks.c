#include "marks.h"

#include "dice.h"
#include "heap.h"

#include <stdlib.h>

static const double MOST_STRAIN = 3;

// A mark that is this much further from the target than the nearest is tried half as often.
static const double HALF_AS_OFTEN_UNITS = 6;

// A jump with a wall in its way is taken to be this many times harder.
static const double BLOCKED = 2;

static double gap_to(ShapeLedge span, double x)
{
    return max_of(max_of(span.left - x, x - span.right), 0);
}

// A drop makes a jump longer.
static double plain_strain(const AimMarks *marks, ShapeLedge span, Vec feet)
{
    double up = (feet.y - span.y) / marks->reach.y;
    double across = gap_to(span, feet.x) / marks->reach.x;
    return up > 0 ? max_of(up, across + up / 2) : across / sqrt(1 - up / 2) - up / 16;
}

// The way is taken to be straight up and then across, or across and then straight down.
static double strain_of(const AimMarks *marks, const Archive *archive, ShapeLedge span, Vec feet)
{
    double strain = plain_strain(marks, span, feet);
    if (strain > MOST_STRAIN) {
        return INFINITY;
    }
    double inside = min_of(archive->unit_px / 2, (span.right - span.left) / 2);
    Vec lift = vec(0, -archive->unit_px / 2);
    Vec from = vec_add(feet, lift);
    Vec to = vec_add(vec(clamp(feet.x, span.left + inside, span.right - inside), span.y), lift);
    Vec corner = to.y < from.y ? vec(from.x, to.y) : vec(to.x, from.y);
    bool is_clear = compass_is_clear(archive->compass, from, corner) &&
                    compass_is_clear(archive->compass, corner, to);
    return is_clear ? strain : BLOCKED * (strain + 0.3);
}

static bool is_source(const Archive *archive, const ArchiveCell *cell, int32_t haul)
{
    return !cell->is_air && (!archive->is_tour || cell->haul == haul);
}

static void see_new_cells(AimMarks *marks, const Archive *archive, int32_t haul)
{
    Vec reach = vec(max_of(archive->reach.x, 3 * archive->unit_px),
                    max_of(archive->reach.y, 2 * archive->unit_px));
    if (reach.x > 1.2 * marks->reach.x || reach.y > 1.2 * marks->reach.y) {
        marks->reach = reach;
        marks->cells_seen = 0;
    }
    for (; marks->cells_seen < archive->cell_count; marks->cells_seen++) {
        const ArchiveCell *cell = &archive->cells[marks->cells_seen];
        if (!is_source(archive, cell, haul)) {
            continue;
        }
        Vec feet = archive_earliest(archive, cell)->seen.feet;
        for (int side = -1; side <= 1; side++) {
            int ledge = compass_ledge_at(archive->compass,
                                         vec(feet.x + side * archive->unit_px / 2, feet.y));
            if (ledge >= 0) {
                marks->items[ledge].is_wanted = false;
            }
        }
        for (AimMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
            if (mark->is_wanted && plain_strain(marks, mark->span, feet) < mark->strain) {
                mark->strain = min_of(mark->strain, strain_of(marks, archive, mark->span, feet));
            }
        }
    }
}

static AimMark mark_of_point(const Archive *archive, Vec middle, int coin)
{
    double quarter = archive->unit_px / 4;
    return (AimMark){{middle.x - quarter, middle.x + quarter, middle.y + 2 * quarter}, coin};
}

static void list_marks(AimMarks *marks, const Archive *archive)
{
    const GameInfo *info = archive->info;
    const ShapeLedges *ledges = compass_ledges(archive->compass);
    for (int i = 0; i < ledges->count; i++) {
        *APPEND(marks->items, marks->count) = (AimMark){ledges->items[i], -1, .is_ledge = true};
    }
    for (int coin = 0; coin < info->coin_count; coin++) {
        *APPEND(marks->items, marks->count) = mark_of_point(archive, info->coins[coin].at, coin);
    }
    if (info->has_goal_point) {
        *APPEND(marks->items, marks->count) = mark_of_point(archive, info->goal_point, -1);
    }
}

void aim_marks_renew(AimMarks *marks, const Archive *archive, const CoinSet *coins, bool wants_goal,
                     int32_t haul)
{
    if (!marks->items) {
        list_marks(marks, archive);
    }
    for (AimMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        mark->is_wanted =
            mark->is_ledge || (mark->coin >= 0 ? bits_have(coins->words, mark->coin) : wants_goal);
        mark->strain = INFINITY;
        mark->tries = archive->is_tour ? 0 : mark->tries;
        mark->distance = INFINITY;
        for (int end = 0; end < 2; end++) {
            Vec feet = vec(end ? mark->span.right : mark->span.left, mark->span.y - SKIN);
            mark->distance = min_of(mark->distance, compass_distance(archive->compass, feet));
        }
    }
    marks->cells_seen = 0;
    see_new_cells(marks, archive, haul);
}

void aim_marks_free(AimMarks *marks)
{
    free(marks->items);
    *marks = (AimMarks){0};
}

// Later tries start from less and less likely places.
static int pick_source(const AimMarks *marks, const Archive *archive, const AimMark *mark,
                       int32_t haul, uint64_t *dice)
{
    int best = -1;
    double least = INFINITY;
    double blur = min_of(0.1 + 0.07 * mark->tries, 1);
    for (int i = 0; i < archive->cell_count; i++) {
        if (is_source(archive, &archive->cells[i], haul)) {
            Vec feet = archive_earliest(archive, &archive->cells[i])->seen.feet;
            double luck = blur * roll_share(dice) + 0.01 * archive->cells[i].tries;
            double strain = plain_strain(marks, mark->span, feet) + luck < least
                                ? strain_of(marks, archive, mark->span, feet) + luck
                                : INFINITY;
            best = strain < least ? i : best;
            least = min_of(least, strain);
        }
    }
    return best;
}

AimMark *aim_marks_pick(AimMarks *marks, const Archive *archive, int32_t haul, int *cell,
                        uint64_t *dice)
{
    see_new_cells(marks, archive, haul);
    double nearest = INFINITY;
    for (const AimMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        bool is_likely = mark->is_wanted && mark->strain < MOST_STRAIN;
        nearest = is_likely ? min_of(nearest, mark->distance) : nearest;
    }
    AimMark *best = NULL;
    double least = INFINITY;
    for (AimMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (mark->is_wanted && mark->strain < MOST_STRAIN) {
            double hard = 0.7 + mark->strain * mark->strain;
            double behind = 1 + (mark->distance - nearest) / HALF_AS_OFTEN_UNITS;
            double rank = (1 + mark->tries) * hard * hard * behind;
            best = rank < least ? mark : best;
            least = min_of(least, rank);
        }
    }
    *cell = best ? pick_source(marks, archive, best, haul, dice) : -1;
    return *cell >= 0 ? best : NULL;
}
