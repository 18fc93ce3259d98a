// What a tick costs in instructions, which unlike its time is the same on every run. callgrind
// counts them inside world_step while the program simulates, so any release can be counted alike.
#include "bench.h"
#include "file_out.h"
#include "heap.h"
#include "script_file.h"
#include "workload.h"

#include <stdlib.h>

enum { TICKS = 20000, HILL_PX = 48 };

static FILE *begin(FileOut *out, const Bench *bench, const char *name)
{
    Problems problems = {0};
    char *path = text_format("%s/%s", bench->scratch, name);
    file_out_open(out, path, &problems);
    bench_require(&problems);
    free(path);
    return out->stream;
}

static void end(FileOut *out)
{
    Problems problems = {0};
    file_out_commit(out, &problems);
    bench_require(&problems);
}

static void write_inputs(const Bench *bench)
{
    static Input inputs[WORKLOAD_INPUTS];
    workload_inputs(inputs);
    Script script = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        script_add(&script, inputs[tick % WORKLOAD_INPUTS], 1);
    }
    FileOut out;
    script_print(begin(&out, bench, "inputs.txt"), &script);
    end(&out);
    script_free(&script);
}

// Ground that is all slopes, up and down by turns, in pieces of one tile as a tileset gives them.
static void write_hills(const Bench *bench)
{
    FileOut out;
    FILE *map = begin(&out, bench, "hills.tmx");
    fprintf(map,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'><objectgroup>\n"
            "<object type='spawn' x='%g' y='%g'/>\n",
            WORKLOAD_COLUMNS, WORKLOAD_ROWS, workload_feet(0).x, workload_feet(0).y);
    for (int x = 0; x < WORKLOAD_COLUMNS * WORKLOAD_TILE; x += WORKLOAD_TILE) {
        int left = abs(x % (4 * HILL_PX) - 2 * HILL_PX) / 2;
        int right = abs((x + WORKLOAD_TILE) % (4 * HILL_PX) - 2 * HILL_PX) / 2;
        fprintf(map,
                "<object type='solid' x='%d' y='400'><polygon points='0,%d 16,%d 16,%d 0,%d'/>"
                "</object>\n",
                x, left, right, right + WORKLOAD_TILE, left + WORKLOAD_TILE);
    }
    fputs("</objectgroup></map>\n", map);
    end(&out);
}

static double count(const Bench *bench, const char *program, const char *map)
{
    char *settings = heap_string("");
    for (const char *const *setting = WORKLOAD_ASSISTS; *setting; setting++) {
        char *more = text_format("%s --set %s", settings, *setting);
        free(settings);
        settings = more;
    }
    Word line;
    bench_shell(&line,
                "valgrind --tool=callgrind --callgrind-out-file=/dev/null "
                "--toggle-collect=world_step '%s' simulate '%s' --input %s/inputs.txt "
                "--config /dev/null%s 2>&1 >/dev/null | sed -n 's/.*Collected : //p'",
                program, map, bench->scratch, settings);
    free(settings);
    return strtod(line.text, NULL) / TICKS;
}

void bench_instructions(Bench *bench)
{
    Word found;
    bench_shell(&found, "command -v valgrind || true");
    if (!*found.text) {
        fputs("valgrind is not installed, so instructions are not counted\n", stderr);
        return;
    }
    write_inputs(bench);
    write_hills(bench);
    char *program = bench_sibling("hangtime");
    char *plain = workload_write_map(bench, WORKLOAD_COLUMNS);
    char *hills = text_format("%s/hills.tmx", bench->scratch);
    bench_report(bench, "tick_instructions", count(bench, program, plain));
    bench_report(bench, "tick_instructions_on_slopes", count(bench, program, hills));
    if (bench->beside) {
        bench_report(bench, "tick_instructions_beside", count(bench, bench->beside, plain));
    }
    free(hills);
    free(plain);
    free(program);
}
