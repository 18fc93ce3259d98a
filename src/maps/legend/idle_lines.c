#include "idle_lines.h"

#include "heap.h"
#include "path.h"

#include <stdlib.h>

static bool has_line(const IdleLines *idle, int line)
{
    for (int i = 0; i < idle->count; i++) {
        if (idle->lines[i].line == line) {
            return true;
        }
    }
    return false;
}

void idle_lines_add(IdleLines *idle, const LegendLine *line, const char *format, ...)
{
    if (!has_line(idle, line->where.line)) {
        va_list arguments;
        va_start(arguments, format);
        *APPEND(idle->lines, idle->count) =
            (IdleLine){line->where.line, text_vformat(format, arguments)};
        va_end(arguments);
    }
}

void idle_lines_warn(const IdleLines *idle, Problems *problems)
{
    Word others =
        idle->other_maps == 0 ? (Word){0}
        : idle->other_maps == 1
            ? word_format("; nor has it any effect on the other level")
            : word_format("; nor has it any effect on the other %d levels", idle->other_maps);
    for (int i = 0; i < idle->count; i++) {
        problems_warn(problems, (Location){idle->legend, idle->lines[i].line}, "%s%s",
                      idle->lines[i].reason, others.text);
    }
}

void idle_lines_free(IdleLines *idle)
{
    for (int i = 0; i < idle->count; i++) {
        free(idle->lines[i].reason);
    }
    free(idle->lines);
    free(idle->legend);
    *idle = (IdleLines){0};
}

static void keep_common_lines(IdleLines *idle, const IdleLines *other)
{
    int kept = 0;
    for (int i = 0; i < idle->count; i++) {
        if (has_line(other, idle->lines[i].line)) {
            idle->lines[kept++] = idle->lines[i];
        } else {
            free(idle->lines[i].reason);
        }
    }
    idle->count = kept;
    idle->other_maps++;
}

void shared_legends_add(SharedLegends *shared, IdleLines *of_map)
{
    for (int i = 0; of_map->legend && i < shared->count; i++) {
        if (path_same_real_path(shared->legends[i].legend, of_map->legend)) {
            keep_common_lines(&shared->legends[i], of_map);
            idle_lines_free(of_map);
        }
    }
    if (of_map->legend) {
        *APPEND(shared->legends, shared->count) = *of_map;
        *of_map = (IdleLines){0};
    }
}

void shared_legends_warn(const SharedLegends *shared, Problems *problems)
{
    for (int i = 0; i < shared->count; i++) {
        idle_lines_warn(&shared->legends[i], problems);
    }
}

void shared_legends_free(SharedLegends *shared)
{
    for (int i = 0; i < shared->count; i++) {
        idle_lines_free(&shared->legends[i]);
    }
    free(shared->legends);
    *shared = (SharedLegends){0};
}
