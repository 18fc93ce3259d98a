// Makes random levels, and keeps only those that can be beaten under a tuning. They are written
// to the current folder as text maps, which `hangtime` can play and check.
// Usage: generate TUNING.ini
#include <hangtime/sim.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { COLUMNS = 40, ROWS = 14, TILE = 16, WANTED = 5, MOST_TRIES = 100 };

typedef struct {
    char rows[ROWS][COLUMNS];
} Sketch;

static int random_below(int limit)
{
    static uint32_t seed = 1;
    seed = seed * 1664525 + 1013904223;
    return (int)(seed >> 16) % limit;
}

// Pillars three tiles wide, with gaps of up to `widest_gap` between.
static Sketch sketch_level(int widest_gap)
{
    Sketch sketch;
    memset(&sketch, '.', sizeof sketch);
    int last = 0;
    int top = 0;
    for (int left = 0; left + 3 <= COLUMNS; left += 4 + random_below(widest_gap)) {
        top = ROWS - 2 - random_below(5);
        for (int row = top; row < ROWS; row++) {
            memset(&sketch.rows[row][left], '#', 3);
        }
        sketch.rows[top - 1][left + 1] = left == 0 ? 'S' : '.';
        last = left;
    }
    sketch.rows[top - 1][last + 2] = 'G';
    return sketch;
}

static HangtimeVerdict judge(const Sketch *sketch, const HangtimeTuning *tuning,
                             HangtimeError *error)
{
    HangtimeLevel *level = hangtime_level_new(COLUMNS, ROWS, TILE);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            char mark = sketch->rows[row][column];
            if (mark == 'S') {
                hangtime_level_set_spawn(level, (column + 0.5) * TILE, (row + 1) * TILE);
            } else if (mark != '.') {
                hangtime_level_add_tile(level, mark == '#' ? HANGTIME_SOLID : HANGTIME_GOAL, column,
                                        row);
            }
        }
    }
    // It is cheaper to sketch another level than to be sure that this one has no route.
    HangtimeCheckOptions options = {.most_nodes = 20000};
    HangtimeCheck *check = hangtime_check(level, tuning, &options, error);
    HangtimeVerdict verdict = hangtime_check_verdict(check);
    hangtime_check_free(check);
    hangtime_level_free(level);
    return verdict;
}

static bool write_map(const Sketch *sketch, int number, HangtimeError *error)
{
    char path[32];
    snprintf(path, sizeof path, "level-%d.txt", number);
    FILE *file = fopen(path, "w");
    for (int row = 0; file && row < ROWS; row++) {
        fprintf(file, "%.*s\n", COLUMNS, sketch->rows[row]);
    }
    snprintf(error->message, sizeof error->message, "cannot write %s", path);
    return file && fclose(file) == 0;
}

static bool generate(const HangtimeTuning *tuning, HangtimeError *error)
{
    // Gaps go a little past the longest level jump, so that some levels are only just possible.
    double reach = hangtime_measure(tuning, "jump_distance", error);
    if (isnan(reach)) {
        return false;
    }
    int widest_gap = reach < 10 * TILE ? (int)reach / TILE + 2 : 12;
    int kept = 0;
    int tries = 0;
    for (; kept < WANTED && tries < MOST_TRIES; tries++) {
        Sketch sketch = sketch_level(widest_gap);
        HangtimeVerdict verdict = judge(&sketch, tuning, error);
        if (verdict == HANGTIME_NO_VERDICT ||
            (verdict == HANGTIME_BEATABLE && !write_map(&sketch, ++kept, error))) {
            return false;
        }
    }
    printf("kept %d of %d\n", kept, tries);
    return true;
}

int main(int argc, char **argv)
{
    HangtimeError error = {"usage: generate TUNING.ini"};
    HangtimeTuning *tuning = hangtime_tuning_new();
    bool done =
        argc == 2 && hangtime_tuning_load(tuning, argv[1], &error) && generate(tuning, &error);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
    }
    hangtime_tuning_free(tuning);
    return done ? 0 : 2;
}
