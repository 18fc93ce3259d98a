// An input is a legend, which is tried on a Tiled map and on a text map, and read as a scene's.
#include "fuzz.h"

#include "godot/godot_legend.h"
#include "level_file.h"

#include <string.h>

static void play(const char *map)
{
    Problems problems = {0};
    Tuning tuning = tuning_defaults();
    LevelFile file;
    bool playable =
        level_file_load_with(&file, map, "legend.ini", 0, &(Folders){".", "."}, &problems) &&
        level_file_playable(&file, &tuning, &problems);
    fuzz_check_outcome(playable, &problems);
    if (playable) {
        fuzz_play(&file.level, &tuning);
    }
    level_file_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char ROWS[] = "  o H--;\nS X H  G\n###^####\n";
    fuzz_write("sample.txt", ROWS, strlen(ROWS));
    fuzz_write("legend.ini", bytes, size);
    play("sample.tmx");
    play("sample.txt");

    Problems problems = {0};
    json_t *lines = godot_legend_load("legend.ini", &problems);
    fuzz_check_outcome(lines != NULL, &problems);
    json_decref(lines);
    return 0;
}
