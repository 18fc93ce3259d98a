#include "pack_level.h"

#include "hash.h"

#include <string.h>

enum { MOST_MIB = 256 };

static uint64_t hash_under(LevelFile *file, const Tuning *tuning)
{
    level_file_place_spawn(file, tuning);
    return level_hash(&file->level);
}

void pack_level_load(PackLevel *level, const char *name, const char *legend, const Folders *folders,
                     const CheckRequest *request)
{
    LevelFile file;
    Problems ignored = {0};
    bool has_goal = level_file_load_with(&file, name, legend, 0, folders, &ignored) &&
                    level_has_goal(&file.level);
    problems_free(&ignored);
    if (has_goal && level->checker &&
        hash_under(&file, &request->tuning) == hash_under(&level->file, &request->tuning)) {
        level_file_free(&file);
        return;
    }
    pack_level_free(level);
    *level = (PackLevel){file, .loaded = true, .before = request->first_tuning};
    if (has_goal) {
        level->checker =
            checker_new((CheckedLevel){&level->file.level, level_file_spawn_under, &level->file});
        pack_level_ask(level, request, false);
    }
}

static void note_last_answer(PackLevel *level)
{
    const Report *last = checker_report(level->checker);
    if (report_is_beatable(last) && (last->question->moved == NO_KNOB || level->before_fails)) {
        level->before = last->question->tuning;
        level->before_fails = false;
    } else if (report_is_broken(last) && tuning_equal(&last->question->tuning, &level->before)) {
        level->before_fails = true;
    }
}

void pack_level_ask(PackLevel *level, const CheckRequest *request, bool only_dragged)
{
    if (level->checker) {
        note_last_answer(level);
        checker_ask(level->checker, &(Question){request->tuning,
                                                {SEARCH_DEFAULT_NODES, (size_t)MOST_MIB << 20},
                                                .before = &level->before,
                                                .has_sliders = true,
                                                .tile_px = request->tile_px,
                                                .moved = request->dragged,
                                                .only_moved = only_dragged});
    }
}

const Report *pack_level_report(const PackLevel *level)
{
    static const Report EMPTY;
    return level->checker ? checker_report(level->checker) : &EMPTY;
}

int pack_level_broken_by(const PackLevel *levels, int count, const Fix *fix)
{
    for (int i = 1; i < count; i++) {
        if (levels[i].checker && checker_is_broken_by(levels[i].checker, fix)) {
            return i;
        }
    }
    return 0;
}

void pack_level_free(PackLevel *level)
{
    checker_free(level->checker);
    level_file_free(&level->file);
    memset(level, 0, sizeof *level);
}
