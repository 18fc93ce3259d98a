#include "start_preset.h"

#include "file_in.h"
#include "file_out.h"
#include "heap.h"
#include "system.h"

#include <stdlib.h>

#define FILE_NAME "start-preset.txt"

char *start_preset_load(const Folders *folders, Problems *problems)
{
    char *path = folders_user_file(folders, FILE_NAME);
    char *text = path_is_file(path) ? file_read_text(path, 1, problems) : NULL;
    char *name = NULL;
    if (text) {
        Lines lines = lines_of(text, path);
        const char *line = lines_next(&lines);
        Names presets = folders_presets(folders);
        name = line && names_find(&presets, line) >= 0 ? heap_string(line) : NULL;
        names_free(&presets);
    }
    free(text);
    free(path);
    return name;
}

bool start_preset_save(const char *name, const Folders *folders, Problems *problems)
{
    char *path = folders_user_file(folders, FILE_NAME);
    char *line = name ? text_format("%s\n", name) : NULL;
    bool saved = line ? file_out_text(path, line, problems)
                      : !path_exists(path) || system_remove(path) ||
                            problems_add_errno(problems, path, "remove");
    free(line);
    free(path);
    return saved;
}
