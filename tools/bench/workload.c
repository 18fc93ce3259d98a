#include "workload.h"

#include "file_out.h"
#include "hash.h"

enum { FLOOR_ROW = WORKLOAD_ROWS - 2, COIN_SPACING = 16, SOLID_GID = 47 };

const char *const WORKLOAD_ASSISTS[] = {"jump.release_gravity=3",
                                        "jump.apex_speed=50",
                                        "jump.apex_gravity=0.5",
                                        "jump.coyote_time=0.1",
                                        "jump.buffer_time=0.1",
                                        "jump.corner_correction=5",
                                        "jump.run_bonus=10",
                                        "jump.platform_carry=1",
                                        "run.acceleration=1400",
                                        "run.braking=1800",
                                        "run.turning=2600",
                                        "run.air_acceleration=1100",
                                        "run.air_braking=700",
                                        "run.air_turning=1300",
                                        "fall.gravity_multiplier=1.35",
                                        "fall.max_speed=480",
                                        "wall.slide_speed=60",
                                        "wall.jump_speed=300",
                                        "wall.jump_push=190",
                                        "wall.jump_lock_time=0.2",
                                        "wall.reach=4",
                                        NULL};

static int dice(int seed, int sides)
{
    return (int)((hash_mix(hash_mix(0, (uint64_t)seed), 1) >> 20) % (uint64_t)sides);
}

bool workload_solid(int column, int row)
{
    int stretch = column / 6;
    bool step = row >= FLOOR_ROW - dice(stretch, 3);
    bool ledge = row == FLOOR_ROW - 5 - dice(stretch + 9999, 4) && dice(stretch + 5555, 3) == 0;
    return step || ledge;
}

Vec workload_feet(int index)
{
    double middle = WORKLOAD_COLUMNS * WORKLOAD_TILE / 2.0;
    return vec(index == 0 ? middle : 32 + dice(index, WORKLOAD_COLUMNS * WORKLOAD_TILE - 64),
               18 * WORKLOAD_TILE);
}

void workload_inputs(Input inputs[WORKLOAD_INPUTS])
{
    static const Input RUNS[] = {BUTTON_LEFT, BUTTON_LEFT, 0, BUTTON_RIGHT, BUTTON_RIGHT};
    for (int tick = 0, seed = 0; tick < WORKLOAD_INPUTS; seed += 3) {
        Input input = RUNS[dice(seed, 5)] | (dice(seed + 1, 2) ? BUTTON_JUMP : 0);
        for (int left = 10 + dice(seed + 2, 50); left > 0 && tick < WORKLOAD_INPUTS; left--) {
            inputs[tick++] = input;
        }
    }
}

char *workload_write_map(const Bench *bench, int columns)
{
    char *path = text_format("%s/map-%d.tmx", bench->scratch, columns);
    Problems problems = {0};
    FileOut out;
    bench_shell(NULL, "ln -sfn '%s/tilesets' %s/tilesets", bench->folders.assets, bench->scratch);
    file_out_open(&out, path, &problems);
    bench_require(&problems);

    fprintf(out.stream,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'>\n"
            "<tileset firstgid='1' source='tilesets/meadow.tsx'/>\n<layer name='solid'><data "
            "encoding='csv'>\n",
            columns, WORKLOAD_ROWS);
    for (int cell = 0; cell < columns * WORKLOAD_ROWS; cell++) {
        fprintf(out.stream, "%s%d", cell ? "," : "",
                workload_solid(cell % columns, cell / columns) ? SOLID_GID : 0);
    }
    fprintf(out.stream, "</data></layer>\n<objectgroup>\n<object type='spawn' x='%g' y='%g'/>\n",
            workload_feet(0).x, workload_feet(0).y);
    for (int column = 0; column < columns; column += COIN_SPACING) {
        fprintf(out.stream, "<object type='coin' x='%d' y='%d'/>\n", column * WORKLOAD_TILE + 8,
                (FLOOR_ROW - 3) * WORKLOAD_TILE);
    }
    fputs("</objectgroup>\n</map>\n", out.stream);
    file_out_commit(&out, &problems);
    bench_require(&problems);
    return path;
}
