#include "project.h"

#include "file_in.h"
#include "heap.h"
#include "path.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum { PROJECT_MOST_MIB = 16, GODOT_4_CONFIG = 5, DEFAULT_TICK_RATE = 60, MOST_TICK_RATE = 1000 };

// The length of the nearest folder of `path` that has a project; or 0.
static size_t project_length(const char *path)
{
    for (size_t length = strlen(path); length > system_drive_length(path); length--) {
        if (path[length - 1] == '/') {
            char *file = text_format("%.*s" PROJECT_FILE_NAME, (int)length, path);
            bool found = path_is_file(file);
            free(file);
            if (found) {
                return length;
            }
        }
    }
    return 0;
}

// The scene itself may be a link to a file elsewhere, so only its folder is followed.
static char *full_path(const char *path)
{
    char *folder = path_folder(path);
    char *real = system_real_path(folder);
    char *full = text_format("%s/%s", real ? real : folder, path_file_name(path));
    free(real);
    free(folder);
    return full;
}

// Godot writes each setting as name=value, on a line of its own.
static int64_t setting_in(const char *line, const char *name, int64_t otherwise)
{
    int64_t value = 0;
    bool is_it = text_starts_with(line, name) && line[strlen(name)] == '=' &&
                 text_to_count(line + strlen(name) + 1, MOST_TICK_RATE, &value) && value > 0;
    return is_it ? value : otherwise;
}

static bool read_settings(GodotProject *project, Problems *problems)
{
    char *path = text_format("%s" PROJECT_FILE_NAME, project->shown_folder);
    char *text = file_read_text(path, PROJECT_MOST_MIB, problems);
    bool read = text != NULL;
    Lines lines = read ? lines_of(text, path) : (Lines){0};
    project->tick_rate = DEFAULT_TICK_RATE;
    for (char *line; read && (line = lines_next(&lines));) {
        line = text_trim(line);
        project->tick_rate =
            (int)setting_in(line, "common/physics_ticks_per_second", project->tick_rate);
        if (setting_in(line, "config_version", GODOT_4_CONFIG) < GODOT_4_CONFIG) {
            read = problems_add(problems, lines.where,
                                "this is a project of Godot 3, and only Godot 4 can be checked");
        }
    }
    free(text);
    free(path);
    return read;
}

bool godot_project_find(GodotProject *project, const char *scene_path, Problems *problems)
{
    *project = (GodotProject){0};
    if (!path_is_file(scene_path)) {
        return problems_add(problems, whole_file(scene_path), "no such file");
    }
    char *full = full_path(scene_path);
    size_t length = project_length(full);
    if (length > 0) {
        const char *inside = full + length;
        project->folder = text_format("%.*s", (int)length - 1, full);
        project->scene = text_format("res://%s", inside);
        char *settings = text_format("%s/" PROJECT_FILE_NAME, project->folder);
        char *shown = text_ends_with(scene_path, inside) ? heap_string(scene_path) : NULL;
        shown = shown ? shown : path_from(PROJECT_FILE_NAME, settings);
        const char *tail = text_ends_with(scene_path, inside) ? inside : path_file_name(shown);
        project->shown_folder = text_format("%.*s", (int)(strlen(shown) - strlen(tail)), shown);
        free(shown);
        free(settings);
        Names solutions = path_list(project->folder, ".csproj");
        project->uses_csharp = solutions.count > 0;
        names_free(&solutions);
    }
    bool is_text = system_utf8_length(full) == strlen(full);
    free(full);
    if (length == 0) {
        return problems_add(problems, whole_file(scene_path),
                            "there is no " PROJECT_FILE_NAME " in its folder or any above it, and "
                            "a scene cannot be run without its project");
    }
    return is_text ? read_settings(project, problems)
                   : problems_add(problems, whole_file(scene_path),
                                  "Godot cannot open a path that is not UTF-8");
}

void godot_project_free(GodotProject *project)
{
    free(project->folder);
    free(project->shown_folder);
    free(project->scene);
    *project = (GodotProject){0};
}
