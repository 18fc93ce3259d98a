// An input is a text map. It is played as it is, and then under the legend drafted for it.
#include "fuzz.h"

#include "draft/draft.h"
#include "level_file.h"

#include <string.h>

// Returns a draft for the map, or NULL if it could not be read.
static char *play(const char *legend)
{
    Problems problems = {0};
    Tuning tuning = tuning_defaults();
    LevelFile file;
    bool loaded =
        level_file_load_with(&file, "sample.txt", legend, 0, &(Folders){".", "."}, &problems);
    bool playable = loaded && level_file_playable(&file, &tuning, &problems);
    fuzz_check_outcome(playable, &problems);
    if (playable) {
        fuzz_play(&file.level, &tuning);
    }
    char *draft = loaded ? legend_draft(&file.map) : NULL;
    level_file_free(&file);
    return draft;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("sample.txt", bytes, size);
    char *draft = play(NULL);
    if (draft) {
        Legend legend;
        Problems problems = {0};
        fuzz_require(legend_parse(&legend, draft, "draft.ini", &problems), "a draft is a legend");
        legend_free(&legend);
        problems_free(&problems);
        fuzz_write("draft.ini", draft, strlen(draft));
        free(play("draft.ini"));
    }
    free(draft);
    return 0;
}
